//! An outcome as text and buttons. Pure; all that players read is worded here.

mod board;
mod button;
mod chart;
mod coaching;
pub mod console;
mod data;
mod dice;
mod invitation;
mod markup;
mod pages;
mod pig_lines;
mod refusal;
mod screen;
mod stats;
#[cfg(test)]
mod tests;

pub use button::{Button, Press, Style};
pub use chart::chart;
use markup::Markup::Discord;
pub use refusal::{DEFERRED_NOTE, FILES_REFUSED, reply as refuse};
pub use screen::{Edit, File, Reply, Screen};

use crate::game::{Channel, Outcome, Page, Player};

/// How the computer's rolls are posted.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Pace {
    /// One message lists a turn's rolls.
    #[default]
    Turn,
    /// Each roll is a message of its own.
    Roll,
}

/// Who is being answered, and what can be sent to them.
#[derive(Clone, Debug)]
pub struct Audience {
    pub asker: Player,
    pub channel: Channel,
    /// `None` for a command.
    pub press: Option<Press>,
    pub pace: Pace,
    pub may_attach: bool,
    /// The size of the largest file that may be attached, in bytes.
    pub file_limit: usize,
}

/// Whether wording this outcome is too much work for an async thread.
pub fn is_heavy(outcome: &Outcome) -> bool {
    matches!(outcome, Outcome::Review { .. } | Outcome::Export(_))
}

pub fn reply(to: &Audience, outcome: &Outcome) -> Reply {
    match outcome {
        Outcome::Pig { game, event, next } => board::reply(to, game, event, *next),
        Outcome::Sitting { sitting, event, next } => dice::reply(to, sitting, *event, *next),
        Outcome::Invitation { invitation, event } => invitation::reply(to, invitation, event),
        Outcome::QuitQuestion(games) => Reply::posts(games.iter().map(board::quit_question)),
        Outcome::KeptPlaying => Reply::replace(Screen::private("Nothing has changed. Play on!")),
        Outcome::Hint { at, odds, level } => coaching::hint(*at, *odds, *level).into(),
        Outcome::Review { game, review } => coaching::review(to, game, review).into(),
        Outcome::PigStats { player, tally, lately } => stats::pig(player, tally, *lately).into(),
        Outcome::DiceStats { player, tally, sitting } => {
            stats::dice(player, tally, *sitting).into()
        }
        Outcome::Leaderboard { by, top, own } => {
            stats::leaderboard(&to.asker, *by, top, own).into()
        }
        Outcome::Fairness(fairness) => data::fairness(fairness).into(),
        Outcome::Export(games) => Reply::posts(data::export(games, to.file_limit)),
        Outcome::ForgetQuestion => data::forget_question(to.asker.id).into(),
        Outcome::Forgotten(erased) => Reply::replace(data::forgotten(erased)),
        Outcome::NotForgotten => Reply::replace(Screen::private("Nothing was deleted.")),
        Outcome::Page(Page::PigRules) => Screen::private(pages::pig_rules(Discord)).into(),
        Outcome::Page(Page::DiceRules) => Screen::private(pages::dice_rules(Discord)).into(),
        Outcome::Page(Page::Help) => pages::help().into(),
        Outcome::Refused(refusal) => refusal::reply(refusal),
        Outcome::DoubleClick => Reply::posts([]),
        Outcome::Repeated if to.press.is_some() => Reply::posts([]),
        Outcome::Repeated => Screen::private(refusal::REPEATED).into(),
    }
}
