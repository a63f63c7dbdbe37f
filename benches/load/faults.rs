//! How soon play goes on after trouble with PostgreSQL, and what is served under overload.

use std::time::Duration;

use futures_util::StreamExt;
use futures_util::stream::iter;
use tokio::time::{Instant, sleep, sleep_until};

use crate::crowd::exchange_privately;
use crate::database::Database;
use crate::discord::{Interaction, User};
use crate::relay::Relay;
use crate::target::Target;
use crate::{PLAYERS, median};

const TROUBLE_AFTER: Duration = Duration::from_secs(1);
const LOCKED_FOR: Duration = Duration::from_secs(3);
const SLOW: Duration = Duration::from_millis(500);

struct Round {
    /// Since the first was sent.
    sent: Duration,
    took: Duration,
    served: bool,
}

async fn offer(target: &Target, per_second: u32, seconds: u32) -> Vec<Round> {
    let began = Instant::now();
    let play = async |tick: u32| {
        let (user, sent) = (User { id: 1 + u64::from(tick) % PLAYERS, name: "P" }, began.elapsed());
        let round = Interaction::command(user, Some(1), 1, "/dice round");
        let (answer, _) = exchange_privately(&target.discord, round).await;
        Round { sent, took: began.elapsed() - sent, served: answer.content.contains("Round") }
    };
    let on_time = async |tick| {
        sleep_until(began + Duration::from_secs(1) * tick / per_second).await;
        tick
    };
    let ticks = iter(0..per_second * seconds).then(on_time);
    ticks.map(play).buffer_unordered(usize::MAX).collect().await
}

/// A bot whose players each have a game running.
async fn behind(delay: Duration) -> (Target, Relay) {
    let database = Database::postgres().await;
    let relay = Relay::to(&database.url, delay).await;
    let target = Target::pigdice_at(&relay.url, database).await;
    offer(&target, PLAYERS as u32 / 5, 5).await;
    (target, relay)
}

/// How many rounds failed, and how long after `moment` the last slow one was answered.
fn recovery(rounds: &[Round], moment: Duration) -> String {
    let slow = rounds.iter().filter(|round| !round.served || round.took > SLOW);
    let last = slow.map(|round| round.sent + round.took).max().expect("the fault slowed no move");
    let failed = rounds.iter().filter(|round| !round.served).count();
    format!("{failed} moves fail, and all is well after {:.2?}", last.saturating_sub(moment))
}

pub async fn measure() {
    let (target, relay) = behind(Duration::from_millis(1)).await;
    let lock = async {
        sleep(TROUBLE_AFTER).await;
        let lock = target.database.lock().await;
        sleep(LOCKED_FOR).await;
        lock.release().await;
    };
    let (rounds, ()) = tokio::join!(offer(&target, 150, 8), lock);
    let recovery_from_lock = recovery(&rounds, TROUBLE_AFTER + LOCKED_FOR);
    println!("\nA lock of {LOCKED_FOR:?}, timed from its end: {recovery_from_lock}");

    let silence = async {
        sleep(TROUBLE_AFTER).await;
        relay.go_silent(false);
    };
    let (rounds, ()) = tokio::join!(offer(&target, 150, 8), silence);
    println!("All connections go silent: {}", recovery(&rounds, TROUBLE_AFTER));

    let (target, _relay) = behind(Duration::from_millis(250)).await;
    let rounds = offer(&target, 2_000, 8).await;
    let (served, busy): (Vec<_>, Vec<_>) = rounds.iter().partition(|round| round.served);
    assert!(!busy.is_empty(), "this is no overload");
    let wait = median(busy.iter().map(|round| round.took.as_secs_f64() * 1e3).collect());
    let served = served.len() / 8;
    println!("Of 2,000 a second, 250 ms away, {served} are served. Busy takes {wait:.0} ms.");
}
