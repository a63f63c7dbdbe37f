//! No die of a party is rolled that its players could not answer, and no confirmed Hold is lost.

use std::time::{Duration, Instant};

use tokio::time::sleep;

use crate::chat::{ANN, BOB, Chat, stranger};
use crate::database::{Database, on_both_databases};
use crate::discord::Fault::{RateLimit, Refuse, Slow};
use crate::discord::Route::{Callback, FollowUp, Original};
use crate::discord::{Frame, Interaction, Message, eventually};
use crate::party::{NEVER_BUSTS, board_with, start_with};
use crate::scaling::{done_by, pair};

on_both_databases!(
    a_confirmed_hold_outlives_a_kill_and_a_press_wakes_the_party,
    two_processes_roll_each_die_once_while_holds_race_it,
    a_party_waits_for_its_database,
);

const INTERVAL: Duration = Duration::from_secs(3);
/// What is at stake with three dice, four, and so on.
const STAKES: [u32; 15] = [13, 17, 21, 24, 26, 31, 35, 39, 41, 47, 51, 57, 61, 66, 68];

async fn running(chat: &Chat) -> Message {
    chat.say(ANN, "/pig party seconds:3").await;
    // With two processes, the other may still be answering.
    board_with(chat, "invites everyone").await;
    start_with(chat, NEVER_BUSTS).await
}

async fn dice(chat: &Chat) -> usize {
    chat.database.number("SELECT CAST(LENGTH(rolls) AS BIGINT) FROM parties").await as usize
}

/// It may have rolled once before it found out. Gives the number of dice at which it waits.
async fn assert_waits(chat: &Chat) -> usize {
    sleep(INTERVAL + Duration::from_secs(1)).await;
    let showing = dice(chat).await;
    sleep(INTERVAL + Duration::from_secs(1)).await;
    assert_eq!(dice(chat).await, showing);
    showing
}

/// A slow machine can only make the count look longer.
async fn assert_a_full_count(chat: &Chat, showing: usize, waking: impl Future) {
    let woken = Instant::now();
    waking.await;
    board_with(chat, &format!("{} at stake", STAKES[showing + 1 - 3])).await;
    assert!(woken.elapsed() >= INTERVAL, "the die came after {:?}", woken.elapsed());
}

/// Whoever was told that they banked something has just that in the database, for the dice stored with it.
async fn assert_holds_are_as_confirmed(chat: &Chat, holds: &[Interaction]) -> usize {
    let mut confirmed = 0;
    for hold in holds {
        let answer = chat.seen(hold).text();
        let Some((points, _)) = answer.strip_prefix("✅ +").and_then(|it| it.split_once('!'))
        else {
            continue;
        };
        let after = 3 + STAKES.iter().position(|stake| stake.to_string() == points).unwrap();
        let player = hold.user.id;
        let stored = format!(
            "SELECT COUNT(*) FROM party_guests WHERE player = {player} AND score = {points} AND holds = ' 1:{after}'"
        );
        assert_eq!(chat.database.number(&stored).await, 1, "{answer}");
        confirmed += 1;
    }
    confirmed
}

async fn a_confirmed_hold_outlives_a_kill_and_a_press_wakes_the_party(database: Database) {
    let mut chat = Chat::open(database).await;
    let board = running(&chat).await;
    let holds = Vec::from_iter((0..60).map(|number| chat.click(stranger(number), &board, "Hold")));
    holds.iter().for_each(|hold| chat.discord.send(hold));
    chat.discord.until("an answer", |it| !it.exchanges[&holds[5].id].touched.is_empty()).await;
    chat.kill_and_restart().await;
    assert!(assert_holds_are_as_confirmed(&chat, &holds).await > 0);

    let showing = assert_waits(&chat).await;
    let wake = async {
        let lent = chat.press(ANN, "My score").await;
        assert!(
            lent.text().contains("You are still in") && lent.routes().contains(&FollowUp),
            "{lent:?}"
        );
        assert_eq!(chat.press(BOB, "My score").await.routes(), [Callback]);
    };
    assert_a_full_count(&chat, showing, wake).await;
    assert_eq!(chat.latest_with(ANN, "Hold").id, board.id);
}

