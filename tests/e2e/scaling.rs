//! Several processes, several shards, and PostgreSQL.

use std::time::Duration;

use crate::audit::audit;
use crate::chat::{ANN, BOB, Chat, stranger};
use crate::database::{Database, on_both_databases};
use crate::database_faults::{assert_moves_get, assert_play_goes_on_from_round_one};
use crate::discord::{Discord, Interaction, eventually};
use crate::process::Process;
use crate::relay::Relay;

on_both_databases!(
    two_processes_on_one_shard_move_once_and_either_can_die,
    no_process_finishes_anothers_answer,
    a_player_on_two_shards_keeps_exact_tallies,
    no_cached_copy_brings_back_the_forgotten,
);

/// Starts two processes at the same moment, on a database that neither has migrated.
pub async fn pair(
    database: Database,
    count: &'static str,
    ids: [&'static str; 2],
) -> (Chat, Process) {
    let chat = Chat::launch(
        Discord::start().await,
        database,
        &[("SHARD_COUNT", count), ("SHARD_IDS", ids[0])],
    );
    let other = Process::ready(chat.program().env("SHARD_IDS", ids[1])).await;
    chat.bot.logs("ready as").await;
    // A second run of a migration would fail, and be logged before it was tried again.
    for log in [chat.bot.log(), other.log()] {
        assert!(!log.contains("already exists") && !log.contains("duplicate key"), "{log}");
    }
    (chat, other)
}

pub async fn done_by(process: &Process, interaction: &Interaction) {
    process.logs(&format!("interaction done id={}", interaction.id)).await;
}

async fn two_processes_on_one_shard_move_once_and_either_can_die(database: Database) {
    let (chat, mut other) = pair(database, "1", ["0", "0"]).await;
    let players = [0, 1, 2, 3, 4, 5].map(stranger);
    for round in 1..=12 {
        if round == 9 {
            other.kill();
        }
        let rounds = players.map(|player| chat.command(player, "/dice round"));
        chat.at_once(rounds.clone()).await;
        for asked in &rounds {
            if round < 9 {
                done_by(&other, asked).await;
            }
            assert_eq!(chat.seen(asked).shows(&format!("Round {round}:")).messages.len(), 1);
        }
    }
    for player in players {
        chat.say(player, "/dice stop").await;
        assert_eq!(audit(&chat, player).await[0]["rounds"].as_array().unwrap().len(), 12);
    }
}

/// A process that has just resumed acknowledges before it tries to move. The test plays each part.
async fn no_process_finishes_anothers_answer(database: Database) {
    let mut chat = Chat::open(database).await;
    let (asked, lock) = (chat.command(ANN, "/dice round private:true"), chat.database.lock().await);
    chat.discord.send(&asked);
    chat.bot.logs("about to commit").await;
    let (api, id) = (chat.discord.url(), asked.id);
    let callback = format!("{api}/api/v10/interactions/{id}/interaction-secret-{id}/callback");
    let other_process = reqwest::Client::builder().no_proxy().build().unwrap();
    other_process.post(callback).json(&serde_json::json!({ "type": 5 })).send().await.unwrap();
    lock.release().await;
    done_by(&chat.bot, &asked).await;
    assert!(!chat.seen(&asked).text().contains("Round"));
    chat.say(ANN, "/dice round").await.whispers("Round 2:");

    // Whoever has made a placeholder fills it.
    chat.wait(Duration::from_secs(9));
    let asked = chat.command(ANN, "/dice round");
    chat.database.execute(&format!("INSERT INTO handled VALUES ({})", asked.id)).await;
    chat.send(asked).await.whispers("already done");
}

#[tokio::test(flavor = "multi_thread")]
#[ignore = "needs a PostgreSQL server at PIGDICE_TEST_POSTGRES"]
async fn a_process_without_its_database_leaves_the_answer_to_the_other() {
    let chat = Chat::open(Database::postgres().await).await;
    let relay = Relay::to(&chat.database.url, Duration::ZERO).await;
    let cut_off = Process::ready(chat.program().env("DATABASE_URL", &relay.url)).await;
    relay.set_up(false);
    for round in 1..=3 {
        let asked = chat.command(ANN, "/dice round");
        chat.send(asked.clone()).await;
        done_by(&cut_off, &asked).await;
        assert_eq!(chat.seen(&asked).shows(&format!("Round {round}:")).messages.len(), 1);
    }
}

/// A server on each of two shards.
const SERVERS: [u64; 2] = [2 << 22, 3 << 22];

async fn in_both_servers(chat: &Chat, other: &Process, line: &str) -> [Interaction; 2] {
    let asked = SERVERS.map(|server| Interaction::command(ANN, Some(server), server, line));
    asked.iter().for_each(|interaction| chat.discord.send(interaction));
    done_by(&chat.bot, &asked[0]).await;
    done_by(other, &asked[1]).await;
    asked
}

async fn a_player_on_two_shards_keeps_exact_tallies(database: Database) {
    let (mut chat, other) = pair(database, "2", ["0", "1"]).await;
    for _ in 0..25 {
        in_both_servers(&chat, &other, "/dice round").await;
    }
    in_both_servers(&chat, &other, "/dice stop").await;
    chat.guild = Some(SERVERS[0]);
    chat.say(ANN, "/dice stats").await.shows("All time: 50 rounds");
    assert_eq!(audit(&chat, ANN).await.len(), 2);
}

async fn no_cached_copy_brings_back_the_forgotten(database: Database) {
    let (mut chat, other) = pair(database, "2", ["0", "1"]).await;
    in_both_servers(&chat, &other, "/pig start").await;
    in_both_servers(&chat, &other, "/dice round").await;
    chat.guild = Some(SERVERS[0]);
    chat.say(ANN, "/pigdice forget").await;
    chat.press(ANN, "Delete").await;

    for line in ["/pig roll", "/dice stop"] {
        for asked in in_both_servers(&chat, &other, line).await {
            chat.seen(&asked).whispers("You have no");
        }
    }
    assert_eq!(chat.fingerprint().await, 0);
}

#[tokio::test(flavor = "multi_thread")]
async fn one_process_serves_just_the_shards_that_it_is_given() {
    let chat =
        Chat::open_with(Database::sqlite(), &[("SHARD_COUNT", "4"), ("SHARD_IDS", "1-2")]).await;
    chat.discord.until("two shards", |world| world.gateway.connected() == 2).await;
    chat.discord.world().gateway.identifies.sort_unstable();
    assert_eq!(chat.discord.world().gateway.identifies, [[1, 4], [2, 4]]);
}

#[tokio::test(flavor = "multi_thread")]
#[ignore = "needs a PostgreSQL server at PIGDICE_TEST_POSTGRES"]
async fn a_server_that_goes_away_is_waited_for() {
    let database = Database::postgres().await;
    let relay = Relay::to(&database.url, Duration::ZERO).await;
    relay.set_up(false);

    let chat = Chat::launch(Discord::start().await, database, &[("DATABASE_URL", &relay.url)]);
    chat.bot.logs("the database is not available").await;
    relay.set_up(true);
    chat.bot.logs("ready as").await;
    chat.say(ANN, "/dice round").await;
    relay.set_up(false);
    // For all that this process can tell, another has made them.
    assert_moves_get(&chat, "cannot tell if that move was made").await;
    relay.set_up(true);
    assert_play_goes_on_from_round_one(&chat).await;

    // A restart between two moves goes unnoticed.
    chat.say(BOB, "/dice round").await;
    relay.set_up(true);
    chat.say(BOB, "/dice round").await.shows("Round 2:");
}

#[tokio::test(flavor = "multi_thread")]
#[ignore = "needs a PostgreSQL server with TLS at PIGDICE_TEST_POSTGRES"]
async fn the_connection_can_be_encrypted() {
    let database = Database::postgres().await;
    let url = format!("{}?sslmode=require&application_name=encrypted", database.url);
    let chat = Chat::open_with(database, &[("DATABASE_URL", &url)]).await;
    chat.say(ANN, "/dice round").await.shows("Round 1:");
    let encrypted = "SELECT COUNT(*) FROM pg_stat_ssl JOIN pg_stat_activity USING (pid) WHERE ssl AND application_name = 'encrypted'";
    assert!(chat.database.number(encrypted).await > 0);
}

#[tokio::test(flavor = "multi_thread")]
#[ignore = "needs a PostgreSQL server at PIGDICE_TEST_POSTGRES"]
async fn a_backup_moves_a_host_to_postgres_with_its_buttons() {
    let mut chat = Chat::open(Database::sqlite()).await;
    chat.start_known_game(ANN).await;
    chat.give_up(ANN).await;
    chat.start_known_game(ANN).await;
    chat.say(ANN, "/dice round").await;
    chat.challenge(ANN, BOB).await;
    let (records, stats) = (chat.records(ANN), chat.say(ANN, "/pig stats").await.text());

    let server = Database::postgres().await;
    assert!(chat.run(&["backup", &server.url]).status.success());
    let again = chat.run(&["backup", &server.url]);
    assert!(
        again.status.code() == Some(1)
            && String::from_utf8_lossy(&again.stderr).contains("not empty")
    );

    chat.database = server;
    chat.kill_and_restart().await;
    assert_eq!((chat.records(ANN), chat.say(ANN, "/pig stats").await.text()), (records, stats));
    chat.press(ANN, "Roll").await.shows("Ann rolled 4:");
    chat.press(ANN, "Play again").await.shows("Round 2:");
    chat.press(BOB, "Accept").await.shows("The game has started");
    eventually("the new server in the log", || {
        chat.bot.log().contains("games in postgres://").then_some(())
    })
    .await;
}

#[tokio::test(flavor = "multi_thread")]
#[ignore = "needs a PostgreSQL server at PIGDICE_TEST_POSTGRES"]
async fn a_process_that_can_read_but_not_write_leaves_the_answer_to_the_other() {
    let chat = Chat::open(Database::postgres().await).await;
    let reader = Process::ready(
        chat.program()
            .env("DATABASE_URL", format!("{}?application_name=reader", chat.database.url)),
    )
    .await;
    let one_fails_and_one_is_slow = "
        CREATE FUNCTION hinder() RETURNS trigger LANGUAGE plpgsql AS $$ BEGIN
            IF current_setting('application_name') = 'reader' THEN RAISE 'read only'; END IF;
            PERFORM pg_sleep(0.3); RETURN NEW;
        END $$;
        CREATE TRIGGER hinder BEFORE INSERT ON handled FOR EACH ROW EXECUTE FUNCTION hinder()";
    chat.database.execute(one_fails_and_one_is_slow).await;
    let asked = chat.command(ANN, "/dice round");
    chat.send(asked.clone()).await;
    done_by(&reader, &asked).await;
    assert_eq!(reader.count("read only"), 1);
    assert_eq!(chat.seen(&asked).shows("Round 1:").messages.len(), 1);
}
