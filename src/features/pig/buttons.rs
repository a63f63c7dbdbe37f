//! The buttons of a game of Pig.

use super::{Ask, Goal, Move};
use crate::features;
use crate::kit::view::Style::{Danger, Primary, Secondary, Success};
use crate::kit::view::{Pressable, Style, Words, part, say};
use crate::kit::{GameId, GameVersion};
use crate::solver::Level;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Press {
    Start(Option<Level>),
    Move(Move, GameVersion, Layout),
    Hint(GameId),
    Review(GameId),
    PlayAgain(GameId),
    GiveUp(GameId),
    KeepPlaying(GameId),
    Rules,
}

/// What a board of Pig shows above the scores. Its buttons carry this, so that an edit shows no less.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display, strum::EnumString)]
pub enum Layout {
    /// The previous turn.
    #[strum(serialize = "p")]
    Plain,
    /// The player's own last turn too.
    #[strum(serialize = "l")]
    Latest,
    /// The same, with whatever a lost reply to a command would have shown.
    #[strum(serialize = "r")]
    Recap,
    /// The title, one line of rules and the commitment.
    #[strum(serialize = "o")]
    Opening,
    /// The same for a newcomer, with a button for the rules in full.
    #[strum(serialize = "w")]
    Welcome,
}

const MOVES: [(Move, &str); 4] = [
    (Move::Roll, "roll"),
    (Move::RollTo(Goal::USUAL), "roll15"),
    (Move::Hold, "hold"),
    (Move::Skip, "skip"),
];

impl Pressable for Press {
    fn ask(self) -> features::Ask {
        features::Ask::Pig(match self {
            Self::Start(level) => Ask::Start { level, lucky: None, private: false },
            Self::Move(chosen, version, _) => Ask::Move(chosen, Some(version)),
            Self::Hint(game) => Ask::Hint(Some(game)),
            Self::Review(game) => Ask::Review(Some(game)),
            Self::PlayAgain(game) => Ask::PlayAgain(game),
            Self::GiveUp(game) => Ask::GiveUp(game),
            Self::KeepPlaying(game) => Ask::KeepPlaying(game),
            Self::Rules => Ask::Rules,
        })
    }

    fn look(self, words: Words) -> (String, Style) {
        match self {
            Self::Start(_) => (say!(words, "solo-button-start"), Primary),
            Self::Move(Move::Roll, ..) => (say!(words, "pig-button-roll"), Primary),
            Self::Move(Move::RollTo(_), ..) => (say!(words, "pig-button-roll-to"), Secondary),
            Self::Move(Move::Hold, ..) => (say!(words, "pig-button-hold"), Success),
            Self::Move(Move::Skip, ..) => (say!(words, "pig-button-skip"), Secondary),
            Self::Hint(_) => (say!(words, "pig-button-hint"), Secondary),
            Self::Review(_) => (say!(words, "pig-button-review"), Secondary),
            Self::PlayAgain(_) => (say!(words, "pig-button-play-again"), Primary),
            Self::GiveUp(_) => (say!(words, "pig-button-give-up"), Danger),
            Self::KeepPlaying(_) => (say!(words, "pig-button-keep-playing"), Primary),
            Self::Rules => (say!(words, "pig-button-rules"), Secondary),
        }
    }

    fn id(self) -> String {
        match self {
            Self::Start(None) => "pig:start".into(),
            Self::Start(Some(level)) => format!("pig:start:{}", level.name()),
            Self::Move(chosen, GameVersion { game, revision }, layout) => {
                let code = MOVES.iter().find(|it| it.0 == chosen).map_or("", |it| it.1);
                format!("pig:{code}:{game}:{revision}:{layout}")
            }
            Self::Hint(game) => format!("pig:hint:{game}"),
            Self::Review(game) => format!("pig:review:{game}"),
            Self::PlayAgain(game) => format!("pig:again:{game}"),
            Self::GiveUp(game) => format!("pig:quit:{game}"),
            Self::KeepPlaying(game) => format!("pig:keep:{game}"),
            Self::Rules => "pig:rules".into(),
        }
    }

    fn read(id: &[&str]) -> Option<Self> {
        Some(match *id {
            ["pig", "start"] => Self::Start(None),
            ["pig", "start", level] => Self::Start(Some(part(level)?)),
            ["pig", code, game, revision, layout] => {
                let (chosen, _) = MOVES.iter().find(|it| it.1 == code)?;
                Self::Move(*chosen, GameVersion::read(game, revision)?, part(layout)?)
            }
            ["pig", "hint", game] => Self::Hint(part(game)?),
            ["pig", "review", game] => Self::Review(part(game)?),
            ["pig", "again", game] => Self::PlayAgain(part(game)?),
            ["pig", "quit", game] => Self::GiveUp(part(game)?),
            ["pig", "keep", game] => Self::KeepPlaying(part(game)?),
            ["pig", "rules"] => Self::Rules,
            _ => return None,
        })
    }

    fn may_end_its_board(self) -> bool {
        matches!(self, Self::Move(..) | Self::GiveUp(_))
    }
}
