//! The answers to a server's managers, which nobody else sees.

mod clearing;

use super::audience::Audience;
use super::language::{Language, Words, say};
use super::screen::{Reply, Screen};
use crate::game::server::{Outcome, Refusal};
use crate::game::settings::{Messages, Settings};

pub fn reply(to: &Audience, outcome: &Outcome) -> Reply {
    let words = to.private_words();
    match *outcome {
        Outcome::Settings { settings, usual, changed } => {
            settings_page(words, settings, usual, changed).into()
        }
        Outcome::Clearing(ref outcome) => clearing::reply(words, outcome),
    }
}

pub fn refusal(words: Words, refusal: &Refusal) -> Screen {
    Screen::private(match refusal {
        Refusal::NotManager => say!(words, "server-not-manager"),
        Refusal::NotInstalled => say!(words, "server-not-installed"),
    })
}

/// What a mode does, after its name.
pub fn describe_messages(words: Words, messages: Messages) -> String {
    match messages {
        Messages::Roll => say!(words, "server-mode-roll"),
        Messages::Turn => say!(words, "server-mode-turn"),
        Messages::Board => say!(words, "server-mode-board"),
        Messages::Private => say!(words, "server-mode-private"),
    }
}

fn settings_page(words: Words, settings: Settings, usual: Messages, changed: bool) -> Screen {
    let mode = describe_messages(words, settings.messages.unwrap_or(usual));
    let lines = [
        match changed {
            true => say!(words, "server-settings-saved"),
            false => say!(words, "server-settings-title"),
        },
        match settings.messages {
            Some(_) => say!(words, "server-messages-chosen", mode),
            None => say!(words, "server-messages-default", mode),
        },
        match settings.language.map(Language::from) {
            Some(it) => say!(words, "server-language-chosen", name = it.name(), tag = it.tag()),
            None => say!(words, "server-language-default"),
        },
    ];
    Screen::private(lines.join("\n"))
}
