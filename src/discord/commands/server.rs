//! The commands for a server's managers.

use serenity::all::CreateCommandOption;

use super::subcommand::{Subcommand, player_option, text_option};
use crate::discord::interaction::Command;
use crate::game::NotServed;
use crate::game::server::{Ask, Choice, Switch, clearing};
use crate::game::settings::Messages;
use crate::view::{Language, Words, describe_messages, say};

const DEFAULT: &str = "default";

pub const ALL: &[Subcommand] = &[
    Subcommand {
        name: ("pigadmin", "settings"),
        describe: |words| {
            let options = vec![messages_option(words), language_option(words), post_option(words)];
            (say!(words, "command-pigadmin-settings"), options)
        },
        ask: |command| {
            let messages = choice(command, "messages", |name| name.parse().ok())?;
            let language = choice(command, "language", |tag| {
                Language::all().find(|known| known.tag() == tag)?.tag().parse().ok()
            })?;
            let post = match command.option("daily_post")? {
                None => None,
                Some("here") => Some(Switch::Here { lacks: command.lacks_to_post }),
                Some("off") => Some(Switch::Off),
                Some(_) => return Err(NotServed::UnknownCommand),
            };
            Ok(Ask::Settings { messages, language, post }.into())
        },
    },
    Subcommand {
        name: ("pigadmin", "remove"),
        describe: |words| {
            let whose = player_option(say!(words, "command-pigadmin-remove-player"));
            (say!(words, "command-pigadmin-remove"), vec![whose.required(true)])
        },
        ask: |command| {
            let named = command.user("player")?.ok_or(NotServed::UnknownCommand)?;
            Ok(Ask::Clear(clearing::Ask::Remove(named.player)).into())
        },
    },
    Subcommand {
        name: ("pigadmin", "reset"),
        describe: |words| (say!(words, "command-pigadmin-reset"), vec![]),
        ask: |_| Ok(Ask::Clear(clearing::Ask::Reset).into()),
    },
];

fn choice<T>(
    command: &Command,
    name: &str,
    read: fn(&str) -> Option<T>,
) -> Result<Choice<T>, NotServed> {
    match command.option(name)? {
        None => Ok(Choice::Keep),
        Some(DEFAULT) => Ok(Choice::Default),
        Some(value) => read(value).map(Choice::Set).ok_or(NotServed::UnknownCommand),
    }
}

fn messages_option(words: Words) -> CreateCommandOption {
    let option = text_option("messages", say!(words, "command-pigadmin-settings-messages"));
    Messages::ALL
        .into_iter()
        .fold(option, |option, it| {
            option.add_string_choice(describe_messages(words, it), it.to_string())
        })
        .add_string_choice(say!(words, "command-pigadmin-settings-messages-default"), DEFAULT)
}

fn language_option(words: Words) -> CreateCommandOption {
    let option = text_option("language", say!(words, "command-pigadmin-settings-language"));
    Language::all()
        .fold(option, |option, it| option.add_string_choice(it.name(), it.tag()))
        .add_string_choice(say!(words, "command-pigadmin-settings-language-default"), DEFAULT)
}

fn post_option(words: Words) -> CreateCommandOption {
    text_option("daily_post", say!(words, "command-pigadmin-settings-post"))
        .add_string_choice(say!(words, "command-pigadmin-settings-post-here"), "here")
        .add_string_choice(say!(words, "command-pigadmin-settings-post-off"), "off")
}
