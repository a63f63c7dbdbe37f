//! The result of a private game, posted for everyone.

use std::str::FromStr;

use super::account::verify;
use super::audience::Audience;
use super::button::{self, Button, Style};
use super::language::{Words, say};
use super::pig::lines::{Lines, level_name};
use super::screen::{Reply, Screen};
use super::three_dice;
use crate::game::share::{Ask, Outcome, Refusal};
use crate::game::{Game, GameId};

pub fn reply(to: &Audience, Outcome(game): &Outcome) -> Reply {
    let (words, id) = (to.game_words(game.header()), game.header().id);
    let lines = match &**game {
        Game::Pig(game) => {
            let level = level_name(words, game.solo_level().unwrap_or_default());
            [say!(words, "share-pig", level), Lines { words, game }.show_results()]
        }
        Game::Sitting(sitting) => {
            [say!(words, "share-three-dice"), three_dice::summary(words, sitting, None)]
        }
        Game::Invitation(_) => return refusal(to.private_words(), &Refusal::NoResult).into(),
    };
    Screen::public(lines.join("\n")).with([verify::Press(id).button(words)]).into()
}

pub fn refusal(words: Words, refusal: &Refusal) -> Screen {
    Screen::private(match refusal {
        Refusal::NoResult => say!(words, "share-no-result"),
        Refusal::AlreadyShared => say!(words, "share-already-shared"),
        Refusal::RepliesArePrivate => say!(words, "share-replies-private"),
    })
}

#[derive(Clone, Copy)]
pub struct Press(pub GameId);

impl Press {
    pub fn button(self, words: Words) -> Button {
        Button::new(format!("share:{}", self.0), say!(words, "share-button"), Style::Secondary)
    }

    pub fn ask(self) -> Ask {
        Ask(self.0)
    }
}

impl FromStr for Press {
    type Err = ();

    fn from_str(id: &str) -> Result<Self, ()> {
        match button::parts(id)[..] {
            ["share", game] => Ok(Self(game.parse()?)),
            _ => Err(()),
        }
    }
}
