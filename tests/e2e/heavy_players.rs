//! One player's large requests, which must cost the others nothing.

use crate::audit::audit;
use crate::chat::{ANN, BOB, Chat, SEED};
use crate::database::{Database, on_both_databases};

on_both_databases!(a_player_with_very_many_games_is_forgotten_while_others_play);

/// Enough for many steps. `PIGDICE_TEST_GAMES` sets another number.
fn many_games() -> u64 {
    std::env::var("PIGDICE_TEST_GAMES").map_or(3_050, |games| games.parse().unwrap())
}

async fn with_games_of_anns(database: Database, games: u64) -> Chat {
    let ann = ANN.id;
    crate::upgrade::fill(&database, 1).await;
    let fill = format!(
        "CREATE TEMP TABLE ids AS WITH RECURSIVE numbers(n) AS
             (SELECT 1 UNION ALL SELECT n + 1 FROM numbers WHERE n < {games})
         SELECT n, CAST(1000000000 + n * CAST(7919 AS BIGINT) % 1000003 AS TEXT) AS id FROM numbers;
         INSERT INTO games SELECT id, 'pig', 'perfect', 200, 300, 1, '{SEED}', 'pig', '0:42331b 1:q', n, 1, 0, -1, n FROM ids;
         INSERT INTO seats SELECT id, 1, {ann}, 'Ann' FROM ids;
         INSERT INTO grades SELECT id, {ann}, 200, 'perfect', n, 0, 0 FROM ids"
    );
    database.execute(&fill).await;
    Chat::open(database).await
}

async fn a_player_with_very_many_games_is_forgotten_while_others_play(database: Database) {
    let (chat, ann) = (with_games_of_anns(database, many_games()).await, ANN.id);
    let question = chat.say(ANN, "/pigdice forget").await.last();
    let delete = chat.click(ANN, &question, "Delete");
    chat.discord.send(&delete);
    let mut rounds = 0;
    while chat.times_done(&delete) == 0 {
        rounds += 1;
        chat.say(crate::chat::stranger(rounds), "/dice round").await.shows("Round 1");
    }
    chat.seen(&delete).whispers("deleted");
    let left = format!("SELECT COUNT(*) FROM seats WHERE player = {ann} OR name = 'Ann'");
    assert_eq!(chat.database.number(&left).await, 0);
    assert_eq!(chat.database.number("SELECT COUNT(*) FROM games WHERE kind = 'pig'").await, 0);
    assert_eq!(audit(&chat, BOB).await.len(), 1, "the table that she shared is kept");
    assert!(rounds > 2, "only {rounds} moves were made meanwhile");
}

#[tokio::test(flavor = "multi_thread")]
async fn forgetting_that_fails_halfway_says_so_and_can_be_finished() {
    let chat = with_games_of_anns(Database::sqlite(), 250).await;
    let fail = "CREATE TRIGGER fail BEFORE DELETE ON slots BEGIN SELECT RAISE(ABORT, 'no'); END";
    chat.database.execute(fail).await;
    chat.say(ANN, "/pigdice forget").await;
    chat.press(ANN, "Delete").await.whispers("some of your data may be left");
    assert!(chat.database.number("SELECT COUNT(*) FROM games").await < 100);
    chat.database.execute("DROP TRIGGER fail").await;
    chat.say(ANN, "/pigdice forget").await;
    chat.press(ANN, "Delete").await.whispers("are deleted");
}
