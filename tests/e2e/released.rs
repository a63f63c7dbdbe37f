//! Databases that the first release (commit e97c826) really wrote, with the buttons that it posted.
//! The PostgreSQL one is its `pg_dump`. Never write these files anew.
//!
//! Ann has finished a game of each kind and is in the middle of both, Bob is in a duel, and Cy has
//! challenged Ann.

use std::path::PathBuf;

use serde_json::Value;

use crate::audit::audit;
use crate::chat::{ANN, BOB, CHANNEL, Chat, stranger};
use crate::database::{Database, on_both_databases};
use crate::discord::{Discord, Interaction, Message, User};
use crate::process::configured;

on_both_databases!(the_first_releases_database_plays_on, backup_and_export_leave_it_as_it_is);

fn fixture(name: &str) -> PathBuf {
    [env!("CARGO_MANIFEST_DIR"), "tests/fixtures/released_1", name].iter().collect()
}

/// Fills `database`, and gives the buttons and Ann's finished games as that release exported them.
pub async fn restore(database: &Database) -> Value {
    let facts = if database.is_postgres() {
        database.execute(&std::fs::read_to_string(fixture("postgres.sql")).unwrap()).await;
        "postgres.json"
    } else {
        std::fs::copy(fixture("pigdice.sqlite"), database.file("pigdice.db")).unwrap();
        "sqlite.json"
    };
    serde_json::from_slice(&std::fs::read(fixture(facts)).unwrap()).unwrap()
}

async fn the_first_releases_database_plays_on(database: Database) {
    let facts = restore(&database).await;
    let mut chat = Chat::open(database).await;
    let recorded = chat.database.number("SELECT MAX(moved_at) FROM games").await;
    chat.ahead = recorded + 10_000 - std::time::UNIX_EPOCH.elapsed().unwrap().as_millis() as i64;
    let press = async |user: User, button: &str| {
        let board = Message { id: 9000, channel: CHANNEL, ..Message::default() };
        chat.discord.world().messages.insert(9000, board);
        let id = facts["buttons"][button].as_str().unwrap();
        let press = Interaction::press(user, chat.guild, CHANNEL, 9000, id).shifted(chat.ahead);
        let locale = if button == "roll" { "de" } else { "en-US" };
        chat.send(press.with("locale", locale.into())).await
    };
    assert_eq!(&chat.records(ANN), facts["finished"].as_array().unwrap());

    let fenced_off = "INSERT INTO handled (request) VALUES (1) ON CONFLICT DO NOTHING";
    let first_releases_move = chat.database.connect().await.try_execute(fenced_off).await;
    assert!(first_releases_move.unwrap_err().to_lowercase().contains("null"));

    let before = chat.fingerprint().await;
    assert_eq!(press(ANN, "review").await.whispers("the computer").last().files.len(), 1);
    press(ANN, "play again").await;
    assert_eq!(chat.fingerprint().await, before);
    // A board that began in English stays so.
    press(ANN, "roll").await.shows("Ann rolled");
    press(ANN, "next round").await.shows("Round 3");
    for player in [BOB, stranger(4)] {
        press(player, "table roll").await;
    }
    let duel = "SELECT revision FROM games WHERE kind = 'table' AND ended_by IS NULL";
    let revision = facts["buttons"]["table roll"].as_str().unwrap().split(':').nth(3).unwrap();
    assert_eq!(chat.database.number(duel).await, revision.parse::<i64>().unwrap() + 1);
    press(ANN, "accept").await.shows("The game has started");

    for player in [ANN, ANN, BOB] {
        chat.give_up(player).await;
    }
    chat.say(ANN, "/dice stop").await;
    assert_eq!((audit(&chat, ANN).await.len(), audit(&chat, BOB).await.len()), (5, 1));
}

async fn backup_and_export_leave_it_as_it_is(database: Database) {
    let (facts, discord) = (restore(&database).await, Discord::start().await);
    let run = |database: &Database, arguments: &[&str]| {
        let output = configured(database, &discord).args(arguments).output().unwrap();
        assert!(output.status.success(), "{output:?}");
        output.stdout
    };
    let (bytes, ann) = (|| std::fs::read(database.file("pigdice.db")).ok(), ANN.id.to_string());
    let before = bytes();
    let mut copies = vec![Database::sqlite()];
    if database.is_postgres() {
        copies.push(Database::postgres().await);
    }
    for copy in &copies {
        run(&database, &["backup", &copy.url]);
    }
    for database in copies.iter().chain([&database]) {
        let export: Value =
            serde_json::from_slice(&run(database, &["export", "--user", &ann])).unwrap();
        assert_eq!(export["games"], facts["finished"]);
        assert_eq!(database.number("SELECT MAX(version) FROM _sqlx_migrations").await, 1);
    }
    assert!(bytes() == before, "the file was changed");
}
