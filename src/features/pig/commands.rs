//! The commands of a game of Pig.

use super::buttons::Press;
use super::view::lines::level_name;
use super::{Ask, Goal, Move};
use crate::kit::command::{Command, Field, Group, Help, Takes};
use crate::kit::view::{Pressable, Style, say};
use crate::solver::Level;

pub const HELP: Help = Help {
    text: Some(|words| say!(words, "help-pig")),
    start: Some(|words| {
        Press::Start(None).labelled(say!(words, "help-button-pig"), Style::Primary)
    }),
};

pub const COMMANDS: &[Command] = &[
    Command {
        group: Group::Pig,
        name: "start",
        about: |words| say!(words, "command-pig-start"),
        fields: &[LEVEL, Field::LUCKY, Field::PRIVATE],
        ask: |given| {
            let level = given.chosen("level", |name| name.parse().ok())?;
            Ok(Ask::Start { level, lucky: given.lucky()?, private: given.private()? }.into())
        },
    },
    Command {
        group: Group::Pig,
        name: "roll",
        about: |words| say!(words, "command-pig-roll"),
        fields: &[TO],
        ask: |given| match given.number("to")?.map(Goal::new) {
            None => Ok(Ask::Move(Move::Roll, None).into()),
            Some(Some(goal)) => Ok(Ask::Move(Move::RollTo(goal), None).into()),
            Some(None) => Ok(Ask::RollOutOfRange.into()),
        },
    },
    Command {
        group: Group::Pig,
        name: "hold",
        about: |words| say!(words, "command-pig-hold"),
        fields: &[],
        ask: |_| Ok(Ask::Move(Move::Hold, None).into()),
    },
    Command {
        group: Group::Pig,
        name: "quit",
        about: |words| say!(words, "command-pig-quit"),
        fields: &[],
        ask: |_| Ok(Ask::Quit.into()),
    },
    Command {
        group: Group::Pig,
        name: "rules",
        about: |words| say!(words, "command-pig-rules"),
        fields: &[],
        ask: |_| Ok(Ask::Rules.into()),
    },
    Command {
        group: Group::Pig,
        name: "hint",
        about: |words| say!(words, "command-pig-hint"),
        fields: &[],
        ask: |_| Ok(Ask::Hint(None).into()),
    },
    Command {
        group: Group::Pig,
        name: "review",
        about: |words| say!(words, "command-pig-review"),
        fields: &[],
        ask: |_| Ok(Ask::Review(None).into()),
    },
];

const LEVEL: Field = Field {
    name: "level",
    about: |words| say!(words, "command-pig-start-level"),
    takes: Takes::Choice(|words| {
        Level::ALL.map(|it| (level_name(words, it), it.name().into())).into()
    }),
};

const TO: Field = Field {
    name: "to",
    about: |words| say!(words, "command-pig-roll-to"),
    takes: Takes::Number(*Goal::RANGE.start() as u64..=*Goal::RANGE.end() as u64),
};
