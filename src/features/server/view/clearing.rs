//! The questions before results are taken off the leaderboards.

use crate::features::server::buttons::Press;
use crate::features::server::clearing::{Confirmation, Outcome, Question};
use crate::kit::view::{Pressable, Reply, Screen, Words, say};

pub fn reply(words: Words, outcome: &Outcome) -> Reply {
    Reply::replace(Screen::private(match outcome {
        Outcome::Asked(question, named) => {
            let text = match named {
                Some(named) => {
                    say!(words, "stats-remove-question", player = words.name(&named.name))
                }
                None => say!(words, "stats-reset-question"),
            };
            let button = |answer| Press(*question, answer).button(words);
            return Screen::private(text)
                .with([Confirmation::Confirm, Confirmation::Cancel].map(button))
                .into();
        }
        Outcome::Answered(_, Confirmation::Cancel) => say!(words, "stats-clearing-cancelled"),
        Outcome::Answered(Question { about: Some(_), .. }, _) => say!(words, "stats-removed"),
        Outcome::Answered(..) => say!(words, "stats-reset-done"),
        Outcome::OutOfDate => say!(words, "stats-clearing-out-of-date"),
    }))
}
