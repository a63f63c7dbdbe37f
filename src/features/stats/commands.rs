//! The commands that show stats and leaderboards.

use super::Ask;
use crate::kit::command::{Command, Field, Group, Help, Takes};
use crate::kit::view::say;

pub const HELP: Help = Help { text: None, start: None };

pub const COMMANDS: &[Command] = &[
    Command {
        group: Group::Pig,
        name: "stats",
        about: |words| say!(words, "command-pig-stats"),
        fields: &[WHOSE],
        ask: |given| Ok(Ask::Pig(given.player()?).into()),
    },
    Command {
        group: Group::Pig,
        name: "leaderboard",
        about: |words| say!(words, "command-pig-leaderboard"),
        fields: &[BY, PERIOD],
        ask: |given| {
            let by = given.chosen("by", |name| name.parse().ok())?;
            Ok(Ask::Leaderboard(by, given.chosen("period", |name| name.parse().ok())?).into())
        },
    },
    Command {
        group: Group::Dice,
        name: "stats",
        about: |words| say!(words, "command-dice-stats"),
        fields: &[WHOSE],
        ask: |given| Ok(Ask::ThreeDice(given.player()?).into()),
    },
];

const WHOSE: Field = Field {
    name: "player",
    about: |words| say!(words, "command-option-whose"),
    takes: Takes::Person { is_required: false },
};

const BY: Field = Field {
    name: "by",
    about: |words| say!(words, "command-pig-leaderboard-by"),
    takes: Takes::Choice(|words| {
        vec![
            (say!(words, "command-pig-leaderboard-by-wins"), "wins".into()),
            (say!(words, "command-pig-leaderboard-by-skill"), "skill".into()),
            (say!(words, "command-pig-leaderboard-by-daily"), "daily".into()),
            (say!(words, "command-pig-leaderboard-by-party"), "party".into()),
        ]
    }),
};

const PERIOD: Field = Field {
    name: "period",
    about: |words| say!(words, "command-pig-leaderboard-period"),
    takes: Takes::Choice(|words| {
        vec![
            (say!(words, "command-pig-leaderboard-period-month"), "month".into()),
            (say!(words, "command-pig-leaderboard-period-all"), "all".into()),
        ]
    }),
};
