//! Messages, with nothing in them that is Discord's own.

use super::button::Button;
use crate::game::PlayerId;

/// In UTF-16 units.
pub const LONGEST_MESSAGE: usize = 2000;

/// One message. It is made as either public or private, and never by default.
#[derive(Clone, Debug)]
pub struct Screen {
    pub text: String,
    pub buttons: Vec<Button>,
    /// Seen only by the player who asked.
    pub private: bool,
    pub ping: Option<PlayerId>,
    pub files: Vec<File>,
    /// A single roll of the computer: it is followed by a pause, and may be dropped in a hurry
    /// because the board repeats it.
    pub is_single_roll: bool,
}

#[derive(Clone, Debug)]
pub struct File {
    pub name: String,
    pub alt_text: String,
    pub bytes: Vec<u8>,
}

impl Screen {
    pub fn public(text: String) -> Self {
        let (buttons, files) = (Vec::new(), Vec::new());
        Self { text, buttons, private: false, ping: None, files, is_single_roll: false }
    }

    pub fn private(text: String) -> Self {
        Self { private: true, ..Self::public(text) }
    }

    pub fn with(mut self, buttons: impl IntoIterator<Item = Button>) -> Self {
        self.buttons.extend(buttons);
        self
    }
}

/// What becomes of the message whose button was pressed.
#[derive(Clone, Debug)]
pub enum Edit {
    /// It keeps its text.
    RemoveButtons,
    Replace(Screen),
}

#[derive(Clone, Debug)]
pub struct Reply {
    pub edit: Option<Edit>,
    /// New messages, in order.
    pub posts: Vec<Screen>,
    /// Whether the pressed message goes, once the new ones are there.
    pub deletes_pressed: bool,
}

impl Reply {
    pub fn posts(posts: impl IntoIterator<Item = Screen>) -> Self {
        Self { edit: None, posts: posts.into_iter().collect(), deletes_pressed: false }
    }

    pub fn replace(screen: Screen) -> Self {
        Self { edit: Some(Edit::Replace(screen)), ..Self::posts([]) }
    }

    pub fn remove_buttons() -> Self {
        Self { edit: Some(Edit::RemoveButtons), ..Self::posts([]) }
    }

    /// Posts a screen and deletes the pressed message, which stays without buttons if that fails.
    pub fn supersede(screen: Screen) -> Self {
        Self { deletes_pressed: true, ..Self::remove_buttons().then([screen]) }
    }

    pub fn then(mut self, posts: impl IntoIterator<Item = Screen>) -> Self {
        self.posts.extend(posts);
        self
    }
}

impl From<Screen> for Reply {
    fn from(screen: Screen) -> Self {
        Self::posts([screen])
    }
}
