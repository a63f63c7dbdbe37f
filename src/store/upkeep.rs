//! What the bot stores and reads for itself, and not for a player.

use super::declaration::{Holds, Table};
use super::driver::Statement;
use super::{Result, Store, daily, party, table};
use crate::game::timed::Subject;
use crate::game::{Ask, Moment, Place, PlayerId, RequestId, account};

pub(super) const TABLES: &[Table] = &[
    Table { name: "handled", holds: Holds::NothingPersonal },
    Table { name: "notes", holds: Holds::NothingPersonal },
];

/// Few enough that moves do not notice.
const PRUNE_AT_ONCE: u64 = 2_000;

pub struct Upkeep<'a>(pub(super) &'a Store);

impl Upkeep<'_> {
    /// Something that the bot remembers between runs.
    pub async fn note(&self, name: &str) -> Result<Option<String>> {
        let query = Statement::new("SELECT value FROM notes WHERE name = $1").text(name);
        Ok(self.0.row(query).await?.map(|row| row.parse("value")).transpose()?)
    }

    pub async fn set_note(&self, name: &str, value: &str) -> Result<()> {
        let sql = "INSERT INTO notes (name, value) VALUES ($1, $2)
                   ON CONFLICT (name) DO UPDATE SET value = $2";
        self.0.write(vec![Statement::new(sql).text(name).text(value)], false).await
    }

    /// Tells other processes that this one shows the request's move. It is a conflict if the
    /// request made none.
    pub async fn take_over(&self, request: RequestId) -> Result<()> {
        let mark = Statement::new("UPDATE handled SET taken_over = 1 WHERE request = $1");
        self.0.write(vec![mark.number(request.0).must_change_a_row()], false).await
    }

    pub async fn is_taken_over(&self, request: RequestId) -> Result<bool> {
        let query =
            Statement::new("SELECT request FROM handled WHERE request = $1 AND taken_over = 1");
        Ok(self.0.row(query.number(request.0)).await?.is_some())
    }

    /// What players asked for that takes several steps, and has some left.
    pub async fn unfinished(&self) -> Result<Vec<(PlayerId, Ask)>> {
        let rows = self.0.rows(Statement::new("SELECT player FROM forgetting")).await?;
        let players = rows.iter().map(|row| Ok(PlayerId(row.number("player")?)));
        players.map(|it| it.map(|it| (it, account::Ask::ConfirmForget(it).into()))).collect()
    }

    /// What goes on by itself, and has been left without a keeper for too long.
    pub async fn neglected(&self, now: Moment) -> Result<Vec<Subject>> {
        Ok(party::neglected(self.0, now).await?.into_iter().map(Subject::Party).collect())
    }

    /// Some of the servers whose daily post is due a call. `None` if no server has one.
    pub async fn due_posts(&self, now: Moment, most: u64) -> Result<Option<Vec<Place>>> {
        daily::due_posts(self.0, now, most).await
    }

    /// Drops the marks of requests, and the pings, that are too old to matter.
    pub async fn prune(&self, before: RequestId, its_time: Moment) -> Result<()> {
        const OLD: &str =
            "SELECT request FROM handled WHERE request < $1 ORDER BY request LIMIT $2";
        let some = |sql: String, most: u64| Statement::new(sql).number(before.0).number(most);
        while self.0.row(some(OLD.into(), 1)).await?.is_some() {
            let delete = format!("DELETE FROM handled WHERE request IN ({OLD})");
            self.0.write(vec![some(delete, PRUNE_AT_ONCE)], false).await?;
        }
        self.0.write(vec![table::prune(its_time)], false).await
    }

    pub async fn count_live_games(&self) -> Result<u64> {
        let query =
            "SELECT COUNT(DISTINCT live_game) AS live FROM slots WHERE live_game IS NOT NULL";
        Ok(self.0.row(Statement::new(query)).await?.map_or(Ok(0), |row| row.number("live"))?)
    }
}
