//! What each server has chosen.

use super::{Holds, Result, Row, Statement, Store, Table, sql};
use crate::kit::Place;
use crate::kit::settings::{Settings, Write};

pub const TABLES: &[Table] = &[Table { name: "servers", holds: Holds::NothingPersonal }];

impl Store {
    pub async fn settings(&self, server: Place) -> Result<Settings> {
        let query = sql!("SELECT messages, language FROM servers WHERE place = $1", server);
        let settings = |row: &Row| {
            Ok(Settings { messages: row.get("messages")?, language: row.get("language")? })
        };
        Ok(self.one(query, settings).await?.unwrap_or_default())
    }
}

pub fn statements(write: &Write) -> Vec<Statement> {
    vec![match *write {
        Write::Save(server, Settings { messages, language }) => {
            let sql = "INSERT INTO servers (place, messages, language) VALUES ($1, $2, $3)
                       ON CONFLICT (place) DO UPDATE SET messages = $2, language = $3";
            sql!(sql, server, messages, language)
        }
        Write::Require(server, Settings { messages: None, language: None }) => {
            let sql = "SELECT 1 FROM servers
                       WHERE place = $1 AND COALESCE(messages, language) IS NOT NULL";
            sql!(sql, server).must_find_nothing()
        }
        Write::Require(server, Settings { messages, language }) => {
            let sql = "SELECT 1 FROM servers WHERE place = $1
                       AND messages IS NOT DISTINCT FROM $2 AND language IS NOT DISTINCT FROM $3";
            sql!(sql, server, messages, language).must_find_a_row()
        }
    }]
}
