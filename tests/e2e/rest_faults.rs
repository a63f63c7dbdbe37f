//! Discord's REST API at its worst, and players who flood.

use std::time::Duration;

use crate::chat::{ANN, BOB, Chat, stranger};
use crate::database::{Database, on_both_databases};
use crate::discord::Fault::{DropAfter, DropBefore, Hang, RateLimit, Refuse, Slow};
use crate::discord::Route::{Callback, FollowUp, Original};

on_both_databases!(
    an_answer_is_retried_while_that_can_help,
    a_slow_discord_and_a_wrong_clock_stop_no_move,
    a_lost_reply_costs_nothing,
    a_follow_up_is_never_posted_twice,
    a_ping_arrives_after_a_deferral,
    a_lost_deferral_leaves_nobody_waiting,
    a_chart_climbs_a_slow_uplink,
    a_hanging_call_delays_nobody_else,
    a_flood_is_asked_to_slow_down,
);

async fn an_answer_is_retried_while_that_can_help(database: Database) {
    let chat = Chat::open(database).await;
    let faults = [RateLimit(0.4), Refuse(502, 0), DropBefore, DropAfter, Hang];
    for (round, fault) in (1..).zip(faults) {
        chat.fail(Callback, fault, 1);
        let seen = chat.say(ANN, "/dice round").await.shows(&format!("Round {round}:"));
        assert_eq!((seen.messages.len(), seen.routes()), (1, vec![Callback; 2]), "{fault:?}");
        if round == 1 {
            assert!(seen.calls[1].1 - seen.calls[0].1 >= Duration::from_millis(400));
        }
    }
    for hopeless in [RateLimit(60.0), Refuse(404, 10062), Refuse(403, 50013), Refuse(400, 40060)] {
        chat.fail(Callback, hopeless, 1);
        assert_eq!(chat.say(ANN, "/dice round").await.routes(), [Callback], "{hopeless:?}");
    }
    chat.fail(Callback, Refuse(500, 0), 20);
    assert_eq!(chat.say(ANN, "/dice round").await.routes(), [Callback; 4]);
}

async fn a_slow_discord_and_a_wrong_clock_stop_no_move(database: Database) {
    let mut chat = Chat::open(database).await;
    for (round, (ahead, delay)) in (1..).step_by(2).zip([(120_000, 1_700), (-120_000, 2_500)]) {
        chat.ahead = ahead;
        chat.fail(Callback, Slow(Duration::from_millis(delay)), 2);
        chat.say(ANN, "/dice round").await.shows(&format!("Round {round}:"));
        chat.discord.world().faults.clear();
        let learnt = chat.say(ANN, "/dice round").await.shows(&format!("Round {}:", round + 1));
        assert_eq!(learnt.routes(), [Callback]);
    }
}

async fn a_lost_reply_costs_nothing(database: Database) {
    let mut chat = Chat::open(database).await;
    chat.start_known_game(ANN).await;
    chat.press(ANN, "Roll").await;
    chat.fail(Callback, Refuse(404, 10062), 1);
    assert_eq!(chat.press(ANN, "Roll").await.routes(), [Callback]);
    chat.wait(Duration::from_secs(3));
    chat.press(ANN, "Roll")
        .await
        .shows("Ann rolled 4 1: bust, no points\n🤖 Computer rolled 5 3 3 5 2");

    // A moderator deletes the board while it is being pressed.
    let board = chat.latest_with(ANN, "Roll");
    chat.discord.world().messages.remove(&board.id);
    let reposted = chat.send(chat.click(ANN, &board, "Roll")).await.shows("Ann rolled ");
    assert!(reposted.last().button("Roll").is_some());
}

async fn a_follow_up_is_never_posted_twice(database: Database) {
    let mut chat = Chat::open(database).await;
    for (fault, routes) in [
        (RateLimit(0.1), vec![Callback, FollowUp, FollowUp, Original]),
        (Refuse(500, 0), vec![Callback, FollowUp]),
        (DropAfter, vec![Callback, FollowUp]),
        (Hang, vec![Callback, FollowUp]),
        (Refuse(401, 50027), vec![Callback, FollowUp]),
    ] {
        chat.say(ANN, "/dice round").await;
        chat.wait(Duration::from_secs(5));
        chat.fail(FollowUp, fault, 1);
        assert_eq!(chat.press(ANN, "Stop").await.routes(), routes, "{fault:?}");
    }
}

async fn a_ping_arrives_after_a_deferral(database: Database) {
    let mut chat = Chat::open(database).await;
    // What comes from an unexpected time is deferred.
    chat.wait(Duration::from_secs(5));
    let challenge = chat.challenge(ANN, BOB).await.offers(&["Accept", "Decline", "Withdraw"]);
    assert_eq!((challenge.messages.len(), challenge.pings()), (1, vec![BOB.id]));
    chat.wait(Duration::from_secs(5));
    let first = chat.press(BOB, "Accept").await.pings();
    let (mover, other) = if first == [ANN.id] { (ANN, BOB) } else { (BOB, ANN) };
    assert_eq!(first, [mover.id]);
    chat.wait(Duration::from_secs(5));
    let mut pings = chat.say(mover, "/pig roll").await.pings();
    if pings.is_empty() {
        chat.wait(Duration::from_secs(5));
        pings = chat.say(mover, "/pig hold").await.pings();
    }
    assert_eq!(pings, [other.id]);

    // Where nothing new can be posted, the challenge still stands.
    chat.wait(Duration::from_secs(5));
    chat.fail(FollowUp, Refuse(403, 50013), 1);
    chat.challenge(stranger(1), stranger(2)).await.offers(&["Accept", "Decline", "Withdraw"]);
}

