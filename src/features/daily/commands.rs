//! The command that opens the daily five.

use super::Ask;
use crate::kit::command::{Command, Group, Wording};
use crate::kit::view::say;

pub const HELP: Option<Wording> = Some(|words| say!(words, "help-daily"));

pub const COMMANDS: &[Command] = &[Command {
    group: Group::Pig,
    name: "daily",
    about: |words| say!(words, "command-pig-daily"),
    fields: &[],
    ask: |_| Ok(Ask::Open.into()),
}];
