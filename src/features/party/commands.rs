//! The commands that open a party and stop it.

use super::{Ask, Notice, Pace, Refusal};
use crate::kit::command::{Command, Field, Group, Help, OutOfRange, Takes};
use crate::kit::view::say;

pub const HELP: Help =
    Help { text: Some(|words| say!(words, "help-party")), start: Some(super::view::open_button) };

pub const COMMANDS: &[Command] = &[
    Command {
        group: Group::Pig,
        name: "party",
        about: |words| say!(words, "command-pig-party"),
        fields: &[SECONDS, MINUTES],
        ask: |given| {
            let ask = match (
                given.in_range("seconds", Pace::new)?,
                given.in_range("minutes", Notice::new)?,
            ) {
                (Err(OutOfRange), _) => Ask::Misopen(Refusal::PaceOutOfRange),
                (_, Err(OutOfRange)) => Ask::Misopen(Refusal::NoticeOutOfRange),
                (Ok(pace), Ok(notice)) => Ask::Open(pace, notice),
            };
            Ok(ask.into())
        },
    },
    Command {
        group: Group::Admin,
        name: "stop",
        about: |words| say!(words, "command-pigadmin-stop"),
        fields: &[],
        ask: |_| Ok(Ask::Stop.into()),
    },
];

const MINUTES: Field = Field {
    name: "minutes",
    about: |words| say!(words, "command-pig-party-minutes"),
    takes: Takes::Number(Notice::RANGE),
};

pub const SECONDS: Field = Field {
    name: "seconds",
    about: |words| say!(words, "command-pig-party-seconds"),
    takes: Takes::Number(Pace::RANGE),
};
