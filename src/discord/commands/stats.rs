//! The commands for stats and leaderboards.

use serenity::all::CreateCommandOption;

use super::subcommand::{Subcommand, player_option, text_option};
use crate::game::NotServed;
use crate::game::stats::{Ask, Ranking, Span};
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
        describe: |words| {
            (
                say!(words, "command-pig-leaderboard"),
                vec![ranking_option(words), period_option(words)],
            )
        },
        ask: |command| {
            let by = match command.option("by")? {
                None | Some("wins") => Ranking::Wins,
                Some("skill") => Ranking::Skill,
                Some("daily") => Ranking::Daily,
                Some("party") => Ranking::Party,
                Some(_) => return Err(NotServed::UnknownCommand),
            };
            let span = match command.option("period")? {
                None => None,
                Some("month") => Some(Span::ThisMonth),
                Some("all") => Some(Span::AllTime),
                Some(_) => return Err(NotServed::UnknownCommand),
            };
            Ok(Ask::Leaderboard(by, span).into())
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
        .add_string_choice(say!(words, "command-pig-leaderboard-by-daily"), "daily")
        .add_string_choice(say!(words, "command-pig-leaderboard-by-party"), "party")
}

fn period_option(words: Words) -> CreateCommandOption {
    text_option("period", say!(words, "command-pig-leaderboard-period"))
        .add_string_choice(say!(words, "command-pig-leaderboard-period-month"), "month")
        .add_string_choice(say!(words, "command-pig-leaderboard-period-all"), "all")
}
