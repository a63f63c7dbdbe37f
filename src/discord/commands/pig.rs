//! The commands about a game of Pig that has started.

use super::subcommand::Subcommand;
use crate::game::pig::{Ask, Move};
use crate::view::say;

pub const ALL: &[Subcommand] = &[
    Subcommand {
        name: ("pig", "roll"),
        describe: |words| (say!(words, "command-pig-roll"), vec![]),
        ask: |_| Ok(Ask::Move(Move::Roll, None).into()),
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
