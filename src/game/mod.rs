//! Pure decisions: a request and stored facts go in, writes and an outcome come out.
//!
//! This file lists the features, and hands each its asks. Each keeps its own
//! asks, outcomes, refusals, writes and facts.

pub mod account;
pub mod daily;
mod decision;
pub mod export;
mod header;
mod ids;
mod memo;
mod names;
pub mod party;
pub mod pig;
pub mod question;
pub mod record;
mod request;
pub mod saved;
pub mod server;
pub mod settings;
pub mod share;
pub mod solo;
pub mod stats;
mod stats_pages;
pub mod table;
#[cfg(test)]
pub mod tests;
pub mod three_dice;
pub mod timed;
pub mod training;
pub mod verify;
mod which_pig_game;

use decision::{Context, answer, refuse};
pub use decision::{Decided, Decision, Lookup, Pending};
pub use header::{GameVersion, Header, Kind, SlotKey, TablePace};
pub use ids::{Channel, GameId, Lucky, Moment, Name, NotA, Place, Player, PlayerId, RequestId};
pub use memo::Memo;
pub use request::{Authority, ChatKind, NotServed, Request};
pub use saved::Game;

use crate::fair::Entropy;
use crate::solver::Solver;

/// An enum into which each feature's own type converts.
macro_rules! list_of_features {
    ($(#[$about:meta])* pub enum $name:ident { $($variant:ident $(($own:ty))?,)* }) => {
        $(#[$about])* #[derive(Clone, Debug)] pub enum $name { $($variant $(($own))?,)* }
        $($(impl From<$own> for $name {
            fn from(own: $own) -> Self {
                Self::$variant(own)
            }
        })?)*
    };
}

list_of_features! {
    pub enum Ask {
        Pig(pig::Ask),
        Solo(solo::Ask),
        Table(table::Ask),
        ThreeDice(three_dice::Ask),
        Party(party::Ask),
        Daily(daily::Ask),
        Training(training::Ask),
        Stats(stats::Ask),
        Account(account::Ask),
        Server(server::Ask),
        Share(share::Ask),
    }
}

list_of_features! {
    /// What came of a request, as facts for the view to word. A double click is answered silently.
    pub enum Outcome {
        Pig(pig::Outcome),
        Table(table::Outcome),
        ThreeDice(three_dice::Outcome),
        Party(party::Outcome),
        Daily(daily::Outcome),
        Training(training::Outcome),
        Stats(stats::Outcome),
        Account(account::Outcome),
        Server(server::Outcome),
        Share(share::Outcome),
        Refused(Refusal),
        DoubleClick,
    }
}

list_of_features! {
    /// Why the rules allow no change.
    pub enum Refusal {
        Pig(pig::Refusal),
        Table(table::Refusal),
        ThreeDice(three_dice::Refusal),
        Party(party::Refusal),
        Daily(daily::Refusal),
        Training(training::Refusal),
        Stats(stats::Refusal),
        Account(account::Refusal),
        Server(server::Refusal),
        Share(share::Refusal),
    }
}

list_of_features! {
    /// Something to store. Where it has a condition that no longer holds, nothing of its decision
    /// is stored, and the request is decided again.
    pub enum Write {
        Saved(saved::Write),
        Settings(settings::Write),
        News(pig::news::Write),
        Share(share::Write),
        Table(table::Write),
        Party(party::Write),
        Daily(daily::Write),
        Training(training::Write),
        Stats(stats::Write),
        Server(server::clearing::Write),
    }
}

/// What has been read from the database for one request.
#[derive(Default)]
pub struct Facts {
    pub saved: saved::Facts,
    /// Those of the server that the request is from.
    pub settings: settings::Settings,
    /// Whether any of the saved games had the asker under another name than their present one.
    pub had_an_old_name: bool,
    pub news: pig::news::Facts,
    pub share: share::Facts,
    pub table: table::Facts,
    pub daily: daily::Facts,
    pub training: training::Facts,
    pub stats: stats::Facts,
    pub party: party::Facts,
    pub account: account::Facts,
    pub server: server::clearing::Facts,
}

pub fn decide(
    request: &Request,
    facts: &mut Facts,
    solver: &Solver,
    memo: &Memo,
    entropy: Entropy,
) -> Decided {
    names::bring_up_to_date(facts, request);
    let cx = Context { request, facts, solver, memo, entropy };
    let mut decision = match &request.ask {
        Ask::Pig(ask) => which_pig_game::decide(cx, ask),
        Ask::Solo(ask) => solo::decide(cx, ask),
        Ask::Table(ask) => table::decide(cx, ask),
        Ask::ThreeDice(ask) => three_dice::decide(cx, ask),
        Ask::Party(ask) => party::decide(cx, ask),
        Ask::Daily(ask) => daily::decide(cx, ask),
        Ask::Training(ask) => training::decide(cx, ask),
        Ask::Stats(ask) => stats_pages::decide(cx, ask),
        Ask::Account(ask) => account::decide(cx, ask),
        Ask::Server(ask) => server::decide(cx, ask),
        Ask::Share(ask) => share::decide(cx, ask),
    }?;
    decision.writes.extend(names::rename(facts, request, &decision.writes));
    Ok(decision)
}