async fn two_processes_roll_each_die_once_while_holds_race_it(database: Database) {
    let (chat, other) = pair(database, "1", ["0", "0"]).await;
    let (board, began, mut holds) = (running(&chat).await, Instant::now(), Vec::new());
    while dice(&chat).await < 5 {
        assert!(holds.len() < 900, "the holds keep the dice from coming");
        holds.push(chat.click(stranger(holds.len() as u64), &board, "Hold"));
        chat.discord.send(&holds[holds.len() - 1]);
        sleep(Duration::from_millis(60)).await;
    }
    assert!(began.elapsed() > INTERVAL, "both processes have rolled");
    for hold in &holds {
        done_by(&chat.bot, hold).await;
        done_by(&other, hold).await;
    }
    // An overlap may cost a reply, but no Hold.
    assert!(assert_holds_are_as_confirmed(&chat, &holds).await > holds.len() / 2);
    let stored = chat.database.number("SELECT COUNT(*) FROM party_guests WHERE score > 0").await;
    assert_eq!(stored, holds.len() as i64);

    let world = chat.discord.world();
    let boards = world.history.iter().filter(|it| it.only_for.is_none());
    let shown = Vec::from_iter(boards.filter_map(|it| Some(it.button("Hold")?.label.clone())));
    let expected = Vec::from_iter(STAKES.iter().map(|stake| format!("Hold +{stake}")));
    let changes = Vec::from_iter(shown.chunk_by(PartialEq::eq).map(|same| same[0].clone()));
    assert!(changes.len() >= 2 && expected.starts_with(&changes), "{changes:?}");
}

async fn a_party_waits_for_its_database(database: Database) {
    let chat = Chat::open(database).await;
    running(&chat).await;
    let lock = chat.database.connect().await;
    let lock_out = if chat.database.is_postgres() {
        "BEGIN; LOCK parties IN EXCLUSIVE MODE"
    } else {
        "BEGIN IMMEDIATE"
    };
    lock.execute(lock_out).await;
    let showing = dice(&chat).await;
    chat.press(BOB, "Hold").await.whispers("not made");
    board_with(&chat, "Paused").await;
    assert_a_full_count(&chat, showing, lock.release()).await;
}

#[tokio::test(flavor = "multi_thread")]
async fn a_party_waits_while_its_board_cannot_be_delivered() {
    let deleted = async {
        let chat = Chat::open(Database::sqlite()).await;
        let board = running(&chat).await;
        chat.discord.world().messages.remove(&board.id);
        let showing = assert_waits(&chat).await;
        assert_eq!(showing, 3, "a die was rolled with no board");
        assert_a_full_count(&chat, showing, chat.say(BOB, "/pig party")).await;
    };
    let refused = async |fault, wakes_by_itself: bool| {
        let chat = Chat::open(Database::sqlite()).await;
        running(&chat).await;
        chat.fail(Original, fault, 100);
        let showing = assert_waits(&chat).await;
        assert!(chat.discord.world().faults.len() > 90, "it keeps trying too hard after {fault:?}");
        let wake = async {
            chat.discord.world().faults.clear();
            if !wakes_by_itself {
                chat.press(BOB, "Hold").await;
            }
        };
        assert_a_full_count(&chat, showing, wake).await;
    };
    let expired = refused(Refuse(401, 50027), false);
    tokio::join!(deleted, refused(RateLimit(1.5), true), refused(Refuse(500, 0), true), expired);
}

#[tokio::test(flavor = "multi_thread")]
async fn a_party_waits_while_its_shard_is_down() {
    let chat = Chat::open(Database::sqlite()).await;
    running(&chat).await;
    chat.discord.world().gateway.slow_hellos = vec![Duration::from_secs(12)];
    chat.discord.world().gateway.interrupt(&Frame::Close(None));
    board_with(&chat, "Paused").await;
    let showing = assert_waits(&chat).await;
    let resumed = board_with(&chat, "A roll every").await;
    assert!(resumed.text().contains(&format!("{} at stake", STAKES[showing - 3])));
    board_with(&chat, &format!("{} at stake", STAKES[showing - 2])).await;
}

#[cfg(unix)]
#[tokio::test(flavor = "multi_thread")]
async fn a_stop_pauses_a_party_and_a_quarter_of_an_hour_ends_it() {
    use rustix::process::{Pid, Signal, kill_process};

    let mut chat = Chat::open(Database::sqlite()).await;
    running(&chat).await;
    kill_process(Pid::from_raw(chat.bot.id() as i32).unwrap(), Signal::TERM).unwrap();
    assert_eq!(chat.bot.exit_code().await, Some(0));
    board_with(&chat, "Paused").await;
    chat.kill_and_restart().await;
    chat.wait(Duration::from_mins(16));
    assert!(chat.press(ANN, "Hold").await.text().contains("That party is over"));
    chat.say(ANN, "/pig stats").await.shows("Parties: 1 played, 0 won");
    let export = chat.say(ANN, "/pigdice export").await.whispers("1 party").last();
    chat.verified(&export.files[0].bytes);
    chat.say(ANN, "/pig party").await.shows("invites everyone");
}

#[cfg(unix)]
#[tokio::test(flavor = "multi_thread")]
async fn a_frozen_process_rolls_no_die_when_it_thaws() {
    use rustix::process::Signal;

    let chat = Chat::open(Database::sqlite()).await;
    running(&chat).await;
    chat.bot.signal(Signal::STOP);
    sleep(2 * INTERVAL).await;
    let showing = dice(&chat).await;
    assert_a_full_count(&chat, showing, async { chat.bot.signal(Signal::CONT) }).await;
}

