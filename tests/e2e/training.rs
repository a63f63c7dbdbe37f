//! Training on one's own mistakes.

use serde_json::Value;

use crate::chat::{ANN, BOB, Chat, Seen};
use crate::daily::{answer, exported, position};
use crate::database::{Database, on_both_databases};
use crate::upgrade::fill;

on_both_databases!(
    mistakes_come_costliest_first_until_they_are_answered_right,
    only_the_first_answer_counts,
    the_last_twenty_games_of_the_first_release_are_trained,
);

/// Holds after the first roll of each turn. On the known dice that is at 4, and later at 5.
async fn play_timidly(chat: &Chat, turns: usize) {
    chat.start_known_game(ANN).await;
    for _ in 0..turns {
        chat.say(ANN, "/pig roll").await;
        chat.say(ANN, "/pig hold").await;
    }
    chat.give_up(ANN).await;
}

async fn next(chat: &Chat, question: Seen, rightly: bool) -> Seen {
    let verdict = answer(chat, ANN, &question.last(), rightly).await.last();
    let next = chat.send(chat.click(ANN, &verdict, "Next")).await;
    assert_eq!(next.last().id, question.last().id);
    next
}

fn cost(chat: &Chat, spot: [u32; 3]) -> f64 {
    let [mine, theirs, total] = spot.map(|points| points.to_string());
    let odds = chat.run(&["odds", &mine, &theirs, &total, "--seat", "second", "--json"]).stdout;
    let odds: Value = serde_json::from_slice(&odds).unwrap();
    (odds["roll"].as_f64().unwrap() - odds["hold"].as_f64().unwrap()).abs()
}

async fn mistakes_come_costliest_first_until_they_are_answered_right(database: Database) {
    let chat = Chat::open(database).await;
    chat.say(ANN, "/pig train").await.whispers("a new position").offers(&["Roll", "Hold"]);
    play_timidly(&chat, 2).await;
    play_timidly(&chat, 2).await;
    let mut own = [[0, 0, 4], [4, 0, 5]];
    own.sort_by(|&a, &b| cost(&chat, b).total_cmp(&cost(&chat, a)));

    let review = chat.say(ANN, "/pig review").await.last();
    let mut asked = chat.press(ANN, "Train").await.whispers("2 mistakes");
    assert_ne!(asked.last().id, review.id);
    let (costly, cheap) = (Some(own[0]), Some(own[1]));
    for (expected, rightly) in [
        (costly, false),
        (cheap, true),
        (costly, false),
        (None, false),
        (costly, true),
        (None, true),
        (None, false),
    ] {
        let spot = position(&asked.last());
        assert_eq!(asked.text().contains("one of your games").then_some(spot), expected);
        assert!(cost(&chat, spot) >= 0.003);
        asked = next(&chat, asked, rightly).await;
    }
    asked.whispers("no mistakes");

    play_timidly(&chat, 1).await;
    let again = chat.say(ANN, "/pig train").await.whispers("1 mistake");
    assert_eq!(position(&again.last()), [0, 0, 4]);
    assert_eq!(exported(&chat, ANN), serde_json::json!([]));

    chat.say(ANN, "/pigdice forget").await;
    chat.press(ANN, "Delete").await;
    chat.send(chat.click(ANN, &again.last(), "Roll")).await.whispers("out of date");
    let rows =
        "SELECT (SELECT COUNT(*) FROM training_latest) + (SELECT COUNT(*) FROM training_learned)";
    assert_eq!(chat.database.number(rows).await, 0);
}

async fn only_the_first_answer_counts(database: Database) {
    let mut chat = Chat::open(database).await;
    play_timidly(&chat, 1).await;
    let phone = chat.say(ANN, "/pig train").await.last();
    let laptop = chat.say(ANN, "/pig train").await.last();
    chat.send(chat.click(BOB, &phone, "Roll")).await.whispers("someone else");
    let twice = chat.at_once([(); 2].map(|()| chat.click(ANN, &phone, "Hold"))).await;
    twice.into_iter().for_each(|seen| drop(seen.whispers("❌")));
    chat.kill_and_restart().await;
    chat.send(chat.click(ANN, &laptop, "Roll"))
        .await
        .whispers("❌")
        .whispers("first answer counts");

    let other = chat.say(ANN, "/pig train").await.whispers("a new position").whispers("1 mistake");
    next(&chat, other, true).await.whispers("one of your games");
    chat.send(chat.click(ANN, &laptop, "Roll")).await.whispers("out of date");
    chat.press(ANN, "Train").await.whispers("one of your games");
    assert_eq!(chat.database.number("SELECT number FROM training_latest").await, 2);
}

async fn the_last_twenty_games_of_the_first_release_are_trained(database: Database) {
    fill(&database, 1).await;
    // All are later than the sample's own game. The mistake in the first is too old.
    for game in 0..=20 {
        let turn = ["2h", "66556661b"].get(game).unwrap_or(&"6663h");
        let (id, player) = (format!("earlier{game:03}"), ANN.id);
        let sql = format!(
            "INSERT INTO games SELECT '{id}', kind, level, place, channel, revision, seed, salt,
                 '0:1b 1:{turn} 0:1b 1:q', moved_at, last_mover, 0, -1, ended_by + 1 + {game}
             FROM games WHERE id = 'finished00';
             INSERT INTO seats VALUES ('{id}', 1, {player}, 'Ann');
             INSERT INTO grades SELECT id, {player}, place, level, ended_by, 0, 0
             FROM games WHERE id = '{id}'"
        );
        database.execute(&sql).await;
    }
    let chat = Chat::open(database).await;
    let mut asked = chat.say(ANN, "/pig train").await.whispers("3 mistakes");
    // Rolling on at 22 was wrong too, but cost under half a point.
    assert!(cost(&chat, [0, 0, 22]) < 0.005);
    for total in [40, 34, 28] {
        assert_eq!(position(&asked.last()), [0, 0, total]);
        asked = next(&chat, asked, true).await;
    }
    asked.whispers("a new position");
}
