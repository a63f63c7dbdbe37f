//! The command that opens the daily five.

use super::Ask;
use crate::kit::command::{Command, Group, Help};
use crate::kit::view::say;

pub const HELP: Help =
    Help { text: Some(|words| say!(words, "help-daily")), start: Some(super::view::open_button) };

pub const COMMANDS: &[Command] = &[Command {
    group: Group::Pig,
    name: "daily",
    about: |words| say!(words, "command-pig-daily"),
    fields: &[],
    ask: |_| Ok(Ask::Open.into()),
}];
