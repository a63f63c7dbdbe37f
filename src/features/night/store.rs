//! Each server's game night.

use super::invitation::Invitation;
use super::{Days, Night, Plan, Schedule};
pub use super::{Facts, Write};
use crate::kit::{GameId, Moment, Place, RequestId};
use crate::store::{Holds, Result, Row, Statement, Store, Table, loads, sql, texts, values};

pub const TABLES: &[Table] = &[Table { name: "game_nights", holds: Holds::NothingPersonal }];

texts!(Days);

loads!(night);

async fn night(store: &Store, place: Place) -> Result<Option<Night>> {
    store.one(sql!("SELECT * FROM game_nights WHERE place = $1", place), decode).await
}

fn decode(row: &Row) -> Result<Night> {
    let (message, post_until) = (row.get("message")?, row.get("post_until")?);
    let party = row.get::<Option<GameId>>("party")?;
    Ok(Night {
        revision: row.get("revision")?,
        is_on: row.get("is_on")?,
        plan: Plan {
            schedule: Schedule { days: row.get("days")?, time: row.get("starts_at")? },
            role: row.get("role")?,
            pace: row.get("seconds")?,
            channel: row.get("channel")?,
            kind: row.get("channel_kind")?,
            language: row.get("language")?,
        },
        last_start: row.get("last_start")?,
        look_at: row.get("look_at")?,
        empty_nights: row.get("empty_nights")?,
        obstacle: row.get("obstacle")?,
        invitation: party.map(|party| Invitation { party, message, post_until }),
    })
}

/// The first of those that are due a look. `None` if no server has one to come.
pub async fn due(store: &Store, now: Moment, most: u64) -> Result<Option<Vec<Place>>> {
    if !store.finds(sql!("SELECT place FROM game_nights WHERE look_at IS NOT NULL LIMIT 1")).await?
    {
        return Ok(None);
    }
    let query =
        "SELECT place FROM game_nights WHERE look_at <= $1 ORDER BY look_at, place LIMIT $2";
    store.values(sql!(query, now, most)).await.map(Some)
}

pub fn statements(write: &Write, _: RequestId) -> Vec<Statement> {
    vec![match *write {
        Write::Save(place, night) => save(place, night),
        Write::Wake(place) => {
            let sql = "UPDATE game_nights SET empty_nights = 0, look_at = COALESCE(look_at, 0),
                       revision = revision + 1 WHERE place = $1 AND empty_nights > 0";
            sql!(sql, place)
        }
        Write::LookAgain(place) => {
            let sql =
                "UPDATE game_nights SET look_at = 0, revision = revision + 1 WHERE place = $1";
            sql!(sql, place)
        }
    }]
}

fn save(place: Place, night @ Night { plan, invitation, .. }: Night) -> Statement {
    let sql = "INSERT INTO game_nights (place, revision, is_on, days, starts_at, role, seconds, channel,
            channel_kind, language, last_start, look_at, empty_nights, obstacle, party, message, post_until)
        VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11, $12, $13, $14, $15, $16, $17)
        ON CONFLICT (place) DO UPDATE SET revision = $2, is_on = $3, days = $4, starts_at = $5, role = $6,
            seconds = $7, channel = $8, channel_kind = $9, language = $10, last_start = $11, look_at = $12,
            empty_nights = $13, obstacle = $14, party = $15, message = $16, post_until = $17
        WHERE game_nights.revision + 1 = $2";
    sql!(sql, place, night.revision, night.is_on, plan.schedule.days, plan.schedule.time)
        .with(values![plan.role, plan.pace, plan.channel, plan.kind, plan.language])
        .with(values![night.last_start, night.look_at, night.empty_nights, night.obstacle])
        .with(values![invitation.map(|it| it.party), invitation.and_then(|it| it.message)])
        .with(values![invitation.and_then(|it| it.post_until)])
        .must_change_a_row()
}
