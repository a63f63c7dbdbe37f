//! The whole bot in a chat in memory, on paused time and seeded chance.
//!
//! Each day has a storm around midnight, in which members play while everything fails, and then a
//! calm, after which every promise is checked. `PIGDICE_SIMULATE=N` runs for N server-days, and
//! `PIGDICE_SEED` names the first seed.

mod calendar;
mod chance;
mod chat;
mod members;
mod mishaps;
mod party_rules;
mod promises;
mod waking;
mod world;

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::Arc;
use std::time::Duration;

use chance::between;
use members::Server;
use tokio::task::JoinSet;
use tokio::time::{advance, sleep};
use world::World;

use crate::features::daily::Day;

const SERVERS: u64 = 6;
const DAYS: u64 = 7;
const DAY: Duration = Duration::from_hours(24);

fn simulate<T>(seed: u64, life: impl Future<Output = T>) -> T {
    let live = AssertUnwindSafe(|| {
        chance::seed(seed);
        let runtime =
            tokio::runtime::Builder::new_current_thread().enable_time().start_paused(true).build();
        runtime.unwrap().block_on(life)
    });
    catch_unwind(live).unwrap_or_else(|_| panic!("replay this with PIGDICE_SEED={seed}"))
}

/// Gives a digest of all that was shown, and how much happened.
async fn live_through(days: u64) -> (u64, promises::Counts) {
    let midnight = Day::numbered(400).unwrap().start(Default::default());
    let world = World::open(midnight.minus(Duration::from_mins(2))).await;
    let servers =
        Vec::from_iter((0..SERVERS).map(|number| Arc::new(Server::new(world.clone(), number))));
    let mut counts = promises::Counts::default();
    everywhere(&servers, Server::turn_on_the_daily_post).await;
    for server in &servers[..3] {
        server.manage("/pigadmin night day:daily time:0:04 ping:players seconds:3").await;
    }
    // In half of the runs, three days pass on which Discord cannot be reached.
    let cut_off = if chance::one_in(2) { 2..5 } else { 0..0 };
    for day in 0..days {
        world.set_cut_off(cut_off.contains(&day));
        sleep(Duration::from_secs(10)).await;
        advance(DAY * (day as u32 + 1) - world.began.elapsed()).await;
        if cut_off.contains(&day) {
            sleep(Duration::from_mins(10)).await;
            continue;
        }
        let storm = between(Duration::from_mins(3), Duration::from_mins(8));
        tokio::join!(mishaps::storm(&world, storm), everywhere(&servers, |it| it.play_for(storm)));
        everywhere(&servers, Server::settle).await;
        promises::check(&world, &servers, &mut counts).await;
    }
    (world.state().digest(), counts)
}

async fn everywhere<F: Future<Output = ()> + Send + 'static>(
    servers: &[Arc<Server>],
    act: impl Fn(Arc<Server>) -> F,
) {
    JoinSet::from_iter(servers.iter().cloned().map(act)).join_all().await;
}

#[test]
fn every_promise_holds_through_days_of_mishaps() {
    let setting = |name| std::env::var(name).ok().map(|it| it.parse::<u64>().expect(name));
    let first = setting("PIGDICE_SEED").unwrap_or(75);
    let runs = setting("PIGDICE_SIMULATE").map_or(3, |days| days.div_ceil(SERVERS * DAYS));
    let mut all = promises::Counts::default();
    for seed in first..first + runs {
        simulate(seed, live_through(DAYS))
            .1
            .into_iter()
            .for_each(|(what, count)| *all.entry(what).or_default() += count);
        println!("{} server-days: {all:?}", (seed - first + 1) * SERVERS * DAYS);
    }
    for what in
        ["dice", "holds", "moves", "posts", "results", "secrets", "absences", "nights", "kills"]
    {
        assert!(all.get(what) > Some(&0), "there were no {what} to check");
    }
}

#[test]
fn a_seed_replays_exactly() {
    let [first, again, other] = [7, 7, 8].map(|seed| simulate(seed, live_through(1)));
    assert!(first == again && first.0 != other.0);
}
