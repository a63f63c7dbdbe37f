//! The page that leads to everything else.

use crate::features;
use crate::kit::view::{Button, Screen, Words, say};

/// As many as fit a phone's row.
const IN_A_ROW: usize = 3;

pub fn page(words: Words) -> Screen {
    let parts = features::help().filter_map(|help| Some(help.text?(words)));
    let parts = Vec::from_iter([say!(words, "help-title")].into_iter().chain(parts));
    let starts = features::help().filter_map(|help| help.start).enumerate();
    let starts =
        starts.map(|(index, start)| Button { starts_row: index % IN_A_ROW == 0, ..start(words) });
    Screen::private(parts.join("\n")).with(starts)
}
