//! The commands for stats and leaderboards.

use serenity::all::CreateCommandOption;

use super::subcommand::{Subcommand, player_option, text_option};
use crate::game::NotServed;
use crate::game::stats::{Ask, Ranking};
use crate::view::{Words, say};

pub const ALL: &[Subcommand] = &[
    Subcommand {
        name: ("pig", "stats"),
        describe: |words| (say!(words, "command-pig-stats"), vec![whose(words)]),
        ask: |command| Ok(Ask::Pig(command.user("player")?.map(|named| named.player)).into()),
    },
    Subcommand {
        name: ("dice", "stats"),
        describe: |words| (say!(words, "command-dice-stats"), vec![whose(words)]),
        ask: |command| Ok(Ask::ThreeDice(command.user("player")?.map(|named| named.player)).into()),
    },
    Subcommand {
        name: ("pig", "leaderboard"),
        describe: |words| (say!(words, "command-pig-leaderboard"), vec![ranking_option(words)]),
        ask: |command| match command.option("by")? {
            None | Some("wins") => Ok(Ask::Leaderboard(Ranking::Wins).into()),
            Some("skill") => Ok(Ask::Leaderboard(Ranking::Skill).into()),
            Some(_) => Err(NotServed::UnknownCommand),
        },
    },
];

fn whose(words: Words) -> CreateCommandOption {
    player_option(say!(words, "command-option-whose"))
}

fn ranking_option(words: Words) -> CreateCommandOption {
    text_option("by", say!(words, "command-pig-leaderboard-by"))
        .add_string_choice(say!(words, "command-pig-leaderboard-by-wins"), "wins")
        .add_string_choice(say!(words, "command-pig-leaderboard-by-skill"), "skill")
}
