//! The commands of Three Dice.

use super::subcommand::{Subcommand, lucky, lucky_option, private, private_option};
use crate::game::three_dice::Ask;
use crate::view::say;

pub const ALL: &[Subcommand] = &[
    Subcommand {
        name: ("dice", "round"),
        describe: |words| {
            (say!(words, "command-dice-round"), vec![lucky_option(words), private_option(words)])
        },
        ask: |command| Ok(Ask::Round { lucky: lucky(command)?, private: private(command)? }.into()),
    },
    Subcommand {
        name: ("dice", "stop"),
        describe: |words| (say!(words, "command-dice-stop"), vec![]),
        ask: |_| Ok(Ask::Stop(None).into()),
    },
    Subcommand {
        name: ("dice", "rules"),
        describe: |words| (say!(words, "command-dice-rules"), vec![]),
        ask: |_| Ok(Ask::Rules.into()),
    },
];
