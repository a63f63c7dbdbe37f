//! Training: one private message that goes from question to question.

use super::{Ask, Exercise, Outcome, Refusal, Source};
use crate::kit::question::Answer;
use crate::kit::view::question::{position, question, verdict};
use crate::kit::view::{Audience, Pressable, Reply, Screen, Words, say};

pub fn reply(to: &Audience, outcome: &Outcome) -> Reply {
    let words = to.private_words();
    let button = |ask: Ask| ask.button(words);
    let screen = match *outcome {
        Outcome::Question { exercise, question: asked, mistakes } => {
            let left = match mistakes {
                0 => say!(words, "training-no-mistakes"),
                _ => say!(words, "training-mistakes-left", mistakes),
            };
            // Where a question comes from would tell a timid player to roll.
            let is_mixed = to.pressed_as() == Some(Ask::Next);
            let title =
                if is_mixed { say!(words, "training-title") } else { title(words, exercise) };
            let text = [title, question(words, &asked), words.small(&left)];
            Screen::private(text.join("\n"))
                .with(Answer::BOTH.map(|answer| button(Ask::Answer(exercise, answer))))
        }
        Outcome::Answered { exercise, answered, run } => {
            let asked = position(words, &answered.question);
            let mut text = vec![title(words, exercise), asked, verdict(words, &answered)];
            text.extend((run > 0).then(|| say!(words, "training-run", run)));
            Screen::private(text.join("\n")).with([button(Ask::Next)])
        }
    };
    // Train is under a review, which must stay.
    match to.pressed_as() {
        None | Some(Ask::Open | Ask::Practise(_)) => screen.into(),
        Some(_) => Reply::replace(screen),
    }
}

fn title(words: Words, exercise: Exercise) -> String {
    match exercise.source {
        Source::OwnGame => say!(words, "training-title-own"),
        Source::MissedDaily => say!(words, "training-title-daily"),
        Source::New => say!(words, "training-title-new"),
    }
}

pub fn refusal(words: Words, why: &Refusal) -> Screen {
    let text = match why {
        Refusal::NotYours => say!(words, "training-not-yours"),
        Refusal::OutOfDate => say!(words, "training-out-of-date"),
    };
    Screen::private(text).with([Ask::Open.button(words)])
}
