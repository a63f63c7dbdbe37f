//! What is due, though no player asks for it.

use crate::features::{Ask, account, daily, party, table};
use crate::kit::timed::Subject;
use crate::kit::{Moment, Place, PlayerId};
use crate::store::{Result, Statement, Store, sql};

/// What players asked for that takes several steps, and has some left.
pub async fn unfinished(store: &Store) -> Result<Vec<(PlayerId, Ask)>> {
    let players = store.values(sql!("SELECT player FROM forgetting")).await?.into_iter();
    Ok(players.map(|it| (it, account::Ask::ConfirmForget(it).into())).collect())
}

/// What goes on by itself, and has been left without a keeper for too long.
pub async fn neglected(store: &Store, now: Moment) -> Result<Vec<Subject>> {
    Ok(party::store::neglected(store, now).await?.into_iter().map(Subject::Party).collect())
}

/// Some of the servers whose daily post is due a call. `None` if no server has one.
pub async fn posts(store: &Store, now: Moment, most: u64) -> Result<Option<Vec<Place>>> {
    daily::store::due_posts(store, now, most).await
}

/// Drops what mattered only until then.
pub fn prune(before: Moment) -> Vec<Statement> {
    vec![table::store::prune(before)]
}
