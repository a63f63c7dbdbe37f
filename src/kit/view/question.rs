//! A position as a question, and what is said once it is answered.

use super::{Style, Words, say, why};
use crate::kit::question::{Answer, Answered, Question};
use crate::rules::pig::TARGET;
use crate::solver::Position;

pub fn question(words: Words, question: &Question) -> String {
    let small_print = words.small(&say!(words, "question-rules"));
    format!("{}\n{}\n{small_print}", position(words, question), say!(words, "question-ask"))
}

pub fn position(words: Words, question: &Question) -> String {
    let Position { mine: own, theirs, turn_total: points, .. } = question.at;
    let held = own.saturating_add(points);
    match theirs {
        TARGET.. => say!(words, "question-position-last-turn", own, theirs, points, held),
        _ => say!(words, "question-position", own, theirs, points, held),
    }
}

pub fn verdict(words: Words, &Answered { question, answer, tried_to_change }: &Answered) -> String {
    let is_right = question.is_right(answer);
    let headline = match (is_right, answer) {
        (true, Answer::ROLL) => say!(words, "question-right-roll"),
        (true, Answer::HOLD) => say!(words, "question-right-hold"),
        (false, Answer::ROLL) => say!(words, "question-wrong-roll"),
        (false, Answer::HOLD) => say!(words, "question-wrong-hold"),
    };
    let odds = question.odds;
    let [roll, hold] = [odds.roll, odds.hold.unwrap_or(0.0)].map(|chance| words.chance(chance));
    let mut lines = vec![
        format!("{} {headline}", mark(is_right)),
        say!(words, "question-chances", roll, hold),
        why(words, question.why),
    ];
    lines.extend(tried_to_change.then(|| words.small(&say!(words, "question-first-stands"))));
    lines.join("\n")
}

/// Both look alike, so that neither seems to be the right one.
pub fn answer_button(words: Words, answer: Answer) -> (String, Style) {
    match answer {
        Answer::ROLL => (say!(words, "question-button-roll"), Style::Primary),
        Answer::HOLD => (say!(words, "question-button-hold"), Style::Primary),
    }
}

pub fn mark(is_right: bool) -> char {
    if is_right { '✅' } else { '❌' }
}
