//! The features, each in a folder of its own. `list` says which parts each must have.

mod list;
#[cfg(test)]
pub mod tests;

pub mod account;
pub mod daily;
pub mod party;
pub mod pig;
pub mod server;
pub mod share;
pub mod stats;
pub mod three_dice;
pub mod training;

pub use pig::table;

// In the order of the help page and of an export.
list::features! {
    pig as Pig, in store;
    table as Table, in store;
    party as Party, in store;
    daily as Daily, in store;
    training as Training, in store;
    three_dice as ThreeDice;
    stats as Stats, in store;
    share as Share, in store;
    account as Account, in store;
    server as Server, in store;
}

/// Whether all of the answer will be for the asker's eyes alone, so that its placeholder is too.
pub fn is_private(ask: &Ask) -> bool {
    match ask {
        Ask::Pig(ask) => pig::view::is_private(ask),
        Ask::ThreeDice(ask) => three_dice::view::is_private(ask),
        Ask::Party(ask) => {
            matches!(ask, party::Ask::Press { .. } | party::Ask::Open(None))
        }
        Ask::Daily(_) | Ask::Training(_) | Ask::Account(_) | Ask::Server(_) => true,
        Ask::Share(_) | Ask::Table(_) | Ask::Stats(_) => false,
    }
}

/// Whether it will be answered with a board or stats, which a server may want to be private.
pub fn is_personal(ask: &Ask) -> bool {
    use stats::Ask::{Pig, ThreeDice};
    matches!(ask, Ask::Pig(_) | Ask::ThreeDice(_) | Ask::Stats(Pig(_) | ThreeDice(_)))
}

/// Whether wording this outcome is too much work for an async thread.
pub fn is_heavy(outcome: &Outcome) -> bool {
    matches!(outcome, Outcome::Pig(pig::Outcome::Review { .. }))
        || matches!(outcome, Outcome::Stats(outcome) if stats::view::draws(outcome))
}
