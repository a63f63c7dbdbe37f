//! The commands that open a table.

use super::Ask;
use super::buttons::Press;
use crate::kit::TablePace;
use crate::kit::command::{Command, Field, Group, Help, Named, Takes};
use crate::kit::view::{Pressable, say};

pub const HELP: Help = Help { text: None, start: Some(|words| Press::Open.button(words)) };

pub const COMMANDS: &[Command] = &[
    Command {
        group: Group::Pig,
        name: "challenge",
        about: |words| say!(words, "command-pig-challenge"),
        fields: &[PLAYER, PACE],
        ask: |given| match given.text("pace")? {
            None | Some("quick") => Ok(challenge(given.person("player")?, TablePace::Quick).into()),
            Some("relaxed") => Ok(challenge(given.person("player")?, TablePace::Relaxed).into()),
            Some(_) => Ok(Ask::UnknownPace.into()),
        },
    },
    Command {
        group: Group::Profile,
        name: "",
        about: |words| say!(words, "command-on-profile"),
        fields: &[],
        ask: |given| Ok(challenge(Some(given.profile()?), TablePace::Quick).into()),
    },
];

const PLAYER: Field = Field {
    name: "player",
    about: |words| say!(words, "command-pig-challenge-player"),
    takes: Takes::Person { is_required: false },
};

const PACE: Field = Field {
    name: "pace",
    about: |words| say!(words, "command-pig-challenge-pace"),
    takes: Takes::Choice(|words| {
        vec![
            (say!(words, "command-pig-challenge-pace-quick"), "quick".into()),
            (say!(words, "command-pig-challenge-pace-relaxed"), "relaxed".into()),
        ]
    }),
};

fn challenge(named: Option<Named>, pace: TablePace) -> Ask {
    match named {
        Some(named) if named.is_bot => Ask::ChallengeBot,
        named => Ask::Challenge(named.map(|named| named.player), pace),
    }
}
