//! Parties and their guests, as they are read.

mod writes;

use futures_util::TryStreamExt;
pub(super) use writes::statements;

use super::declaration::{Holds, Table};
use super::driver::{Connection, Row, Statement};
use super::{Error, Result, Store, read_wanted, schema};
use crate::game::party::{
    Facts, Glance, Guest, LONGEST_WAIT, Outline, Pace, PartyGame, PartyRecord, Phase, Viewpoint,
};
use crate::game::stats::PartyTally;
use crate::game::{Channel, GameId, Header, Moment, Name, Place, Player, PlayerId, RequestId};
use crate::rules::party::Round;
use crate::rules::pig::Face;

pub(super) const TABLES: &[Table] = &[
    // A party in which nobody else is left goes whole, and the others keep an anonymous guest.
    Table {
        name: "parties",
        holds: Holds::Anonymised {
            column: None,
            erase: &[
                // The lock orders this against the party's end, and against another guest's leaving.
                "UPDATE parties SET seconds = seconds
                 WHERE id IN (SELECT party FROM party_guests WHERE player = $1)",
                "DELETE FROM parties WHERE id IN (SELECT party FROM party_guests WHERE player = $1)
                 AND NOT EXISTS (SELECT 1 FROM party_guests WHERE party = parties.id AND player <> $1)",
            ],
        },
    },
    Table {
        name: "party_guests",
        holds: Holds::Anonymised {
            column: Some("player"),
            erase: &[
                "DELETE FROM party_guests WHERE party IN (SELECT party FROM party_guests own
                     WHERE player = $1 AND NOT EXISTS (SELECT 1 FROM parties WHERE id = own.party))",
                "UPDATE party_guests SET player = NULL, name = NULL WHERE player = $1",
            ],
        },
    },
];

const PHASES: [(Phase, &str); 4] = [
    (Phase::Resting, "resting"),
    (Phase::Rolling, "rolling"),
    (Phase::Finished, "finished"),
    (Phase::Abandoned, "abandoned"),
];

/// A query with the columns of a party `p` and of a guest `g`, followed by the given text.
macro_rules! select {
    ($rest:literal) => {
        Statement::new(concat!(
            "SELECT p.id, p.place, p.channel, p.language, p.seconds, p.seed, p.salt, p.opened_by,
                 p.opened_at, p.revision, p.phase, p.rolls, p.keeper, p.moved_at,
                 g.joined_by, g.player, g.name, g.score, g.holds, g.held_at ",
            $rest
        ))
    };
}

pub(super) async fn load(store: &Store, facts: &mut Facts) -> Result<usize> {
    read_wanted!(store, facts, { in_channel: in_channel, whole: whole, glance: glance, tally: tally })
}

async fn in_channel(store: &Store, channel: Channel) -> Result<Option<GameId>> {
    let query = Statement::new("SELECT id FROM parties WHERE channel = $1 AND ended_at IS NULL");
    Ok(store.row(query.number(channel.0)).await?.map(|row| row.parse("id")).transpose()?)
}

async fn whole(store: &Store, id: GameId) -> Result<Option<PartyGame>> {
    let query = select!(
        "FROM parties p JOIN party_guests g ON g.party = p.id WHERE p.id = $1 ORDER BY g.joined_by"
    );
    let rows = store.rows(query.text(id)).await?;
    (!rows.is_empty()).then(|| party(&rows)).transpose()
}

async fn glance(store: &Store, from: Viewpoint) -> Result<Option<Glance>> {
    let query = select!(
        ", (SELECT COUNT(*) FROM party_guests
            WHERE party = $1 AND score > COALESCE(g.score, 0) + $3 * p.stake) AS ahead,
           CASE WHEN $3 = 0 OR g.party IS NULL
               THEN (SELECT COUNT(*) FROM party_guests WHERE party = $1) END AS players
         FROM parties p LEFT JOIN party_guests g ON g.party = p.id AND g.player = $2 WHERE p.id = $1"
    );
    let query = query.text(from.party).number(from.player.0).number(u64::from(from.is_holding));
    let Some(row) = store.row(query).await? else { return Ok(None) };
    Ok(Some(Glance {
        outline: outline(&row)?,
        own: row.maybe_number("player")?.map(|_| guest(&row)).transpose()?,
        ahead: row.number("ahead")?,
        players: row.maybe_number("players")?.unwrap_or(0),
    }))
}

