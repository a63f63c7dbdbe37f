//! The release binary under load on 127.0.0.1, beside the floor: a bot that does nothing.
//!
//! `cargo bench --profile dist --bench load` runs every part; `-- speed`, `-- party`, `-- posts`, `-- distance`, `-- faults`, `-- memory`
//! or `-- scale` runs one. With `PIGDICE_TEST_POSTGRES` set, the speed and party parts run on that server
//! too. The distance and faults parts need it. `PIGDICE_RIVALS` lists other builds, as `PATH` would, for the
//! speed part to measure too.

// The tests use the parts of these that a benchmark does not.
#[allow(dead_code, unused_imports, unused_macros)]
#[path = "../../tests/common/database.rs"]
mod database;
#[allow(dead_code, unused_imports)]
#[path = "../../tests/common/discord/mod.rs"]
mod discord;
#[allow(dead_code)]
#[path = "../../tests/common/process.rs"]
mod process;
#[allow(dead_code)]
#[path = "../../tests/common/relay.rs"]
mod relay;

mod crowd;
mod distance;
mod faults;
mod floor;
mod party;
mod posts;
mod questions;
mod scale;
mod speed;
mod target;

use crowd::Crowd;
use database::Database;
use target::Target;

/// Enough that nobody nears the flood limit of 20 a second.
const PLAYERS: u64 = 2_000;

fn main() {
    if std::env::args().any(|argument| argument == floor::ARGUMENT) {
        floor::main();
    } else {
        measure();
    }
}

/// On one thread, to leave as much of the machine as it can to the bot.
#[tokio::main(flavor = "current_thread")]
async fn measure() {
    let parts: Vec<_> =
        std::env::args().skip(1).filter(|argument| !argument.starts_with('-')).collect();
    let wanted = |part: &str| parts.is_empty() || parts.iter().any(|named| named == part);
    if wanted("speed") {
        speed::compare().await;
    }
    if wanted("distance") && std::env::var_os("PIGDICE_TEST_POSTGRES").is_some() {
        distance::compare().await;
    }
    if wanted("faults") && std::env::var_os("PIGDICE_TEST_POSTGRES").is_some() {
        faults::measure().await;
    }
    if wanted("party") {
        party::measure().await;
    }
    if wanted("posts") {
        posts::measure().await;
    }
    if wanted("memory") {
        memory().await;
    }
    if wanted("scale") {
        scale::compare().await;
    }
}

fn row(what: &str, first: f64, second: f64) {
    println!("{what:<46}{first:>10.2}{second:>10.2}{:>8.2}", second / first);
}

fn heading(what: &str, first: &str, second: &str) {
    println!("\n{what:<46}{first:>10}{second:>10}{:>8}", "ratio");
}

fn median(mut values: Vec<f64>) -> f64 {
    values.sort_by(f64::total_cmp);
    values[values.len() / 2]
}

async fn memory() {
    let target = Target::pigdice(Database::sqlite()).await;
    let crowd = Crowd::new(&target, 10_500);
    heading("Memory, MB", "50,000", "500,000");
    crowd.saturate(50_000).await;
    let early = target.megabytes();
    crowd.saturate(450_000).await;
    row("after so many interactions", early, target.megabytes());
    let live = target.database.number("SELECT COUNT(*) FROM games WHERE ended_by IS NULL").await;
    println!("{live} games are live at the end.");
}
