//! The result of a private game, or a card of the daily five, posted for everyone.

use super::{Ask, Outcome, Refusal};
use crate::features::account::buttons::Press as AccountPress;
use crate::features::daily::Ask::Open;
use crate::features::pig::view::lines::{Lines, level_name};
use crate::features::{daily, three_dice};
use crate::kit::view::{Audience, Pressable, Reply, Screen, Words, say};

pub fn reply(to: &Audience, outcome: &Outcome) -> Reply {
    match outcome {
        Outcome::Pig(game, ending) => {
            let words = to.game_words(&game.header);
            let level = level_name(words, game.solo_level().unwrap_or_default());
            let text = [say!(words, "share-pig", level), Lines { words, game }.result(*ending)];
            Screen::public(text.join("\n"))
                .with([AccountPress::Verify(game.header.id).button(words)])
        }
        Outcome::Sitting(sitting) => {
            let words = to.game_words(&sitting.header);
            let text =
                [say!(words, "share-three-dice"), three_dice::view::summary(words, sitting, None)];
            Screen::public(text.join("\n"))
                .with([AccountPress::Verify(sitting.header.id).button(words)])
        }
        Outcome::Card(card) => {
            let words = to.public_words();
            Screen::public(daily::view::card_line(words, to, card)).with([Open.button(words)])
        }
    }
    .into()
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
