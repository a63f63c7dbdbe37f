//! A game to its rows, and back.

use crate::game::pig::{Lineup, PigGame, Seat};
use crate::game::saved::notation::{decode_turns, encode_turns};
use crate::game::table::Invitation;
use crate::game::three_dice::Sitting;
use crate::game::{
    Channel, Game, Header, Kind, Moment, Name, Place, Player, PlayerId, SlotKey, TablePace,
};
use crate::rules::three_dice::Score;
use crate::store::driver::{Row, Statement};
use crate::store::{Error, Result};

/// A query for [`decode`]: one row for each seat of each game, followed by the given clauses.
macro_rules! select_games {
    ($clauses:literal) => {
        $crate::store::saved::select_games!("g.language, g.private, g.relaxed", $clauses)
    };
    // For a database of any version. A record has no use for how its game was shown.
    (for records: $clauses:literal) => {
        $crate::store::saved::select_games!(
            "CAST(NULL AS TEXT) AS language, CAST(0 AS BIGINT) AS private, CAST(0 AS BIGINT) AS relaxed",
            $clauses
        )
    };
    ($shown:literal, $clauses:literal) => {
        $crate::store::driver::Statement::new(concat!(
            "SELECT g.id, g.kind, g.level, g.place, g.channel, g.revision, g.seed, g.salt, g.moves,
                    g.moved_at, g.last_mover, g.hints, g.ended_by, s.player, s.name, ",
            $shown,
            " FROM games g JOIN seats s ON s.game = g.id ",
            $clauses
        ))
    };
}
pub(in crate::store) use select_games;

/// Adds a slot's player, place and kind to the values.
pub(super) fn with_slot(statement: Statement, slot: &SlotKey) -> Statement {
    statement.number(slot.player.0).number(slot.place.0).text(slot_kind(slot.kind))
}

fn slot_kind(kind: Kind) -> &'static str {
    match kind {
        Kind::Solo => "pig",
        Kind::Table => "table",
        Kind::ThreeDice => "dice",
    }
}

/// The columns whose form depends on the kind of game.
pub(super) struct Columns<'a> {
    pub kind: &'static str,
    pub salt: &'a str,
    pub moves: String,
}

pub(super) fn columns(game: &Game) -> Columns<'_> {
    match game {
        Game::Pig(game) => Columns {
            kind: slot_kind(game.kind()),
            salt: &game.salt,
            moves: encode_turns(&game.pig),
        },
        Game::Sitting(Sitting { salt, score: Score { won, tied, lost }, run, .. }) => {
            Columns { kind: "dice", salt, moves: format!("{won} {tied} {lost} {run}") }
        }
        Game::Invitation(open) => {
            let kind = if open.challenged.is_some() { "duel" } else { "open" };
            // It has no moves, so that column names the table that it follows.
            let moves = open.rematch_of.map(|id| id.to_string()).unwrap_or_default();
            Columns { kind, salt: "", moves }
        }
    }
}

/// The people in a game, by seat. The one challenged to a duel is listed in the second.
pub(super) fn people(game: &Game) -> Vec<(usize, &Player)> {
    match game {
        Game::Pig(game) => game.players().map(|(seat, player)| (seat.0, player)).collect(),
        Game::Sitting(sitting) => vec![(0, &sitting.player)],
        Game::Invitation(open) => open.seated().chain(&open.challenged).enumerate().collect(),
    }
}

pub fn is_same_game(one: &Row, other: &Row) -> bool {
    one.text("id").ok() == other.text("id").ok()
}

/// The rows of one game, in order of seat.
pub fn decode(rows: &[Row]) -> Result<Game> {
    let row = &rows[0];
    let text = |column| row.text(column);
    let id = text("id")?;
    let damaged = || Error::Failed(format!("the stored game {id} is damaged"));

    let header = Header {
        id: id.parse().map_err(|_| damaged())?,
        place: Place(row.number("place")?),
        channel: Channel(row.number("channel")?),
        revision: row.number("revision")?,
        seed: text("seed")?.parse().map_err(|_| damaged())?,
        moved_at: Moment(row.number("moved_at")?),
        language: row.maybe_parse("language")?,
        private: row.number("private")? != 0,
        pace: if row.number("relaxed")? == 0 { TablePace::Quick } else { TablePace::Relaxed },
    };
    let (salt, moves) = (text("salt")?.to_owned(), text("moves")?);
    let seats = rows.iter().map(decode_seat).collect::<Result<Vec<_>>>()?;
    let mut players = seats.iter().flatten().cloned();
    Ok(match text("kind")? {
        kind @ ("pig" | "table") => {
            let (lineup, count) = match kind {
                "pig" => {
                    let player = players.next().ok_or_else(damaged)?;
                    (Lineup::Solo { level: row.parse("level")?, player }, 2)
                }
                _ => (Lineup::Table(seats), rows.len()),
            };
            let pig = decode_turns(count, moves).ok_or_else(damaged)?;
            let last_mover = row.maybe_number("last_mover")?.map(|seat| Seat(seat as usize));
            Game::Pig(PigGame {
                header,
                salt,
                lineup,
                pig,
                last_mover,
                hints: row.number("hints")?,
            })
        }
        "dice" => {
            let (score, run) = decode_counts(moves).ok_or_else(damaged)?;
            let player = players.next().ok_or_else(damaged)?;
            let ended = row.maybe_number("ended_by")?.is_some();
            Game::Sitting(Sitting { header, salt, player, score, run, ended })
        }
        kind @ ("duel" | "open") => {
            let host = players.next().ok_or_else(damaged)?;
            let challenged = if kind == "duel" { players.next() } else { None };
            let (guests, rematch_of) = (players.collect(), moves.parse().ok());
            Game::Invitation(Invitation { header, host, challenged, guests, rematch_of })
        }
        _ => return Err(damaged()),
    })
}

fn decode_seat(row: &Row) -> Result<Option<Player>> {
    let Some(id) = row.maybe_number("player")? else { return Ok(None) };
    Ok(Some(Player { id: PlayerId(id), name: Name::new(row.text("name")?) }))
}

fn decode_counts(moves: &str) -> Option<(Score, u64)> {
    let mut counts = moves.split(' ').map(|count| count.parse::<u16>().ok().map(u64::from));
    let score = Score { won: counts.next()??, tied: counts.next()??, lost: counts.next()?? };
    Some((score, counts.next()??))
}
