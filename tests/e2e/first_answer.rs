//! What a player waits for is the first answer, since Discord rations all that follows it.

use std::time::Duration;

use futures_util::future::join_all;

use crate::chat::{ANN, BOB, COMMITMENT, Chat, stranger};
use crate::database::Database;
use crate::discord::Fault::Refuse;
use crate::discord::Route::{Callback, FollowUp, InChannel, Original};
use crate::modes::{open_in, play_duel, with_button};
use crate::tables::duel;

const NEVER: usize = 10_000;

#[tokio::test(flavor = "multi_thread")]
async fn six_quick_players_in_one_channel_get_every_board_at_once() {
    let chat = Chat::open(Database::sqlite()).await;
    let play = async |player| {
        let mut board = chat.say(player, "/dice round").await.last();
        for round in 2..=40 {
            let seen = chat.send(chat.click(player, &board, "Play again")).await;
            assert_eq!(seen.routes(), [Callback]);
            board = seen.shows(&format!("Round {round}:")).last();
        }
    };
    chat.fail(InChannel, Refuse(403, 50001), NEVER);
    join_all((0..6).map(stranger).map(play)).await;
    assert_eq!(with_button(&chat, "Play again"), 6);
    let world = chat.discord.world();
    assert_eq!((world.messages.len(), world.over_ration), (6 * 40, 0));
}

#[tokio::test(flavor = "multi_thread")]
async fn no_board_ping_or_review_needs_a_follow_up() {
    for mode in ["turn", "board"] {
        let chat = open_in(Database::sqlite(), mode).await;
        chat.fail(FollowUp, Refuse(403, 50013), NEVER);
        chat.fail(InChannel, Refuse(403, 50001), NEVER);
        play_duel(&chat, duel(&chat, [ANN, BOB]).await.0).await;
        assert_eq!(chat.press(ANN, "Review").await.whispers("Accuracy").last().files.len(), 1);
        let board = chat.say(ANN, "/pig start").await.last();
        chat.play_out(ANN, board, true).await.shows(" by ");
        assert_eq!(["Accept", "Roll"].map(|label| with_button(&chat, label)), [0, 0], "{mode}");
        chat.say(ANN, "/pig start").await;
        chat.give_up(ANN).await.shows("Ann gave up and lost");
        assert_eq!(with_button(&chat, "Give up"), 0);
        assert_eq!(chat.discord.world().faults.len(), 2 * NEVER);
    }
}

#[tokio::test(flavor = "multi_thread")]
async fn after_a_restart_every_roll_is_shown_whether_or_not_the_old_board_can_be_reached() {
    let mut chat = Chat::open(Database::sqlite()).await;
    for (player, boards_left) in [(ANN, 1), (BOB, 3)] {
        chat.start_known_game(player).await;
        chat.press(player, "Roll").await;
        chat.kill_and_restart().await;
        let bust = format!("{} rolled 4 1: bust, no points\n🤖 Computer rolled 5 3 3", player.name);
        assert_eq!(chat.press(player, "Roll").await.shows(&bust).routes(), [Callback]);
        assert_eq!(with_button(&chat, "Roll"), boards_left);
        chat.fail(InChannel, Refuse(403, 50001), NEVER);
    }
}

#[tokio::test(flavor = "multi_thread")]
async fn a_board_that_cannot_follow_single_rolls_becomes_the_first_answer() {
    let chat = open_in(Database::sqlite(), "roll").await;
    chat.fail(FollowUp, Refuse(403, 50013), NEVER);
    chat.start_known_game(ANN).await.shows(COMMITMENT).shows("Computer rolled 4 2 3 3 1: bust");
    chat.press(ANN, "Roll").await;
    let held = chat.press(ANN, "Hold").await.shows("holds: +4\n🤖 Computer rolled 1: bust");
    assert_eq!(held.routes(), [Callback, FollowUp, FollowUp, Original]);
    assert_eq!(with_button(&chat, "Roll"), 1);
}

#[tokio::test(flavor = "multi_thread")]
async fn a_deferred_board_that_cannot_be_posted_is_one_press_away() {
    let mut chat = Chat::open(Database::sqlite()).await;
    chat.say(ANN, "/dice round").await;
    chat.wait(Duration::from_secs(5));
    chat.fail(FollowUp, Refuse(403, 50013), 1);
    chat.press(ANN, "Play again").await.says_nothing();
    chat.wait(Duration::from_secs(5));
    chat.press(ANN, "Play again").await.shows("Round 2:");
    chat.press(ANN, "Play again").await.shows("Round 3:");
    assert_eq!(with_button(&chat, "Play again"), 1);
}

#[tokio::test(flavor = "multi_thread")]
async fn a_refused_chart_takes_its_legend_and_leaves_the_button() {
    let chat = Chat::open(Database::sqlite()).await;
    chat.start_known_game(ANN).await;
    chat.press(ANN, "Roll").await;
    chat.press(ANN, "Hold").await;
    chat.give_up(ANN).await;
    chat.press(ANN, "Review").await.whispers("The chart shows");
    chat.fail(Original, Refuse(403, 50013), 1);
    let review = chat.press(ANN, "Review").await.whispers("did not accept").offers(&["Train"]);
    assert!(!review.text().contains("The chart shows"));
}
