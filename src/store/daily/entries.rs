//! Who plays a day's five in which server.

use super::{about, answers, posts, words};
use crate::game::daily::Attempt;
use crate::game::daily::digest::{Finisher, NAMED_FOR_A_MARK};
use crate::game::daily::here::{Group, Here, Mark};
use crate::game::question::Answer;
use crate::game::{Name, Place, PlayerId};
use crate::store::driver::{Row, Statement};
use crate::store::stats::{last_reset, name_of_own};
use crate::store::{Result, Store};

fn code(Mark { right, star }: Mark) -> u64 {
    2 * right + u64::from(star)
}

pub(super) async fn groups(store: &Store, here: Here) -> Result<Vec<Group>> {
    let sql = concat!(
        "SELECT mark, answers, COUNT(*) AS players FROM daily_entries WHERE place = $1 AND era = ",
        last_reset!(),
        " AND day = $2 AND player IS DISTINCT FROM $3 GROUP BY mark, answers"
    );
    let query = Statement::new(sql).number(here.place.0).number(here.day.number());
    let rows = store.rows(query.number(here.without.map(|player| player.0))).await?;
    let group = |row: &Row| {
        let mark =
            row.maybe_number("mark")?.map(|code| Mark { right: code / 2, star: code % 2 == 1 });
        Ok(Group { answers: answers(row)?, mark, players: row.number("players")? })
    };
    rows.iter().map(group).collect()
}

pub(super) async fn finishers(store: &Store, (here, mark): (Here, Mark)) -> Result<Vec<Finisher>> {
    let sql = concat!(
        "SELECT streak, ",
        name_of_own!(),
        " AS name FROM (SELECT player, place, streak FROM daily_entries WHERE place = $1 AND era = ",
        last_reset!(),
        " AND day = $2 AND mark = $3 ORDER BY streak DESC, player LIMIT $4) AS own
         ORDER BY streak DESC, player"
    );
    let query = Statement::new(sql).number(here.place.0).number(here.day.number());
    let rows = store.rows(query.number(code(mark)).number(NAMED_FOR_A_MARK)).await?;
    let finisher = |row: &Row| {
        let name = Name::new(row.maybe_text("name")?.unwrap_or_default());
        Ok(Finisher { name, streak: row.number("streak")? })
    };
    rows.iter().map(finisher).collect()
}

pub(super) fn enter(attempt: Attempt, place: Place) -> Vec<Statement> {
    let sql = concat!(
        "INSERT INTO daily_entries (place, player, day, era) VALUES ($1, $2, $3, ",
        last_reset!(),
        ") ON CONFLICT (player, day, place) DO UPDATE SET era = excluded.era, mark = NULL
         WHERE daily_entries.era <> excluded.era"
    );
    let day = attempt.day.number();
    vec![
        about("DELETE FROM daily_entries WHERE player = $1 AND day + 1 < $2", attempt),
        Statement::new(sql).number(place.0).number(attempt.player.0).number(day),
        posts::played_on(place, day),
    ]
}

pub(super) fn update(
    attempt: Attempt,
    answers: &[Answer],
    mark: Option<Mark>,
    streak: u64,
) -> Vec<Statement> {
    let news = "UPDATE daily_posts SET changes = changes + 1 WHERE place IN (SELECT place
                FROM daily_entries WHERE player = $1 AND day = $2 AND mark IS DISTINCT FROM $3)";
    let news = mark.map(|mark| about(news, attempt).number(code(mark)).must_get_its_turn());
    let sql = "UPDATE daily_entries SET mark = $3, answers = $4, streak = $5
               WHERE player = $1 AND day = $2";
    let update = about(sql, attempt).number(mark.map(code)).text(words(answers)).number(streak);
    news.into_iter().chain([update]).collect()
}

/// For a removal, or with no player for a reset, which hides the entries by itself.
pub fn clear(place: Place, player: Option<PlayerId>) -> Vec<Statement> {
    let news = Statement::new("UPDATE daily_posts SET changes = changes + 1 WHERE place = $1");
    let delete = Statement::new("DELETE FROM daily_entries WHERE place = $1 AND player = $2");
    let delete = player.map(|player| delete.number(place.0).number(player.0));
    [news.number(place.0).must_get_its_turn()].into_iter().chain(delete).collect()
}
