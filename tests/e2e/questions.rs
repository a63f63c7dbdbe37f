//! A question's second click, on either button, must leave the first one's answer alone.

use crate::chat::{ANN, Chat, SERVER, hashes};
use crate::database::{Database, on_both_databases};

on_both_databases!(every_seed_is_revealed_and_stays, giving_up_is_not_unsaid);

async fn every_seed_is_revealed_and_stays(database: Database) {
    let mut chat = Chat::open(database).await;
    for server in 0..61 {
        chat.guild = Some(SERVER + server);
        chat.say(ANN, &format!("/dice round lucky:{}", "_".repeat(32))).await;
    }
    let stored = chat.database.rows("SELECT seed FROM games").await.concat();
    let mut seeds: Vec<_> = stored.into_iter().map(|(_, seed)| seed).collect();
    seeds.sort();

    let question = chat.say(ANN, "/pigdice forget").await.last();
    let first = chat.send(chat.click(ANN, &question, "Delete")).await.whispers("are deleted");
    for label in ["Delete", "Cancel"] {
        chat.send(chat.click(ANN, &question, label)).await.whispers("no data about you");
    }
    let shown = chat.discord.world().messages.values().map(|it| it.text() + "\n").collect();
    for text in [shown, String::from_utf8(first.messages[0].files[0].bytes.clone()).unwrap()] {
        let mut revealed = hashes(&text);
        revealed.sort();
        assert_eq!(revealed, seeds);
    }
}

async fn giving_up_is_not_unsaid(database: Database) {
    let chat = Chat::open(database).await;
    chat.say(ANN, "/pig start private:true").await;
    let question = chat.say(ANN, "/pig quit").await.last();
    let result = chat.send(chat.click(ANN, &question, "Give up")).await.last();
    chat.send(chat.click(ANN, &question, "Give up").shifted(3_000)).await.whispers("already over");
    chat.send(chat.click(ANN, &question, "Keep playing")).await.whispers("already over");
    assert!(result.content.contains("gave up"));
    assert_eq!(chat.discord.world().messages[&question.id].content, result.content);
}
