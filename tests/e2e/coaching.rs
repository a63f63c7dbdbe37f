//! Hints, reviews, and the stats that follow from them.

use serde_json::{Value, json};

use crate::chat::{ANN, BOB, CY, Chat};
use crate::database::{Database, on_both_databases};
use crate::leaderboard::{DAY, in_mid_december};
use crate::tables::duel;

on_both_databases!(
    hints_are_private_and_counted_once_a_position,
    a_review_explains_the_game_that_it_is_under,
    each_player_reviews_their_own_side_of_a_duel,
    stats_name_the_costliest_habit_and_draw_from_five_games,
    stats_show_the_daily_streak_while_it_lasts,
    a_flawless_loss_is_shared_with_its_accuracy_and_news,
);

async fn hints_are_private_and_counted_once_a_position(database: Database) {
    let chat = Chat::open(database).await;
    chat.say(ANN, "/pig hint").await.whispers("no game");
    let opening = chat.start_known_game(ANN).await.last();
    chat.say(ANN, "/pig hint")
        .await
        .whispers("not allowed before the first roll")
        .whispers("is free");
    chat.press(ANN, "Hint").await.whispers("You have 0 and your opponent has 0");
    chat.press(BOB, "Hint").await.whispers("someone else's");

    // A hint leaves the board's buttons good, and an old Hint button tells of the position now.
    chat.send(chat.click(ANN, &opening, "Roll")).await.shows("4 at stake");
    let odds = chat.run(&["odds", "0", "0", "4", "--seat", "second"]).stdout;
    chat.send(chat.click(ANN, &opening, "Hint"))
        .await
        .whispers("Roll is better")
        .whispers("about 7% off your accuracy")
        .whispers(str::from_utf8(&odds).unwrap().trim());
    chat.say(ANN, "/pig hint").await;
    chat.say(ANN, "/pig hold").await;
    chat.give_up(ANN).await;
    chat.send(chat.click(ANN, &opening, "Hint")).await.whispers("already over");
    assert_eq!(chat.records(ANN)[0]["hints"], 1);

    std::fs::write(
        chat.database.file("own.json"),
        chat.run(&["export", "--user", &ANN.id.to_string()]).stdout,
    )
    .unwrap();
    let review: Value =
        serde_json::from_slice(&chat.run(&["review", "own.json", "--json"]).stdout).unwrap();
    let accuracy = 100.0 * 0.5_f64.powf(review["player_cost"].as_f64().unwrap() * 10.0 + 0.1);
    assert!((review["accuracy"].as_f64().unwrap() - accuracy).abs() < 1e-9);
    let accuracy = format!("Accuracy {accuracy:.1} in");
    chat.say(ANN, "/pig review").await.whispers(&format!("{accuracy} this game, with 1 hint."));
    chat.say(ANN, "/pig stats").await.shows(&format!("{accuracy} the last game"));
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
        .whispers("You gave up, though")
        .whispers("Your chance to win began at 54.4%")
        .whispers("In turn 1, the computer rolled a 1 with 12 at stake.")
        .whispers("2. Turn 1 cost")
        .whispers("You had 0 and the computer had 0. You held with 4 at stake, but Roll was better. With less")
        .whispers("The chart shows");
    assert!(review.text().starts_with("Accuracy ") && !review.text().contains("computer's"));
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
    assert!(!no_files.text().contains("chart") && !no_files.text().contains("You held"));
    assert!(no_files.whispers("You gave up").last().files.is_empty());
}

async fn each_player_reviews_their_own_side_of_a_duel(database: Database) {
    let chat = Chat::open(database).await;
    let (first, second) = duel(&chat, [ANN, BOB]).await;
    chat.say(first, "/pig review").await.whispers("nothing to review");
    chat.database.execute("UPDATE games SET moves = '0:4h 1:66666661b 0:5'").await;
    chat.give_up(second).await;

    let won = chat.press(first, "Review").await;
    let won = won
        .whispers(&format!("You won because {} gave up", second.name))
        .whispers("You held with 4");
    assert!(!won.text().contains("4 to 0"));
    assert!(!won.text().contains("You rolled with") && won.last().files.len() == 1);
    chat.say(second, "/pig review")
        .await
        .whispers(&format!("You had 0 and {} had 4. You gave up", first.name))
        .whispers("in 4 moves")
        .whispers("You rolled with 42 at stake, but Hold was better.");
    chat.press(CY, "Review").await.whispers("for other players");
    assert!(!chat.say(first, "/pig stats").await.text().contains("Accuracy"));
}

async fn stats_name_the_costliest_habit_and_draw_from_five_games(database: Database) {
    let chat = Chat::open(database).await;
    for games in 1..=5 {
        chat.say(ANN, "/pig start level:easy").await;
        chat.give_up(ANN).await;
        let stats = chat.say(ANN, "/pig stats").await.shows("Costliest habit: giving up");
        assert_eq!(stats.last().files.len(), usize::from(games == 5));
    }
    let timid = "UPDATE games SET moves = '0:66666h 1:55h 0:66666h 1:55h 0:q'";
    chat.database.execute(timid).await;
    let stats = chat.say(ANN, "/pig stats").await;
    let stats = stats.shows("holding too early when far behind").shows("The chart shows").last();
    assert!(
        stats.files[0].bytes.starts_with(b"\x89PNG")
            && stats.files[0].alt_text.contains("accuracy")
    );

    let no_files =
        chat.send(chat.command(ANN, "/pig stats").with("app_permissions", json!("2048"))).await;
    assert!(no_files.last().files.is_empty() && !no_files.text().contains("chart"));
}

async fn stats_show_the_daily_streak_while_it_lasts(database: Database) {
    let mut chat = in_mid_december(database).await;
    chat.say(ANN, "/pig daily").await;
    for label in ["Roll", "Next"].repeat(4).into_iter().chain(["Roll"]) {
        chat.press(ANN, label).await;
    }
    chat.ahead += 2 * DAY;
    let stats = chat.send(chat.command(ANN, "/pig stats").naming(ANN, false)).await;
    assert!(!stats.shows("🔥 1 day.").shows("- Daily five: ").text().contains("No finished games"));
    chat.ahead += DAY;
    chat.say(ANN, "/pig stats").await.shows("No daily streak");
}

async fn a_flawless_loss_is_shared_with_its_accuracy_and_news(database: Database) {
    let mut chat = Chat::open(database).await;
    chat.plant(ANN, "pig").await;
    chat.say(ANN, "/pig start lucky:pig private:true").await;
    // The computer is so far ahead that every roll is right.
    let far_behind = "UPDATE games SET moves = '0:66666666666666666666h 1:'";
    chat.database.execute(far_behind).await;
    chat.kill_and_restart().await;
    while chat.say(ANN, "/pig roll").await.last().button("Roll").is_some() {}
    chat.kill_and_restart().await;
    let shared = chat.press(ANN, "Share").await.shows("Ann lost").shows("Accuracy 100: flawless");
    shared.shows("Every move that Ann made was the best one.");
}

#[tokio::test(flavor = "multi_thread")]
async fn a_game_that_is_given_up_before_any_choice_shows_no_accuracy() {
    let chat = Chat::open(Database::sqlite()).await;
    chat.start_known_game(ANN).await;
    chat.say(ANN, "/pig roll").await;
    let result = chat.give_up(ANN).await.shows("gave up");
    let review = chat.press(ANN, "Review").await.whispers("You gave up");
    assert!(!(result.text() + &review.text()).contains("Accuracy"));
}
