//! What a backup must not bring back.

use crate::chat::{ANN, BOB, CY, Chat, hashes, stranger};
use crate::database::{Database, on_both_databases};
use crate::process::Process;
use crate::tables::duel;

on_both_databases!(seeds_from_a_backup_win_no_rank);

const UNRANKED: &str = "counts for no leaderboard";

/// Goes on from a backup in a new database of the same kind.
async fn move_to_a_backup(chat: &mut Chat) {
    let copy = match chat.database.is_postgres() {
        true => Database::postgres().await,
        false => Database::sqlite(),
    };
    assert!(chat.run(&["backup", &copy.url]).status.success());
    chat.bot.kill();
    chat.database = copy;
    chat.bot = Process::ready(&mut chat.program()).await;
}

async fn seeds_from_a_backup_win_no_rank(database: Database) {
    let mut chat = Chat::open(database).await;
    let promises = async |chat: &Chat| hashes(&chat.say(CY, "/pigdice fair").await.text());
    let promised = promises(&chat).await;
    chat.say(ANN, "/pig start").await;
    duel(&chat, [BOB, stranger(1)]).await;
    chat.say(CY, "/pig party").await;
    move_to_a_backup(&mut chat).await;
    let anew = promises(&chat).await;
    assert!(anew.len() == 2 && anew.iter().all(|it| !promised.contains(it)));

    for player in [ANN, BOB] {
        chat.give_up(player).await.shows(UNRANKED);
    }
    assert_eq!(chat.database.number("SELECT COUNT(*) FROM standings").await, 0);
    assert_eq!(chat.database.number("SELECT restored FROM parties").await, 1);

    // Only the first start on a backup does this.
    chat.say(ANN, "/pig start").await;
    chat.kill_and_restart().await;
    assert_eq!(promises(&chat).await, anew);
    assert!(!chat.give_up(ANN).await.text().contains(UNRANKED));

    // The restored game lies among her last five, and is left out of their mean.
    let move_up = "UPDATE grades SET thrown = 0, ended_by = (SELECT MAX(ended_by) FROM grades) + 1
                   WHERE game IN (SELECT id FROM games WHERE restored = 1)";
    chat.database.execute(move_up).await;
    for _ in 0..4 {
        chat.say(ANN, "/pig start").await;
        chat.give_up(ANN).await;
    }
    let skill = "SELECT -score FROM standings WHERE ranking = 'skill' AND period = 0";
    let mean = "SELECT CAST(SUM(thrown) AS BIGINT) / 5 FROM grades";
    assert_eq!(chat.database.number(skill).await, chat.database.number(mean).await);
}
