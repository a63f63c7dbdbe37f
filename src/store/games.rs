//! A game to its rows, and back.

use futures_util::TryStreamExt;
use sqlx::any::{AnyArguments, AnyRow};
use sqlx::query::Query;
use sqlx::{Any, AnyPool, Row};

use super::{Error, Result, maybe_unsigned, unsigned};
use crate::game::{
    Channel, Game, Header, Invitation, Kind, Moment, Name, PigGame, Place, Player, PlayerId, Seat,
    Sitting,
};
use crate::rules::pig::{Action, End, Face, Pig, Turn};
use crate::rules::three_dice::Score;

/// A query for [`fetch`]: one row for each seat of each game, followed by the given clauses.
macro_rules! select_games {
    ($clauses:literal) => {
        sqlx::query(concat!(
            "SELECT g.id, g.kind, g.level, g.place, g.channel, g.revision, g.seed, g.salt, g.moves,
                    g.moved_at, g.last_mover, g.hints, g.ended_by, s.player, s.name
             FROM games g JOIN seats s ON s.game = g.id ",
            $clauses
        ))
    };
}
pub(super) use select_games;

const ENDINGS: [(End, char); 5] = [
    (End::Hold, 'h'),
    (End::Bust, 'b'),
    (End::Skip, 's'),
    (End::Quit, 'q'),
    (End::Unfinished, 'u'),
];

pub(super) fn slot_kind(kind: Kind) -> &'static str {
    match kind {
        Kind::Pig => "pig",
        Kind::Table => "table",
        Kind::Dice => "dice",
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
            Columns { kind, salt: "", moves: String::new() }
        }
    }
}

/// The people in a game, by seat. The one challenged to a duel is listed in the second.
pub(super) fn people(game: &Game) -> Vec<(usize, &Player)> {
    match game {
        Game::Pig(game) => game.players().collect(),
        Game::Sitting(sitting) => vec![(0, &sitting.player)],
        Game::Invitation(open) => open.seated().chain(&open.challenged).enumerate().collect(),
    }
}

/// Runs a [`select_games`] query whose rows are in order of game and then seat.
pub(super) async fn fetch(
    pool: &AnyPool,
    query: Query<'_, Any, AnyArguments>,
) -> Result<Vec<Game>> {
    let mut games = Vec::new();
    let mut seats: Vec<AnyRow> = Vec::new();
    let mut rows = query.fetch(pool);
    while let Some(row) = rows.try_next().await? {
        if let Some(first) = seats.first()
            && first.try_get::<&str, _>("id")? != row.try_get::<&str, _>("id")?
        {
            games.push(decode(&std::mem::take(&mut seats))?);
        }
        seats.push(row);
    }
    if !seats.is_empty() {
        games.push(decode(&seats)?);
    }
    Ok(games)
}

fn decode(rows: &[AnyRow]) -> Result<Game> {
    let row = &rows[0];
    let text = |column| row.try_get::<&str, _>(column);
    let id = text("id")?;
    let damaged = || Error::Failed(format!("the stored game {id} is damaged").into());

    let header = Header {
        id: id.parse().map_err(|()| damaged())?,
        place: Place(unsigned(row, "place")?),
        channel: Channel(unsigned(row, "channel")?),
        revision: unsigned(row, "revision")?,
        seed: text("seed")?.parse().map_err(|_| damaged())?,
        moved_at: Moment(unsigned(row, "moved_at")?),
    };
    let (salt, moves) = (text("salt")?.to_owned(), text("moves")?);
    let mut seats = rows.iter().map(decode_seat).collect::<Result<Vec<_>>>()?;
    let mut players = seats.iter().filter_map(Seat::player).cloned();
    Ok(match text("kind")? {
        kind @ ("pig" | "table") => {
            if kind == "pig" {
                seats.insert(0, Seat::Computer(text("level")?.parse().map_err(|_| damaged())?));
            }
            let pig = decode_turns(seats.len(), moves).ok_or_else(damaged)?;
            let last_mover = maybe_unsigned(row, "last_mover")?.map(|seat| seat as usize);
            Game::Pig(PigGame {
                header,
                salt,
                seats,
                pig,
                last_mover,
                hints: unsigned(row, "hints")?,
            })
        }
        "dice" => {
            let (score, run) = decode_counts(moves).ok_or_else(damaged)?;
            let player = players.next().ok_or_else(damaged)?;
            let ended = maybe_unsigned(row, "ended_by")?.is_some();
            Game::Sitting(Sitting { header, salt, player, score, run, ended })
        }
        kind @ ("duel" | "open") => {
            let host = players.next().ok_or_else(damaged)?;
            let challenged = if kind == "duel" { players.next() } else { None };
            Game::Invitation(Invitation { header, host, challenged, guests: players.collect() })
        }
        _ => return Err(damaged()),
    })
}

fn decode_seat(row: &AnyRow) -> Result<Seat> {
    let Some(id) = maybe_unsigned(row, "player")? else { return Ok(Seat::Forgotten) };
    Ok(Seat::Player(Player { id: PlayerId(id), name: Name::new(row.try_get("name")?) }))
}

fn decode_counts(moves: &str) -> Option<(Score, u64)> {
    let mut counts = moves.split(' ').map(|count| count.parse::<u16>().ok().map(u64::from));
    let score = Score { won: counts.next()??, tied: counts.next()??, lost: counts.next()?? };
    Some((score, counts.next()??))
}

/// A word for each turn: its seat, a colon, its rolls, and a letter for its end if it has ended.
fn encode_turns(pig: &Pig) -> String {
    let finished = pig.turns().iter().map(|turn| (turn.seat, &turn.rolls[..], Some(turn.end)));
    let mut text = String::new();
    for (seat, rolls, end) in finished.chain(pig.mover().map(|seat| (seat, pig.rolls(), None))) {
        text.extend([char::from(b'0' + seat as u8), ':']);
        text.extend(rolls.iter().map(|face| char::from(b'0' + face.pips())));
        text.extend(
            ENDINGS.iter().find(|(known, _)| Some(*known) == end).map(|(_, letter)| letter),
        );
        text.push(' ');
    }
    text.pop();
    text
}

fn decode_turns(seats: usize, text: &str) -> Option<Pig> {
    let faces = |digits: &str| -> Option<Vec<Face>> {
        digits.bytes().map(|digit| Face::new(digit.wrapping_sub(b'0'))).collect()
    };
    let (mut turns, mut under_way) = (Vec::new(), Vec::new());
    for word in text.split(' ') {
        let (seat, rest) = word.split_once(':')?;
        match ENDINGS.iter().find_map(|&(end, letter)| Some((rest.strip_suffix(letter)?, end))) {
            Some((rolls, end)) => {
                turns.push(Turn { seat: seat.parse().ok()?, rolls: faces(rolls)?, end })
            }
            None => under_way = faces(rest)?,
        }
    }
    let mut pig = Pig::replay(seats, &turns).ok()?;
    for face in under_way {
        pig.apply(Action::Roll, &mut || face).ok()?;
    }
    Some(pig)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn turns_survive_being_stored() {
        for text in ["0:", "0:4231b 1:55h 2:s 0:6", "2:q 0:33", "1:q 2:q 0:45u", "0:2h 1:66u"] {
            assert_eq!(decode_turns(3, text).map(|pig| encode_turns(&pig)).as_deref(), Some(text));
        }
    }

    #[test]
    fn damaged_turns_are_refused() {
        for text in ["", "0:7h", "1:4h", "0:41h", "x:4h", "0:4é", "9:q"] {
            assert_eq!(decode_turns(2, text), None, "{text}");
        }
    }
}
