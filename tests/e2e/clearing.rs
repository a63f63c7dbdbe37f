//! `/pigadmin remove` and `/pigadmin reset`.

use std::time::Duration;

use crate::chat::{ANN, BOB, CY, Chat, SERVER, stranger};
use crate::database::{Database, on_both_databases};
use crate::discord::{Interaction, MANAGE_SERVER, Message, User};
use crate::leaderboard::{DAY, NEW_YEAR, beat, in_mid_december, resign, set_clock};

on_both_databases!(
    a_removal_takes_one_player_off_every_board_of_one_server,
    a_reset_empties_every_board_and_play_counts_again,
    a_question_is_answered_once_and_only_while_it_is_fresh,
);

const MANAGER: User = User { id: 810_000_000_000_000_499, name: "Max" };

/// With nobody named, it is the question of a reset.
async fn question(chat: &Chat, about: Option<User>) -> Message {
    let (command, label) = match about {
        Some(player) => (chat.command(MANAGER, "/pigadmin remove").naming(player, false), "Remove"),
        None => (chat.command(MANAGER, "/pigadmin reset"), "Reset"),
    };
    let asked = chat.send(command.permitted(MANAGE_SERVER)).await;
    asked.whispers(about.map_or("everyone", |player| player.name)).offers(&[label, "Cancel"]).last()
}

fn click(chat: &Chat, question: &Message, label: &str) -> Interaction {
    chat.click(MANAGER, question, label).permitted(MANAGE_SERVER)
}

async fn every_board(chat: &Chat) -> String {
    let mut text = String::new();
    for by in ["wins", "skill"] {
        for period in ["month", "all"] {
            let line = format!("/pig leaderboard by:{by} period:{period}");
            text += &chat.say(stranger(0), &line).await.text();
        }
    }
    text
}

/// Ann is first on every board, this month and last.
async fn after_two_months(database: Database) -> Chat {
    let mut chat = in_mid_december(database).await;
    for now in [NEW_YEAR - DAY, NEW_YEAR] {
        set_clock(&mut chat, now);
        for winner in [ANN, ANN, BOB] {
            beat(&chat, winner, CY).await;
        }
        for _ in 0..5 {
            resign(&chat, ANN).await;
        }
    }
    assert_eq!(every_board(&chat).await.matches("Ann").count(), 8);
    chat
}

async fn a_removal_takes_one_player_off_every_board_of_one_server(database: Database) {
    let mut chat = after_two_months(database).await;
    chat.guild = Some(SERVER + 1);
    beat(&chat, ANN, CY).await;
    chat.guild = Some(SERVER);
    let (stats, games) = (chat.say(ANN, "/pig stats").await.text(), chat.fingerprint().await);
    let title = "🏆 Champion here, December 2030: wins and skill\n";
    assert!(stats.contains(title), "{stats}");

    let asked = question(&chat, Some(ANN)).await;
    chat.send(click(&chat, &asked, "Remove")).await.whispers("are off").offers(&[]);
    let boards = every_board(&chat).await;
    assert!(!boards.contains("Ann") && boards.contains("winner: Bob"), "{boards}");
    assert_eq!(
        (chat.say(ANN, "/pig stats").await.text(), chat.fingerprint().await),
        (stats.replace(title, ""), games)
    );

    beat(&chat, ANN, CY).await;
    resign(&chat, ANN).await;
    chat.say(ANN, "/pig leaderboard period:all").await.shows("#2 Ann: 1 win in 2 games");
    chat.say(ANN, "/pig leaderboard by:skill").await.shows("Ann needs 4 more games");
    chat.guild = Some(SERVER + 1);
    chat.say(ANN, "/pig leaderboard").await.shows("#1 Ann: 1 win");
}

async fn a_reset_empties_every_board_and_play_counts_again(database: Database) {
    let chat = after_two_months(database).await;
    let asked = question(&chat, None).await;
    chat.send(click(&chat, &asked, "Reset")).await.whispers("are empty");
    let boards = every_board(&chat).await;
    assert!(!boards.contains("Ann") && !boards.contains("Bob"), "{boards}");

    // Were the games from before the reset counted, these would lift her accuracy.
    chat.database.execute("UPDATE grades SET thrown = 0").await;
    beat(&chat, ANN, CY).await;
    for _ in 0..5 {
        resign(&chat, ANN).await;
    }
    chat.say(ANN, "/pig leaderboard period:all").await.shows("#1 Ann: 1 win in 6 games");
    chat.say(ANN, "/pig leaderboard by:skill period:all").await.shows("#1 Ann: accuracy 1.5");
}

async fn a_question_is_answered_once_and_only_while_it_is_fresh(database: Database) {
    let mut chat = in_mid_december(database).await;
    for (about, label, done) in [(Some(ANN), "Remove", "are off"), (None, "Reset", "are empty")] {
        let (overtaken, asked) = (question(&chat, about).await, question(&chat, about).await);
        for seen in chat.at_once([click(&chat, &asked, label), click(&chat, &asked, label)]).await {
            seen.whispers(done);
        }
        beat(&chat, ANN, BOB).await;
        chat.send(click(&chat, &asked, label)).await.whispers(done);
        chat.send(click(&chat, &asked, "Cancel")).await.whispers(done);
        chat.send(click(&chat, &overtaken, label)).await.whispers("out of date");

        let (cancelled, old) = (question(&chat, about).await, question(&chat, about).await);
        chat.send(click(&chat, &cancelled, "Cancel")).await.whispers("Nothing");
        chat.send(click(&chat, &cancelled, label)).await.whispers("Nothing");
        chat.send(chat.click(MANAGER, &old, label)).await.whispers("Manage Server");
        chat.wait(Duration::from_mins(16));
        chat.send(click(&chat, &old, label)).await.whispers("out of date");
        chat.say(ANN, "/pig leaderboard").await.shows("#1 Ann: 1 win in 1 game");
    }
    chat.say(ANN, "/pigadmin reset").await.whispers("Manage Server").offers(&[]);
}
