//! What a game of Pig looks like, against the computer or at a table.

pub mod board;
pub mod chart;
pub mod hint;
pub mod lines;
pub mod posting;
mod refusal;
pub mod review;
pub mod rules;
pub mod solo;

pub use refusal::refusal;

use super::Outcome;
use crate::kit::view::{Audience, Reply, Screen, say};

pub fn reply(to: &Audience, outcome: &Outcome) -> Reply {
    let words = to.private_words();
    match outcome {
        Outcome::Board { game, event, ending } => posting::reply(to, game, event, *ending),
        Outcome::QuitQuestion(games) => {
            Reply::posts(games.iter().map(|game| board::quit_question(words, game, to.channel)))
        }
        Outcome::KeptPlaying => Reply::replace(Screen::private(say!(words, "pig-kept-playing"))),
        Outcome::Hint { at, odds, level } => hint::screen(words, *at, *odds, *level).into(),
        Outcome::Review { game, seat, review, costliest } => {
            review::screen(to, game, *seat, review, costliest).into()
        }
        Outcome::Rules => rules::page(words).into(),
    }
}
