//! Opening a party.

use serenity::all::{CommandOptionType, CreateCommandOption};

use super::subcommand::Subcommand;
use crate::game::party::{Ask, Pace};
use crate::view::say;

pub const ALL: &[Subcommand] = &[Subcommand {
    name: ("pig", "party"),
    describe: |words| {
        let about = say!(words, "command-pig-party-seconds");
        let seconds = CreateCommandOption::new(CommandOptionType::Integer, "seconds", about)
            .min_int_value(*Pace::RANGE.start())
            .max_int_value(*Pace::RANGE.end());
        (say!(words, "command-pig-party"), vec![seconds])
    },
    ask: |command| {
        let pace = |seconds: i64| Pace::new(seconds.try_into().ok()?);
        Ok(Ask::Open(command.option("seconds")?.map_or(Some(Pace::USUAL), pace)).into())
    },
}];
