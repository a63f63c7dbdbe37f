//! The buttons of Three Dice.

use super::Ask;
use crate::features;
use crate::kit::view::Style::{Primary, Secondary};
use crate::kit::view::{Pressable, Style, Words, part, say};
use crate::kit::{GameId, GameVersion};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Press {
    Start { private: bool },
    NextRound(GameVersion),
    Stop(GameId),
}

impl Pressable for Press {
    fn ask(self) -> features::Ask {
        features::Ask::ThreeDice(match self {
            Self::Start { private } => Ask::Round { lucky: None, private },
            Self::NextRound(version) => Ask::NextRound(version),
            Self::Stop(game) => Ask::Stop(Some(game)),
        })
    }

    fn look(self, words: Words) -> (String, Style) {
        match self {
            Self::Start { .. } => (say!(words, "three-dice-button-start"), Primary),
            Self::NextRound(_) => (say!(words, "three-dice-button-play-again"), Primary),
            Self::Stop(_) => (say!(words, "three-dice-button-stop"), Secondary),
        }
    }

    fn id(self) -> String {
        match self {
            Self::Start { private: false } => "dice:start".into(),
            Self::Start { private: true } => "dice:start:private".into(),
            Self::NextRound(at) => format!("dice:again:{}:{}", at.game, at.revision),
            Self::Stop(game) => format!("dice:stop:{game}"),
        }
    }

    fn read(id: &[&str]) -> Option<Self> {
        Some(match *id {
            ["dice", "start"] => Self::Start { private: false },
            ["dice", "start", "private"] => Self::Start { private: true },
            ["dice", "again", game, revision] => {
                Self::NextRound(GameVersion::read(game, revision)?)
            }
            ["dice", "stop", game] => Self::Stop(part(game)?),
            _ => return None,
        })
    }

    fn may_end_its_board(self) -> bool {
        matches!(self, Self::NextRound(_) | Self::Stop(_))
    }
}
