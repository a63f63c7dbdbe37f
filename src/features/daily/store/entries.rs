//! Who plays a day's five in which server.

use super::posts;
use crate::features::daily::Attempt;
use crate::features::daily::digest::Finisher;
use crate::features::daily::here::{Group, Here, Mark};
use crate::features::stats::store::{LAST_RESET, NAME_OF_OWN};
use crate::kit::question::Answer;
use crate::kit::{Place, PlayerId};
use crate::store::{Result, Row, Statement, Store, sql};

pub async fn groups(store: &Store, here: Here) -> Result<Vec<Group>> {
    let query = format!(
        "SELECT mark, answers, COUNT(*) AS players FROM daily_entries WHERE place = $1
         AND era = {LAST_RESET} AND day = $2 AND player IS DISTINCT FROM $3 GROUP BY mark, answers"
    );
    let group = |row: &Row| {
        let answers = row.get::<Option<_>>("answers")?.unwrap_or_default();
        Ok(Group { answers, mark: row.get("mark")?, players: row.get("players")? })
    };
    store.all(sql!(query, here.place, here.day, here.without), group).await
}

pub async fn finishers(
    store: &Store,
    (here, mark, most): (Here, Mark, usize),
) -> Result<Vec<Finisher>> {
    let query = format!(
        "SELECT streak, {NAME_OF_OWN} AS name FROM (SELECT player, place, streak FROM daily_entries
             WHERE place = $1 AND era = {LAST_RESET} AND day = $2 AND mark = $3
             ORDER BY streak DESC, player LIMIT $4) AS own ORDER BY streak DESC, player"
    );
    let finisher = |row: &Row| Ok(Finisher { name: row.get("name")?, streak: row.get("streak")? });
    store.all(sql!(query, here.place, here.day, mark, most), finisher).await
}

pub async fn mark(store: &Store, (place, of): (Place, Attempt)) -> Result<Option<Mark>> {
    let query = format!(
        "SELECT mark FROM daily_entries
         WHERE place = $1 AND era = {LAST_RESET} AND player = $2 AND day = $3 AND mark IS NOT NULL"
    );
    store.value(sql!(query, place, of.player, of.day)).await
}

pub fn enter(Attempt { player, day }: Attempt, place: Place) -> Vec<Statement> {
    // Another server's yesterday can be so far behind.
    let older = sql!("DELETE FROM daily_entries WHERE player = $1 AND day + 4 < $2", player, day);
    let insert = format!(
        "INSERT INTO daily_entries (place, player, day, era) VALUES ($1, $2, $3, {LAST_RESET})
         ON CONFLICT (player, day, place) DO UPDATE SET era = excluded.era, mark = NULL
         WHERE daily_entries.era <> excluded.era"
    );
    vec![older, sql!(insert, place, player, day), posts::played_on(place, day.number())]
}

pub fn update(of: Attempt, all: Vec<Answer>, mark: Option<Mark>, streak: u64) -> Vec<Statement> {
    let news = "UPDATE daily_posts SET changes = changes + 1 WHERE place IN (SELECT place
                FROM daily_entries WHERE player = $1 AND day = $2 AND mark IS DISTINCT FROM $3)";
    let news = mark.map(|mark| sql!(news, of.player, of.day, mark).must_get_its_turn());
    let update = "UPDATE daily_entries SET mark = $3, answers = $4, streak = $5
                  WHERE player = $1 AND day = $2";
    news.into_iter().chain([sql!(update, of.player, of.day, mark, all, streak)]).collect()
}

/// For a removal, or with no player for a reset, which hides the entries by itself.
pub fn clear(place: Place, player: Option<PlayerId>) -> Vec<Statement> {
    let news = sql!("UPDATE daily_posts SET changes = changes + 1 WHERE place = $1", place);
    let delete = sql!("DELETE FROM daily_entries WHERE place = $1 AND player = $2", place, player);
    [news.must_get_its_turn()].into_iter().chain(player.map(|_| delete)).collect()
}
