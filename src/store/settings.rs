//! What each server has chosen.

use super::declaration::{Holds, Table};
use super::driver::Statement;
use super::{Result, Store};
use crate::game::Place;
use crate::game::settings::{Messages, Settings, Write};

pub(super) const TABLES: &[Table] = &[Table { name: "servers", holds: Holds::NothingPersonal }];

impl Store {
    pub async fn settings(&self, server: Place) -> Result<Settings> {
        let query = Statement::new("SELECT messages, language FROM servers WHERE place = $1");
        let Some(row) = self.row(query.number(server.0)).await? else {
            return Ok(Settings::default());
        };
        Ok(Settings {
            messages: row.maybe_parse("messages")?,
            language: row.maybe_parse("language")?,
        })
    }
}

pub(super) fn statements(write: &Write) -> Vec<Statement> {
    vec![match *write {
        Write::Save(server, settings) => {
            let sql = "INSERT INTO servers (place, messages, language) VALUES ($1, $2, $3)
                       ON CONFLICT (place) DO UPDATE SET messages = $2, language = $3";
            about(sql, server, settings)
        }
        Write::Require(server, settings) if settings == Settings::default() => {
            let sql = "SELECT 1 FROM servers
                       WHERE place = $1 AND COALESCE(messages, language) IS NOT NULL";
            Statement::new(sql).number(server.0).must_find_nothing()
        }
        Write::Require(server, settings) => {
            let sql = "SELECT 1 FROM servers WHERE place = $1
                       AND messages IS NOT DISTINCT FROM $2 AND language IS NOT DISTINCT FROM $3";
            about(sql, server, settings).must_find_a_row()
        }
    }]
}

fn about(sql: &'static str, server: Place, Settings { messages, language }: Settings) -> Statement {
    Statement::new(sql)
        .number(server.0)
        .maybe_text(messages.map(Messages::name))
        .maybe_text(language)
}
