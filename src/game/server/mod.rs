//! What a server's managers may ask.

pub mod clearing;

use super::decision::refuse;
use super::settings::{self, LanguageTag, Messages, Settings};
use super::{Authority, Context, Decided, Decision};

#[derive(Clone, Debug)]
pub enum Ask {
    Settings { messages: Choice<Messages>, language: Choice<LanguageTag> },
    Clear(clearing::Ask),
}

/// What is to become of one setting.
#[derive(Clone, Copy, Debug)]
pub enum Choice<T> {
    Keep,
    Default,
    Set(T),
}

impl<T> Choice<T> {
    fn applied_to(self, stored: Option<T>) -> Option<T> {
        match self {
            Self::Keep => stored,
            Self::Default => None,
            Self::Set(value) => Some(value),
        }
    }
}

#[derive(Clone, Debug)]
pub enum Outcome {
    /// `usual` is the host's choice, which holds where the server has made none.
    Settings {
        settings: Settings,
        usual: Messages,
        changed: bool,
    },
    Clearing(clearing::Outcome),
}

#[derive(Clone, Debug)]
pub enum Refusal {
    NotManager,
    NotInstalled,
}

/// The right is checked for every ask, buttons included: a server can open the command to anyone.
pub(super) fn decide(cx: Context, ask: &Ask) -> Decided {
    match (cx.request.authority, ask) {
        (Authority::NotInstalled, _) => refuse(Refusal::NotInstalled),
        (Authority::Member, _) => refuse(Refusal::NotManager),
        (Authority::Manager, Ask::Clear(ask)) => clearing::decide(cx, ask),
        (Authority::Manager, &Ask::Settings { messages, language }) => {
            Ok(change_settings(cx, messages, language))
        }
    }
}

fn change_settings(
    cx: Context,
    messages: Choice<Messages>,
    language: Choice<LanguageTag>,
) -> Decision {
    let before = cx.facts.settings;
    let settings = Settings {
        messages: messages.applied_to(before.messages),
        language: language.applied_to(before.language),
    };
    // Saved even if nothing changes, so that the commit proves what the answer shows.
    let save = settings::Write::Save(cx.request.place, settings);
    let (usual, changed) = (cx.request.usual_messages, settings != before);
    Decision::new(vec![save.into()], Outcome::Settings { settings, usual, changed })
}
