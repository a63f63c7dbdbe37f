//! The questions before results are taken off the leaderboards.

use std::str::FromStr;

use crate::game::stats::clearing::{Answer, Ask, Outcome, Question};
use crate::game::{Moment, PlayerId, RequestId, server};
use crate::view::button::{self, Button, Codes, Style};
use crate::view::language::{Words, say};
use crate::view::screen::{Reply, Screen};

const ANSWERS: Codes<Answer> = Codes(&[(Answer::Confirm, "confirm"), (Answer::Cancel, "cancel")]);
const EVERYONE: &str = "all";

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
                .with([Answer::Confirm, Answer::Cancel].map(button))
                .into();
        }
        Outcome::Answered(_, Answer::Cancel) => say!(words, "stats-clearing-cancelled"),
        Outcome::Answered(Question { about: Some(_), .. }, _) => say!(words, "stats-removed"),
        Outcome::Answered(..) => say!(words, "stats-reset-done"),
        Outcome::OutOfDate => say!(words, "stats-clearing-out-of-date"),
    }))
}

#[derive(Clone, Copy)]
pub struct Press(Question, Answer);

impl Press {
    pub fn button(self, words: Words) -> Button {
        let Self(Question { id, asked_at, about }, answer) = self;
        let (label, style) = match (answer, about) {
            (Answer::Confirm, Some(_)) => (say!(words, "stats-button-remove"), Style::Danger),
            (Answer::Confirm, None) => (say!(words, "stats-button-reset"), Style::Danger),
            (Answer::Cancel, _) => (say!(words, "stats-button-cancel"), Style::Secondary),
        };
        let about = about.map_or(EVERYONE.into(), |player| player.0.to_string());
        Button::new(
            format!("clear:{}:{about}:{}:{}", ANSWERS.code(answer), id.0, asked_at.0),
            label,
            style,
        )
    }

    pub fn ask(self) -> server::Ask {
        server::Ask::Clear(Ask::Answer(self.0, self.1))
    }
}

impl FromStr for Press {
    type Err = ();

    fn from_str(id: &str) -> Result<Self, ()> {
        let ["clear", answer, about, id, asked_at] = button::parts(id)[..] else { return Err(()) };
        let number = |digits: &str| digits.parse().map_err(drop);
        let about = if about == EVERYONE { None } else { Some(PlayerId(number(about)?)) };
        let (id, asked_at) = (RequestId(number(id)?), Moment(number(asked_at)?));
        Ok(Self(Question { id, asked_at, about }, ANSWERS.value(answer)?))
    }
}
