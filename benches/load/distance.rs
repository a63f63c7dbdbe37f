//! PostgreSQL behind a relay that delays its answers, against the same relay with no delay.

use std::time::Duration;

use crate::crowd::Crowd;
use crate::database::Database;
use crate::relay::Relay;
use crate::target::Target;
use crate::{PLAYERS, heading, row};

const LONE_MOVES: u32 = 100;

/// Moves a second at saturation, and the time and the round trips of a move that comes alone.
async fn figures(delay: Duration) -> [f64; 3] {
    let database = Database::postgres().await;
    let relay = Relay::to(&database.url, delay).await;
    let target = Target::pigdice_at(&relay.url, database).await;
    let crowd = Crowd::new(&target, PLAYERS);
    crowd.saturate(PLAYERS * 2).await;
    let full = crowd.saturate(15_000).await;
    let before = relay.round_trips();
    let lone = crowd.pace(LONE_MOVES / 4, Duration::from_secs(4)).await;
    let trips = (relay.round_trips() - before) as f64 / f64::from(LONE_MOVES);
    [full.per_second(), lone.percentile(0.5), trips]
}

pub async fn compare() {
    let near = figures(Duration::ZERO).await;
    for delay in [1, 5] {
        let far = figures(Duration::from_millis(delay)).await;
        heading("PostgreSQL through a relay", "no delay", &format!("{delay} ms"));
        let names = [
            "moves a second at saturation",
            "p50 time to answer a lone move, ms",
            "round trips of a lone move",
        ];
        for (index, what) in names.into_iter().enumerate() {
            row(what, near[index], far[index]);
        }
    }
}
