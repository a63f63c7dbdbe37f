//! What serenity has parsed, as Discord's JSON again. Only the fields that are read are written:
//! all of them would add a tenth to the work of a move.

#![allow(non_camel_case_types, reason = "in `object!`, each field lends its name to its type")]

use std::collections::HashMap;

use serde::Serialize;
use serde_json::{Result, Value, json, to_string};
use serenity::all::{CommandData, Interaction, Ready, User, UserId};

/// As `json!`, but it only borrows, and builds no tree.
macro_rules! object {
    ($($field:ident: $value:expr),* $(,)?) => {{
        #[derive(Serialize)]
        struct Object<$($field),*> { $($field: $field),* }
        Object { $($field: $value),* }
    }};
}

pub fn ready(it: &Ready) -> Value {
    json!({
        "session_id": it.session_id,
        "resume_gateway_url": it.resume_gateway_url,
        "user": { "username": it.user.name },
        "application": { "id": it.application.id },
    })
}

pub fn interaction(interaction: &Interaction) -> Result<String> {
    // serenity's commands and presses have these fields in common, but no trait.
    macro_rules! sent {
        ($it:ident, $data:expr, $message:expr) => {
            to_string(&object! {
                r#type: interaction.kind(),
                id: $it.id,
                token: &$it.token,
                locale: &$it.locale,
                application_id: $it.application_id,
                guild_id: $it.guild_id,
                channel_id: $it.channel_id,
                channel: $it.channel.as_ref().map(|it| object! { r#type: it.kind }),
                member: $it.member.as_ref().map(|it| object! { nick: &it.nick, permissions: it.permissions }),
                user: user(&$it.user),
                data: $data,
                message: $message,
                app_permissions: $it.app_permissions,
                attachment_size_limit: $it.attachment_size_limit,
                context: $it.context,
                authorizing_integration_owners: &$it.authorizing_integration_owners,
            })
        };
    }
    match interaction {
        Interaction::Command(it) => sent!(it, command(&it.data), ()),
        Interaction::Component(it) => {
            let message = object! { id: it.message.id, flags: it.message.flags };
            sent!(it, object! { custom_id: &it.data.custom_id }, message)
        }
        other => to_string(&object! { id: other.id(), token: other.token() }),
    }
}

fn command(CommandData { name, options, target_id, resolved, .. }: &CommandData) -> impl Serialize {
    let users = resolved.users.iter().map(|(id, it)| (id, user(it)));
    let members = resolved.members.iter().map(|(id, it)| (id, object! { nick: &it.nick }));
    let roles = resolved.roles.iter().map(|(id, it)| (id, object! { mentionable: it.mentionable }));
    let resolved = object! {
        users: HashMap::<_, _>::from_iter(users),
        members: HashMap::<_, _>::from_iter(members),
        roles: HashMap::<_, _>::from_iter(roles),
    };
    object! { name: name, options: options, target_id: target_id, resolved: resolved }
}

fn user(it: &User) -> Option<impl Serialize> {
    // serenity makes up a user where there was none.
    (it.id != UserId::default()).then_some(
        object! { id: it.id, username: &it.name, global_name: &it.global_name, bot: it.bot },
    )
}
