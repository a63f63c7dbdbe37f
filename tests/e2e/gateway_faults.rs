//! The gateway at its worst, and clocks that are wrong.

use std::time::Duration;

use serde_json::json;

use crate::chat::{ANN, Chat};
use crate::database::{Database, on_both_databases};
use crate::discord::{Discord, Fault, Frame, Route, eventually};

on_both_databases!(
    a_broken_connection_is_resumed,
    a_replayed_command_moves_only_if_it_can_be_answered,
    a_wrong_clock_breaks_nothing,
);

async fn a_broken_connection_is_resumed(database: Database) {
    let chat = Chat::open(database).await;
    let breaks = [
        Frame::Drop,
        Frame::Json(json!({ "op": 7 })),
        Frame::Json(json!({ "op": 9, "d": true })),
        Frame::Close(Some(4000)),
    ];
    for (round, frame) in (1..).zip(breaks) {
        chat.discord.world().gateway.interrupt(&frame);
        chat.say(ANN, "/dice round").await.shows(&format!("Round {round}:"));
    }
    let gateway = &chat.discord.world().gateway;
    assert_eq!((gateway.identifies.len(), gateway.resumes), (1, 4));
}

async fn a_replayed_command_moves_only_if_it_can_be_answered(database: Database) {
    let chat = Chat::open(database).await;
    chat.say(ANN, "/dice round").await;
    // The second looks fresh, as it would to a host whose clock is ten seconds slow.
    for looks_old_by in [10_000, 0] {
        let late = chat.command(ANN, "/dice round").shifted(-looks_old_by);
        chat.fail(Route::Callback, Fault::Refuse(404, 10062), 1);
        chat.discord.world().gateway.interrupt(&Frame::Drop);
        assert!(!chat.send(late).await.answered);
    }
    chat.say(ANN, "/dice round").await.shows("Round 2:");
}

async fn a_wrong_clock_breaks_nothing(database: Database) {
    let mut chat = Chat::open(database).await;
    for ahead in [-600_000, 600_000] {
        chat.ahead = ahead;
        let board = chat.start_known_game(ANN).await.shows("Computer rolled").last();
        chat.say(ANN, "/pig hold").await.whispers("Roll first");
        chat.say(ANN, "/pig hint").await.whispers("after Roll");
        chat.play_out(ANN, board, ahead < 0).await.offers(&["Play again", "Review"]);
    }
    assert!(chat.discord.world().messages.values().all(|message| !message.thinking));
}

async fn assert_identifies_again(chat: &Chat) {
    chat.discord.until("a new identify", |world| world.gateway.identifies.len() == 2).await;
    chat.say(ANN, "/dice round").await.shows("Round 1:");
}

#[tokio::test(flavor = "multi_thread")]
async fn a_lost_session_is_replaced() {
    let losses =
        [Frame::Json(json!({ "op": 9, "d": false })), Frame::Close(Some(4009)), Frame::Close(None)];
    futures_util::future::join_all(losses.map(async |frame| {
        let chat = Chat::open(Database::sqlite()).await;
        chat.discord.world().gateway.interrupt(&frame);
        assert_identifies_again(&chat).await;
    }))
    .await;
}

#[tokio::test(flavor = "multi_thread")]
async fn missed_heartbeats_end_a_connection() {
    let discord = Discord::start().await;
    discord.world().gateway.heartbeat_ms = 700;
    discord.world().gateway.acks_heartbeats = false;
    let chat = Chat::launch(discord, Database::sqlite(), &[]);
    chat.bot.logs("is disconnected").await;
    chat.discord.world().gateway.acks_heartbeats = true;
    assert_identifies_again(&chat).await;
}

#[tokio::test(flavor = "multi_thread")]
async fn a_fatal_close_ends_the_process_with_its_cause() {
    for code in [4004, 4010, 4011, 4012, 4013, 4014] {
        let discord = Discord::start().await;
        discord.world().gateway.rejects = Some(code);
        let mut chat = Chat::launch(
            discord,
            Database::sqlite(),
            &[("RUST_LOG", if code % 2 == 0 { "off" } else { "trace" })],
        );
        assert_eq!(chat.bot.exit_code().await, Some(2));
        assert!(chat.bot.log().contains(&format!("code {code}")), "{}", chat.bot.log());
        assert_eq!(chat.discord.world().gateway.identifies.len(), 1);
    }
}

#[tokio::test(flavor = "multi_thread")]
async fn an_unreachable_discord_is_waited_for() {
    let discord = Discord::start().await;
    discord.world().faults = vec![(Route::AsBot, Fault::DropBefore); 6];
    let chat = Chat::launch(discord, Database::sqlite(), &[]);
    chat.bot.logs("Discord is unreachable").await;
    chat.bot.logs("ready as Piggy").await;
}

#[tokio::test(flavor = "multi_thread")]
async fn the_last_identifies_of_the_day_are_left_alone() {
    let discord = Discord::start().await;
    discord.world().gateway.remaining = 3;
    let chat = Chat::launch(discord, Database::sqlite(), &[]);
    eventually("a second look", || {
        (chat.bot.count("only 3 of today's identifies") > 1).then_some(())
    })
    .await;
    assert!(chat.discord.world().gateway.identifies.is_empty());

    // One more may be spent. When that session is lost, the count is looked at again.
    chat.discord.world().gateway.remaining = 21;
    chat.bot.logs("ready as").await;
    chat.discord.world().gateway.interrupt(&Frame::Close(Some(4009)));
    chat.bot.logs("only 20 of today's identifies").await;
    tokio::time::sleep(Duration::from_millis(200)).await;
    assert_eq!(chat.discord.world().gateway.identifies.len(), 1);
}
