//! The commands of Three Dice.

use super::Ask;
use crate::kit::command::{Command, Field, Group, Wording};
use crate::kit::view::say;

pub const HELP: Option<Wording> = Some(|words| say!(words, "help-three-dice"));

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
