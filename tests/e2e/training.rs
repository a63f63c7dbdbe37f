//! Training on one's own mistakes.

use serde_json::Value;

use crate::chat::{ANN, BOB, Chat, Seen};
use crate::daily::{answer, position};
use crate::database::{Database, on_both_databases};
use crate::upgrade::fill;

on_both_databases!(
    it_opens_with_the_costliest_mistake_and_mixes_in_the_rest_until_they_are_learned,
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

/// Answers right until no mistake is left, and gives the positions that were asked.
pub async fn learn_all(chat: &Chat, mut question: Seen) -> Vec<[u32; 3]> {
    let mut asked = Vec::new();
    while !question.text().contains("no mistakes") {
        assert!(asked.len() < 40, "{asked:?}");
        asked.push(position(&question.last()));
        question = next(chat, question, true).await;
        assert!(question.text().starts_with("Training\n"), "the source is told too soon");
    }
    asked
}

fn cost(chat: &Chat, spot: [u32; 3]) -> f64 {
    let [mine, theirs, total] = spot.map(|points| points.to_string());
    let odds = chat.run(&["odds", &mine, &theirs, &total, "--seat", "second", "--json"]).stdout;
    let odds: Value = serde_json::from_slice(&odds).unwrap();
    (odds["roll"].as_f64().unwrap() - odds["hold"].as_f64().unwrap()).abs()
}

async fn it_opens_with_the_costliest_mistake_and_mixes_in_the_rest_until_they_are_learned(
    database: Database,
) {
    let chat = Chat::open(database).await;
    chat.say(ANN, "/pig train").await.whispers("a new position").offers(&["Roll", "Hold"]);
    play_timidly(&chat, 2).await;
    play_timidly(&chat, 2).await;
    let mut own = [[0, 0, 4], [4, 0, 5]];
    own.sort_by(|&a, &b| cost(&chat, b).total_cmp(&cost(&chat, a)));

    let review = chat.say(ANN, "/pig review").await.last();
    let asked = chat.press(ANN, "Train").await.whispers("2 mistakes").whispers("your games");
    assert!(asked.last().id != review.id && position(&asked.last()) == own[0]);
    let asked = learn_all(&chat, next(&chat, asked, false).await).await;
    assert!(own.iter().all(|spot| asked.contains(spot)) && asked.len() > own.len(), "{asked:?}");
    assert!(asked.iter().all(|&spot| cost(&chat, spot) >= 0.003));
    let question = chat.say(ANN, "/pig train").await.last();
    let run = format!("in a row: {}", asked.len() + 1);
    answer(&chat, ANN, &question, true).await.whispers("a new position").whispers(&run);

    play_timidly(&chat, 1).await;
    let again = chat.say(ANN, "/pig train").await.whispers("1 mistake");
    assert_eq!(position(&again.last()), [0, 0, 4]);
    let export = chat.say(ANN, "/pigdice export").await.whispers("training").last();
    chat.verified(&export.files[0].bytes);
    let export: Value = serde_json::from_slice(&export.files[0].bytes).unwrap();
    let [first, second, latest] = &export["training"].as_array().unwrap()[..] else {
        panic!("{export}")
    };
    assert_eq!(
        [first, second].iter().map(|it| it["turn_total"].as_u64().unwrap()).sum::<u64>(),
        4 + 5
    );
    assert_eq!([&latest["run"], &latest["number"]], [asked.len() + 1, asked.len() + 2]);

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
    next(&chat, other, true).await.whispers("1 mistake");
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
    let first = chat.say(ANN, "/pig train").await.whispers("3 mistakes");
    // Rolling on at 22 was wrong too, but cost under half a point.
    assert!(cost(&chat, [0, 0, 22]) < 0.005);
    let mut asked = learn_all(&chat, first).await;
    asked.retain(|spot| spot[..2] == [0, 0]);
    assert_eq!(asked, [40, 34, 28].map(|total| [0, 0, total]));
}
