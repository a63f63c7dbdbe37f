//! Who has asked to be forgotten, as keyed hashes.

use super::driver::placeholders;
use super::{Holds, Result, Statement, Store, Stored, Table, sql};
use crate::fair::HashKey;
use crate::game::{Moment, PlayerId};

pub(super) const TABLES: &[Table] = &[
    Table { name: "forgotten", holds: Holds::NothingPersonal },
    Table { name: "forgotten_keys", holds: Holds::NothingPersonal },
];

const KEYS: &str = "SELECT hash_key FROM forgotten_keys ORDER BY hash_key";

pub(super) async fn hash_keys(store: &Store, (): ()) -> Result<Vec<HashKey>> {
    store.values(sql!(KEYS)).await
}

pub(super) async fn forgotten_at(store: &Store, player: PlayerId) -> Result<Option<Moment>> {
    let keys = hash_keys(store, ()).await?;
    if keys.is_empty() {
        return Ok(None);
    }
    let hashes = placeholders(1..=keys.len());
    let query = sql!(format!("SELECT MAX(forgotten_at) FROM forgotten WHERE hash IN ({hashes})"));
    store.value(query.with(keys.iter().map(|key| key.hash(player.0).write()))).await
}

pub(super) fn keep_key(key: HashKey) -> Statement {
    sql!("INSERT INTO forgotten_keys (hash_key) VALUES ($1) ON CONFLICT DO NOTHING", key)
}

pub(super) fn keep_hash(hash: String, at: Moment) -> Statement {
    let sql = "INSERT INTO forgotten (hash, forgotten_at) VALUES ($1, $2) ON CONFLICT (hash)
               DO UPDATE SET forgotten_at = $2 WHERE forgotten.forgotten_at < $2";
    sql!(sql, hash, at)
}
