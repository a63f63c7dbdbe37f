//! The commands about a game of Pig that has started.

use serenity::all::{CommandOptionType, CreateCommandOption};

use super::subcommand::Subcommand;
use crate::game::pig::{Ask, Goal, Move};
use crate::view::say;

pub const ALL: &[Subcommand] = &[
    Subcommand {
        name: ("pig", "roll"),
        describe: |words| {
            let about = say!(words, "command-pig-roll-to");
            let to = CreateCommandOption::new(CommandOptionType::Integer, "to", about)
                .min_int_value((*Goal::RANGE.start()).into())
                .max_int_value((*Goal::RANGE.end()).into());
            (say!(words, "command-pig-roll"), vec![to])
        },
        ask: |command| {
            let ask = match command.option("to")?.map(Goal::new) {
                None => Ask::Move(Move::Roll, None),
                Some(Some(goal)) => Ask::Move(Move::RollTo(goal), None),
                Some(None) => Ask::RollOutOfRange,
            };
            Ok(ask.into())
        },
    },
    Subcommand {
        name: ("pig", "hold"),
        describe: |words| (say!(words, "command-pig-hold"), vec![]),
        ask: |_| Ok(Ask::Move(Move::Hold, None).into()),
    },
    Subcommand {
        name: ("pig", "quit"),
        describe: |words| (say!(words, "command-pig-quit"), vec![]),
        ask: |_| Ok(Ask::Quit.into()),
    },
    Subcommand {
        name: ("pig", "rules"),
        describe: |words| (say!(words, "command-pig-rules"), vec![]),
        ask: |_| Ok(Ask::Rules.into()),
    },
    Subcommand {
        name: ("pig", "hint"),
        describe: |words| (say!(words, "command-pig-hint"), vec![]),
        ask: |_| Ok(Ask::Hint(None).into()),
    },
    Subcommand {
        name: ("pig", "review"),
        describe: |words| (say!(words, "command-pig-review"), vec![]),
        ask: |_| Ok(Ask::Review(None).into()),
    },
];
