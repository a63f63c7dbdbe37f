//! Databases that earlier releases really wrote, with the buttons that they posted. Each PostgreSQL
//! one is a `pg_dump`. Never write these files anew.
//!
//! `released_1` is of commit e97c826. Ann has finished a game of each kind and is in the middle of
//! both, Bob is in a duel, and Cy has challenged Ann.
//!
//! `released_2` is of commit 9309097, at noon on the day of the 25th daily five. It has finished and
//! running games of every kind, a challenge and an open table. Ann is in the middle of the daily five
//! and of training. Bob and Cy have won a duel each, and Cy was then removed from the leaderboards.
//! One server shows games as `board`, and another as `private` and in German.
//!
//! `released_3` is of commit 7a419d7. The daily post is on, and Ann has played the 29th five and a party
//! with Bob. In their second party she has just held past 100, and he is still in.

use std::path::Path;
use std::time::Duration;

use serde_json::Value;

use crate::audit::audit;
use crate::chat::{ANN, BOB, CHANNEL, CY, Chat, SERVER, Seen, stranger};
use crate::daily::{NOON, go_on, go_to};
use crate::database::{Database, on_both_databases};
use crate::discord::{Discord, Interaction, MANAGE_SERVER, Message, User};
use crate::party::board_with;
use crate::process::configured;

on_both_databases!(
    the_first_releases_database_plays_on,
    the_second_releases_database_opens_whole,
    the_second_releases_buttons_play_on,
    the_third_releases_party_finishes,
    backup_and_export_leave_it_as_it_is
);

/// Fills `database`, and gives the buttons and Ann's finished games as that release exported them.
pub async fn restore(database: &Database) -> Value {
    restore_from("released_1", database).await
}

async fn restore_from(release: &str, database: &Database) -> Value {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures").join(release);
    let fixture = |name| folder.join(name);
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

    let fenced_off = "INSERT INTO handled (request, taken_over) VALUES (1, 0)";
    let last_releases_move = chat.database.connect().await.try_execute(fenced_off).await;
    assert!(last_releases_move.unwrap_err().contains("taken_over"));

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

/// The bot on the second release's database, half a minute after that release was stopped.
async fn after_the_second_release(database: Database) -> (Chat, Value) {
    let facts = restore_from("released_2", &database).await;
    let mut chat = Chat::open(database).await;
    go_to(&mut chat, 25, NOON);
    chat.wait(Duration::from_secs(30));
    chat.discord.world().watches_edits = false;
    (chat, facts)
}

/// Puts a recorded message back in its channel, and lets the player whom it awaits press a button.
async fn press_recorded(chat: &Chat, recorded: &Value, label: &str) -> Seen {
    let mut players = [ANN, BOB].into_iter().chain((1..=5).map(stranger));
    let user = players.find(|user| recorded["for"] == user.id).unwrap();
    let (id, channel) = (9000, recorded["channel"].as_u64().unwrap());
    let content = recorded["content"].as_str().unwrap().into();
    let only_for = (recorded["private"] == true).then_some(user.id);
    let message = Message { id, channel, content, only_for, ..Message::default() };
    chat.discord.world().messages.insert(id, message);
    let button = recorded["buttons"][label].as_str().unwrap();
    let press = Interaction::press(user, chat.guild, channel, id, button);
    chat.send(press.permitted(MANAGE_SERVER).shifted(chat.ahead)).await
}

async fn the_second_releases_database_opens_whole(database: Database) {
    let (mut chat, facts) = after_the_second_release(database).await;
    for user in [ANN, BOB, stranger(1)] {
        let then = &facts["exports"][user.id.to_string()];
        assert_eq!(&chat.records(user), then["games"].as_array().unwrap());
        assert_eq!(crate::daily::exported(&chat, user), then["daily"]);
    }
    chat.say(ANN, "/dice stats").await.shows("All time: 5 rounds");
    chat.say(ANN, "/pig stats").await.shows("🔥 1 day");
    for period in ["month", "all"] {
        let board =
            async |by| chat.say(BOB, &format!("/pig leaderboard by:{by} period:{period}")).await;
        let wins = board("wins").await.shows("P2: 1 win in 1 game").shows("Bob: 1 win in 2 games");
        assert!(!wins.text().contains(CY.name), "{wins:?}");
        board("daily").await.shows("#1 Ann: 5");
    }
    chat.say(ANN, "/pig leaderboard by:skill").await.shows("Ann needs 4 more games");
    chat.manage("/pigadmin settings").await.whispers("Messages: board");
    chat.guild = Some(SERVER + 1);
    chat.manage("/pigadmin settings").await.whispers("Messages: private").whispers("Deutsch");
}

async fn the_second_releases_buttons_play_on(database: Database) {
    let (chat, facts) = after_the_second_release(database).await;
    let press = async |name, label| press_recorded(&chat, &facts["messages"][name], label).await;

    for result in ["pig result", "duel result"] {
        assert_eq!(press(result, "Review").await.last().files.len(), 1);
    }
    press("dice result", "Verify").await.whispers("✅");
    press("private result", "Share").await.shows("Ann gave up");
    press("training", "Roll").await.whispers("one of your games").offers(&["Next"]);
    press("daily", "Roll").await.whispers("question 3 of 5");
    go_on(&chat, ANN, chat.press(ANN, "Next").await, "yy").await.whispers("🔥 2 days");

    press("dice", "Play again").await.shows("Round 3");
    for board in ["pig", "duel", "table"] {
        let before = chat.fingerprint().await;
        press(board, "Roll").await.shows(" rolled ");
        assert!(chat.fingerprint().await > before, "no move was made in the {board}");
    }
    for (invitation, label) in [("challenge", "Accept"), ("open table", "Start")] {
        press(invitation, label).await.shows("in that order");
    }

    for player in [ANN, ANN, BOB, stranger(1), stranger(2)] {
        chat.give_up(player).await;
    }
    chat.say(ANN, "/dice stop").await;
    for (player, games) in [(ANN, 6), (BOB, 3), (stranger(1), 2)] {
        assert_eq!(audit(&chat, player).await.len(), games);
    }
    press("reset", "Reset").await.whispers("are empty");
}

async fn the_third_releases_party_finishes(database: Database) {
    let (facts, discord) = (restore_from("released_3", &database).await, Discord::start().await);
    let now = std::time::UNIX_EPOCH.elapsed().unwrap().as_millis() as i64;
    let ahead = facts["stopped_at"].as_i64().unwrap() + 30_000 - now;
    discord.world().ahead = ahead;
    let mut chat = Chat::launch(discord, database, &[]);
    chat.ahead = ahead;
    chat.bot.logs("ready as").await;
    chat.discord.world().watches_edits = false;
    let export = || {
        let export = chat.run(&["export", "--user", &ANN.id.to_string()]).stdout;
        chat.verified(&export);
        serde_json::from_slice::<Value>(&export).unwrap()
    };
    assert_eq!(export(), facts["export"]);
    chat.say(ANN, "/pig daily").await.whispers("4/5 · 🔥 1 day");
    chat.manage("/pigadmin settings").await.whispers("00:00 in `UTC`").whispers("Daily post: in");

    assert!(press_recorded(&chat, &facts["board"], "Hold").await.text().contains("You now have"));
    board_with(&chat, "The party is over").await;
    assert_eq!(export()["parties"][1]["winners"], serde_json::json!([0]));
}
