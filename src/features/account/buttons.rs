//! The buttons about a player's own dice and data.

use super::Ask;
use crate::features;
use crate::kit::view::Style::{Danger, Secondary};
use crate::kit::view::{Pressable, Style, Words, part, say};
use crate::kit::{GameId, PlayerId};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Press {
    Verify(GameId),
    DeleteData(PlayerId),
    KeepData,
}

impl Pressable for Press {
    fn ask(self) -> features::Ask {
        features::Ask::Account(match self {
            Self::Verify(game) => Ask::Verify(game),
            Self::DeleteData(player) => Ask::ConfirmForget(player),
            Self::KeepData => Ask::CancelForget,
        })
    }

    fn look(self, words: Words) -> (String, Style) {
        match self {
            Self::Verify(_) => (say!(words, "account-button-verify"), Secondary),
            Self::DeleteData(_) => (say!(words, "account-button-delete"), Danger),
            Self::KeepData => (say!(words, "account-button-cancel"), Secondary),
        }
    }

    fn id(self) -> String {
        match self {
            Self::Verify(game) => format!("fair:verify:{game}"),
            Self::DeleteData(player) => format!("data:delete:{}", player.0),
            Self::KeepData => "data:cancel".into(),
        }
    }

    fn read(id: &[&str]) -> Option<Self> {
        match *id {
            ["fair", "verify", game] => part(game).map(Self::Verify),
            ["data", "delete", player] => Some(Self::DeleteData(PlayerId(part(player)?))),
            ["data", "cancel"] => Some(Self::KeepData),
            _ => None,
        }
    }

    fn may_end_its_board(self) -> bool {
        matches!(self, Self::DeleteData(_))
    }
}
