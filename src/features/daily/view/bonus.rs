//! The sixth question, and its explanation.

use crate::features::daily::{Ask, Attempt, Bonus, Day};
use crate::kit::question::Question;
use crate::kit::view::question::mark;
use crate::kit::view::{Pressable, Screen, Words, say, why};

pub fn question(words: Words, attempt: Attempt, bonus: &Bonus) -> Screen {
    let rules = words.small(&say!(words, "question-rules"));
    let text = [heading(words, attempt.day, bonus), say!(words, "bonus-ask"), rules].join("\n");
    let button = |choice| Ask::Bonus(attempt, Some(choice)).button(words);
    Screen::private(text).with(bonus.choices.map(button))
}

pub fn verdict(
    words: Words,
    day: Day,
    bonus: &Bonus,
    chosen: u32,
    tried_to_change: bool,
) -> String {
    let points = bonus.answer();
    let headline = match chosen == points {
        true => say!(words, "bonus-right", points),
        false => say!(words, "bonus-wrong", chosen, points),
    };
    let mut lines =
        vec![heading(words, day, bonus), format!("{} {headline}", mark(chosen == points))];
    lines.extend([bonus.below, bonus.at].map(|question| chances(words, question)));
    lines.push(why(words, bonus.why()));
    lines.extend(tried_to_change.then(|| words.small(&say!(words, "question-first-stands"))));
    lines.join("\n")
}

fn heading(words: Words, day: Day, Bonus { at: Question { at, .. }, .. }: &Bonus) -> String {
    let scores = say!(words, "bonus-scores", own = at.mine, theirs = at.theirs);
    format!("{}\n{scores}", say!(words, "bonus-title", day = day.number()))
}

/// The two are close, so they get as many places as it takes to tell them apart.
fn chances(words: Words, Question { at, odds, .. }: Question) -> String {
    let both =
        |places| [odds.roll, odds.hold.unwrap_or(0.0)].map(|it| words.percent_to(places, it));
    let [roll, hold] =
        (2..8).map(both).find(|[roll, hold]| roll != hold).unwrap_or_else(|| both(8));
    say!(words, "bonus-chances", points = at.turn_total, roll, hold)
}
