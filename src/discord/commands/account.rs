//! The commands about the bot, and a player's own dice and data.

use super::subcommand::Subcommand;
use crate::game::account::Ask;
use crate::view::say;

pub const ALL: &[Subcommand] = &[
    Subcommand {
        name: ("pigdice", "help"),
        describe: |words| (say!(words, "command-pigdice-help"), vec![]),
        ask: |_| Ok(Ask::Help.into()),
    },
    Subcommand {
        name: ("pigdice", "fair"),
        describe: |words| (say!(words, "command-pigdice-fair"), vec![]),
        ask: |_| Ok(Ask::Fair.into()),
    },
    Subcommand {
        name: ("pigdice", "export"),
        describe: |words| (say!(words, "command-pigdice-export"), vec![]),
        ask: |_| Ok(Ask::Export.into()),
    },
    Subcommand {
        name: ("pigdice", "forget"),
        describe: |words| (say!(words, "command-pigdice-forget"), vec![]),
        ask: |_| Ok(Ask::Forget.into()),
    },
];
