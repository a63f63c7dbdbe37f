//! A crowd that holds at once, and many parties side by side.

use std::time::{Duration, Instant};

use futures_util::StreamExt;
use futures_util::stream::iter;
use tokio::time::{sleep, sleep_until};

use crate::crowd::{Crowd, exchange_privately};
use crate::database::Database;
use crate::discord::{Discord, Interaction, Message, User, eventually};
use crate::relay::Relay;
use crate::target::Target;
use crate::{PLAYERS, heading, median, row};

const INTERVAL: Duration = Duration::from_secs(6);
const FIRST_CHANNEL: u64 = 1_000_000;

/// A party whose invitation has been posted.
struct Party<'a> {
    discord: &'a Discord,
    channel: u64,
    opened_by: u64,
    invitation: Message,
}

impl<'a> Party<'a> {
    async fn open(discord: &'a Discord, number: u64, players: u64) -> Self {
        let channel = FIRST_CHANNEL + number;
        let command = Interaction::command(guest(channel, 0), Some(channel), channel, "/pig party");
        discord.send(&command);
        let posted = || {
            let world = discord.world();
            Some(world.messages[world.exchanges[&command.id].touched.first()?].clone())
        };
        let invitation = eventually("an invitation", posted).await;
        let party = Self { discord, channel, opened_by: command.id, invitation };
        let join = |seat| exchange_privately(discord, party.press(seat, &party.invitation, "Join"));
        iter(1..players).map(join).buffer_unordered(10).for_each(async |_| ()).await;
        party
    }

    fn press(&self, seat: u64, message: &Message, label: &str) -> Interaction {
        let button = &message.button(label).expect("the message has that button").id;
        Interaction::press(
            guest(self.channel, seat),
            Some(self.channel),
            self.channel,
            message.id,
            button,
        )
    }

    fn start(&self) {
        self.discord.send(&self.press(0, &self.invitation, "Start"));
    }

    fn board(&self) -> Option<Message> {
        let world = self.discord.world();
        let newest = world.messages.get(world.exchanges[&self.opened_by].touched.last()?)?;
        newest.button("Hold").is_some_and(|hold| !hold.disabled).then(|| newest.clone())
    }

    /// How many milliseconds after it was due each step arrived. Nobody holds, so a step's calls are
    /// the reading of the board, then its post or edit, and then any tidying.
    fn lateness(&self, since: Instant) -> Vec<f64> {
        let world = self.discord.world();
        let calls = &world.exchanges[&self.opened_by].calls;
        let by_step = calls.chunk_by(|call, next| next.1 - call.1 < INTERVAL / 2);
        let steps = Vec::from_iter(by_step.skip(1).filter_map(|calls| Some(calls.get(1)?.1)));
        let late =
            |pair: &[Instant]| (pair[1] - pair[0]).saturating_sub(INTERVAL).as_secs_f64() * 1e3;
        steps.windows(2).filter(|pair| pair[0] > since).map(late).collect()
    }
}

fn guest(channel: u64, seat: u64) -> User {
    User { id: channel * 10_000 + seat, name: "Guest" }
}

fn p99(mut times: Vec<f64>) -> f64 {
    times.sort_by(f64::total_cmp);
    times[(times.len() - 1) * 99 / 100]
}

