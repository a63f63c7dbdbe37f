//! The fields that pigdice uses, taken from an interaction that serenity has parsed already.

use serenity::all::{self, AuthorizingIntegrationOwner, UserId};

use super::{Channel, Data, Interaction, Member, Message, Number, USER_INSTALL, User};

/// serenity has a type for each kind, with the same names for what they share.
macro_rules! convert {
    ($it:ident, $kind:expr, $data:expr, $message:expr) => {
        Interaction {
            id: Number($it.id.get()),
            token: $it.token,
            locale: $it.locale,
            kind: $kind,
            application_id: Number($it.application_id.get()),
            guild_id: $it.guild_id.map(|id| Number(id.get())),
            channel_id: Number($it.channel_id.get()),
            channel: $it.channel.map(|channel| Channel { kind: channel.kind.into() }),
            member: $it.member.map(|member| Member {
                user: None,
                nick: member.nick,
                permissions: member.permissions.map(|granted| Number(granted.bits())),
            }),
            user: user($it.user),
            data: $data,
            message: $message,
            app_permissions: $it.app_permissions.map(|granted| Number(granted.bits())),
            attachment_size_limit: Some($it.attachment_size_limit as usize),
            context: $it.context.map(u8::from),
            authorizing_integration_owners: ($it.authorizing_integration_owners.0.iter())
                .map(|owner| (key_of(owner).into(), Default::default()))
                .collect(),
        }
    };
}

/// `None` for the kinds that pigdice never asks for.
pub fn convert(interaction: all::Interaction) -> Option<Interaction> {
    match interaction {
        all::Interaction::Command(it) => {
            // Options nest, so they go by way of JSON. They are few.
            let data = serde_json::from_slice(&serde_json::to_vec(&it.data).ok()?).ok()?;
            Some(convert!(it, 2, data, None))
        }
        all::Interaction::Component(it) => {
            let data = Data { custom_id: Some(it.data.custom_id), ..Data::default() };
            let (id, flags) =
                (Some(Number(it.message.id.get())), it.message.flags.map(|it| it.bits()));
            Some(convert!(it, 3, data, Some(Message { id, flags })))
        }
        _ => None,
    }
}

fn key_of(owner: &AuthorizingIntegrationOwner) -> &'static str {
    if matches!(owner, AuthorizingIntegrationOwner::UserInstall(_)) { USER_INSTALL } else { "0" }
}

/// serenity makes up a user where there was none.
fn user(user: all::User) -> Option<User> {
    let (id, username, global_name, bot) = (user.id, user.name, user.global_name, user.bot);
    (id != UserId::default()).then(|| User { id: Number(id.get()), username, global_name, bot })
}
