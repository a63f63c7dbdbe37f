//! The command that opens training.

use super::Ask;
use crate::kit::command::{Command, Group, Wording};
use crate::kit::view::say;

pub const HELP: Option<Wording> = Some(|words| say!(words, "help-training"));

pub const COMMANDS: &[Command] = &[Command {
    group: Group::Pig,
    name: "train",
    about: |words| say!(words, "command-pig-train"),
    fields: &[],
    ask: |_| Ok(Ask::Open.into()),
}];
