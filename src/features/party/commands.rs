//! The command that opens a party.

use super::{Ask, Pace};
use crate::kit::command::{Command, Field, Group, Help, Takes};
use crate::kit::view::say;

pub const HELP: Help =
    Help { text: Some(|words| say!(words, "help-party")), start: Some(super::view::open_button) };

pub const COMMANDS: &[Command] = &[Command {
    group: Group::Pig,
    name: "party",
    about: |words| say!(words, "command-pig-party"),
    fields: &[SECONDS],
    ask: |given| {
        let pace = |seconds: i64| Pace::new(seconds.try_into().ok()?);
        Ok(Ask::Open(given.number("seconds")?.map_or(Some(Pace::USUAL), pace)).into())
    },
}];

const SECONDS: Field = Field {
    name: "seconds",
    about: |words| say!(words, "command-pig-party-seconds"),
    takes: Takes::Number(Pace::RANGE),
};