async fn tally(store: &Store, player: PlayerId) -> Result<PartyTally> {
    let query = "SELECT COUNT(*) AS played, COUNT(NULLIF(won, 0)) AS won
                 FROM party_guests g JOIN parties p ON p.id = g.party
                 WHERE player = $1 AND ended_at IS NOT NULL AND rolls <> ''";
    let Some(row) = store.row(Statement::new(query).number(player.0)).await? else {
        return Ok(PartyTally::default());
    };
    Ok(PartyTally { played: row.number("played")?, won: row.number("won")? })
}

/// Those that have not ended, and whose keeper has been silent for too long.
pub(super) async fn neglected(store: &Store, now: Moment) -> Result<Vec<GameId>> {
    let query =
        "SELECT id FROM parties WHERE ended_at IS NULL AND moved_at + seconds * 1000 + $1 <= $2";
    let query = Statement::new(query).number(LONGEST_WAIT.as_millis() as u64).number(now.0);
    Ok(store.rows(query).await?.iter().map(|row| row.parse("id")).collect::<Result<_, _>>()?)
}

/// Oldest first. A database from before parties has none.
pub(super) async fn records(connection: &Connection, player: PlayerId) -> Result<Vec<PartyRecord>> {
    if !schema::table_names(connection).await?.iter().any(|name| name == "parties") {
        return Ok(Vec::new());
    }
    let query = select!(
        "FROM party_guests own JOIN parties p ON p.id = own.party JOIN party_guests g ON g.party = p.id
         WHERE own.player = $1 AND p.ended_at IS NOT NULL AND p.rolls <> ''
         ORDER BY p.ended_at, p.id, g.joined_by"
    );
    let mut rows = connection.stream(query.number(player.0)).await?;
    let (mut records, mut guests) = (Vec::new(), Vec::<Row>::new());
    loop {
        let next = rows.try_next().await?;
        let id = next.as_ref().and_then(|row| row.text("id").ok());
        if guests.first().is_some_and(|first| first.text("id").ok() != id) {
            records.extend(PartyRecord::of(&party(&std::mem::take(&mut guests))?, player));
        }
        let Some(row) = next else { return Ok(records) };
        guests.push(row);
        tokio::task::coop::consume_budget().await;
    }
}

fn party(rows: &[Row]) -> Result<PartyGame> {
    PartyGame::new(outline(&rows[0])?, rows.iter().map(guest).collect::<Result<_>>()?)
        .ok_or_else(damaged)
}

fn outline(row: &Row) -> Result<Outline> {
    let round = |digits: &str| {
        let rolls = digits.bytes().map(|digit| Face::new(digit.wrapping_sub(b'0')));
        Some(Round { rolls: rolls.collect::<Option<_>>()?, holds: Vec::new() })
    };
    let (phase, rounds) = (row.text("phase")?, row.text("rolls")?.split_whitespace().map(round));
    Ok(Outline {
        header: Header {
            id: row.parse("id")?,
            place: Place(row.number("place")?),
            channel: Channel(row.number("channel")?),
            revision: row.number("revision")?,
            seed: row.parse("seed")?,
            moved_at: Moment(row.number("moved_at")?),
            language: row.maybe_parse("language")?,
            private: false,
            pace: Default::default(),
        },
        pace: Pace::new(row.number("seconds")?).ok_or_else(damaged)?,
        salt: RequestId(row.number("salt")?),
        opened_by: RequestId(row.number("opened_by")?),
        opened_at: Moment(row.number("opened_at")?),
        keeper: row.maybe_number("keeper")?,
        phase: PHASES.iter().find(|(_, name)| *name == phase).ok_or_else(damaged)?.0,
        rounds: rounds.collect::<Option<_>>().ok_or_else(damaged)?,
    })
}

fn guest(row: &Row) -> Result<Guest> {
    let hold = |text: &str| {
        let (round, after) = text.split_once(':')?;
        round.parse().ok().zip(after.parse().ok())
    };
    let player = row.maybe_number("player")?.zip(row.maybe_text("name")?);
    Ok(Guest {
        player: player.map(|(id, name)| Player { id: PlayerId(id), name: Name::new(name) }),
        joined_by: RequestId(row.number("joined_by")?),
        score: row.number("score")? as u32,
        holds: row
            .text("holds")?
            .split_whitespace()
            .map(hold)
            .collect::<Option<_>>()
            .ok_or_else(damaged)?,
        held_at: Moment(row.number("held_at")?),
    })
}

fn damaged() -> Error {
    Error::Failed("a stored party is damaged".into())
}
