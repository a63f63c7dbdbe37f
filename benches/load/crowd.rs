//! Players in equal numbers: Pig and Three Dice, each by buttons and by commands.

use std::cell::{Cell, RefCell};
use std::collections::VecDeque;
use std::time::{Duration, Instant};

use futures_util::StreamExt;
use futures_util::future::join_all;

use crate::discord::{Discord, Interaction, Message, User};
use crate::target::Target;

/// Interactions in flight at saturation.
const IN_FLIGHT: usize = 128;
const ROUNDS_IN_A_SITTING: &str = "Round 40:";

struct Player {
    number: u64,
    screen: Option<Message>,
}

impl Player {
    fn next(&self) -> Interaction {
        let user = User { id: 1_000_000 + self.number, name: "Player" };
        let (server, channel) = (Some(1 + self.number / 20), 1 + self.number / 5);
        let (plays_pig, presses) = (self.number.is_multiple_of(2), self.number % 4 < 2);
        let text = self.screen.as_ref().map_or("", |screen| &screen.content);
        let total = self.screen.as_ref().map_or(0, Message::at_stake);
        let running = self.screen.as_ref().is_some_and(|screen| screen.button("Review").is_none());
        let (label, line) = match plays_pig {
            true if !running => ("Play again", "/pig start"),
            true if total >= 20 => ("Hold", "/pig hold"),
            true => ("Roll", "/pig roll"),
            false if text.contains(ROUNDS_IN_A_SITTING) => ("Stop", "/dice stop"),
            false => ("Play again", "/dice round"),
        };
        match &self.screen {
            Some(screen) if presses => {
                let button = screen.button(label).or(screen.buttons.first());
                // The floor's message has no buttons, but it is sent the same share of presses.
                Interaction::press(
                    user,
                    server,
                    channel,
                    screen.id,
                    button.map_or("any", |button| &button.id),
                )
            }
            _ => Interaction::command(user, server, channel, line),
        }
    }
}

/// Sends an interaction and waits for a message that `is_last`. Gives it, and the time to answer.
pub async fn exchange(
    discord: &Discord,
    interaction: Interaction,
    is_last: impl Fn(&Message) -> bool,
) -> (Message, f64) {
    wait_for(discord, interaction, |message| {
        assert!(message.only_for.is_none(), "a move was refused: {}", message.content);
        is_last(message)
    })
    .await
}

/// The same for a request whose one answer is private.
pub async fn exchange_privately(discord: &Discord, interaction: Interaction) -> (Message, f64) {
    wait_for(discord, interaction, |_| true).await
}

async fn wait_for(
    discord: &Discord,
    interaction: Interaction,
    is_last: impl Fn(&Message) -> bool,
) -> (Message, f64) {
    discord.send(&interaction);
    let progress = discord.world().exchanges[&interaction.id].progress.clone();
    loop {
        tokio::time::timeout(Duration::from_secs(5), progress.notified())
            .await
            .expect("a reply never came");
        let world = &mut *discord.world();
        let done = &world.exchanges[&interaction.id];
        let latest = done.touched.last().map(|id| &world.messages[id]);
        let Some(message) = latest.filter(|message| !message.thinking) else { continue };
        if is_last(message) {
            let (message, took) = (message.clone(), done.answered.unwrap() - done.sent);
            // Nobody scrolls back, and half a million messages would weigh on the double.
            let is_public =
                |id: &u64| world.messages.get(id).is_some_and(|it| it.only_for.is_none());
            let pressed = interaction.message.filter(|id| is_public(id) && is_public(&message.id));
            for old in done.touched.iter().chain(&pressed).filter(|&&id| id != message.id) {
                world.messages.remove(old);
            }
            world.exchanges.remove(&interaction.id);
            return (message, took.as_secs_f64() * 1e3);
        }
    }
}

pub struct Crowd<'a> {
    target: &'a Target,
    waiting: RefCell<VecDeque<Player>>,
}

pub struct Run {
    answer_times: Vec<f64>,
    seconds: f64,
    cpu: f64,
}

impl<'a> Crowd<'a> {
    pub fn new(target: &'a Target, players: u64) -> Self {
        Self {
            target,
            waiting: RefCell::new(
                (0..players).map(|number| Player { number, screen: None }).collect(),
            ),
        }
    }

    async fn one_move(&self) -> f64 {
        let mut player =
            self.waiting.borrow_mut().pop_front().expect("the bot has fallen too far behind");
        let is_board = |message: &Message| self.target.is_floor || !message.buttons.is_empty();
        let (screen, took) = exchange(&self.target.discord, player.next(), is_board).await;
        if let Some(old) = player.screen.replace(screen.clone()).filter(|old| old.id != screen.id) {
            self.target.discord.world().messages.remove(&old.id);
        }
        self.waiting.borrow_mut().push_back(player);
        took
    }

    async fn measure(&self, moves: impl Future<Output = Vec<f64>>) -> Run {
        let (began, cpu) = (Instant::now(), self.target.cpu_milliseconds());
        let mut answer_times = moves.await;
        let (seconds, cpu) = (began.elapsed().as_secs_f64(), self.target.cpu_milliseconds() - cpu);
        answer_times.sort_by(f64::total_cmp);
        Run { answer_times, seconds, cpu }
    }

    /// Each answer brings the next move at once.
    pub async fn saturate(&self, moves: u64) -> Run {
        let left = Cell::new(moves);
        let lane = async |_| {
            let mut times = Vec::new();
            while left.replace(left.get().saturating_sub(1)) > 0 {
                times.push(self.one_move().await);
            }
            times
        };
        self.measure(async { join_all((0..IN_FLIGHT).map(lane)).await.concat() }).await
    }

    /// Moves come on schedule, whether or not earlier ones have been answered.
    pub async fn pace(&self, per_second: u32, time: Duration) -> Run {
        let began = tokio::time::Instant::now();
        let ticks =
            futures_util::stream::iter(0..per_second * time.as_secs() as u32).then(|tick| {
                tokio::time::sleep_until(began + Duration::from_secs(1) * tick / per_second)
            });
        self.measure(ticks.map(|()| self.one_move()).buffer_unordered(usize::MAX).collect()).await
    }
}

impl Run {
    pub fn per_second(&self) -> f64 {
        self.answer_times.len() as f64 / self.seconds
    }

    pub fn cpu_each(&self) -> f64 {
        self.cpu / self.answer_times.len() as f64
    }

    pub fn percentile(&self, share: f64) -> f64 {
        self.answer_times[((self.answer_times.len() - 1) as f64 * share) as usize]
    }
}
