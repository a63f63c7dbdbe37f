//! Erasing players from the host's side, just as their own `/pigdice forget` would.

use std::sync::Arc;

use super::{Ended, Exit, data, say};
use crate::bot::host::{Host, Open};
use crate::discord::{first_id_at, machine_time};
use crate::features::{Outcome, account};
use crate::kit::{Moment, Name, Player, PlayerId, Request, RequestId};
use crate::solver::Solver;
use crate::store::Store;

pub async fn forget(user: u64) -> Ended {
    let database = data::existing_database().await?;
    let store = Store::open(&database).await.map_err(|error| data::unusable(&database, &error))?;
    match erase(store, &[(PlayerId(user), machine_time())]).await? {
        0 => say(format_args!("Nothing is stored about {user} in {database}.")),
        _ => say(format_args!("Erased {user} from {database}.")),
    }
}

/// Each comes with the moment at which they asked. Closes the store, and counts those who were in it.
pub async fn erase(store: Store, players: &[(PlayerId, Moment)]) -> Result<usize, Exit> {
    let (host, mut erased) = (Host::new(store.clone(), Arc::new(Solver::standard())), 0);
    for (request, &(id, at)) in (first_id_at(machine_time()).0..).zip(players) {
        let (player, ask) = (Player { id, name: Name::new("") }, account::Ask::ConfirmForget(id));
        let request = Request::in_private(RequestId(request), at, player, ask.into());
        let outcome = host.handle(&request, &Open).await.map_err(|_| {
            Exit::Failed("the database failed before all was erased. Run pigdice doctor, and then this again".into())
        })?;
        erased += usize::from(matches!(outcome, Outcome::Account(account::Outcome::Forgotten(_))));
    }
    store.close().await;
    Ok(erased)
}
