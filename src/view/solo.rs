//! Starting a game against the computer. Once started, it is shown by [`super::pig`].

use super::{Press, Screen, Words};

/// A private note, with a button that starts a game.
pub fn offer(words: Words, text: String) -> Screen {
    Screen::private(text).with([Press::StartSolo(None).button(words)])
}
