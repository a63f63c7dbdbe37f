//! Which results have been shared. It is a column of `games`, so it goes when they do.

use super::driver::Statement;
use super::{Result, Store, fill};
use crate::game::share::{Facts, Write};
use crate::game::{GameId, Moment};

pub(super) async fn load(store: &Store, facts: &mut Facts) -> Result<usize> {
    fill(&mut facts.shared_at, |game| shared_at(store, game)).await
}

async fn shared_at(store: &Store, game: GameId) -> Result<Option<Moment>> {
    let query = Statement::new("SELECT shared_at FROM games WHERE id = $1").text(game);
    let Some(row) = store.row(query).await? else { return Ok(None) };
    Ok(row.maybe_number("shared_at")?.map(Moment))
}

pub(super) fn statements(&Write(game, at): &Write) -> Vec<Statement> {
    let sql = "UPDATE games SET shared_at = $2 WHERE id = $1 AND shared_at IS NULL";
    vec![Statement::new(sql).text(game).number(at.0).must_change_a_row()]
}
