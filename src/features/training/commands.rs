//! The command that opens training.

use super::Ask;
use crate::kit::command::{Command, Group, Help};
use crate::kit::view::{Pressable, Style, say};

pub const HELP: Help = Help {
    text: Some(|words| say!(words, "help-training")),
    start: Some(|words| Ask::Open.labelled(say!(words, "training-button-train"), Style::Secondary)),
};

pub const COMMANDS: &[Command] = &[Command {
    group: Group::Pig,
    name: "train",
    about: |words| say!(words, "command-pig-train"),
    fields: &[],
    ask: |_| Ok(Ask::Open.into()),
}];
