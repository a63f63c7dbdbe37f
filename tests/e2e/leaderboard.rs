//! A server's leaderboards.

use crate::chat::{ANN, BOB, CY, Chat, SERVER, stranger};
use crate::database::{Database, on_both_databases};
use crate::discord::User;
use crate::tables::duel;

on_both_databases!(wins_rank_ten_and_the_asker, skill_is_what_the_last_twenty_games_threw_away);

async fn wins_rank_ten_and_the_asker(database: Database) {
    let mut chat = Chat::open(database).await;
    chat.say(ANN, "/pig leaderboard").await.shows("Nobody is ranked yet").shows("Ann needs 1 win");
    let beat = async |winner, loser| {
        duel(&chat, [winner, loser]).await;
        chat.give_up(loser).await;
    };
    for number in 0..10 {
        beat(stranger(number), ANN).await;
    }
    beat(stranger(7), ANN).await;
    beat(ANN, BOB).await;

    let board = chat.say(ANN, "/pig leaderboard by:wins").await;
    let board = board
        .shows("#1 P7: 2 wins in 2 games\n#2 P0: 1 win in 1 game\n#2 P1")
        .shows("…\n#11 Ann: 1 win in 12 games");
    assert!(board.pings().is_empty());
    assert!(!chat.say(stranger(9), "/pig leaderboard").await.text().contains('…'));
    chat.guild = Some(SERVER + 1);
    chat.say(ANN, "/pig leaderboard").await.shows("Nobody is ranked yet");
    chat.guild = None;
    chat.say(ANN, "/pig leaderboard").await.whispers("belong to servers");
}

async fn skill_is_what_the_last_twenty_games_threw_away(database: Database) {
    let chat = Chat::open(database).await;
    // On the known dice, every such game throws away the same: the chance at 0 to 0.
    let resign = async |user: User, hints: bool| {
        chat.start_known_game(user).await;
        if hints {
            chat.say(user, "/pig hint").await;
        }
        chat.give_up(user).await;
    };
    let odds = chat.run(&["odds", "0", "0", "--seat", "second", "--json"]).stdout;
    let thrown =
        serde_json::from_slice::<serde_json::Value>(&odds).unwrap()["roll"].as_f64().unwrap()
            * 100.0;

    for games in 0..5 {
        chat.say(BOB, "/pig leaderboard by:skill")
            .await
            .shows(&format!("Bob needs {} more game", 5 - games));
        resign(BOB, true).await;
    }
    for game in 0..22 {
        resign(ANN, game < 4).await;
    }
    chat.say(CY, "/pig start level:easy").await;
    chat.give_up(CY).await;
    chat.say(CY, "/pig leaderboard by:skill")
        .await
        .shows(&format!("#1 Ann: {:.2}% a game\n#2 Bob: {:.2}% a game", thrown + 0.1, thrown + 1.0))
        .shows("Cy needs 5 more games");
    chat.say(ANN, "/pig stats")
        .await
        .shows(&format!("{thrown:.1}% lately (the last 20 games), {thrown:.1}% over all time"));
}
