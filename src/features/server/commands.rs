//! The commands of a server's managers.

use jiff::civil::Time;

use super::view::describe_messages;
use super::{Ask, Changes, Choice, Switch, clearing};
use crate::kit::NotServed;
use crate::kit::command::{Command, Field, Given, Group, Help, OutOfRange, Read, Takes};
use crate::kit::settings::Messages;
use crate::kit::view::{Language, say};

pub const HELP: Help = Help { text: Some(|words| say!(words, "help-server")), start: None };

pub const COMMANDS: &[Command] = &[
    Command {
        group: Group::Admin,
        name: "settings",
        about: |words| say!(words, "command-pigadmin-settings"),
        fields: &[MESSAGES, LANGUAGE, DAILY_POST, TIMEZONE, DAILY_HOUR],
        ask: |given| Ok(settings(given)?.into()),
    },
    Command {
        group: Group::Admin,
        name: "remove",
        about: |words| say!(words, "command-pigadmin-remove"),
        fields: &[PLAYER],
        ask: |given| {
            let player = given.player()?.ok_or(NotServed::UnknownCommand)?;
            Ok(Ask::Clear(clearing::Ask::Remove(player)).into())
        },
    },
    Command {
        group: Group::Admin,
        name: "reset",
        about: |words| say!(words, "command-pigadmin-reset"),
        fields: &[],
        ask: |_| Ok(Ask::Clear(clearing::Ask::Reset).into()),
    },
];

const MESSAGES: Field = Field {
    name: "messages",
    about: |words| say!(words, "command-pigadmin-settings-messages"),
    takes: Takes::Choice(|words| {
        let modes = Messages::ALL.map(|it| (describe_messages(words, it), it.to_string()));
        let default = say!(words, "command-pigadmin-settings-messages-default");
        modes.into_iter().chain([(default, "default".into())]).collect()
    }),
};

const LANGUAGE: Field = Field {
    name: "language",
    about: |words| say!(words, "command-pigadmin-settings-language"),
    takes: Takes::Choice(|words| {
        let names = Language::all().map(|it| (it.name().into(), it.tag().into()));
        let default = say!(words, "command-pigadmin-settings-language-default");
        names.chain([(default, "default".into())]).collect()
    }),
};

const DAILY_POST: Field = Field {
    name: "daily_post",
    about: |words| say!(words, "command-pigadmin-settings-post"),
    takes: Takes::Choice(|words| {
        vec![
            (say!(words, "command-pigadmin-settings-post-here"), "here".into()),
            (say!(words, "command-pigadmin-settings-post-off"), "off".into()),
        ]
    }),
};

const TIMEZONE: Field = Field {
    name: "timezone",
    about: |words| say!(words, "command-pigadmin-settings-zone"),
    takes: Takes::Text { longest: 60 },
};

const DAILY_HOUR: Field = Field {
    name: "daily_hour",
    about: |words| say!(words, "command-pigadmin-settings-hour"),
    takes: Takes::Number(0..=23),
};

const PLAYER: Field = Field {
    name: "player",
    about: |words| say!(words, "command-pigadmin-remove-player"),
    takes: Takes::Person { is_required: true },
};

fn settings(given: &dyn Given) -> Read<Ask> {
    let messages = setting(given, "messages", |name| name.parse().ok())?;
    let is_known = |tag: &str| Language::all().any(|known| known.tag() == tag);
    let language = setting(given, "language", |tag| tag.parse().ok().filter(|_| is_known(tag)))?;
    let post = given.chosen("daily_post", |name| match name {
        "here" => Some(Switch::Here { lacks: given.lacks_to_post(), kind: given.channel_kind() }),
        _ => (name == "off").then_some(Switch::Off),
    })?;
    let zone = given.text("timezone")?.map(str::to_owned);
    Ok(
        match given.in_range("daily_hour", |hour| Time::new(hour.try_into().ok()?, 0, 0, 0).ok())? {
            Ok(day_turns_at) => {
                Ask::Settings(Changes { messages, language, zone, day_turns_at, post })
            }
            Err(OutOfRange) => Ask::HourOutOfRange,
        },
    )
}

fn setting<T>(given: &dyn Given, field: &str, read: impl Fn(&str) -> Option<T>) -> Read<Choice<T>> {
    let read =
        |it: &str| if it == "default" { Some(Choice::Default) } else { read(it).map(Choice::Set) };
    Ok(given.chosen(field, read)?.unwrap_or(Choice::Keep))
}
