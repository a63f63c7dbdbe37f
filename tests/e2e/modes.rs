//! How much each mode posts, and for whom.

use std::time::Duration;

use crate::chat::{ANN, BOB, Chat, sensible_move};
use crate::database::{Database, on_both_databases};
use crate::discord::Route::{Callback, Original};
use crate::discord::{Message, USE_EXTERNAL_APPS, User};
use crate::tables::duel;

on_both_databases!(
    a_game_on_one_board_leaves_one_message,
    a_private_game_stays_private_and_is_shared_once,
    a_game_goes_on_through_every_change_of_mode,
);

pub const MODES: [&str; 4] = ["roll", "turn", "board", "private"];

/// Outside the modes that keep every turn, an edit may take a roll away.
pub async fn open_in(database: Database, mode: &str) -> Chat {
    let chat = Chat::open_with(database, &[("PIG_MESSAGES", mode)]).await;
    chat.discord.world().watches_edits = false;
    chat
}

fn public(chat: &Chat) -> Vec<Message> {
    chat.discord.world().messages.values().filter(|it| it.only_for.is_none()).cloned().collect()
}

pub fn with_button(chat: &Chat, label: &str) -> usize {
    chat.discord.world().messages.values().filter(|it| it.button(label).is_some()).count()
}

/// Plays a duel to its end by buttons, and counts the turns at which someone was called.
pub async fn play_duel(chat: &Chat, mut mover: User) -> usize {
    let (mut board, mut calls) = (chat.latest_with(mover, "Roll"), 1);
    while board.button("Roll").is_some() {
        let seen = chat.send(chat.click(mover, &board, sensible_move(&board))).await;
        board = seen.last();
        if board.button("Hold").is_some_and(|hold| hold.disabled) {
            mover = if mover == ANN { BOB } else { ANN };
            assert_eq!(seen.pings(), [mover.id]);
            calls += 1;
        }
    }
    calls
}

async fn a_game_on_one_board_leaves_one_message(database: Database) {
    let mut chat = open_in(database, "board").await;
    let first = chat.start_known_game(ANN).await.last();
    chat.press(ANN, "Roll").await;
    chat.press(ANN, "Roll").await.shows("Ann rolled 4 1").shows("Computer rolled 5 3 3 5 2");
    chat.wait(Duration::from_secs(3));
    let board = chat.send(chat.click(ANN, &first, "Roll")).await.shows("Computer rolled 5 3 3");
    chat.ahead = 0;
    let result = chat.play_out(ANN, board.last(), true).await.offers(&[
        "Play again",
        "Review",
        "Verify",
        "Daily five",
    ]);
    assert_eq!((result.last().id, public(&chat).len()), (first.id, 1));
    assert_ne!(chat.press(ANN, "Play again").await.last().id, first.id);
    assert_eq!(with_button(&chat, "Review"), 1);
    chat.say(ANN, "/pig roll").await.shows("Ann rolled");
    assert_eq!(public(&chat).len(), 3);

    chat.say(BOB, "/dice round").await;
    for round in 2..=30 {
        chat.press(BOB, "Play again").await.shows(&format!("Round {round}:"));
    }
    chat.press(BOB, "Stop").await.shows("Round 30:").shows("Bob played 30 rounds");
    assert_eq!(public(&chat).len(), 4);
}

async fn a_private_game_stays_private_and_is_shared_once(database: Database) {
    let mut chat = open_in(database, "roll").await;
    let first = chat.say(ANN, "/pig start private:true").await.whispers("Computer rolled").last();
    let result = chat.play_out(ANN, first.clone(), true).await.whispers("Ann ");
    let result = result.offers(&["Play again", "Review", "Verify", "Daily five", "Share"]).last();
    assert_eq!(result.id, first.id);
    chat.press(ANN, "Play again").await.whispers("Computer rolled");
    chat.say(ANN, "/dice round private:true").await.whispers("Round 1:");
    chat.kill_and_restart().await;
    chat.say(ANN, "/pig start private:false").await.whispers("Computer rolled");
    chat.say(ANN, "/pig roll").await.whispers("Ann rolled");
    chat.say(ANN, "/dice round").await.whispers("Round 2:");
    let summary = chat.press(ANN, "Stop").await.whispers("played 2 rounds").last();
    chat.press(ANN, "New game").await.whispers("Round 1:");
    chat.say(ANN, "/dice round").await.whispers("Round 2:");

    let share = |user, message| chat.click(user, message, "Share");
    chat.send(share(BOB, &result)).await.whispers("cannot be shared");
    chat.send(share(ANN, &result).by_user_install()).await.whispers("Only you can see");
    assert_eq!(public(&chat).len(), 0);
    chat.at_once([share(ANN, &result), share(ANN, &result)]).await;
    chat.send(share(ANN, &result).shifted(9_000)).await.whispers("already shared");
    let [shared] = &public(&chat)[..] else { panic!("one result is posted") };
    let told = shared.content.split_once('\n').unwrap().1;
    assert!(
        result.content.contains(&format!("{told}\n-# Next")) && told.contains("Accuracy"),
        "{told}"
    );
    let visiting = share(ANN, &summary).by_user_install().permitted(USE_EXTERNAL_APPS);
    chat.send(visiting).await.shows("Ann played 2 rounds").offers(&["Verify"]);
}

