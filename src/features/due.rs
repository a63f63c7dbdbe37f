//! What is due, though no player asks for it.

use crate::features::subjects::Subject;
use crate::features::{Ask, account, daily, night, party, table};
use crate::kit::{Moment, PlayerId};
use crate::store::{Result, Statement, Store, sql};

/// Updates, each with a `WHERE`, for what runs in a backup on a seed that may since have been revealed.
pub const AFTER_A_RESTORE: &[&str] = &[party::store::UNRANK_RUNNING];

/// What players asked for that takes several steps, and has some left.
pub async fn unfinished(store: &Store) -> Result<Vec<(PlayerId, Ask)>> {
    let players = store.values(sql!("SELECT player FROM forgetting")).await?.into_iter();
    Ok(players.map(|it| (it, account::Ask::ConfirmForget(it).into())).collect())
}

/// What goes on by itself, and has been left without a keeper for too long.
pub async fn neglected(store: &Store, now: Moment) -> Result<Vec<Subject>> {
    Ok(party::store::neglected(store, now).await?.into_iter().map(Subject::Party).collect())
}

/// Some of the subjects that are owed a call which no player's request will bring about. `None` if
/// there will be no such subject until someone asks for one.
pub async fn unasked(store: &Store, now: Moment, most: u64) -> Result<Option<Vec<Subject>>> {
    let nights = night::store::due(store, now, most).await?;
    let posts = daily::store::due_posts(store, now, most).await?;
    let may_be_any = nights.is_some() || posts.is_some();
    // A night cannot wait, so they come first.
    let nights = nights.into_iter().flatten().map(Subject::Night);
    let all = nights.chain(posts.into_iter().flatten().map(Subject::DailyPost));
    Ok(may_be_any.then(|| all.take(most as usize).collect()))
}

/// Drops what mattered only until then.
pub fn prune(before: Moment) -> Vec<Statement> {
    vec![table::store::prune(before)]
}
