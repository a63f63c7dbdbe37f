//! The commands about the bot, and about a player's own dice and data.

use super::Ask;
use crate::kit::command::{Command, Group, Help};
use crate::kit::view::{Words, say};

pub const HELP: Help = Help { text: Some(help), start: None };

pub const COMMANDS: &[Command] = &[
    Command {
        group: Group::Bot,
        name: "help",
        about: |words| say!(words, "command-pigdice-help"),
        fields: &[],
        ask: |_| Ok(Ask::Help.into()),
    },
    Command {
        group: Group::Bot,
        name: "fair",
        about: |words| say!(words, "command-pigdice-fair"),
        fields: &[],
        ask: |_| Ok(Ask::Fair.into()),
    },
    Command {
        group: Group::Bot,
        name: "export",
        about: |words| say!(words, "command-pigdice-export"),
        fields: &[],
        ask: |_| Ok(Ask::Export.into()),
    },
    Command {
        group: Group::Bot,
        name: "forget",
        about: |words| say!(words, "command-pigdice-forget"),
        fields: &[],
        ask: |_| Ok(Ask::Forget.into()),
    },
];

fn help(words: Words) -> String {
    let policy = words.assets.privacy_policy_link();
    let policy = policy.map(|link| format!("\n- {}", say!(words, "help-privacy", link)));
    say!(words, "help-account") + &policy.unwrap_or_default()
}
