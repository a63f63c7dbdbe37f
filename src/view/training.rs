//! Training: one private message that goes from question to question.

use std::str::FromStr;

use super::audience::Audience;
use super::button::{self, Button, Codes, Style};
use super::language::{Words, say};
use super::question::{answer_button, next_button, position, question, verdict};
use super::screen::{Reply, Screen};
use crate::game::PlayerId;
use crate::game::question::Answer;
use crate::game::training::{Ask, Exercise, Outcome, Refusal};

const IS_OWN: Codes<bool> = Codes(&[(true, "own"), (false, "new")]);

pub fn reply(to: &Audience, outcome: &Outcome) -> Reply {
    let words = to.private_words();
    let button = |ask| Press(ask).button(words);
    let screen = match *outcome {
        Outcome::Question { exercise, question: asked, mistakes } => {
            let left = match mistakes {
                0 => say!(words, "training-no-mistakes"),
                _ => say!(words, "training-mistakes-left", mistakes),
            };
            let text = [title(words, exercise), question(words, &asked), words.small(&left)];
            Screen::private(text.join("\n"))
                .with(Answer::BOTH.map(|answer| button(Ask::Answer(exercise, answer))))
        }
        Outcome::Answered { exercise, answered } => {
            let asked = position(words, &answered.question);
            let text = [title(words, exercise), asked, verdict(words, &answered)];
            Screen::private(text.join("\n")).with([button(Ask::Next)])
        }
    };
    // Train is under a review, which must stay.
    match to.pressed() {
        None | Some(Press(Ask::Open)) => screen.into(),
        Some(_) => Reply::replace(screen),
    }
}

fn title(words: Words, exercise: Exercise) -> String {
    match exercise.is_own {
        true => say!(words, "training-title-own"),
        false => say!(words, "training-title-new"),
    }
}

pub fn refusal(words: Words, why: &Refusal) -> Screen {
    let text = match why {
        Refusal::NotYours => say!(words, "training-not-yours"),
        Refusal::OutOfDate => say!(words, "training-out-of-date"),
    };
    Screen::private(text).with([open_button(words)])
}

pub fn open_button(words: Words) -> Button {
    Press(Ask::Open).button(words)
}

#[derive(Clone, Copy)]
pub struct Press(pub Ask);

impl Press {
    pub fn button(self, words: Words) -> Button {
        match self.0 {
            Ask::Open => Button::new(
                "train:open".into(),
                say!(words, "training-button-train"),
                Style::Primary,
            ),
            Ask::Next => next_button(words, "train:next".into()),
            Ask::Answer(Exercise { player, number, spot, is_own }, answer) => {
                let id =
                    format!("train:{answer}:{}:{number}:{spot}:{}", player.0, IS_OWN.code(is_own));
                answer_button(words, id, answer)
            }
        }
    }
}

impl FromStr for Press {
    type Err = ();

    fn from_str(id: &str) -> Result<Self, ()> {
        Ok(Self(match button::parts(id)[..] {
            ["train", "open"] => Ask::Open,
            ["train", "next"] => Ask::Next,
            ["train", answer, player, number, spot, source] => {
                let exercise = Exercise {
                    player: PlayerId(player.parse().map_err(drop)?),
                    number: number.parse().map_err(drop)?,
                    spot: spot.parse()?,
                    is_own: IS_OWN.value(source)?,
                };
                Ask::Answer(exercise, answer.parse()?)
            }
            _ => return Err(()),
        }))
    }
}
