//! An outcome as text and buttons. Pure: it picks messages from `locales/` and hands them facts.

mod account;
mod assets;
mod audience;
mod button;
mod button_id;
pub mod console;
mod daily;
mod die;
mod drawing;
mod language;
pub mod live;
#[cfg(test)]
mod longest;
mod markup;
mod names;
mod not_served;
mod numbers;
mod party;
mod pig;
mod posting;
mod press;
mod question;
mod screen;
mod seed;
mod server;
mod share;
mod solo;
mod stats;
mod table;
#[cfg(test)]
pub mod tests;
mod three_dice;
mod training;
mod why;

pub use assets::Assets;
pub use audience::Audience;
pub use button::{Button, Style};
pub use daily::post::screen as daily_post;
pub use die::Die;
pub(crate) use language::say;
pub use language::{Language, Words};
use markup::{channel_link, mention, relative_time};
pub use not_served::not_served;
pub use pig::lines::level_name;
use press::Layout;
pub use press::Press;
pub use screen::{File, LONGEST_MESSAGE, Reply, Screen, Tidied, Tidy};
pub use server::describe_messages;
use why::why;

use crate::game::{self, Ask, Outcome, Refusal};

/// Whether all of the answer will be for the asker's eyes alone, so that its placeholder is too.
pub fn is_private(ask: &Ask) -> bool {
    match ask {
        Ask::Pig(ask) => pig::is_private(ask),
        Ask::ThreeDice(ask) => three_dice::is_private(ask),
        Ask::Solo(game::solo::Ask::Start { private, .. }) => *private,
        Ask::Party(ask) => {
            matches!(ask, game::party::Ask::Press { .. } | game::party::Ask::Open(None))
        }
        Ask::Daily(_) | Ask::Training(_) | Ask::Account(_) | Ask::Server(_) => true,
        Ask::Share(_) | Ask::Table(_) | Ask::Stats(_) => false,
    }
}

/// Whether it will be answered with a board or stats, which a server may want to be private.
pub fn is_personal(ask: &Ask) -> bool {
    use game::stats::Ask::{Pig, ThreeDice};
    matches!(
        ask,
        Ask::Pig(_) | Ask::Solo(_) | Ask::ThreeDice(_) | Ask::Stats(Pig(_) | ThreeDice(_))
    )
}

/// Whether wording this outcome is too much work for an async thread.
pub fn is_heavy(outcome: &Outcome) -> bool {
    matches!(outcome, Outcome::Pig(game::pig::Outcome::Review { .. }))
        || matches!(outcome, Outcome::Stats(outcome) if stats::draws(outcome))
}

pub fn reply(to: &Audience, outcome: &Outcome) -> Reply {
    match outcome {
        Outcome::Pig(outcome) => pig::reply(to, outcome),
        Outcome::Table(outcome) => table::reply(to, outcome),
        Outcome::ThreeDice(outcome) => three_dice::reply(to, outcome),
        Outcome::Party(outcome) => party::reply(to, outcome),
        Outcome::Daily(outcome) => daily::reply(to, outcome),
        Outcome::Training(outcome) => training::reply(to, outcome),
        Outcome::Stats(outcome) => stats::reply(to, outcome),
        Outcome::Account(outcome) => account::reply(to, outcome),
        Outcome::Server(outcome) => server::reply(to, outcome),
        Outcome::Share(outcome) => share::reply(to, outcome),
        Outcome::Refused(Refusal::Table(why)) => table::refused(to, why),
        Outcome::Refused(why) => refusal(to.private_words(), why).into(),
        Outcome::DoubleClick => Reply::default(),
    }
}

fn refusal(words: Words, why: &Refusal) -> Screen {
    match why {
        Refusal::Pig(why) => pig::refusal::refusal(words, why),
        Refusal::Table(why) => table::refusal(words, why),
        Refusal::ThreeDice(why) => three_dice::refusal(words, why),
        Refusal::Party(why) => party::refusal(words, why),
        Refusal::Daily(why) => daily::refusal(words, why),
        Refusal::Training(why) => training::refusal(words, why),
        Refusal::Stats(why) => stats::refusal(words, why),
        Refusal::Account(why) => account::refusal(words, why),
        Refusal::Server(why) => server::refusal(words, why),
        Refusal::Share(why) => share::refusal(words, why),
    }
}
