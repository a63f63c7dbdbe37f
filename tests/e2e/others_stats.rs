//! What one person can learn of another's play.

use crate::chat::{ANN, BOB, Chat, SERVER};
use crate::database::{Database, on_both_databases};

on_both_databases!(
    anothers_stats_cover_this_server_alone_and_hold_no_coaching,
    a_running_private_game_changes_nothing_in_anothers_stats,
    under_private_messages_stats_are_private
);

/// What Bob is shown of Ann's Pig and Three Dice.
async fn seen_by_bob(chat: &Chat) -> [String; 2] {
    let ask = async |command| chat.send(chat.command(BOB, command).naming(ANN, false)).await.text();
    [ask("/pig stats").await, ask("/dice stats").await]
}

async fn anothers_stats_cover_this_server_alone_and_hold_no_coaching(database: Database) {
    let mut chat = Chat::open(database).await;
    let of_a_newcomer = seen_by_bob(&chat).await;
    for guild in [None, Some(SERVER + 1), Some(SERVER)] {
        chat.guild = Some(SERVER);
        assert_eq!(seen_by_bob(&chat).await, of_a_newcomer);
        chat.guild = guild;
        chat.say(ANN, "/pig daily").await;
        chat.press(ANN, "Roll").await;
        chat.say(ANN, "/dice round").await;
        for _ in 0..5 {
            chat.say(ANN, "/pig start level:easy").await;
            chat.give_up(ANN).await;
        }
    }
    let [pig, dice] = seen_by_bob(&chat).await;
    assert!(pig.contains("played here") && pig.contains("5 games"), "{pig}");
    assert!(!["ccuracy", "habit", "chart", "aily"].iter().any(|it| pig.contains(it)), "{pig}");
    assert!(dice.contains("This game: 1 round") && dice.contains("All time: 1 round"), "{dice}");
    chat.say(ANN, "/pig stats").await.shows("15 games").shows("habit");
    chat.say(ANN, "/dice stats").await.shows("All time: 3 rounds");
}

async fn a_running_private_game_changes_nothing_in_anothers_stats(database: Database) {
    let chat = Chat::open(database).await;
    let play = async |private: &str| {
        chat.say(ANN, &format!("/pig start{private}")).await;
        for command in ["/pig roll", "/pig hold", &format!("/dice round{private}")].repeat(3) {
            chat.say(ANN, command).await;
        }
    };
    let finish = async || {
        chat.say(ANN, "/dice stop").await;
        chat.give_up(ANN).await;
    };
    for _ in 0..2 {
        let before = seen_by_bob(&chat).await;
        play(" private:true").await;
        assert_eq!(seen_by_bob(&chat).await, before);
        finish().await;
        let after = seen_by_bob(&chat).await;
        assert!(after[0] != before[0] && after[1] != before[1]);
        // Records that the next private game cannot reach.
        let records =
            "UPDATE pig_tallies SET best_turn = 99; UPDATE dice_tallies SET best_run = 99";
        chat.database.execute(records).await;
    }

    chat.database.execute("UPDATE pig_tallies SET best_turn = 0").await;
    chat.say(ANN, "/pig start private:true").await;
    let best = "UPDATE games SET moves = '0:1b 1:66h 0:1b 1:' WHERE ended_by IS NULL;
                UPDATE pig_tallies SET best_turn = 12, turns = 9";
    chat.database.execute(best).await;
    assert!(!seen_by_bob(&chat).await[0].contains("Best turn"));
}

async fn under_private_messages_stats_are_private(database: Database) {
    let chat = Chat::open(database).await;
    chat.say(ANN, "/dice round").await;
    chat.manage("/pigadmin settings messages:private").await;
    chat.say(ANN, "/pig stats").await.whispers("Pig stats");
    chat.say(ANN, "/dice stats").await.whispers("This game: 1 round");
    chat.send(chat.command(BOB, "/dice stats").naming(ANN, false)).await.whispers("No rounds yet");
    chat.say(ANN, "/pig leaderboard").await.shows("Nobody is ranked");
}
