//! Messages, with nothing in them that is Discord's own.

use bytes::Bytes;

use super::Button;
use super::live::Link;
use crate::features::Press;
use crate::kit::PlayerId;

/// In UTF-16 units.
pub const LONGEST_MESSAGE: usize = 2000;
const LONGEST_ROW: usize = 5;

/// One message. It is made as either public or private, and never by default.
#[derive(Clone, Debug, PartialEq)]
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

#[derive(Clone, Debug, PartialEq)]
pub struct File {
    pub name: String,
    pub alt_text: String,
    pub bytes: Bytes,
    /// The line of the message that explains it, and makes no sense without it.
    pub legend: Option<String>,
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

    pub fn rows(&self) -> impl Iterator<Item = &[Button]> {
        self.buttons.chunk_by(|_, next| !next.starts_row).flat_map(|row| row.chunks(LONGEST_ROW))
    }

    /// With a note in place of the files and their legends.
    pub fn without_files(&self, note: &str) -> Self {
        let is_legend = |line| self.files.iter().any(|file| file.legend.as_deref() == Some(line));
        let lines = self.text.lines().filter(|&line| !is_legend(line)).chain([note]);
        let (text, buttons) = (lines.collect::<Vec<_>>().join("\n"), self.buttons.clone());
        Self { text, buttons, files: Vec::new(), ..*self }
    }
}

/// What becomes of an old message, once a new one has taken its place.
#[derive(Clone, Debug)]
pub enum Tidy {
    RemoveButtons,
    /// The same, with this as its text.
    Reword(String),
    Delete,
}

impl Tidy {
    /// `None` is no message.
    pub fn applied_to(&self, old: Screen) -> Option<Screen> {
        match self {
            Self::RemoveButtons => Some(Screen { buttons: Vec::new(), ..old }),
            Self::Reword(text) => Some(Screen { text: text.clone(), buttons: Vec::new(), ..old }),
            Self::Delete => None,
        }
    }
}

/// Which message is tidied up.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Tidied {
    /// If a token reaches it.
    #[default]
    Pressed,
    /// In any case, even if the answer then has to be a follow-up.
    PressedForCertain,
    /// The latest with this button, if a token reaches it.
    Other(Press),
}

/// The first screen is what the player waits for, and is the only one that is sure to arrive.
#[derive(Clone, Debug, Default)]
pub struct Reply {
    /// What the pressed message turns into.
    pub edit: Option<Screen>,
    /// New messages, in order.
    pub posts: Vec<Screen>,
    /// One screen that says all that the posts do, for when no more than the first can be sent.
    pub all_in_one: Option<Screen>,
    pub tidy: Option<Tidy>,
    pub tidied: Tidied,
    pub link: Option<Link>,
}

impl Reply {
    pub fn posts(posts: impl IntoIterator<Item = Screen>) -> Self {
        Self::default().then(posts)
    }

    pub fn replace(screen: Screen) -> Self {
        Self { edit: Some(screen), ..Self::default() }
    }

    pub fn then(mut self, posts: impl IntoIterator<Item = Screen>) -> Self {
        self.posts.extend(posts);
        self
    }

    pub fn tidying(self, tidy: Tidy) -> Self {
        Self { tidy: Some(tidy), ..self }
    }

    /// Takes the buttons off the pressed message, if it offers what can no longer be done.
    pub fn retiring_if(self, is_retired: bool) -> Self {
        match is_retired {
            true => Self { tidied: Tidied::PressedForCertain, ..self.tidying(Tidy::RemoveButtons) },
            false => self,
        }
    }
}

impl From<Screen> for Reply {
    fn from(screen: Screen) -> Self {
        Self::posts([screen])
    }
}
