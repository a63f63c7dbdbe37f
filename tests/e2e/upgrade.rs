//! Databases as each migration left them, with games in progress.

use std::path::Path;

use crate::audit::audit;
use crate::chat::{ANN, BOB, CHANNEL, CY, Chat};
use crate::database::Database;
use crate::discord::{Discord, Interaction, Message, User};
use crate::process::configured;

fn migrations() -> Vec<String> {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("migrations");
    let mut files: Vec<_> = folder.read_dir().unwrap().map(|file| file.unwrap().path()).collect();
    files.sort();
    files.iter().map(|file| std::fs::read_to_string(file).unwrap()).collect()
}

/// Migrates up to `version`. Each migration adds its own sample rows, which later ones must keep.
pub async fn fill(database: &Database, version: usize) {
    let ledger = "CREATE TABLE _sqlx_migrations (version BIGINT PRIMARY KEY, description TEXT,
                  success BOOLEAN, checksum BYTEA, execution_time BIGINT)";
    database.execute(ledger).await;
    for (number, sql) in (1..=version).zip(migrations()) {
        let record = format!("INSERT INTO _sqlx_migrations (version) VALUES ({number})");
        let rows = format!("{}/tests/fixtures/rows_{number:04}.sql", env!("CARGO_MANIFEST_DIR"));
        let rows = std::fs::read_to_string(rows).expect("every migration has sample rows");
        database.execute(&format!("{sql};\n{record};\n{rows}")).await;
    }
}

async fn old_buttons_play_on(database: Database, version: usize) {
    fill(&database, version).await;
    press_old_buttons(Chat::open(database).await).await;
}

async fn press_old_buttons(mut chat: Chat) {
    // Every fixture was recorded within a minute of this moment.
    let recorded = chat.database.number("SELECT MAX(moved_at) FROM games").await;
    chat.ahead = recorded + 10_000 - std::time::UNIX_EPOCH.elapsed().unwrap().as_millis() as i64;
    chat.discord
        .world()
        .messages
        .insert(9000, Message { id: 9000, channel: CHANNEL, ..Message::default() });
    let press = async |user: User, id: &str| {
        chat.discord.world().messages.get_mut(&9000).unwrap().content.clear();
        chat.send(Interaction::press(user, chat.guild, CHANNEL, 9000, id).shifted(chat.ahead)).await
    };

    // Who sees these two depends on the mode.
    let held = press(ANN, "pig:hold:running000:1:w").await.text();
    assert!(
        held.contains("rolled 4 and holds: +4") && held.contains("Computer rolled 1"),
        "{held}"
    );
    let round = press(ANN, "dice:again:sitting000:0").await.text();
    assert!(round.contains("Computer 2 2 2") && round.contains("0 won, 0 tied, 2 lost"), "{round}");
    press(BOB, "pig:roll:table00000:2:o").await.shows("Bob rolled 4 2: 6 at stake");
    press(ANN, "pig:review:finished00").await.whispers("You gave up");
    press(ANN, "table:accept:invited000").await.whispers("already playing");
    press(CY, "table:withdraw:invited000").await.shows("Cy withdrew");

    press(ANN, "pig:quit:running000").await;
    press(ANN, "pig:quit:table00000").await;
    press(ANN, "dice:stop:sitting000").await;
    assert_eq!((audit(&chat, ANN).await.len(), audit(&chat, BOB).await.len()), (4, 1));
}

#[tokio::test(flavor = "multi_thread")]
async fn every_earlier_sqlite_database_plays_on() {
    for version in 1..=migrations().len() {
        old_buttons_play_on(Database::sqlite(), version).await;
    }
}

#[tokio::test(flavor = "multi_thread")]
#[ignore = "needs a PostgreSQL server at PIGDICE_TEST_POSTGRES"]
async fn every_earlier_postgres_database_plays_on() {
    for version in 1..=migrations().len() {
        old_buttons_play_on(Database::postgres().await, version).await;
    }
}

#[tokio::test(flavor = "multi_thread")]
async fn the_first_releases_buttons_work_in_every_mode() {
    for mode in crate::modes::MODES {
        let database = Database::sqlite();
        fill(&database, 1).await;
        let chat = Chat::open_with(database, &[("PIG_MESSAGES", mode)]).await;
        chat.discord.world().watches_edits = false;
        press_old_buttons(chat).await;
    }
}

#[tokio::test(flavor = "multi_thread")]
#[ignore = "needs a PostgreSQL server at PIGDICE_TEST_POSTGRES"]
async fn a_backup_that_is_refused_or_fails_leaves_its_destination_untouched() {
    let (source, discord) = (Database::sqlite(), Discord::start().await);
    fill(&source, migrations().len()).await;
    let (older, empty) = (Database::postgres().await, Database::postgres().await);
    fill(&older, 1).await;
    source.execute("UPDATE training_latest SET number = 'damaged'").await;

    for (destination, refusal) in [(older, "left untouched"), (empty, "none of it was kept")] {
        let columns = "SELECT COUNT(*) FROM information_schema.columns";
        let before = destination.number(columns).await;
        let output = configured(&source, &discord).args(["backup", &destination.url]).output();
        let said = String::from_utf8(output.unwrap().stderr).unwrap();
        assert!(said.contains(refusal), "{said}");
        assert_eq!(destination.number(columns).await, before);
    }
}
