//! Who is being answered, and what can be sent to them.

use std::str::FromStr;

use super::language::{Language, Words};
use crate::game::{Channel, Player};

/// How the computer's rolls are posted.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Pace {
    /// One message lists a turn's rolls.
    #[default]
    Turn,
    /// Each roll is a message of its own.
    Roll,
}

#[derive(Clone, Debug)]
pub struct Audience {
    pub asker: Player,
    pub channel: Channel,
    /// For what only the asker sees.
    pub private_language: Language,
    /// For what the whole channel sees.
    pub public_language: Language,
    /// The id of the pressed button; `None` for a command.
    pub button_id: Option<String>,
    pub pace: Pace,
    pub may_attach: bool,
    /// The size of the largest file that may be attached, in bytes.
    pub file_limit: usize,
}

impl Audience {
    pub(super) fn private_words(&self) -> Words {
        self.private_language.for_discord()
    }

    pub(super) fn public_words(&self) -> Words {
        self.public_language.for_discord()
    }

    /// What was pressed, if it is a button of this feature's.
    pub(super) fn pressed<Press: FromStr>(&self) -> Option<Press> {
        self.button_id.as_ref()?.parse().ok()
    }
}
