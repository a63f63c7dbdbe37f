//! Starting a game against the computer. Once started, it is shown by [`super`].

use crate::features::pig::buttons::Press;
use crate::kit::view::{Pressable, Screen, Words};

/// A private note, with a button that starts a game.
pub fn offer(words: Words, text: String) -> Screen {
    Screen::private(text).with([Press::Start(None).button(words)])
}
