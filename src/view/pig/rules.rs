//! The rules of Pig, as players are told them.

use crate::view::language::{Words, say};
use crate::view::screen::Screen;

/// The rules with which a game opens.
pub fn instructions(words: Words, at_table: bool, in_full: bool) -> String {
    let after_turn = |rest: String| format!("{}\n{rest}", say!(words, "pig-rules-turn"));
    match (at_table, in_full) {
        (false, true) => after_turn(say!(words, "pig-rules-solo")),
        (true, true) => after_turn(say!(words, "pig-rules-table")),
        (false, false) => say!(words, "pig-rules-solo-short"),
        (true, false) => say!(words, "pig-rules-table-short"),
    }
}

pub fn page(words: Words) -> Screen {
    let parts = [
        say!(words, "pig-rules-title"),
        instructions(words, false, true),
        say!(words, "pig-rules-levels-title"),
        say!(words, "pig-rules-levels"),
        say!(words, "pig-rules-table-title"),
        say!(words, "pig-rules-table"),
    ];
    Screen::private(parts.join("\n"))
}
