//! A PostgreSQL that is far away, locked, silent, or behind a pooler.

#[cfg(unix)]
pub mod pgbouncer;
mod proxy;
mod slow;
#[cfg(unix)]
mod urls;

use std::sync::Arc;
use std::sync::atomic::Ordering::Relaxed;
use std::time::Duration;

use futures_util::future::join_all;
use proxy::Proxy;

use crate::audit::audit;
use crate::chat::{ANN, BOB, Chat, Seen, stranger};
use crate::database::Database;
use crate::relay::Relay;

async fn behind_a_proxy(proxy: Proxy) -> (Chat, Arc<Proxy>) {
    let database = Database::postgres().await;
    let (proxy, url) = proxy.before(&database.url).await;
    (Chat::open_with(database, &[("DATABASE_URL", &url)]).await, proxy)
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
    let (chat, proxy) = behind_a_proxy(Proxy::default()).await;
    chat.challenge(BOB, ANN).await;
    // Ann's game is in the cache. Bob's is too, but his invitation has to be read.
    for (player, trips) in [(ANN, 1), (BOB, 2)] {
        chat.start_known_game(player).await;
        chat.say(player, "/pig roll").await;
        chat.say(player, "/pig hold").await;
        let commits = chat.bot.count("about to commit");
        proxy.count_round_trips();
        chat.say(player, "/pig roll").await.shows("rolled");
        assert_eq!(proxy.round_trips.load(Relaxed), trips, "{}", player.name);
        assert_eq!(chat.bot.count("about to commit") - commits, 1);
    }
}

#[tokio::test(flavor = "multi_thread")]
#[ignore = "needs a PostgreSQL server at PIGDICE_TEST_POSTGRES"]
async fn with_no_party_running_the_database_is_not_polled_every_second() {
    let (chat, proxy) = behind_a_proxy(Proxy::default()).await;
    chat.say(ANN, "/dice round").await.shows("Round 1:");
    proxy.count_round_trips();
    tokio::time::sleep(Duration::from_secs(6)).await;
    let trips = proxy.round_trips.load(Relaxed);
    assert!(trips < 3, "{trips} round trips in six idle seconds");
}

#[tokio::test(flavor = "multi_thread")]
#[ignore = "needs a PostgreSQL server at PIGDICE_TEST_POSTGRES"]
async fn locked_games_hold_up_only_their_own_players() {
    // Behind the pooler too, since the others are then tried again in a transaction each.
    for is_lossy_pooler in [false, true] {
        let (chat, proxy) = behind_a_proxy(Proxy::pooler_if(is_lossy_pooler)).await;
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
        assert_eq!(proxy.lost_answers.load(Relaxed), 0);
    }
}

#[tokio::test(flavor = "multi_thread")]
#[ignore = "needs a PostgreSQL server at PIGDICE_TEST_POSTGRES"]
async fn one_silent_connection_gets_all_of_them_replaced() {
    let database = Database::postgres().await;
    let relay = Relay::to(&database.url, Duration::ZERO).await;
    let chat = Chat::open_with(database, &[("DATABASE_URL", &relay.url)]).await;
    assert_all_show(rounds(&chat, 0..20).await, 1);
    relay.go_silent(false);
    chat.say(ANN, "/dice stats").await.shows("Ann");
    let unheard = relay.unheard();
    assert_all_show(rounds(&chat, 0..20).await, 2);
    assert_eq!(relay.unheard(), unheard);

    // Moves that were sent into the silence are sent again.
    relay.go_silent(false);
    assert_all_show(rounds(&chat, 0..20).await, 3);
}

#[tokio::test(flavor = "multi_thread")]
#[ignore = "needs a PostgreSQL server at PIGDICE_TEST_POSTGRES"]
async fn an_export_whose_connection_goes_silent_ends() {
    let (chat, proxy) = behind_a_proxy(Proxy::default()).await;
    *proxy.goes_silent_at.lock().unwrap() = Some("daily_answers");
    chat.say(ANN, "/pigdice export").await;
    assert_eq!(chat.bot.count("went silent during an export"), 1);
    chat.say(ANN, "/pigdice export").await.whispers("no finished games");
}

#[tokio::test(flavor = "multi_thread")]
#[ignore = "needs a PostgreSQL server at PIGDICE_TEST_POSTGRES"]
async fn a_pooler_that_loses_the_answers_after_a_transaction_works() {
    let (chat, proxy) = behind_a_proxy(Proxy::pooler_if(true)).await;
    for round in 1..=3 {
        assert_all_show(rounds(&chat, 0..20).await, round);
    }
    let starts = (0..8).map(|number| chat.say(stranger(number), "/pig start"));
    for seen in join_all(starts).await {
        assert!(seen.last().button("Roll").is_some(), "{seen:?}");
    }
    chat.say(stranger(0), "/dice stats").await.shows("3 rounds");
    assert_eq!(proxy.lost_answers.load(Relaxed), 0);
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