async fn a_lost_deferral_leaves_nobody_waiting(database: Database) {
    let chat = Chat::open(database).await;
    chat.start_known_game(ANN).await;
    chat.give_up(ANN).await;
    chat.fail(Callback, DropAfter, 4);
    assert_eq!(chat.say(ANN, "/pig review").await.last().files.len(), 1);

    // A slow commit is deferred while it waits, and is made whatever becomes of the deferral.
    let (lock, round) = (chat.database.lock().await, chat.command(ANN, "/dice round"));
    chat.fail(Callback, DropAfter, 4);
    let release = async {
        chat.discord.until("a deferral", |world| world.faults.len() < 4).await;
        lock.release().await;
    };
    let (seen, ()) = tokio::join!(chat.send(round), release);
    let made = chat.say(ANN, "/dice round").await.text().contains("Round 2:");
    assert!(!seen.last().thinking && seen.text().contains("Round 1:") == made, "{seen:?}");

    // One that may be too late moves only once Discord has accepted the deferral.
    let before = chat.fingerprint().await;
    chat.fail(Callback, DropAfter, 4);
    chat.send(chat.command(ANN, "/dice round").shifted(5_000)).await.whispers("nothing changed");
    assert_eq!(chat.fingerprint().await, before);
}

async fn a_chart_climbs_a_slow_uplink(database: Database) {
    let chat = Chat::open(database).await;
    chat.start_known_game(ANN).await;
    chat.give_up(ANN).await;
    chat.discord.world().upload_takes = Duration::from_millis(3_100);
    let button = chat.click(ANN, &chat.latest_with(ANN, "Review"), "Review");
    let asked = [button, chat.command(ANN, "/pig review"), chat.command(ANN, "/pigdice export")];
    for seen in chat.at_once(asked).await {
        assert_eq!(seen.whispers("").last().files.len(), 1);
    }
}

async fn a_hanging_call_delays_nobody_else(database: Database) {
    let chat = Chat::open(database).await;
    let round = chat.say(ANN, "/dice round").await.last();
    chat.say(BOB, "/dice round").await;
    chat.fail(Original, Hang, 1);
    let stuck = chat.click(ANN, &round, "Stop");
    chat.discord.send(&stuck);
    chat.discord.until("the hang", |world| world.faults.is_empty()).await;
    chat.press(BOB, "Stop").await.shows("Bob played 1 round");
    chat.say(ANN, "/dice round").await.shows("Round 1:");
    assert_eq!(chat.times_done(&stuck), 0);
}

async fn a_flood_is_asked_to_slow_down(database: Database) {
    let chat = Chat::open(database).await;
    let mut allowed = 0;
    // Waves of 50, so that a slow machine can answer each within Discord's three seconds.
    for wave in 0.. {
        assert!(wave < 100, "the flood was never refused");
        let seen =
            chat.at_once::<50>(std::array::from_fn(|_| chat.command(ANN, "/dice rules"))).await;
        let refused = seen.iter().filter(|seen| seen.text().contains("slow down")).count();
        allowed += seen.len() - refused;
        if refused > 0 {
            break;
        }
    }
    assert!(allowed >= 300, "a burst of 300 is allowed, not {allowed}");
    chat.say(BOB, "/dice round").await.shows("Round 1:");
    tokio::time::sleep(Duration::from_millis(100)).await;
    chat.say(ANN, "/dice round").await.shows("Round 1:");
}
use crate::discord::World;

#[tokio::test(flavor = "multi_thread")]
async fn past_the_bound_on_work_in_flight_a_player_hears_busy() {
    let chat = Chat::open(Database::sqlite()).await;
    // Four exports wait out a long 429 with no socket open, and the others wait for their turn.
    for player in [0, 1, 2, 3].map(stranger) {
        chat.say(player, "/dice round").await;
        chat.say(player, "/dice stop").await;
        chat.fail(Original, RateLimit(300.0), 1);
        chat.discord.send(&chat.command(player, "/pigdice export"));
        chat.discord.until("the 429", |world| world.faults.is_empty()).await;
    }
    chat.say(stranger(0), "/pigdice export").await.whispers("still on its way");
    let export = |number| {
        let asked = chat.command(stranger(number), "/pigdice export");
        chat.discord.send(&asked);
        asked.id
    };
    for wave in (4..1023).collect::<Vec<_>>().chunks(255) {
        let ids: Vec<_> = wave.iter().copied().map(export).collect();
        let deferred = |world: &World| ids.iter().all(|id| !world.exchanges[id].calls.is_empty());
        chat.discord.until("the deferrals", deferred).await;
    }
    chat.say(ANN, "/dice rules").await.whispers("Junk");
    export(1023);
    let before = chat.fingerprint().await;
    chat.say(ANN, "/dice round").await.whispers("busy");
    assert_eq!(chat.fingerprint().await, before);
}
