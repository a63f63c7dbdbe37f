//! The same requests with a thousand stored games, and with a million.

use std::time::{Duration, Instant};

use crate::crowd::exchange;
use crate::database::Database;
use crate::discord::{Interaction, MANAGE_SERVER, Message, User, eventually};
use crate::process::{Process, configured};
use crate::target::Target;
use crate::{heading, median, questions, row};

/// Has a hundredth of all games, and comes last in the server that holds a tenth of all players.
const VETERAN: User = User { id: 10, name: "Veteran" };
const BIG_SERVER: u64 = 1;
const REQUESTS: [&str; 10] = [
    "/dice round",
    "/pig start",
    "/pig stats",
    "/dice stats",
    "/pig leaderboard by:wins",
    "/pig leaderboard by:skill",
    "/pig leaderboard by:wins period:all",
    "/pig leaderboard by:skill period:all",
    "/pig leaderboard by:daily",
    "/pig leaderboard by:daily period:all",
];
const BY_BUTTONS: [&str; 6] = [
    "/pig review",
    "the end of a duel",
    "a duel's review",
    "/pigadmin settings",
    "Remove, after its question",
    "Reset, after its question",
];

/// The games alone, which every version of the database stores alike.
fn games(games: u64) -> String {
    let (players, veterans, veteran) = (games / 10, games / 100, VETERAN.id);
    format!(
        "PRAGMA cache_size = -400000; BEGIN;
         CREATE TEMP TABLE played AS
         WITH RECURSIVE numbers(n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM numbers WHERE n < {games})
         SELECT n, lower(hex(randomblob(5))) AS id, player, IIF(player % 10 = 0, {BIG_SERVER}, 2 + player / 50) AS place
         FROM (SELECT n, IIF(n <= {veterans}, {veteran}, 10 + n % {players}) AS player FROM numbers);
         INSERT OR IGNORE INTO games (id, kind, level, place, channel, revision, seed, salt, moves, moved_at, last_mover, ended_by)
         SELECT id, 'pig', 'perfect', place, place, 40, lower(hex(randomblob(32))), '1456074443980800000',
             '0:42331b 1:5335h 0:62245h 1:31b 0:4456h 1:2236h 0:661b 1:5542h 0:33456h 1:41b 0:2256h 1:q', n, 1, n FROM played;
         INSERT OR IGNORE INTO seats SELECT id, 1, player, 'Player' FROM played;
         INSERT OR IGNORE INTO grades SELECT id, player, place, 'perfect', n, 900000000, 0 FROM played;"
    )
}

fn fill(count: u64) -> String {
    let (games, veteran) = (games(count), VETERAN.id);
    format!(
        "{games}
         INSERT INTO slots SELECT player, place, 'pig', NULL, MAX(id), lower(hex(randomblob(32))) FROM played GROUP BY player;
         INSERT INTO pig_tallies SELECT player, place, 0, 0, 0, 0, 0, COUNT(*), 0, 0, 50, 9, 25, 9, 9, 9, 9, 9, 9, 9, 9, 9, 9, 9, 9,
             'Player', MAX(n) FROM played GROUP BY player;
         CREATE TEMP TABLE periods AS SELECT 0 AS period UNION ALL SELECT strftime('%Y%m', 'now')
             UNION ALL SELECT strftime('%Y%m', 'now', 'start of month', '-1 month');
         INSERT INTO standings SELECT player, place, 0, 'wins', period, IIF(player = {veteran}, 1, 1 + player % 7), COUNT(*), COUNT(*) + 7
             FROM played, periods GROUP BY player, period;
         INSERT INTO standings SELECT player, place, 0, 'skill', period, IIF(player = {veteran}, -900000000, -player), 0, COUNT(*)
             FROM played, periods GROUP BY player, period;
         {}
         COMMIT; PRAGMA wal_checkpoint(TRUNCATE)",
        questions::FILL
    )
}

/// It allows no attachment, so that no drawing is timed.
fn command(line: &str) -> Interaction {
    Interaction::command(VETERAN, Some(BIG_SERVER), 1, line).with("app_permissions", "2048".into())
}

