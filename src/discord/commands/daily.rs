//! The daily five.

use super::subcommand::Subcommand;
use crate::game::daily::Ask;
use crate::view::say;

pub const ALL: &[Subcommand] = &[Subcommand {
    name: ("pig", "daily"),
    describe: |words| (say!(words, "command-pig-daily"), Vec::new()),
    ask: |_| Ok(Ask::Open.into()),
}];
