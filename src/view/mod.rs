//! An outcome as text and buttons. Pure: it picks messages from `locales/` and hands them facts.

mod account;
mod audience;
mod button;
pub mod console;
mod help;
mod language;
mod markup;
mod numbers;
mod pig;
mod refusal;
#[cfg(test)]
mod released_buttons;
mod screen;
mod seed;
mod solo;
mod stats;
mod table;
#[cfg(test)]
mod tests;
mod three_dice;

use account::{export, fairness, forget};
pub use audience::{Audience, Pace};
pub use button::{Button, Style};
pub(crate) use language::say;
pub use language::{Language, Words};
pub use pig::lines::level_name;
pub use screen::{Edit, File, Reply, Screen};

use crate::game::{Ask, Outcome, Page, Refusal};

/// What a button asks for, if it is any feature's.
pub fn ask(button_id: &str) -> Option<Ask> {
    (button_id.parse().map(pig::press::Press::ask))
        .or_else(|()| button_id.parse().map(solo::Press::ask))
        .or_else(|()| button_id.parse().map(table::Press::ask))
        .or_else(|()| button_id.parse().map(three_dice::Press::ask))
        .or_else(|()| button_id.parse().map(forget::Press::ask))
        .ok()
}

/// Whether wording this outcome is too much work for an async thread.
pub fn is_heavy(outcome: &Outcome) -> bool {
    matches!(outcome, Outcome::Review { .. } | Outcome::Export(_))
}

pub fn reply(to: &Audience, outcome: &Outcome) -> Reply {
    let (private, public) = (to.private_words(), to.public_words());
    match outcome {
        Outcome::Pig { game, event, next } => pig::board::reply(to, game, event, *next),
        Outcome::QuitQuestion(games) => {
            Reply::posts(games.iter().map(|game| pig::board::quit_question(private, game)))
        }
        Outcome::KeptPlaying => Reply::replace(Screen::private(say!(private, "pig-kept-playing"))),
        Outcome::Hint { at, odds, level } => pig::hint::screen(private, *at, *odds, *level).into(),
        Outcome::Review { game, review } => pig::review::screen(to, game, review).into(),
        Outcome::Page(Page::PigRules) => pig::rules::page(private).into(),

        Outcome::Invitation { invitation, event } => table::reply(to, invitation, event),

        Outcome::Sitting { sitting, event, next } => three_dice::reply(to, sitting, *event, *next),
        Outcome::Page(Page::DiceRules) => Screen::private(three_dice::rules(private)).into(),

        Outcome::PigStats { player, tally, lately } => {
            stats::pig(public, player, tally, *lately).into()
        }
        Outcome::DiceStats { player, tally, sitting } => {
            stats::three_dice(public, player, tally, *sitting).into()
        }
        Outcome::Leaderboard { by, top, own } => stats::leaderboard(to, *by, top, own).into(),

        Outcome::Fairness(facts) => fairness::page(private, facts).into(),
        Outcome::Export(games) => export::reply(to, games),
        Outcome::ForgetQuestion => forget::question(private, to.asker.id).into(),
        Outcome::Forgotten(erased) => Reply::replace(forget::done(private, erased)),
        Outcome::NotForgotten => {
            Reply::replace(Screen::private(say!(private, "account-not-forgotten")))
        }

        Outcome::Page(Page::Help) => help::page(private).into(),
        Outcome::Refused(refusal) => refuse(to.private_language, refusal),
        Outcome::DoubleClick => Reply::posts([]),
        Outcome::Repeated if to.button_id.is_some() => Reply::posts([]),
        Outcome::Repeated => Screen::private(say!(private, "request-repeated")).into(),
    }
}

/// A refusal is for the asker alone, so their language is all that it needs of its audience. That
/// is known even of a request that could not be read.
pub fn refuse(language: Language, refusal: &Refusal) -> Reply {
    refusal::screen(language.for_discord(), refusal).into()
}
