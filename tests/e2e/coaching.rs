//! Hints and reviews.

use serde_json::json;

use crate::chat::{ANN, BOB, Chat};
use crate::database::{Database, on_both_databases};

on_both_databases!(
    hints_are_private_and_counted_once_a_position,
    a_review_explains_the_game_that_it_is_under
);

async fn hints_are_private_and_counted_once_a_position(database: Database) {
    let chat = Chat::open(database).await;
    chat.say(ANN, "/pig hint").await.whispers("no game");
    let opening = chat.start_known_game(ANN).await.last();
    chat.say(ANN, "/pig hint")
        .await
        .whispers("not allowed before the first roll")
        .whispers("one percentage point");
    chat.press(ANN, "Hint").await.whispers("turn total of 0");
    chat.press(BOB, "Hint").await.whispers("someone else's");

    // A hint leaves the board's buttons good, and an old Hint button tells of the position now.
    chat.send(chat.click(ANN, &opening, "Roll")).await.shows("4 at stake");
    let odds = chat.run(&["odds", "0", "0", "4", "--seat", "second"]).stdout;
    chat.send(chat.click(ANN, &opening, "Hint"))
        .await
        .whispers("Roll is better")
        .whispers(str::from_utf8(&odds).unwrap().trim());
    chat.give_up(ANN).await;
    chat.send(chat.click(ANN, &opening, "Hint")).await.whispers("already over");
    assert_eq!(chat.records(ANN)[0]["hints"], 2);
}

async fn a_review_explains_the_game_that_it_is_under(database: Database) {
    let mut chat = Chat::open(database).await;
    chat.say(ANN, "/pig review").await.whispers("nothing to review");
    chat.start_known_game(ANN).await;
    chat.say(ANN, "/pig roll").await;
    chat.say(ANN, "/pig hold").await;
    let first = chat.give_up(ANN).await.last();
    chat.say(ANN, "/pig start level:easy").await;
    chat.give_up(ANN).await;

    let review = chat.send(chat.click(ANN, &first, "Review")).await;
    let review = review
        .whispers("You gave up a game")
        .whispers("(perfect), 4 to 0. Your chance to win began at 54.4%")
        .whispers("2. Turn 1, at 0 to 0 with a turn total of 4: you held, but Roll was better.");
    let [chart] = &review.last().files[..] else { panic!("one chart") };
    assert!(
        chart.bytes.starts_with(b"\x89PNG")
            && chart.name.ends_with(".png")
            && chart.alt_text.contains("starts at 54.4%")
    );
    chat.send(chat.click(BOB, &first, "Review")).await.whispers("someone else's");
    chat.say(ANN, "/pig stats").await.shows("over the last 2 games");

    chat.guild = None;
    let no_files =
        chat.send(chat.command(ANN, "/pig review").with("app_permissions", json!("2048"))).await;
    assert!(no_files.whispers("(easy)").last().files.is_empty());
}
