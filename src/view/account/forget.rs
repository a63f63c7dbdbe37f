//! Deleting a player's data.

use std::str::FromStr;

use crate::game::account::Ask;
use crate::game::{Game, PlayerId};
use crate::view::button::{self, Button, Style};
use crate::view::language::{Words, say};
use crate::view::screen::Screen;
use crate::view::seed;

/// As many seeds as are sure to fit one message.
const MOST_SEEDS: usize = 12;

pub fn question(words: Words, player: PlayerId) -> Screen {
    Screen::private(say!(words, "account-forget-question"))
        .with([Press::Delete(player), Press::Cancel].map(|press| press.button(words)))
}

pub fn done(words: Words, erased: &[Game]) -> Screen {
    let mut lines = vec![match erased {
        [] => say!(words, "account-forgotten"),
        _ => say!(words, "account-forgotten-with-seeds"),
    }];
    let seed = |game: &Game| seed::revealed(words, game.header(), game.salt());
    lines.extend(erased.iter().take(MOST_SEEDS).map(seed));
    Screen::private(lines.join("\n"))
}

#[derive(Clone, Copy)]
pub enum Press {
    Delete(PlayerId),
    Cancel,
}

impl Press {
    pub fn button(self, words: Words) -> Button {
        let (id, label, style) = match self {
            Self::Delete(PlayerId(id)) => {
                (format!("data:delete:{id}"), say!(words, "account-button-delete"), Style::Danger)
            }
            Self::Cancel => {
                ("data:cancel".into(), say!(words, "account-button-cancel"), Style::Secondary)
            }
        };
        Button::new(id, label, style)
    }

    pub fn ask(self) -> Ask {
        match self {
            Self::Delete(player) => Ask::ConfirmForget(player),
            Self::Cancel => Ask::CancelForget,
        }
    }
}

impl FromStr for Press {
    type Err = ();

    fn from_str(id: &str) -> Result<Self, ()> {
        match button::parts(id)[..] {
            ["data", "delete", player] => Ok(Self::Delete(PlayerId(player.parse().map_err(drop)?))),
            ["data", "cancel"] => Ok(Self::Cancel),
            _ => Err(()),
        }
    }
}
