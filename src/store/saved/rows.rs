//! A game to its rows, and back.

use crate::kit::saved::notation::{decode_turns, encode_turns};
use crate::kit::saved::{Invitation, Lineup, PigGame, Seat, Sitting};
use crate::kit::{Game, Header, Player, TablePace};
use crate::rules::three_dice::Score;
use crate::store::{Error, Result, Row};

/// A query for [`decode`]: one row for each seat of each game, followed by the given clauses.
pub fn select_games(clauses: &str) -> String {
    format!(
        "SELECT g.id, g.kind, g.level, g.place, g.channel, g.revision, g.seed, g.salt, g.moves,
            g.moved_at, g.last_mover, g.hints, g.ended_by, g.language, g.private, g.relaxed,
            g.restored, g.promised, s.player, s.name
        FROM games g JOIN seats s ON s.game = g.id {clauses}"
    )
}

/// The two columns whose form depends on the kind of game.
pub fn kind_and_moves(game: &Game) -> (String, String) {
    match game {
        Game::Pig(game) => (game.kind().to_string(), encode_turns(&game.pig)),
        Game::Sitting(Sitting { score: Score { won, tied, lost }, run, .. }) => {
            ("dice".into(), format!("{won} {tied} {lost} {run}"))
        }
        Game::Invitation(open) => {
            let kind = if open.challenged.is_some() { "duel" } else { "open" };
            // It has no moves, so that column names the table that it follows.
            (kind.into(), open.rematch_of.map(|id| id.to_string()).unwrap_or_default())
        }
    }
}

/// The people in a game, by seat. The one challenged to a duel is listed in the second.
pub fn people(game: &Game) -> Vec<(usize, &Player)> {
    match game {
        Game::Pig(game) => game.players().map(|(seat, player)| (seat.0, player)).collect(),
        Game::Sitting(sitting) => vec![(0, &sitting.player)],
        Game::Invitation(open) => open.seated().chain(&open.challenged).enumerate().collect(),
    }
}

/// The rows of one game, in order of seat.
pub fn decode(rows: &[Row]) -> Result<Game> {
    let row = &rows[0];
    let pace = if row.get("relaxed")? { TablePace::Relaxed } else { TablePace::Quick };
    let (private, was_promised) = (row.get("private")?, row.get("promised")?);
    let header = Header { private, pace, was_promised, ..header(row)? };
    let damaged = move || Error::Failed(format!("the stored game {} is damaged", header.id));
    let (salt, moves) = (row.get("salt")?, row.get::<String>("moves")?);
    let seats = rows.iter().map(person).collect::<Result<Vec<_>>>()?;
    let mut players = seats.iter().flatten().cloned();
    Ok(match &*row.get::<String>("kind")? {
        kind @ ("pig" | "table") => {
            let (lineup, count) = match kind {
                "pig" => {
                    let level = row.get::<String>("level")?.parse().map_err(|_| damaged())?;
                    (Lineup::Solo { level, player: players.next().ok_or_else(damaged)? }, 2)
                }
                _ => (Lineup::Table(seats), rows.len()),
            };
            let pig = decode_turns(count, &moves).ok_or_else(damaged)?;
            let last_mover = row.get::<Option<_>>("last_mover")?.map(Seat);
            Game::Pig(PigGame { header, salt, lineup, pig, last_mover, hints: row.get("hints")? })
        }
        "dice" => {
            let (score, run) = decode_counts(&moves).ok_or_else(damaged)?;
            let player = players.next().ok_or_else(damaged)?;
            let ended = row.get::<Option<u64>>("ended_by")?.is_some();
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

/// The columns that a game and a party both have.
pub fn header(row: &Row) -> Result<Header> {
    let (id, place, channel) = (row.get("id")?, row.get("place")?, row.get("channel")?);
    let new = Header::new(id, place, channel, row.get("seed")?, row.get("moved_at")?);
    let (revision, language) = (row.get("revision")?, row.get("language")?);
    Ok(Header { revision, language, is_restored: row.get("restored")?, ..new })
}

/// `None` for someone who was forgotten.
pub fn person(row: &Row) -> Result<Option<Player>> {
    let Some(id) = row.get("player")? else { return Ok(None) };
    Ok(Some(Player { id, name: row.get("name")? }))
}

fn decode_counts(moves: &str) -> Option<(Score, u64)> {
    let mut counts = moves.split(' ').map(|count| count.parse::<u16>().ok().map(u64::from));
    let score = Score { won: counts.next()??, tied: counts.next()??, lost: counts.next()?? };
    Some((score, counts.next()??))
}
