//! Three Dice.

use std::time::Duration;

use crate::audit::audit;
use crate::chat::{ANN, BOB, COMMITMENT, Chat, SEED};
use crate::database::{Database, on_both_databases};

on_both_databases!(
    a_sitting_plays_by_commands_alone,
    a_sitting_plays_by_buttons_alone_through_a_restart,
    a_sitting_ends_by_itself_at_a_thousand_rounds,
);

async fn a_sitting_plays_by_commands_alone(database: Database) {
    let chat = Chat::open(database).await;
    chat.say(ANN, "/dice stop").await.whispers("no game of Three Dice").offers(&["Start"]);
    chat.say(ANN, "/dice rules").await.whispers("Any Junk ties any Junk");
    chat.plant(ANN, "dice").await;
    chat.say(ANN, "/dice round lucky:pig")
        .await
        .shows("Any Junk ties any Junk")
        .shows(COMMITMENT)
        .shows("Computer 3 7 5 High Straight\n🎲 Ann 5 5 7 Pair of 5s")
        .shows("Ann loses: a Straight beats a Pair.\nRound 1: 0 won, 0 tied, 1 lost.")
        .offers(&["Play again", "Stop"]);
    let second = chat
        .say(ANN, "/dice round lucky:late")
        .await
        .shows("Computer 2 2 2 Triple of 2s")
        .shows("3-7-5 against 5-5-7");
    assert!(second.last().content.contains("lucky word was not used"));
    chat.say(ANN, "/dice stats")
        .await
        .shows("This game: 2 rounds, 0 won")
        .shows("Pairs: 2, or 100.0% (expected 56.25%)");
    chat.say(ANN, "/dice stop").await.shows("Ann played 2 rounds: 0 won, 0 tied, 2 lost.");
    chat.press(BOB, "Verify").await.whispers("passed the check").whispers(SEED);

    chat.say(ANN, "/dice round").await.shows("A Triple beats a Straight").shows("Round 1:");
    chat.say(ANN, "/dice stats").await.shows("This game: 1 round,").shows("All time: 3 rounds");
    chat.say(ANN, "/dice stop").await;
    assert_eq!(audit(&chat, ANN).await.len(), 2);
}

async fn a_sitting_plays_by_buttons_alone_through_a_restart(database: Database) {
    let mut chat = Chat::open(database).await;
    chat.say(ANN, "/pigdice help").await;
    let first = chat.double_click(ANN, "Three Dice").await.last();
    assert_ne!(chat.double_click(ANN, "Play again").await.shows("Round 2:").last().id, first.id);
    chat.press(BOB, "Play again").await.whispers("someone else's");
    chat.press(BOB, "Stop").await.whispers("someone else's").offers(&["Start"]);

    chat.kill_and_restart().await;
    chat.wait(Duration::from_secs(3));
    let stale = chat.send(chat.click(ANN, &first, "Play again")).await.shows("Round 2:");
    assert_eq!((&stale.messages[0].content, stale.messages[0].buttons.len()), (&first.content, 0));
    chat.press(ANN, "Three Dice").await.shows("Round 2:");
    for round in 3..=12 {
        chat.press(ANN, "Play again").await.shows(&format!("Round {round}:"));
    }
    chat.send(chat.click(ANN, &first, "Stop")).await.shows("Ann played 12 rounds");
    chat.wait(Duration::from_secs(3));
    chat.press(ANN, "Play again").await.shows("Ann played 12 rounds");
    assert_eq!(audit(&chat, ANN).await[0]["rounds"].as_array().unwrap().len(), 12);
}

async fn a_sitting_ends_by_itself_at_a_thousand_rounds(database: Database) {
    let mut chat = Chat::open(database).await;
    chat.say(ANN, "/dice round").await;
    chat.database.execute("UPDATE games SET moves = '499 0 499 0'").await;
    chat.kill_and_restart().await;
    chat.press(ANN, "Play again").await.shows("Round 999:").offers(&["Play again", "Stop"]);
    chat.press(ANN, "Play again").await.shows("Round 1000:").shows("played 1000 rounds").offers(&[
        "New game",
        "Verify",
        "Daily five",
    ]);
    assert_eq!(chat.records(ANN)[0]["rounds"].as_array().unwrap().len(), 1000);
}
