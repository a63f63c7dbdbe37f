//! The buttons that share. Each is what it asks.

use super::Ask;
use crate::features;
use crate::features::daily::Attempt;
use crate::kit::view::Style::{Primary, Secondary};
use crate::kit::view::{Pressable, Style, Words, part, say};

pub type Press = Ask;

impl Pressable for Press {
    fn ask(self) -> features::Ask {
        self.into()
    }

    fn look(self, words: Words) -> (String, Style) {
        match self {
            Self::Result(_) => (say!(words, "share-button"), Secondary),
            Self::Card(_) => (say!(words, "daily-button-share"), Primary),
        }
    }

    fn id(self) -> String {
        match self {
            Self::Result(game) => format!("share:{game}"),
            Self::Card(attempt) => format!("daily:share:{}", attempt.id()),
        }
    }

    fn read(id: &[&str]) -> Option<Self> {
        match *id {
            ["share", game] => part(game).map(Self::Result),
            ["daily", "share", player, day] => Attempt::read(player, day).map(Self::Card),
            _ => None,
        }
    }
}
