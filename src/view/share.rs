//! The result of a private game, posted for everyone.

use super::audience::Audience;
use super::language::{Words, say};
use super::pig::lines::{Lines, level_name};
use super::press::Press;
use super::screen::{Reply, Screen};
use super::three_dice;
use crate::game::Game;
use crate::game::share::{Outcome, Refusal};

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
    Screen::public(lines.join("\n")).with([Press::Verify(id).button(words)]).into()
}

pub fn refusal(words: Words, refusal: &Refusal) -> Screen {
    Screen::private(match refusal {
        Refusal::NoResult => say!(words, "share-no-result"),
        Refusal::AlreadyShared => say!(words, "share-already-shared"),
        Refusal::RepliesArePrivate => say!(words, "share-replies-private"),
    })
}
