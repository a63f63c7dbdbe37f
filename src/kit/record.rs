//! The export format. Values are as loose as the JSON; `verify` says what is wrong with them.

use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;

use super::question::Answer;
use super::{Game, Header};
use crate::features::party::PartyRecord;
use crate::features::pig::{Occupant, PigGame};
use crate::features::three_dice::Sitting;
use crate::features::training::{Latest, Learned};
use crate::rules::pig::{End, TARGET};
use crate::rules::three_dice::{Face, Outcome};
use crate::solver::{Level, Position};

pub const FORMAT: u64 = 1;

/// The limits on one record. Any game that the bot can play is far below each.
const MOST_MEGABYTES: usize = 8;
const MOST_TURNS: usize = 20_000;
const MOST_ROLLS: usize = 100_000;
const MOST_ROLLS_IN_A_TURN: usize = 500;

/// As it is read. There is nothing to check in its other lists.
#[derive(Debug, Deserialize)]
pub struct Export {
    pub games: Vec<Record>,
    #[serde(default)]
    pub parties: Vec<PartyRecord>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(tag = "game", rename_all = "lowercase")]
pub enum Record {
    Pig(PigRecord),
    Dice(DiceRecord),
}

/// Where a game's dice came from.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Proof {
    pub commitment: String,
    pub seed: String,
    pub salt: String,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct PigRecord {
    pub id: String,
    pub target: u32,
    pub seats: Vec<SeatRecord>,
    #[serde(flatten)]
    pub proof: Proof,
    pub turns: Vec<TurnRecord>,
    pub scores: Vec<u32>,
    #[serde(deserialize_with = "Option::deserialize")]
    pub winner: Option<usize>,
    #[serde(default)]
    pub hints: u64,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(untagged, expecting = "a seat must name a `player`, or a `computer` level that exists")]
