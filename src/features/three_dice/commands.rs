//! The commands of Three Dice.

use super::Ask;
use super::buttons::Press;
use crate::kit::command::{Command, Field, Group, Help};
use crate::kit::view::{Pressable, Style, say};

pub const HELP: Help = Help {
    text: Some(|words| say!(words, "help-three-dice")),
    start: Some(|words| {
        Press::Start { private: false }
            .labelled(say!(words, "help-button-three-dice"), Style::Secondary)
    }),
};

pub const COMMANDS: &[Command] = &[
    Command {
        group: Group::Dice,
        name: "round",
        about: |words| say!(words, "command-dice-round"),
        fields: &[Field::LUCKY, Field::PRIVATE],
        ask: |given| Ok(Ask::Round { lucky: given.lucky()?, private: given.private()? }.into()),
    },
    Command {
        group: Group::Dice,
        name: "stop",
        about: |words| say!(words, "command-dice-stop"),
        fields: &[],
        ask: |_| Ok(Ask::Stop(None).into()),
    },
    Command {
        group: Group::Dice,
        name: "rules",
        about: |words| say!(words, "command-dice-rules"),
        fields: &[],
        ask: |_| Ok(Ask::Rules.into()),
    },
];
