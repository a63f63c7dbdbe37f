//! Training.

use super::subcommand::Subcommand;
use crate::game::training::Ask;
use crate::view::say;

pub const ALL: &[Subcommand] = &[Subcommand {
    name: ("pig", "train"),
    describe: |words| (say!(words, "command-pig-train"), Vec::new()),
    ask: |_| Ok(Ask::Open.into()),
}];
