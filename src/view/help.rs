//! The page that leads to everything else.

use super::button::Button;
use super::language::{Words, say};
use super::pig::lines::level_name;
use super::screen::Screen;
use super::{solo, three_dice};
use crate::solver::Level;

pub fn page(words: Words) -> Screen {
    let parts = [
        say!(words, "help-title"),
        say!(words, "help-pig"),
        say!(words, "help-three-dice"),
        say!(words, "help-account"),
    ];
    let pig = Level::ALL.map(|level| Button {
        label: say!(words, "help-button-pig", level = level_name(words, level)),
        ..solo::Press::Start(Some(level)).button(words)
    });
    let label = say!(words, "help-button-three-dice");
    let dice = Button { label, ..three_dice::Press::Start.button(words) };
    Screen::private(parts.join("\n")).with(pig).with([dice])
}
