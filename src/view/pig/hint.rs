//! The chance to win after each move.

use crate::solver::{Choice, Level, Odds, Position};
use crate::view::language::{Words, say};
use crate::view::screen::Screen;

pub fn screen(words: Words, at: Position, odds: Odds, level: Level) -> Screen {
    let footnote = match level {
        Level::Perfect => say!(words, "pig-hint-cost"),
        Level::Easy | Level::Steady => say!(words, "pig-hint-weaker-opponent"),
    };
    Screen::private(format!("{}\n{}", advice(words, at, odds), words.small(&footnote)))
}

pub fn advice(words: Words, at: Position, odds: Odds) -> String {
    let Position { mine: own, theirs, turn_total: points, .. } = at;
    let roll = words.chance(odds.roll);
    match (odds.hold.map(|hold| words.chance(hold)), odds.best()) {
        (None, _) => say!(words, "pig-hint-first-roll", own, theirs, points, roll),
        (Some(hold), Choice::Roll) => say!(words, "pig-hint-roll", own, theirs, points, roll, hold),
        (Some(hold), Choice::Hold) => say!(words, "pig-hint-hold", own, theirs, points, roll, hold),
    }
}