/// Milliseconds for each of [`REQUESTS`], questions, a Pig move, start-up, and each of [`BY_BUTTONS`].
async fn times(games: u64) -> Vec<f64> {
    let mut target = Target::pigdice(Database::sqlite()).await;
    target.process.kill();
    target.database.execute(&fill(games)).await;

    let mut starts = Vec::new();
    for _ in 0..9 {
        target.process.kill();
        let began = Instant::now();
        target.process = Process::ready(&mut configured(&target.database, &target.discord)).await;
        starts.push(began.elapsed().as_secs_f64() * 1e3);
    }
    let ask = async |line| exchange(&target.discord, command(line), |_| true).await;
    let mut medians = Vec::new();
    for line in REQUESTS {
        let mut times = Vec::new();
        for _ in 0..21 {
            let (message, took) = ask(line).await;
            assert!(
                !line.contains("leaderboard") || games < 10_000 || message.content.contains('…'),
                "no rank was counted"
            );
            times.push(took);
        }
        medians.push(median(times));
    }
    medians.extend(questions::times(&target.discord, VETERAN, BIG_SERVER).await);
    let mut moves = Vec::new();
    for _ in 0..9 {
        moves.push(ask("/pig roll").await.1);
        ask("/pig start").await;
    }
    medians.extend([median(moves), median(starts)]);
    medians.extend(times_by_buttons(&target).await);
    medians
}

/// It comes last, since it empties the leaderboards.
async fn times_by_buttons(target: &Target) -> [f64; 6] {
    let ask = async |interaction: Interaction, expected: &str| {
        let interaction = interaction.permitted(MANAGE_SERVER);
        // Under the flood limit.
        tokio::time::sleep(Duration::from_millis(60)).await;
        target.discord.send(&interaction);
        let answer = || {
            let world = target.discord.world();
            let done = &world.exchanges[&interaction.id];
            let message = world.messages.get(done.touched.last()?).filter(|it| !it.thinking)?;
            Some((message.clone(), (done.answered? - done.sent).as_secs_f64() * 1e3))
        };
        let (message, took) = eventually("an answer", answer).await;
        assert!(message.content.contains(expected), "{}", message.content);
        (message, took)
    };
    let press = |user, message: &Message, label| {
        let button = &message.button(label).expect("the message has that button").id;
        Interaction::press(user, Some(BIG_SERVER), 1, message.id, button)
    };
    let confirm = async |asking: Interaction, label| {
        ask(press(VETERAN, &ask(asking, "?").await.0, label), "Done").await.1
    };
    let mut times = [const { Vec::new() }; 6];
    for _ in 0..9 {
        times[0].push(ask(command("/pig review"), "Accuracy").await.1);
    }
    for number in 2..=10 {
        let player = User { id: 10 * number, name: "Player" };
        let (invitation, _) = ask(command("/pig challenge").naming(player, false), "").await;
        ask(press(player, &invitation, "Accept"), "").await;
        let quit = Interaction::command(player, Some(BIG_SERVER), 1, "/pig quit");
        times[1].push(ask(press(player, &ask(quit, "?").await.0, "Give up"), "").await.1);
        times[2].push(ask(command("/pig review"), "gave up").await.1);
        times[3].push(ask(command("/pigadmin settings messages:board"), "Messages").await.1);
        times[4].push(confirm(command("/pigadmin remove").naming(player, false), "Remove").await);
    }
    // Only the first reset finds the leaderboards full.
    times[5].push(confirm(command("/pigadmin reset"), "Reset").await);
    times.map(median)
}

/// Milliseconds until the bot is ready, on a database of the first release.
async fn upgrade(count: u64) -> f64 {
    let database = Database::sqlite();
    let released = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fixtures/released_1/pigdice.sqlite");
    std::fs::copy(released, database.file("pigdice.db")).unwrap();
    database.execute(&format!("{} COMMIT", games(count))).await;
    let began = Instant::now();
    let _ready = Target::pigdice(database).await;
    began.elapsed().as_secs_f64() * 1e3
}

pub async fn compare() {
    let (small, large) = (times(1_000).await, times(1_000_000).await);
    heading("Median ms, by games stored", "1,000", "1,000,000");
    for (index, what) in REQUESTS
        .into_iter()
        .chain(questions::ROWS)
        .chain(["/pig roll", "start-up"])
        .chain(BY_BUTTONS)
        .enumerate()
    {
        row(what, small[index], large[index]);
    }
    row("first start after an upgrade", upgrade(1_000).await, upgrade(1_000_000).await);
}
