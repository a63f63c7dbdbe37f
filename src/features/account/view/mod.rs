//! Help, and a player's own dice and data.

mod export;
mod fairness;
mod forget;
mod help;
mod verify;

use super::{Outcome, Refusal};
use crate::kit::view::{Audience, Reply, Screen, Tidy, Words, say};

pub fn reply(to: &Audience, outcome: &Outcome) -> Reply {
    let words = to.private_words();
    match outcome {
        Outcome::Help => help::page(words).into(),
        Outcome::Fairness(facts) => fairness::page(words, facts).into(),
        Outcome::Verified { proof, is_sound, was_promised } => {
            verify::page(words, proof, *is_sound, *was_promised).into()
        }
        Outcome::Export(files) => export::reply(to, files),
        Outcome::ForgetQuestion => forget::question(words, to.asker.id).into(),
        Outcome::Forgotten(erased) => forget::done(words, erased),
        Outcome::NothingStored => {
            Reply::from(Screen::private(say!(words, "account-nothing-stored")))
                .tidying(Tidy::RemoveButtons)
        }
        Outcome::StillForgetting => Screen::private(say!(words, "account-still-forgetting")).into(),
        Outcome::NotForgotten => {
            Reply::replace(Screen::private(say!(words, "account-not-forgotten")))
        }
    }
}

pub fn refusal(words: Words, refusal: &Refusal) -> Screen {
    match refusal {
        Refusal::NothingToVerify => Screen::private(say!(words, "account-nothing-to-verify")),
        Refusal::StillRunning => Screen::private(say!(words, "account-still-running")),
        Refusal::NothingToExport => Screen::private(say!(words, "account-nothing-to-export")),
        Refusal::ExportTooLarge(player) => {
            Screen::private(say!(words, "account-export-too-large", id = player.0.to_string()))
        }
        Refusal::NotYourQuestion => Screen::private(say!(words, "account-not-your-question")),
    }
}
