//! The page that leads to everything else.

use crate::features::daily;
use crate::features::pig::buttons::Press as PigPress;
use crate::features::pig::view::lines::level_name;
use crate::features::three_dice::buttons::Press as DicePress;
use crate::kit::view::{Button, Pressable, Screen, Words, say};
use crate::solver::Level;

pub fn page(words: Words) -> Screen {
    let mut parts = vec![
        say!(words, "help-title"),
        say!(words, "help-pig"),
        say!(words, "help-party"),
        say!(words, "help-daily"),
        say!(words, "help-training"),
        say!(words, "help-three-dice"),
        say!(words, "help-account"),
    ];
    let policy = words.assets.privacy_policy_link();
    parts.extend(policy.map(|link| format!("- {}", say!(words, "help-privacy", link))));
    parts.push(say!(words, "help-server"));
    let pig = Level::ALL.map(|level| Button {
        label: say!(words, "help-button-pig", level = level_name(words, level)),
        ..PigPress::Start(Some(level)).button(words)
    });
    let label = say!(words, "help-button-three-dice");
    let dice = Button { label, ..DicePress::Start { private: false }.button(words) };
    Screen::private(parts.join("\n")).with(pig).with([dice, daily::view::open_button(words)])
}
