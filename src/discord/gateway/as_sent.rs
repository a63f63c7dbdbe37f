//! What serenity has parsed, as Discord's JSON again. Only the fields that are read are written:
//! all of them would add a tenth to the work of a move.

use serde_json::{Map, Value, json};
use serenity::all::{CommandData, Interaction, Ready, User, UserId};

pub fn ready(it: &Ready) -> Value {
    json!({
        "session_id": it.session_id,
        "resume_gateway_url": it.resume_gateway_url,
        "user": { "username": it.user.name },
        "application": { "id": it.application.id },
    })
}

pub fn interaction(interaction: &Interaction) -> Value {
    // serenity's commands and presses have these fields in common, but no trait.
    macro_rules! sent {
        ($it:ident, $data:expr, $message:expr) => {
            json!({
                "type": interaction.kind(),
                "id": $it.id,
                "token": $it.token,
                "locale": $it.locale,
                "application_id": $it.application_id,
                "guild_id": $it.guild_id,
                "channel_id": $it.channel_id,
                "channel": $it.channel.as_ref().map(|it| json!({ "type": it.kind })),
                "member": $it.member.as_ref().map(|it| json!({ "nick": it.nick, "permissions": it.permissions })),
                "user": user(&$it.user),
                "data": $data,
                "message": $message,
                "app_permissions": $it.app_permissions,
                "attachment_size_limit": $it.attachment_size_limit,
                "context": $it.context,
                "authorizing_integration_owners": $it.authorizing_integration_owners,
            })
        };
    }
    match interaction {
        Interaction::Command(it) => sent!(it, command(&it.data), Value::Null),
        Interaction::Component(it) => {
            let message = json!({ "id": it.message.id, "flags": it.message.flags });
            sent!(it, json!({ "custom_id": it.data.custom_id }), message)
        }
        other => json!({ "id": other.id(), "token": other.token() }),
    }
}

fn command(CommandData { name, options, target_id, resolved, .. }: &CommandData) -> Value {
    let users = resolved.users.iter().map(|(id, it)| (id.to_string(), user(it)));
    let members =
        resolved.members.iter().map(|(id, it)| (id.to_string(), json!({ "nick": it.nick })));
    let roles = (resolved.roles.iter())
        .map(|(id, it)| (id.to_string(), json!({ "mentionable": it.mentionable })));
    let resolved = json!({
        "users": Map::from_iter(users),
        "members": Map::from_iter(members),
        "roles": Map::from_iter(roles),
    });
    json!({ "name": name, "options": options, "target_id": target_id, "resolved": resolved })
}

fn user(it: &User) -> Value {
    // serenity makes up a user where there was none.
    match it.id == UserId::default() {
        true => Value::Null,
        false => {
            json!({ "id": it.id, "username": it.name, "global_name": it.global_name, "bot": it.bot })
        }
    }
}
