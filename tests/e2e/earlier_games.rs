//! Games that the first release stored, on today's leaderboards.

use crate::chat::{ANN, BOB, CY, Chat, SEED, SERVER};
use crate::database::{Connection, Database, on_both_databases};
use crate::discord::{Discord, User};
use crate::leaderboard::{DAY, NEW_YEAR, resign, set_clock};
use crate::released::restore;

on_both_databases!(they_count_in_their_months, an_upgrade_that_is_cut_short_loses_nothing);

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
        .shows("this month\n#1 Bob: 2 wins in 2 games\nCy needs 1 win")
        .shows("Last month's winner: Cy");
    chat.say(CY, "/pig leaderboard period:all")
        .await
        .shows("#1 Cy: 25 wins in 43 games\n#2 Bob: 2 wins in 2 games");
    // Each of the last twenty cost 9 points and a hint.
    chat.say(CY, "/pig leaderboard by:skill").await.shows("all time").shows("Cy: accuracy 50.0");
    resign(&chat, CY).await;
    chat.say(CY, "/pig leaderboard by:skill").await.shows("this month").shows("Cy: accuracy 24.9");
}

/// Keeps an upgrade from getting past the migration that follows the ranking.
async fn hold_up_the_upgrade(database: &Database) -> Connection {
    let holder = database.connect().await;
    let obstacle = if database.is_postgres() {
        "BEGIN; INSERT INTO _sqlx_migrations VALUES (6, '', now(), TRUE, '', 0)"
    } else {
        // In the journal mode of a backup.
        "PRAGMA journal_mode = DELETE;
         CREATE VIEW endless AS WITH RECURSIVE ones(n) AS (SELECT 1 UNION ALL SELECT n FROM ones)
             SELECT COUNT(*) FROM ones;
         CREATE TRIGGER obstacle BEFORE INSERT ON _sqlx_migrations WHEN NEW.version = 6
             BEGIN SELECT * FROM endless; END"
    };
    holder.execute(obstacle).await;
    holder
}

async fn an_upgrade_that_is_cut_short_loses_nothing(database: Database) {
    restore(&database).await;
    store(&database, 2_000, NEW_YEAR, LONG_WIN, &[Some(CY)]).await;
    // More than SQLite's cache holds, so that some of the upgrade reaches the disk.
    let marks = "WITH RECURSIVE numbers(n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM numbers WHERE n < 200000)
                 INSERT INTO handled SELECT n FROM numbers";
    database.execute(marks).await;
    let holder = hold_up_the_upgrade(&database).await;
    let mut chat = Chat::launch(Discord::start().await, database, &[]);
    chat.bot.logs("upgrading the database from schema 1").await;
    chat.bot.logs("s: at schema 6 of").await;
    chat.bot.kill();
    assert!(!chat.database.file("pigdice.db-journal").exists());
    let let_go = if chat.database.is_postgres() { "ROLLBACK" } else { "DROP TRIGGER obstacle" };
    holder.execute(let_go).await;

    assert_eq!(chat.records(ANN).len(), 2);
    assert_eq!(chat.database.number("SELECT MAX(version) FROM _sqlx_migrations").await, 1);
    assert_eq!(chat.database.number("SELECT SUM(won + lost) FROM standings").await, 1);

    chat.kill_and_restart().await;
    chat.say(CY, "/pig leaderboard period:all").await.shows("#1 Cy: 2000 wins in 2000 games");
}