#[tokio::test(flavor = "multi_thread")]
async fn a_gateway_that_goes_silent_costs_two_dice_at_most() {
    let chat = Chat::open(Database::sqlite()).await;
    running(&chat).await;
    chat.discord.world().gateway.ignores_heartbeats = true;
    board_with(&chat, "Paused").await;
    let showing = assert_waits(&chat).await;
    assert!(showing <= 3 + 2, "{showing} dice");
    let wake = async { chat.discord.world().gateway.ignores_heartbeats = false };
    assert_a_full_count(&chat, showing, wake).await;
}

#[tokio::test(flavor = "multi_thread")]
async fn what_a_kill_kept_from_being_shown_comes_with_the_next_press() {
    let mut chat = Chat::open(Database::sqlite()).await;
    running(&chat).await;
    chat.bot.kill();
    chat.database.execute("UPDATE parties SET phase = 'abandoned', ended_at = moved_at").await;
    chat.kill_and_restart().await;
    chat.press(ANN, "Hold").await;
    let result = board_with(&chat, "nobody wins").await;
    let holds =
        || chat.discord.world().messages.values().filter(|it| it.button("Hold").is_some()).count();
    eventually("a board without Hold", || (holds() == 0).then_some(())).await;

    chat.fail(Callback, Refuse(404, 10062), 1);
    chat.send(chat.click(ANN, &result, "Play again")).await;
    chat.kill_and_restart().await;
    chat.send(chat.click(BOB, &result, "Play again")).await;
    board_with(&chat, "Ann and Bob").await;
}

#[tokio::test(flavor = "multi_thread")]
async fn a_stale_board_loses_its_buttons_when_it_is_pressed() {
    let chat = Chat::open(Database::sqlite()).await;
    let invitation = chat.say(ANN, "/pig party seconds:3").await.last();
    let board = start_with(&chat, NEVER_BUSTS).await;
    board_with(&chat, "21 at stake").await;
    // As if the call that took them off had failed.
    chat.discord.world().messages.insert(invitation.id, invitation.clone());
    chat.send(chat.click(BOB, &invitation, "Join")).await;
    let buttons = |id| chat.discord.world().messages[&id].buttons.len();
    eventually("no buttons", || (buttons(invitation.id) == 0).then_some(())).await;
    assert_eq!(buttons(board.id), 2);
}

#[tokio::test(flavor = "multi_thread")]
async fn a_result_keeps_its_buttons_if_it_is_pressed_before_the_bot_knows_of_it() {
    let mut chat = Chat::open(Database::sqlite()).await;
    chat.say(ANN, "/pig party seconds:10").await;
    let board = start_with(&chat, NEVER_BUSTS).await;
    chat.fail(FollowUp, Slow(Duration::from_secs(2)), 1);
    chat.manage("/pigadmin stop").await;
    let result = board_with(&chat, "A manager ended it").await;
    chat.press(ANN, "Standings").await.whispers("Ann");
    let buttons = |id| chat.discord.world().messages[&id].buttons.len();
    eventually("a board without buttons", || (buttons(board.id) == 0).then_some(())).await;
    sleep(Duration::from_secs(2)).await;
    assert_eq!(buttons(result.id), result.buttons.len());

    // Later on, a press still takes them off any other board.
    chat.discord.world().messages.insert(board.id, board.clone());
    chat.ahead += 10_000;
    for pressed in [&board, &result] {
        chat.send(chat.click(BOB, pressed, "My score")).await;
    }
    assert_eq!([board.id, result.id].map(buttons), [0, result.buttons.len()]);
}

#[tokio::test(flavor = "multi_thread")]
async fn a_lost_invitation_is_posted_again_and_not_written_over_the_last_result() {
    let mut chat = Chat::open(Database::sqlite()).await;
    running(&chat).await;
    chat.manage("/pigadmin stop").await;
    let result = board_with(&chat, "A manager ended it").await;
    // What comes from an unexpected time is deferred, so the invitation is a follow-up.
    chat.wait(Duration::from_secs(5));
    chat.fail(FollowUp, Refuse(500, 0), 1);
    chat.press(BOB, "Play again").await;
    assert_ne!(board_with(&chat, "Bob invites everyone").await.id, result.id);
    assert_eq!(chat.discord.world().messages[&result.id].content, result.content);
}

#[tokio::test(flavor = "multi_thread")]
async fn a_press_lends_its_own_token_while_the_board_cannot_be_written() {
    let chat = Chat::open(Database::sqlite()).await;
    running(&chat).await;
    // A press can outrun the answer to a post. An edit shows that the bot knows its board.
    board_with(&chat, "17 at stake").await;
    assert_eq!(chat.press(BOB, "My score").await.routes(), [Callback]);
    chat.fail(Original, Refuse(500, 0), 100);
    assert_waits(&chat).await;
    // Its private answer has to be a follow-up then.
    assert!(chat.press(BOB, "My score").await.routes().contains(&FollowUp));
}
