//! The slash commands as Discord is told them, in one language.

use std::ops::RangeInclusive;

use serenity::all::{
    CommandOptionType as Kind, CommandType, CreateCommand, CreateCommandOption, Permissions,
};

use crate::features::party::Pace;
use crate::features::pig::Goal;
use crate::features::pig::view::lines::level_name;
use crate::features::server::view::describe_messages;
use crate::kit::Lucky;
use crate::kit::settings::Messages;
use crate::kit::view::{Language, Words, say};
use crate::solver::Level;

/// A subcommand, or one of its options.
type Part = CreateCommandOption;

pub fn for_players(words: Words) -> [CreateCommand; 4] {
    let lucky =
        text("lucky", say!(words, "command-option-lucky")).max_length(Lucky::LONGEST as u16);
    let private = Part::new(Kind::Boolean, "private", say!(words, "command-option-private"));
    let whose = player(say!(words, "command-option-whose"));
    let pig = pig(words, [lucky.clone(), private.clone()], whose.clone());
    let dice = vec![
        sub("round", say!(words, "command-dice-round"), [lucky, private]),
        sub("stop", say!(words, "command-dice-stop"), []),
        sub("rules", say!(words, "command-dice-rules"), []),
        sub("stats", say!(words, "command-dice-stats"), [whose]),
    ];
    let account = vec![
        sub("help", say!(words, "command-pigdice-help"), []),
        sub("fair", say!(words, "command-pigdice-fair"), []),
        sub("export", say!(words, "command-pigdice-export"), []),
        sub("forget", say!(words, "command-pigdice-forget"), []),
    ];
    [
        command("pig", say!(words, "command-pig"), pig),
        command("dice", say!(words, "command-dice"), dice),
        command("pigdice", say!(words, "command-pigdice"), account),
        CreateCommand::new(say!(words, "command-on-profile")).kind(CommandType::User),
    ]
}

fn pig(words: Words, [lucky, private]: [Part; 2], whose: Part) -> Vec<Part> {
    let levels = Level::ALL.map(|level| (level_name(words, level), level.name()));
    let level = choice("level", say!(words, "command-pig-start-level"), levels);
    let to = number("to", say!(words, "command-pig-roll-to"), Goal::RANGE);
    let seconds = number("seconds", say!(words, "command-pig-party-seconds"), Pace::RANGE);
    let challenged = player(say!(words, "command-pig-challenge-player"));
    let pace = text("pace", say!(words, "command-pig-challenge-pace"))
        .add_string_choice(say!(words, "command-pig-challenge-pace-quick"), "quick")
        .add_string_choice(say!(words, "command-pig-challenge-pace-relaxed"), "relaxed");
    let by = text("by", say!(words, "command-pig-leaderboard-by"))
        .add_string_choice(say!(words, "command-pig-leaderboard-by-wins"), "wins")
        .add_string_choice(say!(words, "command-pig-leaderboard-by-skill"), "skill")
        .add_string_choice(say!(words, "command-pig-leaderboard-by-daily"), "daily")
        .add_string_choice(say!(words, "command-pig-leaderboard-by-party"), "party");
    let period = text("period", say!(words, "command-pig-leaderboard-period"))
        .add_string_choice(say!(words, "command-pig-leaderboard-period-month"), "month")
        .add_string_choice(say!(words, "command-pig-leaderboard-period-all"), "all");
    vec![
        sub("start", say!(words, "command-pig-start"), [level, lucky, private]),
        sub("roll", say!(words, "command-pig-roll"), [to]),
        sub("hold", say!(words, "command-pig-hold"), []),
        sub("quit", say!(words, "command-pig-quit"), []),
        sub("rules", say!(words, "command-pig-rules"), []),
        sub("hint", say!(words, "command-pig-hint"), []),
        sub("review", say!(words, "command-pig-review"), []),
        sub("challenge", say!(words, "command-pig-challenge"), [challenged, pace]),
        sub("party", say!(words, "command-pig-party"), [seconds]),
        sub("daily", say!(words, "command-pig-daily"), []),
        sub("train", say!(words, "command-pig-train"), []),
        sub("stats", say!(words, "command-pig-stats"), [whose]),
        sub("leaderboard", say!(words, "command-pig-leaderboard"), [by, period]),
    ]
}

pub fn for_managers(words: Words) -> CreateCommand {
    let modes = Messages::ALL.map(|it| (describe_messages(words, it), it.to_string()));
    let messages = choice("messages", say!(words, "command-pigadmin-settings-messages"), modes)
        .add_string_choice(say!(words, "command-pigadmin-settings-messages-default"), "default");
    let names = Language::all().map(|it| (it.name().into(), it.tag()));
    let language = choice("language", say!(words, "command-pigadmin-settings-language"), names)
        .add_string_choice(say!(words, "command-pigadmin-settings-language-default"), "default");
    let post = text("daily_post", say!(words, "command-pigadmin-settings-post"))
        .add_string_choice(say!(words, "command-pigadmin-settings-post-here"), "here")
        .add_string_choice(say!(words, "command-pigadmin-settings-post-off"), "off");
    let whose = player(say!(words, "command-pigadmin-remove-player")).required(true);
    let all = vec![
        sub("settings", say!(words, "command-pigadmin-settings"), [messages, language, post]),
        sub("remove", say!(words, "command-pigadmin-remove"), [whose]),
        sub("reset", say!(words, "command-pigadmin-reset"), []),
    ];
    command("pigadmin", say!(words, "command-pigadmin"), all)
        .default_member_permissions(Permissions::MANAGE_GUILD)
}

fn command(name: &str, about: String, subcommands: Vec<Part>) -> CreateCommand {
    CreateCommand::new(name).description(about).set_options(subcommands)
}

fn sub(name: &str, about: String, options: impl IntoIterator<Item = Part>) -> Part {
    Part::new(Kind::SubCommand, name, about).set_sub_options(options)
}

fn text(name: &str, about: String) -> Part {
    Part::new(Kind::String, name, about)
}

/// Each choice is its label and its value.
fn choice(
    name: &str,
    about: String,
    all: impl IntoIterator<Item = (String, impl Into<String>)>,
) -> Part {
    all.into_iter().fold(text(name, about), |part, it| part.add_string_choice(it.0, it.1))
}

fn number(name: &str, about: String, range: RangeInclusive<impl Into<u64>>) -> Part {
    let (least, most) = range.into_inner();
    Part::new(Kind::Integer, name, about).min_int_value(least.into()).max_int_value(most.into())
}

fn player(about: String) -> Part {
    Part::new(Kind::User, "player", about)
}
