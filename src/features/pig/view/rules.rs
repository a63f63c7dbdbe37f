//! The rules of Pig, as players are told them.

use crate::features::party;
use crate::kit::view::{Markup, Pressable, Screen, Words, say};

/// The rules with which a game opens. A terminal has no button for the rest, so it gets them all.
pub fn instructions(words: Words, newcomer: bool) -> String {
    match (words.markup, newcomer) {
        (Markup::Plain, _) => against_the_computer(words),
        (Markup::Discord, true) => say!(words, "pig-rules-welcome"),
        (Markup::Discord, false) => say!(words, "pig-rules-reminder"),
    }
}

fn against_the_computer(words: Words) -> String {
    [say!(words, "pig-rules-turn"), say!(words, "pig-rules-solo")].join("\n")
}

pub fn page(words: Words) -> Screen {
    let parts = [
        say!(words, "pig-rules-title"),
        against_the_computer(words),
        say!(words, "pig-rules-roll-to"),
        say!(words, "pig-rules-levels-title"),
        say!(words, "pig-rules-levels"),
        say!(words, "pig-rules-table-title"),
        say!(words, "pig-rules-table"),
    ];
    Screen::private(parts.join("\n")).with([party::buttons::Press::Rules.button(words)])
}
