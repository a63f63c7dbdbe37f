//! A PostgreSQL that is far away, locked, silent, or behind a pooler.

#[cfg(unix)]
mod pgbouncer;
#[cfg(unix)]
mod urls;

use std::time::Duration;

use futures_util::future::join_all;

use crate::audit::audit;
use crate::chat::{ANN, BOB, Chat, Seen, stranger};
use crate::database::Database;
use crate::discord::eventually;
use crate::relay::Relay;

async fn behind_a_relay(delay: Duration) -> (Chat, Relay) {
    let database = Database::postgres().await;
    let relay = Relay::to(&database.url, delay).await;
    (Chat::open_with(database, &[("DATABASE_URL", &relay.url)]).await, relay)
}

/// A round for each of these players, at the same time.
async fn rounds(chat: &Chat, players: impl IntoIterator<Item = u64>) -> Vec<Seen> {
    join_all(players.into_iter().map(|number| chat.say(stranger(number), "/dice round"))).await
}

fn assert_all_show(answers: Vec<Seen>, round: u64) {
    answers.into_iter().for_each(|seen| drop(seen.shows(&format!("Round {round}:"))));
}

#[tokio::test(flavor = "multi_thread")]
#[ignore = "needs a PostgreSQL server at PIGDICE_TEST_POSTGRES"]
async fn a_lone_move_takes_one_round_trip_or_two_and_never_conflicts() {
    // The delay keeps the answers from coming back between the parts of one request.
    let (chat, relay) = behind_a_relay(Duration::from_millis(60)).await;
    chat.challenge(BOB, ANN).await;
    // Ann's game is in the cache. Bob's is too, but his invitation has to be read.
    for (player, trips) in [(ANN, 1), (BOB, 2)] {
        chat.start_known_game(player).await;
        chat.say(player, "/pig roll").await;
        chat.say(player, "/pig hold").await;
        let (before, commits) = (relay.round_trips(), chat.bot.count("about to commit"));
        chat.say(player, "/pig roll").await.shows("rolled");
        assert_eq!(relay.round_trips() - before, trips, "{}", player.name);
        assert_eq!(chat.bot.count("about to commit") - commits, 1);
    }
}

#[tokio::test(flavor = "multi_thread")]
#[ignore = "needs a PostgreSQL server at PIGDICE_TEST_POSTGRES"]
async fn moves_that_expire_under_a_lock_take_no_later_move_with_them() {
    let (chat, _relay) = behind_a_relay(Duration::from_millis(1)).await;
    assert_all_show(rounds(&chat, 0..60).await, 1);
    let lock = chat.database.lock().await;
    // The lock ends when the first has expired, and the others are at every stage of waiting.
    let first = async {
        let refused = chat.say(stranger(0), "/dice round").await;
        lock.release().await;
        refused
    };
    let stream = (1..60).map(async |number| {
        tokio::time::sleep(Duration::from_millis(50 * number)).await;
        chat.say(stranger(number), "/dice round").await
    });
    let (first, mut later) = tokio::join!(first, join_all(stream));
    first.whispers("not made");
    assert_all_show(later.split_off(25), 2);
}

#[tokio::test(flavor = "multi_thread")]
#[ignore = "needs a PostgreSQL server at PIGDICE_TEST_POSTGRES"]
async fn locked_games_hold_up_only_their_own_players() {
    let (chat, _relay) = behind_a_relay(Duration::from_millis(1)).await;
    assert_all_show(rounds(&chat, 0..5).await, 1);
    let frozen = chat.database.connect().await;
    frozen.execute("BEGIN; SELECT 1 FROM games FOR UPDATE").await;
    for round in 1..=2 {
        let mut answers = rounds(&chat, 0..25).await;
        assert_all_show(answers.split_off(5), round);
        answers.into_iter().for_each(|seen| drop(seen.whispers("not made")));
    }
    frozen.release().await;
    assert_all_show(rounds(&chat, 0..5).await, 2);
}

#[tokio::test(flavor = "multi_thread")]
#[ignore = "needs a PostgreSQL server at PIGDICE_TEST_POSTGRES"]
async fn one_silent_connection_gets_all_of_them_replaced() {
    let (chat, relay) = behind_a_relay(Duration::from_millis(1)).await;
    assert_all_show(rounds(&chat, 0..40).await, 1);
    relay.go_silent(false);
    chat.say(ANN, "/dice stats").await.shows("Ann");
    assert_all_show(rounds(&chat, 0..40).await, 2);
}

#[tokio::test(flavor = "multi_thread")]
#[ignore = "needs a PostgreSQL server at PIGDICE_TEST_POSTGRES"]
async fn an_export_whose_connection_goes_silent_ends() {
    let (chat, relay) = behind_a_relay(Duration::from_millis(1)).await;
    let (lock, export) = (chat.database.connect().await, chat.command(ANN, "/pigdice export"));
    lock.execute("BEGIN; LOCK TABLE daily_answers").await;
    chat.discord.send(&export);
    let waiting = "SELECT COUNT(*) FROM pg_stat_activity
                   WHERE datname = current_database() AND wait_event_type = 'Lock'";
    while chat.database.number(waiting).await == 0 {
        assert_eq!(chat.times_done(&export), 0, "the export was not caught reading");
    }
    relay.go_silent(false);
    lock.release().await;
    chat.bot.logs("went silent during an export").await;
    eventually("the answer", || (chat.times_done(&export) > 0).then_some(())).await;
    chat.say(ANN, "/pigdice export").await.whispers("no finished games");
}

#[cfg(unix)]
#[tokio::test(flavor = "multi_thread")]
#[ignore = "needs pgbouncer, and a PostgreSQL server at PIGDICE_TEST_POSTGRES"]
async fn a_pooler_in_transaction_mode_works() {
    let database = Database::postgres().await;
    let pooler = pgbouncer::PgBouncer::before(&database, "").await;
    let mut chat = Chat::open_with(database, &[("DATABASE_URL", pooler.url.as_str())]).await;
    for round in 1..=6 {
        assert_all_show(rounds(&chat, 0..40).await, round);
        if round == 3 {
            chat.kill_and_restart().await;
        }
    }
    let board = chat.say(ANN, "/pig start").await.last();
    chat.play_out(ANN, board, true).await;
    assert_eq!(audit(&chat, ANN).await.len(), 1);
}
