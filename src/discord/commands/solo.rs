//! Starting a game against the computer.

use serenity::all::CreateCommandOption;

use super::subcommand::{Subcommand, lucky, lucky_option, private, private_option, text_option};
use crate::game::NotServed;
use crate::game::solo::Ask;
use crate::solver::Level;
use crate::view::{Words, level_name, say};

pub const ALL: &[Subcommand] = &[Subcommand {
    name: ("pig", "start"),
    describe: |words| {
        (
            say!(words, "command-pig-start"),
            vec![level_option(words), lucky_option(words), private_option(words)],
        )
    },
    ask: |command| {
        let level = command.option("level")?.map(str::parse).transpose();
        let level = level.map_err(|_| NotServed::UnknownCommand)?;
        Ok(Ask::Start { level, lucky: lucky(command)?, private: private(command)? }.into())
    },
}];

fn level_option(words: Words) -> CreateCommandOption {
    let option = text_option("level", say!(words, "command-pig-start-level"));
    Level::ALL.into_iter().fold(option, |option, level| {
        option.add_string_choice(level_name(words, level), level.name())
    })
}