pub enum SeatRecord {
    Computer {
        computer: Level,
    },
    Player {
        /// May be null but not missing, or a misspelt level would pass as a forgotten player.
        #[serde(deserialize_with = "Option::deserialize")]
        player: Option<String>,
    },
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct TurnRecord {
    pub seat: usize,
    pub rolls: Vec<u8>,
    pub end: End,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct DiceRecord {
    pub id: String,
    pub player: Option<String>,
    #[serde(flatten)]
    pub proof: Proof,
    pub rounds: Vec<RoundRecord>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct RoundRecord {
    pub computer: [u8; 3],
    pub player: [u8; 3],
    pub result: Outcome,
}

/// One day's answers to the daily five, finished or not.
#[derive(Clone, Debug, Serialize)]
pub struct DailyRecord {
    pub date: String,
    pub answers: Vec<Answer>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub bonus: Option<u64>,
}

/// A position that training has asked about, and still remembers.
#[derive(Clone, Debug, Serialize)]
#[serde(untagged)]
pub enum TrainingRecord {
    /// A mistake that was answered right. `learned_at` is in milliseconds since 1970.
    Learned {
        mine: u32,
        theirs: u32,
        turn_total: u32,
        learned_at: u64,
    },
    Latest {
        mine: u32,
        theirs: u32,
        turn_total: u32,
        answer: Answer,
        number: u64,
        run: u64,
    },
}

impl Record {
    /// `None` until the game is over, since a record reveals the seed.
    pub fn of(game: &Game) -> Option<Self> {
        match game {
            _ if !game.is_over() => None,
            Game::Pig(game) => Some(Self::Pig(PigRecord::of(game))),
            Game::Sitting(sitting) => Some(Self::Dice(DiceRecord::of(sitting))),
            Game::Invitation(_) => None,
        }
    }

    fn has_a_playable_length(&self) -> bool {
        let Self::Pig(PigRecord { turns, .. }) = self else { return true };
        let rolls = || turns.iter().map(|turn| turn.rolls.len());
        turns.len() <= MOST_TURNS
            && rolls().sum::<usize>() <= MOST_ROLLS
            && rolls().all(|rolls| rolls <= MOST_ROLLS_IN_A_TURN)
    }

    pub fn proof(&self) -> &Proof {
        match self {
            Self::Pig(record) => &record.proof,
            Self::Dice(record) => &record.proof,
        }
    }

    pub fn id(&self) -> &str {
        match self {
            Self::Pig(record) => &record.id,
            Self::Dice(record) => &record.id,
        }
    }
}

impl TrainingRecord {
    pub fn learned((position, at): Learned) -> Self {
        let Position { mine, theirs, turn_total, .. } = position.0;
        Self::Learned { mine, theirs, turn_total, learned_at: at.0 }
    }

    pub fn latest(Latest { number, position, answer, run }: Latest) -> Self {
        let Position { mine, theirs, turn_total, .. } = position.0;
        Self::Latest { mine, theirs, turn_total, answer, number, run }
    }
}

impl Proof {
    pub fn of(header: &Header, salt: &str) -> Self {
        let commitment = header.seed.commitment().to_string();
        Self { commitment, seed: header.seed.reveal(), salt: salt.to_owned() }
    }
}

impl PigRecord {
    fn of(game: &PigGame) -> Self {
        let seats = game.seats().map(|seat| match game.occupant(seat) {
            Occupant::Computer(level) => SeatRecord::Computer { computer: level },
            Occupant::Player(player) => {
                SeatRecord::Player { player: Some(player.id.0.to_string()) }
            }
            Occupant::Forgotten => SeatRecord::Player { player: None },
        });
        let turns = game.pig.turns().iter().map(|turn| TurnRecord {
            seat: turn.seat,
            rolls: turn.rolls.iter().map(|face| face.pips()).collect(),
            end: turn.end,
        });
        Self {
            id: game.header.id.to_string(),
            target: TARGET,
            seats: seats.collect(),
            proof: Proof::of(&game.header, &game.salt),
            turns: turns.collect(),
            scores: game.seats().map(|seat| game.score(seat)).collect(),
            winner: game.pig.winner(),
            hints: game.hints,
        }
    }

    /// `None` unless the seats are the computer's and then a player's.
    pub fn level(&self) -> Option<Level> {
        match self.seats[..] {
            [SeatRecord::Computer { computer }, SeatRecord::Player { .. }] => Some(computer),
            _ => None,
        }
    }
}

impl DiceRecord {
    fn of(sitting: &Sitting) -> Self {
        let rounds = (0..sitting.score.rounds()).map(|index| sitting.round(index));
        let rounds = rounds.map(|round| RoundRecord {
            computer: round.computer.map(Face::pips),
            player: round.player.map(Face::pips),
            result: round.outcome(),
        });
        Self {
            id: sitting.header.id.to_string(),
            player: Some(sitting.player.id.0.to_string()),
            proof: Proof::of(&sitting.header, &sitting.salt),
            rounds: rounds.collect(),
        }
    }
}

#[derive(Debug, thiserror::Error)]
pub enum Unreadable {
    #[error("it is in format {0}, and this pigdice reads format {FORMAT}")]
    Format(u64),
    #[error(
        "record {0} is larger than any game: the limits are {MOST_MEGABYTES} MB, {MOST_TURNS} turns, {MOST_ROLLS} rolls, and {MOST_ROLLS_IN_A_TURN} rolls in a turn"
    )]
    TooLarge(usize),
    #[error("{0}")]
    Json(#[from] serde_json::Error),
    #[error("at {}: {}", .0.path(), .0.inner())]
    Field(#[from] serde_path_to_error::Error<serde_json::Error>),
}

pub fn read(text: &str) -> Result<Export, Unreadable> {
    #[derive(Deserialize)]
    #[serde(expecting = "an object with `format` and `games`")]
    struct Envelope {
        format: u64,
    }

    // The format comes first, so that a later one is named as such and not as a bad field.
    let Envelope { format } = serde_json::from_str(text)?;
    if format != FORMAT {
        return Err(Unreadable::Format(format));
    }
    if let Ok(Sizes { games, parties }) = serde_json::from_str(text)
        && let Some(index) = games.iter().chain(&parties).position(|record| !record.0)
    {
        return Err(Unreadable::TooLarge(index + 1));
    }
    let export: Export =
        serde_path_to_error::deserialize(&mut serde_json::Deserializer::from_str(text))?;
    match export.games.iter().position(|record| !record.has_a_playable_length()) {
        Some(index) => Err(Unreadable::TooLarge(index + 1)),
        None => Ok(export),
    }
}

/// Reading a record takes many times its size in memory, so the sizes are looked at first.
#[derive(Deserialize)]
struct Sizes {
    games: Vec<IsSmallEnough>,
    #[serde(default)]
    parties: Vec<IsSmallEnough>,
}

struct IsSmallEnough(bool);

impl<'de> Deserialize<'de> for IsSmallEnough {
    fn deserialize<D: serde::Deserializer<'de>>(record: D) -> Result<Self, D::Error> {
        Ok(Self(<&RawValue>::deserialize(record)?.get().len() <= MOST_MEGABYTES << 20))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_record_larger_than_any_game_is_refused_before_it_is_played_through() {
        let read = |turns: usize, rolls: usize, padding: usize| {
            let turn =
                format!(r#"{{"seat":0,"end":"hold","rolls":[{}]}}"#, vec!["2"; rolls].join(","));
            let (turns, padding) = (vec![turn; turns].join(","), " ".repeat(padding));
            read(&format!(
                r#"{{"format":1,"games":[{{"game":"pig","id":"","target":100,"seats":[],"commitment":"",
                    "seed":"","salt":"","scores":[],"winner":null,{padding}"turns":[{turns}]}}]}}"#
            ))
        };
        assert!(read(10_000, 7, 0).is_ok() && read(1, 500, 0).is_ok());
        for (turns, rolls, padding) in [(1, 501, 0), (20_001, 1, 0), (201, 500, 0), (1, 1, 8 << 20)]
        {
            assert!(matches!(read(turns, rolls, padding), Err(Unreadable::TooLarge(1))));
        }
    }
}
