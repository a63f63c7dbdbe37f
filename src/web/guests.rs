//! Simulated members. They go by the buttons that they see, as people do.

use std::collections::HashSet;
use std::sync::Arc;
use std::time::Duration;

use tokio::time::sleep;

use super::Bot;
use super::asking::{Action, send, send_as};
use super::room::{Person, Room};
use crate::features::pig::Move;
use crate::features::pig::buttons::Press as Pig;
use crate::features::table::Response;
use crate::features::table::buttons::Press as Table;
use crate::features::{Press, daily, party};
use crate::kit::view::{Button, Language, Pressable, Screen, Style, mention, say};
use crate::kit::{Authority, Name, Player, PlayerId};

const GUESTS: u64 = 20;
/// The others leave an open table's seats to the members.
const TABLE_PLAYERS: u64 = 2;
/// Of the messages with buttons, newest first.
const LOOKED_AT: usize = 6;

struct Guest {
    bot: Arc<Bot>,
    person: Person,
    /// From 1. The later ones have more nerve, and know the game less well.
    number: u64,
    /// Each message and button.
    pressed: HashSet<(u64, String)>,
    /// The board on which it is their turn.
    own_board: Option<u64>,
    /// How many days had been skipped when they last opened the daily five.
    played_on: Option<u32>,
}

/// The channel has a daily post from the start, so that a skipped day has something to show.
pub fn set_the_scene(bot: &Arc<Bot>, language: Language) {
    let unseen = Person { player: Player { id: PlayerId(0), name: Name::new("") }, language };
    let line = "/pigadmin settings daily_post:here".into();
    send_as(bot, &unseen, Authority::Manager, Action::Type(line));
}

pub fn add(bot: &Arc<Bot>, language: Language) {
    if bot.chat.room().has_guests() {
        return;
    }
    let words = language.for_discord();
    let note = words.small(&say!(words, "page-guests-came", guests = GUESTS));
    bot.chat.change(|room| room.post(None, &Screen::public(note)));
    for number in 1..=GUESTS {
        let person =
            bot.chat.change(|room| room.admit(&say!(words, "page-guest", number), language));
        let (pressed, own_board, played_on) = Default::default();
        tokio::spawn(
            Guest { bot: bot.clone(), person, number, pressed, own_board, played_on }.play(),
        );
    }
}

impl Guest {
    async fn play(mut self) {
        let bot = self.bot.clone();
        loop {
            sleep(Duration::from_millis(400 + bot.host.entropy.number() % 1_200)).await;
            let (version, choice) = {
                let room = bot.chat.room();
                (room.version, self.choose(&room))
            };
            match choice {
                Some((message, press)) => {
                    send(&bot, &self.person, Action::Press { button: press.id(), message })
                }
                None => bot.chat.changed_since(version).await,
            }
        }
    }

    fn choose(&mut self, room: &Room) -> Option<(Option<u64>, Press)> {
        let me = self.person.player.id;
        let screens = room.screens_for(me).filter(|(_, it)| !it.buttons.is_empty());
        for (id, screen) in screens.take(LOOKED_AT) {
            if screen.ping == Some(me) {
                self.own_board = self.own_board.max(Some(id));
            }
            let is_new = |it: &&Button| it.enabled && !self.pressed.contains(&(id, it.press.id()));
            let wanted = screen.buttons.iter().filter(is_new).find(|it| self.wants(id, screen, it));
            if let Some(button) = wanted {
                // A private message is theirs alone, and moves on with each press.
                self.pressed.extend((!screen.private).then(|| (id, button.press.id())));
                return Some((Some(id), button.press));
            }
        }
        let is_a_new_day = self.played_on.replace(room.days_skipped) != Some(room.days_skipped);
        is_a_new_day.then(|| (None, daily::Ask::OpenTodays.into()))
    }

    fn wants(&self, message: u64, screen: &Screen, button: &Button) -> bool {
        use party::Action::{Hold, Join, StayIn};
        use party::buttons::Press::OnBoard;

        let is_own_board = self.own_board == Some(message);
        match button.press {
            Press::Party(OnBoard(Join | StayIn, ..)) => true,
            // Their nerve differs from round to round, and grows in the last.
            Press::Party(OnBoard(Hold, _, round)) => {
                let last_round = if screen.text.starts_with('🏁') { 12 } else { 0 };
                stake(button) >= 10 + self.number + self.number * round as u64 % 7 + last_round
            }
            Press::Table(Table::Respond(Response::Accept, _)) => {
                screen.text.contains(&mention(self.person.player.id))
            }
            Press::Table(Table::Respond(Response::Join, _)) => self.number <= TABLE_PLAYERS,
            Press::Pig(Pig::Move(Move::Roll, ..)) => {
                is_own_board && !screen.buttons.iter().any(|it| self.has_enough(it))
            }
            Press::Pig(Pig::Move(Move::Hold, ..)) => is_own_board,
            Press::Daily(daily::Ask::Answer { attempt, index, answer }) => {
                let slips = (self.number * 31 + attempt.day.number() * 17 + index as u64 * 29) % 53
                    < self.number;
                daily::five(&self.bot.host.solver, attempt.day)[index].is_right(answer) != slips
            }
            Press::Daily(daily::Ask::Next(_)) => true,
            _ => false,
        }
    }

    /// Whether this is a table's Hold, and worth pressing.
    fn has_enough(&self, button: &Button) -> bool {
        let is_hold = matches!(button.press, Press::Pig(Pig::Move(Move::Hold, ..)));
        let wins = button.label.contains('🏆');
        is_hold && button.style != Style::Danger && (wins || stake(button) >= 15 + self.number / 2)
    }
}

/// What a Hold says that it banks.
fn stake(hold: &Button) -> u64 {
    hold.label.replace(|c: char| !c.is_ascii_digit(), "").parse().unwrap_or(0)
}
