//! Opening a duel or a table.

use serenity::all::{CommandType, CreateCommand};

use super::subcommand::{Subcommand, player_option};
use crate::discord::interaction::Named;
use crate::game::table::Ask;
use crate::view::say;

/// The name of the command on a person's profile.
pub const ON_PROFILE: &str = "Challenge to Pig";

pub const ALL: &[Subcommand] = &[Subcommand {
    name: ("pig", "challenge"),
    describe: |words| {
        (
            say!(words, "command-pig-challenge"),
            vec![player_option(say!(words, "command-pig-challenge-player"))],
        )
    },
    ask: |command| Ok(challenge(command.user("player")?).into()),
}];

pub fn on_profile() -> CreateCommand {
    CreateCommand::new(ON_PROFILE).kind(CommandType::User)
}

pub fn challenge(named: Option<Named>) -> Ask {
    match named {
        Some(named) if named.is_bot => Ask::ChallengeBot,
        named => Ask::Challenge(named.map(|named| named.player)),
    }
}