async fn a_game_goes_on_through_every_change_of_mode(database: Database) {
    let mut chat = open_in(database, "turn").await;
    for (from, to) in MODES.into_iter().flat_map(|from| MODES.map(|to| (from, to))) {
        chat.guild = chat.guild.map(|server| server + 1);
        chat.channel += 1;
        chat.manage(&format!("/pigadmin settings messages:{from}")).await;
        chat.say(ANN, "/dice round").await;
        chat.start_known_game(ANN).await;
        chat.manage(&format!("/pigadmin settings messages:{to}")).await;

        let private = [from, to].contains(&"private");
        for (label, text) in [
            ("Roll", "Ann rolled 4"),
            ("Hold", "Computer rolled 1"),
            ("Play again", "Round 2:"),
            ("Stop", "played 2 rounds"),
        ] {
            let board = chat.press(ANN, label).await.last();
            let fits = board.text().contains(text) && board.only_for.is_some() == private;
            assert!(fits, "{from} to {to}: {board:?}");
        }
        assert_eq!(with_button(&chat, "Stop"), 0, "{from} to {to}");
        assert_eq!(with_button(&chat, "Roll"), 1, "{from} to {to}");
        let board = chat.say(ANN, "/pig roll").await.last();
        assert!(board.text().contains("Ann rolled 5") && board.only_for.is_some() == private);
        chat.discord.world().messages.clear();
    }
}

#[tokio::test(flavor = "multi_thread")]
async fn a_duel_goes_on_in_public_through_every_change_of_mode() {
    let chat = open_in(Database::sqlite(), "turn").await;
    let (mut mover, mut other) = duel(&chat, [ANN, BOB]).await;
    for mode in MODES.into_iter().flat_map(|from| MODES.map(|to| [from, to])).flatten() {
        chat.manage(&format!("/pigadmin settings messages:{mode}")).await;
        let mut seen = chat.press(mover, "Roll").await.shows(&format!("{} rolled", mover.name));
        if seen.pings().is_empty() {
            seen = chat.press(mover, "Hold").await.shows("and holds");
        }
        if seen.last().button("Roll").is_none() {
            (mover, other) = duel(&chat, [ANN, BOB]).await;
            continue;
        }
        assert_eq!((seen.pings(), with_button(&chat, "Roll")), (vec![other.id], 1), "{mode}");
        (mover, other) = (other, mover);
    }
}

#[tokio::test(flavor = "multi_thread")]
async fn a_game_begun_in_public_comes_back_when_the_server_does() {
    let chat = open_in(Database::sqlite(), "board").await;
    chat.start_known_game(ANN).await;
    chat.say(ANN, "/pig start private:true").await.whispers("options were not used");
    chat.say(ANN, "/dice round").await;
    chat.say(ANN, "/dice round private:true").await.whispers("Only this round was private");
    chat.manage("/pigadmin settings messages:private").await;
    chat.press(ANN, "Roll").await.whispers("Ann rolled 4");
    chat.manage("/pigadmin settings messages:default").await;
    chat.press(ANN, "Hold").await.shows("Ann rolled 4 and holds");
}

#[tokio::test(flavor = "multi_thread")]
async fn a_slow_answer_under_private_is_never_public() {
    let mut chat = open_in(Database::sqlite(), "private").await;
    chat.wait(Duration::from_secs(5));
    let deferred = chat.say(ANN, "/pig start").await.whispers("Computer rolled");
    assert_eq!(deferred.routes(), [Callback, Original]);
    assert!(chat.discord.world().history.iter().all(|message| message.only_for.is_some()));
}

#[tokio::test(flavor = "multi_thread")]
async fn a_table_on_one_board_leaves_its_invitation_and_its_result() {
    for mode in ["board", "private"] {
        let chat = open_in(Database::sqlite(), mode).await;
        play_duel(&chat, duel(&chat, [ANN, BOB]).await.0).await;
        let [invitation, result] = &public(&chat)[..] else { panic!("{:#?}", public(&chat)) };
        assert!(invitation.content.contains("challenges") && result.content.contains(" won by "));
        assert!(result.content.contains(" rolled "), "the last turn is shown nowhere else");
    }
}

#[tokio::test(flavor = "multi_thread")]
async fn a_table_plays_on_if_boards_cannot_be_deleted() {
    let chat = open_in(Database::sqlite(), "board").await;
    let (first, _) = duel(&chat, [ANN, BOB]).await;
    chat.discord.world().refuses_to_delete = true;
    let calls = play_duel(&chat, first).await;
    assert_eq!((public(&chat).len(), with_button(&chat, "Roll")), (calls + 2, 0));
    chat.bot.logs("an old board could not be deleted").await;
}

#[tokio::test(flavor = "multi_thread")]
async fn by_default_every_turn_and_round_stays_once_with_no_dead_buttons() {
    let chat = Chat::open(Database::sqlite()).await;
    let calls = play_duel(&chat, duel(&chat, [ANN, BOB]).await.0).await;
    let channel: String = public(&chat).iter().map(Message::text).collect();
    let turns = chat.records(ANN)[0]["turns"].as_array().unwrap().len();
    assert_eq!([calls, channel.matches(" rolled ").count()], [turns; 2]);
    assert_eq!((public(&chat).len(), with_button(&chat, "Roll")), (turns + 2, 0));

    chat.discord.world().messages.clear();
    chat.say(ANN, "/dice round").await;
    for _ in 1..30 {
        chat.press(ANN, "Play again").await;
    }
    assert_eq!((public(&chat).len(), with_button(&chat, "Play again")), (30, 1));
    assert!(!chat.press(ANN, "Stop").await.last().content.contains("Round 30"));
}
