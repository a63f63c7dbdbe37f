//! A game of Pig that has started, the same against the computer and at a table.

pub mod buttons;
pub mod coaching;
pub mod commands;
pub mod ending;
pub mod moves;
pub mod news;
pub mod play;
mod roll_to;
pub mod solo;
pub mod store;
pub mod table;
pub mod view;
mod which_game;

pub use news::{Facts, News, Write};
pub use roll_to::Goal;
pub use which_game::decide;

use crate::coach::{Accuracy, CostlyTurn, Review};
use crate::fair::Commitment;
pub use crate::kit::saved::{Holding, Lineup, MOST_TURNS, Occupant, PigGame, Seat};
use crate::kit::{Channel, GameId, GameVersion, Kind, Lucky, Manner, Moment, Player, Readers};
use crate::solver::{Level, Odds, Position};

/// Where a game is optional, a button names one and a command leaves it to be found.
#[derive(Clone, Debug)]
pub enum Ask {
    /// A game against the computer.
    Start {
        level: Option<Level>,
        lucky: Option<Lucky>,
        private: bool,
    },
    Move(Move, Option<GameVersion>),
    /// A `/pig roll` whose `to` is no [`Goal`].
    RollOutOfRange,
    Quit,
    GiveUp(GameId),
    KeepPlaying(GameId),
    PlayAgain(GameId),
    Hint(Option<GameId>),
    Review(Option<GameId>),
    Rules,
}

impl Ask {
    pub fn manner(&self) -> Manner {
        let readers = match self {
            Self::Hint(_) | Self::Review(_) | Self::Rules => Readers::AskerOnANewPage,
            Self::Start { private: true, .. } | Self::RollOutOfRange | Self::Quit => Readers::Asker,
            _ => Readers::AsTheServerChose,
        };
        Manner { is_slow: matches!(self, Self::Review(_)), ..Manner::for_readers(readers) }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Move {
    Roll,
    RollTo(Goal),
    Hold,
    Skip,
}

#[derive(Clone, Debug)]
pub enum Outcome {
    Board { game: PigGame, event: Event, ending: Ending },
    QuitQuestion(Vec<PigGame>),
    KeptPlaying,
    Hint { at: Position, odds: Odds, level: Level },
    Review { game: PigGame, seat: Seat, review: Review, costliest: Vec<CostlyTurn> },
    Rules,
}

/// What follows a result. It is empty while the game runs.
#[derive(Clone, Copy, Debug, Default)]
pub struct Ending {
    /// The commitment of the player's next game.
    pub next: Option<Commitment>,
    /// Of a game against the computer.
    pub accuracy: Option<Accuracy>,
    pub news: Option<News>,
    pub offers_daily: bool,
}

#[derive(Clone, Debug)]
pub enum Event {
    Opened {
        newcomer: bool,
    },
    Moved {
        before: Box<PigGame>,
    },
    GaveUp,
    /// Asked to start while this game runs.
    AlreadyRunning {
        unused_options: bool,
    },
    /// An old button was pressed.
    Stale,
}

#[derive(Clone, Debug)]
pub enum Refusal {
    NoGame {
        last: Option<Box<PigGame>>,
    },
    NotYours(Kind),
    /// The button's game was deleted.
    Gone,
    AlreadyOver,
    NothingToHold,
    GoalOutOfRange,
    NotYourTurn {
        mover: Option<Player>,
        people: Vec<Player>,
        at: GameVersion,
    },
    NoLongerPlaying,
    SkipTooEarly {
        from: Moment,
    },
    SkipSelf,
    NothingToReview,
    NoHintAtTable,
    /// The player's table is in another channel, and they have no game here.
    TableElsewhere(Channel),
    TableLapsed(Box<PigGame>),
}
