//! Opening a duel or a table.

use super::subcommand::{Subcommand, player_option};
use crate::game::table::Ask;
use crate::view::say;

pub const ALL: &[Subcommand] = &[Subcommand {
    name: ("pig", "challenge"),
    describe: |words| {
        (
            say!(words, "command-pig-challenge"),
            vec![player_option(say!(words, "command-pig-challenge-player"))],
        )
    },
    ask: |command| match command.user("player")? {
        Some(named) if named.is_bot => Ok(Ask::ChallengeBot.into()),
        named => Ok(Ask::Challenge(named.map(|named| named.player)).into()),
    },
}];
