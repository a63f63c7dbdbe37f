//! A database that is locked, full, read-only, corrupt or too new.

use crate::audit::audit;
use crate::chat::{ANN, BOB, Chat};
use crate::database::{Database, on_both_databases};
use crate::discord::Discord;

on_both_databases!(a_locked_database_loses_nothing, a_database_from_a_newer_version_is_refused);

/// The double accepts an answer only within three seconds.
pub async fn assert_moves_are_refused(chat: &Chat) {
    assert_moves_get(chat, "move was not made").await;
}

pub async fn assert_moves_get(chat: &Chat, answer: &str) {
    let presses = [ANN, BOB].map(|user| chat.command(user, "/dice round"));
    for seen in chat.at_once(presses).await {
        seen.whispers(answer);
    }
}

pub async fn assert_play_goes_on_from_round_one(chat: &Chat) {
    chat.press(ANN, "Play again").await.shows("Round 2:");
    chat.press(ANN, "Stop").await;
    assert_eq!(audit(chat, ANN).await.len(), 1);
    assert!(audit(chat, BOB).await.is_empty());
}

async fn a_locked_database_loses_nothing(database: Database) {
    let mut chat = Chat::open(database).await;
    chat.say(ANN, "/dice round").await;
    let lock = chat.database.lock().await;
    assert_moves_are_refused(&chat).await;
    // This one is acknowledged in public first, and its refusal must still be private.
    chat.ahead = 60_000;
    chat.say(ANN, "/dice round").await.whispers("move was not made");
    chat.say(ANN, "/dice stats").await.shows("All time: 1 round");
    lock.release().await;
    assert_play_goes_on_from_round_one(&chat).await;
}

#[cfg(target_os = "linux")]
#[tokio::test(flavor = "multi_thread")]
async fn a_full_disk_loses_nothing() {
    use rustix::process::{Pid, Resource, Rlimit, prlimit};

    let chat = Chat::open(Database::sqlite()).await;
    chat.say(ANN, "/dice round").await;
    let limit_files = |current| {
        prlimit(
            Pid::from_raw(chat.bot.id() as i32),
            Resource::Fsize,
            Rlimit { current, maximum: None },
        )
        .unwrap()
    };
    limit_files(Some(chat.database.file("pigdice.db-wal").metadata().unwrap().len()));
    assert_moves_are_refused(&chat).await;
    limit_files(None);
    assert_play_goes_on_from_round_one(&chat).await;
}

#[tokio::test(flavor = "multi_thread")]
#[ignore = "needs a PostgreSQL server at PIGDICE_TEST_POSTGRES"]
async fn a_read_only_server_loses_nothing() {
    let chat = Chat::open(Database::postgres().await).await;
    chat.say(ANN, "/dice round").await;
    let admin = chat.database.connect().await;
    let name = url::Url::parse(&chat.database.url).unwrap().path().replace('/', "");
    let set_read_only = async |on: bool| {
        let set = format!("ALTER DATABASE \"{name}\" SET default_transaction_read_only = {on}");
        admin.execute(&set).await;
        let others = "SELECT pg_terminate_backend(pid, 5000) FROM pg_stat_activity WHERE datname = current_database() AND pid <> pg_backend_pid()";
        if on {
            admin.execute(others).await;
        }
    };
    set_read_only(true).await;
    assert_moves_are_refused(&chat).await;
    set_read_only(false).await;
    assert_play_goes_on_from_round_one(&chat).await;
}

async fn assert_refused_untouched(database: Database, reason: &str) {
    let before = std::fs::read(database.file("pigdice.db")).ok();
    let mut chat = Chat::launch(Discord::start().await, database, &[]);
    assert_eq!(chat.bot.exit_code().await, Some(2));
    assert!(chat.bot.log().contains(reason), "{}", chat.bot.log());
    assert!(String::from_utf8_lossy(&chat.run(&["doctor"]).stdout).contains(reason));
    assert!(std::fs::read(chat.database.file("pigdice.db")).ok() == before, "the file was changed");
}

async fn a_database_from_a_newer_version_is_refused(database: Database) {
    crate::upgrade::fill(&database, 1).await;
    database.execute("UPDATE _sqlx_migrations SET version = 9999").await;
    assert_refused_untouched(database, "a newer pigdice wrote it").await;
}

#[tokio::test(flavor = "multi_thread")]
async fn a_corrupt_or_foreign_file_is_refused() {
    let damages: [fn(&mut Vec<u8>); 3] = [
        |bytes| *bytes = b"my shopping list".repeat(99),
        |bytes| bytes.truncate(bytes.len() / 2),
        |bytes| bytes[3 * 4096..5 * 4096].fill(0x5a),
    ];
    for damage in damages {
        let database = Database::sqlite();
        crate::upgrade::fill(&database, 1).await;
        let mut bytes = std::fs::read(database.file("pigdice.db")).unwrap();
        damage(&mut bytes);
        std::fs::write(database.file("pigdice.db"), bytes).unwrap();
        assert_refused_untouched(database, "corrupt").await;
    }
    let database = Database::sqlite();
    database.execute("CREATE TABLE recipes (name TEXT)").await;
    assert_refused_untouched(database, "another program").await;
}
