//! Games that the first release stored, on today's leaderboards.

use std::time::Duration;

use crate::chat::{ANN, BOB, CY, Chat, SEED, SERVER};
use crate::database::{Database, on_both_databases};
use crate::discord::{Discord, User};
use crate::leaderboard::{DAY, NEW_YEAR, resign, set_clock};
use crate::released::restore;

on_both_databases!(they_count_in_their_months, a_kill_while_they_are_ranked_loses_nothing);

const LONG_WIN: &str = "0:1b 1:66666666666666666h";

/// Stores `count` alike games that ended from `at` on. With one seat, they were against `perfect`.
async fn store(database: &Database, count: u64, at: i64, moves: &str, seats: &[Option<User>]) {
    let before = database.number("SELECT COUNT(*) FROM games").await;
    let (kind, first_seat) =
        if seats.len() == 1 { ("'pig', 'perfect'", 1) } else { ("'table', NULL", 0) };
    let numbers = format!(
        "WITH RECURSIVE numbers(n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM numbers WHERE n < {count})"
    );
    let id = format!("CAST(1000000000 + {before} + n AS TEXT)");
    let ended_by = format!("({at} + n - 1420070200000) * 4194304");
    let mut sql = format!(
        "{numbers} INSERT INTO games SELECT {id}, {kind}, {SERVER}, 300, 9, '{SEED}', 'pig',
             '{moves}', {at} + n, 1, 1, -1, {ended_by} FROM numbers;"
    );
    for (seat, user) in (first_seat..).zip(seats) {
        let player = user.map_or("NULL, NULL".into(), |it| format!("{}, '{}'", it.id, it.name));
        sql += &format!("{numbers} INSERT INTO seats SELECT {id}, {seat}, {player} FROM numbers;");
    }
    if let [Some(User { id: player, .. })] = seats {
        sql += &format!(
            "{numbers} INSERT INTO grades SELECT {id}, {player}, {SERVER}, 'perfect', {ended_by},
                 CASE WHEN n > {count} - 20 THEN 90000000 ELSE 0 END, 1 FROM numbers"
        );
    }
    database.execute(&sql).await;
}

async fn they_count_in_their_months(database: Database) {
    restore(&database).await;
    let (december, january) = (NEW_YEAR - DAY, NEW_YEAR + DAY);
    let (bob, cy) = (Some(BOB), Some(CY));
    store(&database, 25, december, LONG_WIN, &[Some(User { name: "Rude", ..CY })]).await;
    store(&database, 4, january, "0:1b 1:q", &[cy]).await;
    store(&database, 12, january, "1:q", &[bob, cy]).await;
    store(&database, 2, january, "0:666666662h 1:q 2:q", &[bob, cy, None]).await;
    store(&database, 1, january, "damaged", &[bob, cy]).await;
    let mut chat = Chat::open(database).await;

    let recorded = chat.database.number("SELECT MIN(moved_at) FROM games").await;
    set_clock(&mut chat, recorded);
    chat.say(ANN, "/pig leaderboard by:skill period:month").await.shows("Ann needs 4 more games");
    let won = chat.records(ANN)[0]["winner"] == 1;
    let own = if won { "#1 Ann: 1 win in 1 game" } else { "Ann needs 1 win" };
    chat.say(ANN, "/pig leaderboard period:month").await.shows(own);

    set_clock(&mut chat, january + DAY);
    chat.say(CY, "/pig leaderboard")
        .await
        .shows("this month (UTC)\n#1 Bob: 2 wins in 2 games\nCy needs 1 win")
        .shows("Last month's winner: Cy");
    chat.say(CY, "/pig leaderboard period:all")
        .await
        .shows("#1 Cy: 25 wins in 43 games\n#2 Bob: 2 wins in 2 games");
    // Each of the last twenty cost 9 points and a hint.
    chat.say(CY, "/pig leaderboard by:skill").await.shows("all time").shows("Cy: accuracy 50.0");
    resign(&chat, CY).await;
    chat.say(CY, "/pig leaderboard by:skill").await.shows("this month").shows("Cy: accuracy 24.9");
}

async fn is_being_migrated(database: &Database) -> bool {
    if database.is_postgres() {
        let reading = "SELECT COUNT(*) FROM pg_stat_activity WHERE datname = current_database()
                       AND pid <> pg_backend_pid() AND query LIKE '%ranked_moves%'";
        return database.number(reading).await > 0;
    }
    let probe = rusqlite::Connection::open(database.file("pigdice.db")).unwrap();
    probe.busy_timeout(Duration::from_millis(100)).unwrap();
    probe.execute_batch("BEGIN IMMEDIATE; ROLLBACK").is_err()
}

async fn a_kill_while_they_are_ranked_loses_nothing(database: Database) {
    restore(&database).await;
    store(&database, 20_000, NEW_YEAR, LONG_WIN, &[Some(CY)]).await;
    let mut chat = Chat::launch(Discord::start().await, database, &[]);
    let begun = async {
        while !is_being_migrated(&chat.database).await {
            tokio::time::sleep(Duration::from_millis(5)).await;
        }
    };
    tokio::time::timeout(Duration::from_secs(30), begun).await.expect("no migration was seen");
    chat.bot.kill();
    assert_eq!(chat.database.number("SELECT MAX(version) FROM _sqlx_migrations").await, 1);
    assert_eq!(chat.database.number("SELECT SUM(won + lost) FROM standings").await, 1);

    chat.kill_and_restart().await;
    chat.say(CY, "/pig leaderboard period:all").await.shows("#1 Cy: 20000 wins in 20000 games");
}
