//! The page that leads to everything else.

use crate::features::pig::buttons::Press as PigPress;
use crate::features::pig::view::lines::level_name;
use crate::features::three_dice::buttons::Press as DicePress;
use crate::features::{self, daily};
use crate::kit::view::{Button, Pressable, Screen, Words, say};
use crate::solver::Level;

pub fn page(words: Words) -> Screen {
    let parts = features::help().map(|part| part(words));
    let parts = Vec::from_iter([say!(words, "help-title")].into_iter().chain(parts));
    let pig = Level::ALL.map(|level| Button {
        label: say!(words, "help-button-pig", level = level_name(words, level)),
        ..PigPress::Start(Some(level)).button(words)
    });
    let label = say!(words, "help-button-three-dice");
    let dice = Button { label, ..DicePress::Start { private: false }.button(words) };
    Screen::private(parts.join("\n")).with(pig).with([dice, daily::view::open_button(words)])
}
