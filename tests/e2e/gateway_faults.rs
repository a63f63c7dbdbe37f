//! The gateway at its worst, and clocks that are wrong.

use std::time::Duration;

use serde_json::json;

use crate::chat::{ANN, BOB, Chat};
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
        chat.play_out(ANN, board, ahead < 0).await.offers(&[
            "Play again",
            "Review",
            "Verify",
            "Daily five",
        ]);
    }
    assert!(chat.discord.world().messages.values().all(|message| !message.thinking));
}

#[tokio::test(flavor = "multi_thread")]
async fn a_lost_session_is_replaced() {
    // A session that Discord has forgotten in silence takes one resume to find out.
    let losses = [
        (Frame::Json(json!({ "op": 9, "d": false })), 0),
        (Frame::Close(Some(4009)), 0),
        (Frame::Close(None), 1),
    ];
    futures_util::future::join_all(losses.map(async |(frame, resumes)| {
        let chat = Chat::open(Database::sqlite()).await;
        chat.discord.world().gateway.forget_sessions();
        chat.discord.world().gateway.interrupt(&frame);
        chat.discord.until("a new identify", |world| world.gateway.identifies.len() == 2).await;
        chat.say(ANN, "/dice round").await.shows("Round 1:");
        assert_eq!(chat.discord.world().gateway.resumes, resumes);
    }))
    .await;
}

/// serenity itself would identify again after either.
#[tokio::test(flavor = "multi_thread")]
async fn a_missed_heartbeat_or_a_close_without_a_code_is_resumed() {
    futures_util::future::join_all([Frame::Silence, Frame::Close(None)].map(async |frame| {
        let discord = Discord::start().await;
        discord.world().gateway.heartbeat_ms = 700;
        let chat = Chat::launch(discord, Database::sqlite(), &[]);
        chat.bot.logs("ready as").await;
        let before = chat.command(ANN, "/dice round");
        chat.send(before.clone()).await;

        // Exactly what was missed is replayed.
        chat.discord.world().gateway.interrupt(&frame);
        chat.say(BOB, "/dice rules").await;
        chat.say(ANN, "/dice round").await.shows("Round 2:");
        assert_eq!(chat.times_done(&before), 1);
        assert_eq!(chat.discord.world().gateway.identifies.len(), 1);
    }))
    .await;
}

#[tokio::test(flavor = "multi_thread")]
async fn a_slow_connection_does_not_bring_two_identifies_together() {
    let discord = Discord::start().await;
    discord.world().gateway.max_concurrency = 1;
    discord.world().gateway.slow_hellos = vec![Duration::from_secs(3)];
    let chat = Chat::launch(discord, Database::sqlite(), &[("SHARD_COUNT", "2")]);
    chat.discord.until("two identifies", |world| world.gateway.identifies.len() == 2).await;
    let sent = &chat.discord.world().gateway.identified_at;
    assert!(sent[1] - sent[0] >= Duration::from_secs(5));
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

#[cfg(unix)]
#[tokio::test(flavor = "multi_thread")]
async fn a_stop_logs_off_and_opens_no_other_connection() {
    use tokio::net::{TcpListener, TcpStream};

    // Only the first connection is passed on, so any other is left in the listener's queue.
    let (discord, door) = (Discord::start().await, TcpListener::bind("127.0.0.1:0").await.unwrap());
    discord.world().gateway.url = Some(format!("ws://{}/gateway", door.local_addr().unwrap()));
    let mut chat = Chat::launch(discord, Database::sqlite(), &[]);
    let (mut bot, _) = door.accept().await.unwrap();
    let mut gateway = TcpStream::connect(("127.0.0.1", chat.discord.port)).await.unwrap();
    tokio::spawn(async move { tokio::io::copy_bidirectional(&mut bot, &mut gateway).await });
    chat.bot.logs("ready as").await;

    // A reply that is under way keeps the process alive after it has logged off.
    chat.fail(Route::Callback, Fault::Hang, 1);
    chat.discord.send(&chat.command(ANN, "/dice round"));
    chat.discord.until("the reply", |world| world.faults.is_empty()).await;
    chat.bot.signal(rustix::process::Signal::TERM);
    assert_eq!(chat.bot.exit_code().await, Some(0));
    chat.discord.until("a log-off", |world| world.gateway.closes == [1000]).await;
    assert!(door.into_std().unwrap().accept().is_err(), "the bot connected again");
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
