//! Who is being answered, and what can be sent to them.

use super::{Assets, Language, Words};
use crate::features::Press;
use crate::kit::settings::{Messages, Settings};
use crate::kit::{Channel, Header, Player};

#[derive(Clone, Debug)]
pub struct Audience {
    pub asker: Player,
    pub channel: Channel,
    /// The asker's.
    pub private_language: Language,
    pub server_language: Option<Language>,
    /// `None` for a command.
    pub pressed: Option<Press>,
    /// Whether only the asker sees the pressed message, if Discord has said.
    pub pressed_private: Option<bool>,
    /// Whether the request itself calls for a private answer.
    pub asked_private: bool,
    pub messages: Messages,
    /// Whether Discord shows every reply here to the asker alone, even one that is meant for all.
    pub replies_private: bool,
    /// Whether Discord allows only five messages after the first.
    pub few_follow_ups: bool,
    pub assets: &'static Assets,
    pub may_attach: bool,
}

impl Audience {
    /// The pressed button, if it is one of this feature's.
    pub fn pressed_as<Own: TryFrom<Press>>(&self) -> Option<Own> {
        self.pressed?.try_into().ok()
    }

    /// The same, once their server has had its say.
    pub fn under(self, settings: Settings) -> Self {
        let messages = match settings.messages.unwrap_or(self.messages) {
            Messages::Roll if self.few_follow_ups => Messages::Turn,
            messages => messages,
        };
        Self { messages, server_language: settings.language.map(Language::from), ..self }
    }

    /// For what only the asker sees.
    pub fn private_words(&self) -> Words {
        self.private_language.for_discord().with(self.assets)
    }

    /// For what the whole channel sees, unless it is about a game.
    pub fn public_words(&self) -> Words {
        self.words_for_all(None)
    }

    /// For what the whole channel sees of a game.
    pub fn game_words(&self, game: &Header) -> Words {
        // A game of the first release has no language, and began in English.
        self.words_for_all(Some(game.language.map_or(Language::ENGLISH, Language::from)))
    }

    fn words_for_all(&self, starters: Option<Language>) -> Words {
        let shared = self.server_language.or(starters).filter(|_| !self.replies_private);
        shared.unwrap_or(self.private_language).for_discord().with(self.assets)
    }
}
