//! Midnight for 2,000 servers that have the daily post.

use std::time::{Duration, Instant};

use crate::crowd::Crowd;
use crate::database::Database;
use crate::discord::{Interaction, MANAGE_SERVER, User};
use crate::target::Target;
use crate::{PLAYERS, heading, row};

const SERVERS: usize = 2_000;
const SPELL: Duration = Duration::from_secs(10);

pub async fn measure() {
    let target = Target::pigdice(Database::sqlite()).await;
    let crowd = Crowd::new(&target, PLAYERS);
    crowd.saturate(PLAYERS * 2).await;
    let alone = crowd.pace(300, SPELL).await;

    // Each last posted long ago, and has been played in since.
    let fill = format!(
        "WITH RECURSIVE numbers(n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM numbers WHERE n < {SERVERS})
         INSERT INTO daily_posts SELECT 9000000 + n, 1, 1, n, NULL, 1, 'posted', 1, NULL, 0, 0, 0, 0, 100000,
             NULL, 'ordinary', 0
         FROM numbers"
    );
    target.database.execute(&fill).await;
    let manager = User { id: 1, name: "Manager" };
    let look =
        Interaction::command(manager, Some(1), 1, "/pigadmin settings").permitted(MANAGE_SERVER);
    let began = Instant::now();
    target.discord.send(&look);
    let beside = crowd.pace(300, SPELL).await;
    let calls = || Vec::from_iter(target.discord.world().channel_calls.iter().map(|call| call.at));
    while calls().len() < SERVERS {
        assert!(began.elapsed() < Duration::from_mins(5), "some posts never came");
        tokio::time::sleep(Duration::from_secs(1)).await;
    }
    heading("Solo moves, 300 a second", "alone", "at midnight");
    row("p50 time to answer, ms", alone.percentile(0.5), beside.percentile(0.5));
    row("p99 time to answer, ms", alone.percentile(0.99), beside.percentile(0.99));
    let calls = calls();
    let within_a_second =
        |from: usize| calls[from..].partition_point(|&at| (at - calls[from]).as_secs() < 1);
    let (most, took) = ((0..calls.len()).map(within_a_second).max(), calls[SERVERS - 1] - began);
    println!("{} posts took {took:.0?}, at most {} in a second.", calls.len(), most.unwrap_or(0));
}
