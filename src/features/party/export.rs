//! Parties in an export.

use futures_util::{Stream, TryFutureExt, TryStreamExt, stream};

use super::PartyRecord;
use super::store::{party, select_whole};
use crate::kit::export::Section;
use crate::kit::view::say;
use crate::kit::{GameId, PlayerId};
use crate::store::{Result, Snapshot, sql};

pub const SECTION: Section = Section {
    name: "parties",
    summary: |words, parties| say!(words, "account-export-parties", parties),
};

/// Each is read by itself, or the database would sort all their guests before it gave the first.
pub fn records(from: &Snapshot, player: PlayerId) -> impl Stream<Item = Result<PartyRecord>> {
    let query = "SELECT id FROM party_guests JOIN parties ON id = party
        WHERE player = $1 AND ended_at IS NOT NULL AND rolls <> '' ORDER BY ended_at, id";
    let ids = from.each(sql!(query, player), |row| Ok(row.get::<GameId>("id")?)).try_collect();
    let ids = ids.map_ok(|ids: Vec<_>| stream::iter(ids.into_iter().map(Ok))).try_flatten_stream();
    ids.try_filter_map(move |id| async move {
        let guests: Vec<_> = from.rows(select_whole(id)).try_collect().await?;
        Ok(PartyRecord::of(&party(&guests)?, player))
    })
}
