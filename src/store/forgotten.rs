//! Who has asked to be forgotten, as keyed hashes.

use std::collections::HashMap;

use futures_util::TryStreamExt;

use super::driver::placeholders;
use super::{
    Connection, DriverResult, Holds, Result, Row, Statement, Store, Stored, Table, schema, sql,
    tables,
};
use crate::fair::HashKey;
use crate::kit::{Moment, PlayerId};

pub const TABLES: &[Table] = &[
    Table { name: "forgotten", holds: Holds::NothingPersonal },
    Table { name: "forgotten_keys", holds: Holds::NothingPersonal },
];

const KEYS: &str = "SELECT hash_key FROM forgotten_keys ORDER BY hash_key";

pub async fn hash_keys(store: &Store, (): ()) -> Result<Vec<HashKey>> {
    store.values(sql!(KEYS)).await
}

pub async fn forgotten_at(store: &Store, player: PlayerId) -> Result<Option<Moment>> {
    let keys = hash_keys(store, ()).await?;
    if keys.is_empty() {
        return Ok(None);
    }
    let hashes = placeholders(1..=keys.len());
    let query = sql!(format!("SELECT MAX(forgotten_at) FROM forgotten WHERE hash IN ({hashes})"));
    store.value(query.with(keys.iter().map(|key| key.hash(player.0).write()))).await
}

pub fn keep_key(key: HashKey) -> Statement {
    sql!("INSERT INTO forgotten_keys (hash_key) VALUES ($1) ON CONFLICT DO NOTHING", key)
}

pub fn keep_hash(hash: String, at: Moment) -> Statement {
    let sql = "INSERT INTO forgotten (hash, forgotten_at) VALUES ($1, $2) ON CONFLICT (hash)
               DO UPDATE SET forgotten_at = $2 WHERE forgotten.forgotten_at < $2";
    sql!(sql, hash, at)
}

/// All that one database knows of them.
#[derive(Default)]
pub struct List {
    keys: Vec<HashKey>,
    times: HashMap<String, Moment>,
}

impl List {
    pub async fn read(connection: &Connection) -> DriverResult<Self> {
        // The database that a restore replaces is never migrated.
        if !schema::table_names(connection).await?.iter().any(|name| name == "forgotten") {
            return Ok(Self::default());
        }
        let (keys, times) = (
            connection.rows(sql!(KEYS)).await?,
            connection.rows(sql!("SELECT * FROM forgotten")).await?,
        );
        let time = |row: &Row| Ok((row.get("hash")?, row.get("forgotten_at")?));
        Ok(Self {
            keys: keys.iter().map(|row| row.get("hash_key")).collect::<DriverResult<_>>()?,
            times: times.iter().map(time).collect::<DriverResult<_>>()?,
        })
    }

    /// Adds itself to the list of an earlier database, and gives those who have come back with that.
    /// Someone who asked before it was made, and then played again, is not among them.
    pub async fn add_to(mut self, earlier: &Connection) -> DriverResult<Vec<(PlayerId, Moment)>> {
        let known = Self::read(earlier).await?.times;
        self.times.retain(|hash, at| known.get(hash) < Some(at));
        earlier.run("BEGIN").await?;
        let hashes = self.times.iter().map(|(hash, &at)| keep_hash(hash.clone(), at));
        for statement in self.keys.iter().copied().map(keep_key).chain(hashes) {
            earlier.rows(statement).await?;
        }
        earlier.run("COMMIT").await?;

        let columns =
            tables().flat_map(|table| table.player_columns().iter().map(|it| (it, table.name)));
        let everyone = columns.map(|(it, table)| {
            format!("SELECT {it} AS player FROM {table} WHERE {it} IS NOT NULL")
        });
        let mut players = earlier.stream(sql!(Vec::from_iter(everyone).join(" UNION "))).await?;
        let mut back = Vec::new();
        while let Some(row) = players.try_next().await? {
            let player: PlayerId = row.get("player")?;
            let times = self.keys.iter().filter_map(|key| self.times.get(&key.hash(player.0)));
            back.extend(times.max().map(|&at| (player, at)));
        }
        Ok(back)
    }
}
