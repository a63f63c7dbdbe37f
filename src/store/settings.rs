//! What each server has chosen.

use super::{Holds, Result, Row, Statement, Store, Table, sql};
use crate::kit::Place;
use crate::kit::settings::{Calendar, Settings, Write};

pub const TABLES: &[Table] = &[Table { name: "servers", holds: Holds::NothingPersonal }];

impl Store {
    pub async fn settings(&self, server: Place) -> Result<Settings> {
        let query = sql!(
            "SELECT messages, language, zone, day_turns_at FROM servers WHERE place = $1",
            server
        );
        let settings = |row: &Row| {
            let calendar = Calendar { zone: row.get("zone")?, turns_at: row.get("day_turns_at")? };
            Ok(Settings {
                messages: row.get("messages")?,
                language: row.get("language")?,
                calendar,
            })
        };
        Ok(self.one(query, settings).await?.unwrap_or_default())
    }
}

pub fn statements(write: &Write) -> Vec<Statement> {
    let (&Write::Save(server, settings) | &Write::Require(server, settings)) = write;
    let Settings { messages, language, calendar: Calendar { zone, turns_at } } = settings;
    let about = |sql: &'static str| sql!(sql, server, messages, language, zone, turns_at);
    vec![match write {
        Write::Save(..) => about(
            "INSERT INTO servers (place, messages, language, zone, day_turns_at) VALUES ($1, $2, $3, $4, $5)
             ON CONFLICT (place) DO UPDATE SET messages = $2, language = $3, zone = $4, day_turns_at = $5",
        ),
        Write::Require(..) if settings == Settings::default() => {
            let sql = "SELECT 1 FROM servers WHERE place = $1
                       AND (COALESCE(messages, language) IS NOT NULL OR zone <> 'UTC' OR day_turns_at <> 0)";
            sql!(sql, server).must_find_nothing()
        }
        Write::Require(..) => about(
            "SELECT 1 FROM servers WHERE place = $1 AND messages IS NOT DISTINCT FROM $2
             AND language IS NOT DISTINCT FROM $3 AND zone = $4 AND day_turns_at = $5",
        )
        .must_find_a_row(),
    }]
}