/// 500 Holds within a second, spread over as many parties of this size as it takes. Those beyond
/// the players who have `joined` come late. Gives the time that 99% are within, and the CPU of each.
async fn burst(target: &Target, first: u64, players: u64, joined: u64) -> [f64; 2] {
    let mut boards = Vec::new();
    for number in first..first + 500_u64.div_ceil(players) {
        boards.push(Party::open(&target.discord, number, joined).await);
    }
    boards.iter().for_each(Party::start);
    let shown =
        eventually("the boards", || boards.iter().map(Party::board).collect::<Option<Vec<_>>>())
            .await;
    let (began, cpu) = (tokio::time::Instant::now(), target.cpu_milliseconds());
    let hold = async |count: u64| {
        sleep_until(began + Duration::from_millis(2 * count)).await;
        // The host holds last, if at all: alone in a party, they would end the round.
        let seat = (count / boards.len() as u64 + 1) % players;
        let index = count as usize % boards.len();
        let (answer, took) =
            exchange_privately(&target.discord, boards[index].press(seat, &shown[index], "Hold"))
                .await;
        assert!(answer.content.contains("You now have"), "{}", answer.content);
        took
    };
    let times = iter(0..500).map(hold).buffer_unordered(500).collect().await;
    [p99(times), (target.cpu_milliseconds() - cpu) / 500.0]
}

async fn holds(target: &Target) {
    let crowd = Crowd::new(target, PLAYERS);
    crowd.saturate(PLAYERS * 2).await;
    let mut runs = [const { Vec::new() }; 4];
    for first in (0..7).map(|run| run * 10) {
        let solo = crowd.pace(500, Duration::from_secs(1)).await;
        runs[0].push([solo.percentile(0.99), solo.cpu_each()]);
        runs[1].push(burst(target, first, 1_000, 1_000).await);
        runs[2].push(burst(target, first + 1, 1_000, 1).await);
        runs[3].push(burst(target, first + 2, 100, 100).await);
    }
    // The system counts CPU time in steps of a twentieth of one run's, so those are added up.
    let [solo, large, late, small] = runs.map(|runs| {
        let (times, cpu): (Vec<_>, Vec<_>) = runs.into_iter().map(<(_, _)>::from).unzip();
        [median(times), cpu.iter().sum::<f64>() / cpu.len() as f64]
    });
    heading("500 in a second, 7 times", "solo moves", "Holds");
    row("p99 time to answer, party of 1,000, ms", solo[0], large[0]);
    row("p99 time to answer, all come late, ms", solo[0], late[0]);
    row("CPU each, party of 1,000, ms", solo[1], large[1]);
    row("CPU each, all come late, ms", solo[1], late[1]);
    heading("By the size of the party", "100", "1,000");
    row("CPU a Hold, ms", small[1], large[1]);
}

async fn many(target: &Target) {
    let crowd = Crowd::new(target, PLAYERS);
    crowd.saturate(PLAYERS * 2).await;
    let (idle, alone) = (target.megabytes(), crowd.pace(300, 2 * INTERVAL).await);
    let open = async |number| {
        let party = Party::open(&target.discord, number, 10).await;
        party.start();
        party
    };
    let parties: Vec<_> = iter(0..500).map(open).buffer_unordered(4).collect().await;
    sleep(Duration::from_secs(2)).await;
    let since = Instant::now();
    let beside = crowd.pace(300, 3 * INTERVAL).await;
    let lateness = Vec::from_iter(parties.iter().flat_map(|party| party.lateness(since)));
    heading("Solo moves, 300 a second", "alone", "500 parties");
    row("p50 time to answer, ms", alone.percentile(0.5), beside.percentile(0.5));
    row("p99 time to answer, ms", alone.percentile(0.99), beside.percentile(0.99));
    row("memory, MB", idle, target.megabytes());
    println!(
        "Of {} steps, 99% came within {:.0} ms of when they were due.",
        lateness.len(),
        p99(lateness)
    );
}

pub async fn measure() {
    println!("\nParties on SQLite");
    holds(&Target::pigdice(Database::sqlite()).await).await;
    many(&Target::pigdice(Database::sqlite()).await).await;
    if std::env::var_os("PIGDICE_TEST_POSTGRES").is_some() {
        println!("\nParties on PostgreSQL, 5 ms away");
        let distant = async || {
            let database = Database::postgres().await;
            let relay = Relay::to(&database.url, Duration::from_millis(5)).await;
            Target::pigdice_at(&relay.url, database).await
        };
        holds(&distant().await).await;
        many(&distant().await).await;
    }
}
