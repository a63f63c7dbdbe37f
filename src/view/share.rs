//! The result of a private game, or a card of the daily five, posted for everyone.

use super::audience::Audience;
use super::language::{Words, say};
use super::pig::lines::{Lines, level_name};
use super::press::Press;
use super::screen::{Reply, Screen};
use super::{daily, three_dice};
use crate::game::Game;
use crate::game::daily::Ask::Open;
use crate::game::share::{Ask, Outcome, Refusal};

pub fn reply(to: &Audience, outcome: &Outcome) -> Reply {
    match outcome {
        Outcome::Result(game) => result(to, game),
        Outcome::Card(card) => {
            let words = to.public_words();
            let try_it = Press::Daily(Open).button(words);
            Screen::public(daily::card_line(words, to, card)).with([try_it]).into()
        }
    }
}

fn result(to: &Audience, game: &Game) -> Reply {
    let (words, id) = (to.game_words(game.header()), game.header().id);
    let lines = match game {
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
        Refusal::AlreadyShared(Ask::Card(_)) => say!(words, "daily-already-shared"),
        Refusal::AlreadyShared(Ask::Result(_)) => say!(words, "share-already-shared"),
        Refusal::RepliesArePrivate(Ask::Card(_)) => say!(words, "daily-nobody-would-see"),
        Refusal::RepliesArePrivate(Ask::Result(_)) => say!(words, "share-replies-private"),
    })
}
