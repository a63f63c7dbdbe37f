//! Parties and their guests, as they are read.

mod writes;

pub use writes::statements;

pub use super::{Facts, Write};
use super::{Glance, Guest, Host, LONGEST_WAIT, Notice, Outline, Pace, PartyGame, Phase, Shown};
use crate::features::stats::{PartyTally, Scope};
use crate::kit::saved::notation::decode_rolls;
use crate::kit::{Channel, GameId, Moment, PlayerId, RequestId};
use crate::rules::party::Round;
use crate::store::saved::{header, person};
use crate::store::{
    Error, Holds, Result, Row, Statement, Store, Table, loads, numbers, sql, texts,
};
use std::sync::LazyLock;

pub const UNRANK_RUNNING: &str = "UPDATE parties SET restored = 1 WHERE ended_at IS NULL";

pub const TABLES: &[Table] = &[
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

/// The columns of a party `p` and of a guest `g`.
const SELECT: &str = "SELECT p.id, p.place, p.channel, p.language, p.seconds, p.seed, p.salt,
    p.opened_by, p.role, p.opened_at, p.revision, p.phase, p.rolls, p.keeper, p.moved_at, p.restored,
    p.shown, p.minutes, p.best, p.asks_the_absent, g.joined_by, g.player, g.name, g.score, g.holds,
    g.held_at, g.came_late, g.pressed_round";

numbers! {
    Shown: |it| it as u64, |number| [Self::Nothing, Self::Board, Self::Result].get(number as usize).copied();
    Pace: |it| it.interval().as_secs(), Pace::new;
    Notice: |it| it.length().as_secs() / 60, Notice::new;
}
texts!(Phase);

loads!(in_channel, whole, glance, tally);

pub async fn in_channel(store: &Store, channel: Channel) -> Result<Option<GameId>> {
    let query = "SELECT id FROM parties WHERE channel = $1 AND ended_at IS NULL";
    store.value(sql!(query, channel)).await
}

pub async fn whole(store: &Store, id: GameId) -> Result<Option<PartyGame>> {
    let rows = store.rows(select_whole(id)).await?;
    (!rows.is_empty()).then(|| party(&rows)).transpose()
}

pub(super) fn select_whole(id: GameId) -> Statement {
    let from = "FROM parties p LEFT JOIN party_guests g ON g.party = p.id WHERE p.id = $1";
    sql!(format!("{SELECT} {from} ORDER BY g.joined_by"), id)
}

async fn glance(store: &Store, (party, player): (GameId, PlayerId)) -> Result<Option<Glance>> {
    static QUERY: LazyLock<String> = LazyLock::new(|| {
        format!(
            "{SELECT}, CASE WHEN p.phase = 'rolling' THEN 0
                 ELSE (SELECT COUNT(*) FROM party_guests WHERE party = $1 AND score > g.score) END AS ahead,
             CASE WHEN p.phase = 'rolling' AND g.party IS NOT NULL THEN 0
                 ELSE (SELECT COUNT(*) FROM party_guests WHERE party = $1) END AS players
             FROM parties p LEFT JOIN party_guests g ON g.party = p.id AND g.player = $2 WHERE p.id = $1"
        )
    });
    let glance = |row: &Row| {
        let (outline, own) = (outline(row)?, person(row)?.map(|_| guest(row)).transpose()?);
        Ok(Glance { outline, own, ahead: row.get("ahead")?, players: row.get("players")? })
    };
    store.one(sql!(QUERY.as_str(), party, player).quick(), glance).await
}

async fn tally(store: &Store, Scope { player, place }: Scope) -> Result<PartyTally> {
    let query = "SELECT COUNT(*) AS played, COUNT(NULLIF(won, 0)) AS won
                 FROM party_guests g JOIN parties p ON p.id = g.party
                 WHERE player = $1 AND place = COALESCE($2, place)
                     AND ended_at IS NOT NULL AND rolls <> ''";
    let tally = |row: &Row| Ok(PartyTally { played: row.get("played")?, won: row.get("won")? });
    Ok(store.one(sql!(query, player, place), tally).await?.unwrap_or_default())
}

/// Those that have not ended, and whose keeper has been silent for too long.
pub async fn neglected(store: &Store, now: Moment) -> Result<Vec<GameId>> {
    let query =
        "SELECT id FROM parties WHERE ended_at IS NULL AND moved_at + seconds * 1000 + $1 <= $2
                 AND opened_at + minutes * 60000 + $1 <= $2";
    store.values(sql!(query, LONGEST_WAIT.as_millis() as u64, now)).await
}

pub(super) fn party(rows: &[Row]) -> Result<PartyGame> {
    let has_guest = |row: &&Row| !matches!(row.get::<Option<RequestId>>("joined_by"), Ok(None));
    let guests = rows.iter().filter(has_guest).map(guest).collect::<Result<_>>()?;
    PartyGame::new(outline(&rows[0])?, guests).ok_or_else(damaged)
}

fn outline(row: &Row) -> Result<Outline> {
    let round = |digits| Some(Round { rolls: decode_rolls(digits)?, holds: Vec::new() });
    let rolls: String = row.get("rolls")?;
    Ok(Outline {
        header: header(row)?,
        pace: row.get("seconds")?,
        notice: row.get("minutes")?,
        best: row.get("best")?,
        asks_the_absent: row.get("asks_the_absent")?,
        salt: row.get("salt")?,
        host: match row.get("opened_by")? {
            RequestId(0) => Host::Night(row.get("role")?),
            request => Host::Guest(request),
        },
        opened_at: row.get("opened_at")?,
        keeper: row.get("keeper")?,
        phase: row.get("phase")?,
        shown: row.get("shown")?,
        rounds: rolls.split_whitespace().map(round).collect::<Option<_>>().ok_or_else(damaged)?,
    })
}

fn guest(row: &Row) -> Result<Guest> {
    let hold = |text: &str| {
        let (round, after) = text.split_once(':')?;
        round.parse().ok().zip(after.parse().ok())
    };
    let holds: Option<_> = row.get::<String>("holds")?.split_whitespace().map(hold).collect();
    Ok(Guest {
        player: person(row)?,
        joined_by: row.get("joined_by")?,
        score: row.get("score")?,
        holds: holds.ok_or_else(damaged)?,
        held_at: row.get("held_at")?,
        came_late: row.get("came_late")?,
        pressed_round: row.get("pressed_round")?,
    })
}

fn damaged() -> Error {
    Error::Failed("a stored party is damaged".into())
}
