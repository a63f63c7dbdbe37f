//! Opening a duel or a table.

use serenity::all::{CommandType, CreateCommand};

use super::subcommand::{Subcommand, player_option, text_option};
use crate::discord::interaction::Named;
use crate::game::TablePace;
use crate::game::table::Ask;
use crate::view::{Words, say};

/// The name by which Discord reports the command on a person's profile, in every language.
pub const ON_PROFILE: &str = "Challenge to Pig";

pub const ALL: &[Subcommand] = &[Subcommand {
    name: ("pig", "challenge"),
    describe: |words| {
        let pace = text_option("pace", say!(words, "command-pig-challenge-pace"))
            .add_string_choice(say!(words, "command-pig-challenge-pace-quick"), "quick")
            .add_string_choice(say!(words, "command-pig-challenge-pace-relaxed"), "relaxed");
        let player = player_option(say!(words, "command-pig-challenge-player"));
        (say!(words, "command-pig-challenge"), vec![player, pace])
    },
    ask: |command| {
        let ask = match command.option("pace")? {
            None | Some("quick") => challenge(command.user("player")?, TablePace::Quick),
            Some("relaxed") => challenge(command.user("player")?, TablePace::Relaxed),
            Some(_) => Ask::UnknownPace,
        };
        Ok(ask.into())
    },
}];

pub fn on_profile(words: Words) -> CreateCommand {
    CreateCommand::new(say!(words, "command-on-profile")).kind(CommandType::User)
}

pub fn challenge(named: Option<Named>, pace: TablePace) -> Ask {
    match named {
        Some(named) if named.is_bot => Ask::ChallengeBot,
        named => Ask::Challenge(named.map(|named| named.player), pace),
    }
}
