//! The features' commands as Discord is told them, and as it reports them.

use serde_json::{Value, json};
use serenity::all::Permissions;

use super::{Installs, interaction};
use crate::features::{self, Ask};
use crate::kit::NotServed;
use crate::kit::command::{Command, Field, Group, Read, Takes};
use crate::kit::view::{Language, Words};

/// Discord's numbers for the kinds of command and option.
mod kind {
    pub const ON_PROFILE: u8 = 2;
    pub const SUBCOMMAND: u8 = 1;
    pub const TEXT: u8 = 3;
    pub const INTEGER: u8 = 4;
    pub const BOOLEAN: u8 = 5;
    pub const USER: u8 = 6;
    pub const ROLE: u8 = 8;
}

/// Who may add the bot, and where a command then works.
const BY_SERVERS: u8 = 0;
const BY_USERS: u8 = 1;
const IN_SERVERS: u8 = 0;
const WITH_THE_BOT: u8 = 1;
const WITH_FRIENDS: u8 = 2;

pub fn ask(used: &interaction::Command) -> Read<Ask> {
    let group = Group::TYPED.iter().find(|(_, word, _)| *word == used.name).map(|it| it.0);
    let is_it = |command: &&Command| match group {
        Some(group) => (command.group, command.name) == (group, used.subcommand),
        // Discord reports it by its English name, in every language.
        None => {
            command.group == Group::Profile
                && (command.about)(Language::ENGLISH.for_discord()) == used.name
        }
    };
    (features::commands().find(is_it).ok_or(NotServed::UnknownCommand)?.ask)(used)
}

/// Only global commands say where they work, so only they have `installs`.
pub fn definitions(words: Words, installs: Option<Installs>) -> Vec<Value> {
    let of_group = |group| features::commands().filter(move |it| it.group == group);
    let typed = Group::TYPED.map(|(group, name, about)| {
        let options = Vec::from_iter(of_group(group).map(|it| subcommand(words, it)));
        (group, json!({ "name": name, "description": about(words), "options": options }))
    });
    let on_profile = of_group(Group::Profile)
        .map(|it| (it.group, json!({ "name": (it.about)(words), "type": kind::ON_PROFILE })));
    let all = typed.into_iter().chain(on_profile);
    all.filter_map(|(group, command)| restricted(command, group, installs)).collect()
}

/// `None` if nobody could use it.
fn restricted(mut command: Value, group: Group, installs: Option<Installs>) -> Option<Value> {
    if group == Group::Admin {
        command["default_member_permissions"] = json!(Permissions::MANAGE_GUILD.bits().to_string());
    }
    let anywhere = &[IN_SERVERS, WITH_THE_BOT, WITH_FRIENDS];
    let (added, used): (&[u8], &[u8]) = match (installs, group) {
        (None, _) => return Some(command),
        (Some(Installs::Users), Group::Admin) => return None,
        (Some(_), Group::Admin) => (&[BY_SERVERS], &[IN_SERVERS]),
        (Some(Installs::Servers), _) => (&[BY_SERVERS], &[IN_SERVERS, WITH_THE_BOT]),
        (Some(Installs::Users), _) => (&[BY_USERS], anywhere),
        (Some(Installs::Both), _) => (&[BY_SERVERS, BY_USERS], anywhere),
    };
    (command["integration_types"], command["contexts"]) = (json!(added), json!(used));
    Some(command)
}

fn subcommand(words: Words, Command { name, about, fields, .. }: &Command) -> Value {
    let mut json = json!({ "type": kind::SUBCOMMAND, "name": name, "description": about(words) });
    if !fields.is_empty() {
        json["options"] = fields.iter().map(|field| option(words, field)).collect();
    }
    json
}

fn option(words: Words, Field { name, about, takes }: &Field) -> Value {
    let choice = |(name, value)| json!({ "name": name, "value": value });
    let mut json = match takes {
        Takes::Text { longest } => json!({ "type": kind::TEXT, "max_length": longest }),
        Takes::Choice(all) | Takes::RequiredChoice(all) => {
            json!({ "type": kind::TEXT, "choices": Value::from_iter(all(words).into_iter().map(choice)) })
        }
        Takes::Number(range) => {
            json!({ "type": kind::INTEGER, "min_value": range.start(), "max_value": range.end() })
        }
        Takes::YesOrNo => json!({ "type": kind::BOOLEAN }),
        Takes::Person { .. } => json!({ "type": kind::USER }),
        Takes::Role => json!({ "type": kind::ROLE }),
    };
    if matches!(takes, Takes::RequiredChoice(_) | Takes::Person { is_required: true }) {
        json["required"] = json!(true);
    }
    (json["name"], json["description"]) = (json!(name), json!(about(words)));
    json
}
