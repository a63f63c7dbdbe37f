//! The export format. Values are as loose as the JSON; `verify` says what is wrong with them.

use serde::{Deserialize, Serialize};

use super::saved::{Occupant, PigGame, Sitting};
use super::{Game, Header};
use crate::rules::pig::{End, TARGET};
use crate::rules::three_dice::{Face, Outcome};
use crate::solver::Level;

pub const FORMAT: u64 = 1;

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
