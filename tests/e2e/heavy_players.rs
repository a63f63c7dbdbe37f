//! One player's large requests, which must cost the others nothing.

use crate::audit::audit;
use crate::chat::{ANN, BOB, CY, Chat, SEED};
use crate::database::{Database, on_both_databases};
use crate::discord::Interaction;

on_both_databases!(
    a_player_with_very_many_games_is_forgotten_while_others_play,
    a_forget_that_was_cut_off_is_finished_after_a_restart,
    a_second_press_during_a_long_forget_is_told_the_truth,
    an_export_too_large_for_discord_is_left_to_the_host_and_shows_one_moment,
);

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

async fn left_of_ann(chat: &Chat) -> i64 {
    let ann = ANN.id;
    let left = format!(
        "SELECT (SELECT COUNT(*) FROM seats WHERE player = {ann} OR name = 'Ann')
              + (SELECT COUNT(*) FROM slots WHERE player = {ann})
              + (SELECT COUNT(*) FROM games WHERE kind = 'pig') + (SELECT COUNT(*) FROM forgetting)"
    );
    chat.database.number(&left).await
}

/// Makes the last step of a forget fail, after the earlier ones have been stored.
async fn break_last_step(chat: &Chat) {
    let trigger = match chat.database.is_postgres() {
        true => {
            "CREATE FUNCTION fail() RETURNS trigger LANGUAGE plpgsql AS $$ BEGIN RAISE 'no'; END $$;
             CREATE TRIGGER fail BEFORE DELETE ON slots FOR EACH ROW EXECUTE FUNCTION fail()"
        }
        false => "CREATE TRIGGER fail BEFORE DELETE ON slots BEGIN SELECT RAISE(ABORT, 'no'); END",
    };
    chat.database.execute(trigger).await;
}

async fn mend_last_step(chat: &Chat) {
    let table = if chat.database.is_postgres() { "ON slots" } else { "" };
    chat.database.execute(&format!("DROP TRIGGER fail {table}")).await;
}

async fn a_player_with_very_many_games_is_forgotten_while_others_play(database: Database) {
    let chat = with_games_of_anns(database, many_games()).await;
    let question = chat.say(ANN, "/pigdice forget").await.last();
    let (delete, round) = (chat.click(ANN, &question, "Delete"), chat.command(CY, "/dice round"));
    let [deleted, played] = chat.at_once([delete.clone(), round.clone()]).await;
    deleted.whispers("deleted");
    played.shows("Round 1");
    let done_at = |it: &Interaction| chat.bot.log().find(&format!("done id={}", it.id));
    assert!(done_at(&round) < done_at(&delete), "the round waited for all the steps");
    assert_eq!(left_of_ann(&chat).await, 0);
    assert_eq!(audit(&chat, BOB).await.len(), 1, "the table that she shared is kept");
}

async fn a_forget_that_was_cut_off_is_finished_after_a_restart(database: Database) {
    let mut chat = with_games_of_anns(database, 250).await;
    break_last_step(&chat).await;
    let question = chat.say(ANN, "/pigdice forget").await.last();
    chat.press(ANN, "Delete").await.whispers("some of your data may be left");
    assert!(chat.database.number("SELECT COUNT(*) FROM games").await < 100);
    chat.send(chat.click(ANN, &question, "Cancel")).await.whispers("cannot be cancelled");

    chat.bot.kill();
    mend_last_step(&chat).await;
    chat.kill_and_restart().await;
    chat.bot.logs("a request that was broken off is finished").await;
    assert_eq!(left_of_ann(&chat).await, 0);
    chat.send(chat.click(ANN, &question, "Cancel")).await.whispers("already deleted");
}

async fn a_second_press_during_a_long_forget_is_told_the_truth(database: Database) {
    let chat = with_games_of_anns(database, many_games()).await;
    let question = chat.say(ANN, "/pigdice forget").await.last();
    let presses = ["Delete", "Delete", "Cancel"].map(|label| chat.click(ANN, &question, label));
    for seen in chat.at_once(presses).await {
        let answer = seen.text();
        assert!(["are deleted", "already"].iter().any(|words| answer.contains(words)), "{answer}");
    }
    assert_eq!(left_of_ann(&chat).await, 0);
}

async fn an_export_too_large_for_discord_is_left_to_the_host_and_shows_one_moment(
    database: Database,
) {
    use std::io::Read;

    let chat = with_games_of_anns(database, 300).await;
    let long_salts =
        format!("UPDATE games SET salt = '{}' WHERE moves = '0:42331b 1:q'", "x".repeat(100_000));
    chat.database.execute(&long_salts).await;
    let refusal = chat.say(ANN, "/pigdice export").await.whispers("too large for Discord");
    assert!(refusal.whispers(&format!("export --user {}", ANN.id)).last().files.is_empty());

    // It is written as it is read, so it waits here, long before it comes to the daily five.
    let mut export = chat.program();
    export.args(["export", "--user", &ANN.id.to_string()]).stdout(std::process::Stdio::piped());
    let mut export = export.spawn().unwrap();
    export.stdout.as_mut().unwrap().read_exact(&mut [0]).unwrap();
    chat.database
        .execute(&format!("INSERT INTO daily_answers VALUES ({}, 1, 'roll')", ANN.id))
        .await;
    let text = String::from_utf8(export.wait_with_output().unwrap().stdout).unwrap();
    assert!(text.len() > 30_000_000 && text.ends_with("\"daily\": [\n], \"training\": [\n]}\n"));
}
