//! The chance to win after each move.

use crate::coach::{Accuracy, HINT_COST};
use crate::kit::view::{Screen, Words, say};
use crate::solver::{Choice, Level, Odds, Position};

pub fn screen(words: Words, at: Position, odds: Odds, level: Level) -> Screen {
    let cost = match odds.hold {
        None => say!(words, "pig-hint-free"),
        Some(_) => {
            let share = words.percent_to(0, 1.0 - Accuracy::of(HINT_COST).0 / 100.0);
            say!(words, "pig-hint-cost", share)
        }
    };
    let weaker = (level != Level::Perfect).then(|| say!(words, "pig-hint-weaker-opponent"));
    let notes = [cost].into_iter().chain(weaker).map(|note| words.small(&note));
    Screen::private(Vec::from_iter([advice(words, at, odds)].into_iter().chain(notes)).join("\n"))
}

pub fn advice(words: Words, at: Position, odds: Odds) -> String {
    let Position { mine: own, theirs, turn_total: points, .. } = at;
    let roll = words.chance(odds.roll);
    match (odds.hold.map(|hold| words.chance(hold)), odds.best()) {
        (None, _) => say!(words, "pig-hint-first-roll", own, theirs, roll),
        (Some(hold), Choice::Roll) => say!(words, "pig-hint-roll", own, theirs, points, roll, hold),
        (Some(hold), Choice::Hold) => say!(words, "pig-hint-hold", own, theirs, points, roll, hold),
    }
}
