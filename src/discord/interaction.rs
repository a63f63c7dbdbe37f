//! An interaction as Discord sends it, with only the fields that pigdice uses.
//!
//! Any other field may be missing or malformed. So may a field that only refines an answer: it is
//! marked `or_default`. To use a new field, add it here and in `gateway::as_sent`.

use std::collections::HashMap;

use serde::de::{DeserializeOwned, IgnoredAny};
use serde::{Deserialize, Deserializer};
use serde_json::Value;
use serde_json::value::RawValue;
use serenity::all::Permissions;

use crate::kit::command::{ChannelKind, Given, Named, Permission, Read, Unmentionable};
use crate::kit::{Authority, Name, NotServed, Player, PlayerId, Role};

const SUBCOMMAND: u8 = 1;
const PRIVATE_CHANNEL: u8 = 2;
const PRIVATE_THREAD: u8 = 12;
const THREADS: [u8; 3] = [10, 11, PRIVATE_THREAD];
const VOICE_AND_STAGE: [u8; 2] = [2, 13];
/// A key of `authorizing_integration_owners`.
const USER_INSTALL: &str = "1";

/// Enough to answer an interaction, even if the rest of it cannot be read.
#[derive(Deserialize)]
pub struct Envelope {
    pub id: Number,
    pub token: String,
    #[serde(default, deserialize_with = "or_default")]
    pub locale: String,
}

#[derive(Deserialize)]
pub struct Interaction {
    id: Number,
    token: String,
    #[serde(default, deserialize_with = "or_default")]
    locale: String,
    #[serde(rename = "type")]
    kind: u8,
    pub application_id: Number,
    pub guild_id: Option<Number>,
    pub channel_id: Number,
    #[serde(default, deserialize_with = "or_default")]
    channel: Option<Channel>,
    /// Who asked, in a server.
    member: Option<Member>,
    /// Who asked, anywhere else.
    #[serde(default, deserialize_with = "or_default")]
    user: Option<User>,
    data: Data,
    /// The message whose button was pressed.
    pub message: Option<Message>,
    #[serde(default, deserialize_with = "or_default")]
    app_permissions: Option<Number>,
    #[serde(default, deserialize_with = "or_default")]
    pub attachment_size_limit: Option<usize>,
    #[serde(default, deserialize_with = "or_default")]
    context: Option<u8>,
    #[serde(default, deserialize_with = "or_default")]
    authorizing_integration_owners: HashMap<String, IgnoredAny>,
}

/// An id or a set of permissions, which Discord writes as text.
#[derive(Clone, Copy, PartialEq, Eq, Hash, Deserialize)]
#[serde(try_from = "&str")]
pub struct Number(pub u64);

#[derive(Deserialize)]
pub struct Message {
    #[serde(default, deserialize_with = "or_default")]
    pub id: Option<Number>,
    #[serde(default, deserialize_with = "or_default")]
    pub flags: Option<u64>,
}

#[derive(Deserialize)]
struct Channel {
    #[serde(rename = "type")]
    kind: u8,
}

#[derive(Deserialize)]
struct Member {
    #[serde(default, deserialize_with = "or_default")]
    user: Option<User>,
    #[serde(default, deserialize_with = "or_default")]
    nick: Option<String>,
    #[serde(default, deserialize_with = "or_default")]
    permissions: Option<Number>,
}

#[derive(Deserialize)]
struct User {
    id: Number,
    #[serde(default, deserialize_with = "or_default")]
    username: String,
    #[serde(default, deserialize_with = "or_default")]
    global_name: Option<String>,
    #[serde(default, deserialize_with = "or_default")]
    bot: bool,
}

#[derive(Default, Deserialize)]
struct Data {
    name: Option<String>,
    custom_id: Option<String>,
    options: Option<Vec<CommandOption>>,
    /// Whose profile a command was chosen on.
    #[serde(default, deserialize_with = "or_default")]
    target_id: Option<Number>,
    #[serde(default, deserialize_with = "or_default")]
    resolved: Resolved,
}

#[derive(Deserialize)]
struct CommandOption {
    name: String,
    #[serde(rename = "type")]
    kind: u8,
    #[serde(default)]
    value: Value,
    options: Option<Vec<CommandOption>>,
}

/// The people and roles that a command's options name.
#[derive(Default, Deserialize)]
#[serde(default)]
struct Resolved {
    users: HashMap<Number, User>,
    #[serde(deserialize_with = "or_default")]
    members: HashMap<Number, Member>,
    #[serde(deserialize_with = "or_default")]
    roles: HashMap<Number, RoleSettings>,
}

#[derive(Deserialize)]
struct RoleSettings {
    mentionable: bool,
}

pub enum Action<'a> {
    Command(Command<'a>),
    /// With the button's id.
    Press(&'a str),
}

pub struct Command<'a> {
    pub name: &'a str,
    /// Empty if the command has none.
    pub subcommand: &'a str,
    options: &'a [CommandOption],
    within: &'a Interaction,
}

/// An error here is the path of the field at fault. It quotes no value, which could be a token.
impl Interaction {
    pub fn read(payload: &str) -> Result<Self, String> {
        // Keeping track of the path is slow, so it is left for a second reading.
        let again =
            |_| serde_path_to_error::deserialize(&mut serde_json::Deserializer::from_str(payload));
        serde_json::from_str(payload).or_else(again).map_err(|error| {
            let (path, why) = (error.path().to_string(), error.inner().to_string());
            match why.strip_prefix("missing field `").and_then(|rest| rest.split('`').next()) {
                Some(field) => format!("{path}.{field}").trim_start_matches('.').to_owned(),
                None => path,
            }
        })
    }

    pub fn envelope(&self) -> Envelope {
        Envelope { id: self.id, token: self.token.clone(), locale: self.locale.clone() }
    }

    pub fn asker(&self) -> Result<Player, &'static str> {
        let member = self.member.as_ref();
        let user = member.and_then(|member| member.user.as_ref()).or(self.user.as_ref());
        let field = if self.guild_id.is_some() { "member.user.id" } else { "user.id" };
        Ok(user.ok_or(field)?.player(member))
    }

    pub fn action(&self) -> Result<Action<'_>, &'static str> {
        let Data { name, custom_id, options, .. } = &self.data;
        match self.kind {
            2 => {
                let (subcommand, options) = match options.as_deref().unwrap_or_default() {
                    [only] if only.kind == SUBCOMMAND => {
                        (only.name.as_str(), only.options.as_deref().unwrap_or_default())
                    }
                    options => ("", options),
                };
                let name = name.as_deref().ok_or("data.name")?;
                Ok(Action::Command(Command { name, subcommand, options, within: self }))
            }
            3 => custom_id.as_deref().map(Action::Press).ok_or("data.custom_id"),
            _ => Err("type"),
        }
    }

    /// Whether it comes from a DM or group DM with other people.
    pub fn is_among_friends(&self) -> bool {
        self.context == Some(PRIVATE_CHANNEL)
    }

    /// Whether the bot is here only because the asker has added it to their own account.
    pub fn is_user_install(&self) -> bool {
        self.authorizing_integration_owners.keys().eq([USER_INSTALL])
    }

    pub fn authority(&self) -> Authority {
        match self.member_may(Permissions::MANAGE_GUILD) {
            _ if self.guild_id.is_none() || self.is_user_install() => Authority::NotInstalled,
            Some(true) => Authority::Manager,
            Some(false) | None => Authority::Member,
        }
    }

    /// A server can forbid public replies from the apps that its members bring along.
    pub fn forces_private_replies(&self) -> bool {
        self.is_user_install() && self.member_may(Permissions::USE_EXTERNAL_APPS) == Some(false)
    }

    /// Unless Discord says otherwise.
    pub fn bot_may(&self, permission: Permissions) -> bool {
        let enough = permission.union(Permissions::ADMINISTRATOR).bits();
        self.app_permissions.is_none_or(|granted| granted.0 & enough != 0)
    }

    /// `None` if Discord has not said, as outside a server.
    fn member_may(&self, permission: Permissions) -> Option<bool> {
        let granted = self.member.as_ref()?.permissions?;
        Some(granted.0 & permission.union(Permissions::ADMINISTRATOR).bits() != 0)
    }
}

impl Given for Command<'_> {
    fn text(&self, field: &str) -> Read<Option<&str>> {
        self.option(field)
    }

    fn number(&self, field: &str) -> Read<Option<i64>> {
        self.option(field)
    }

    fn yes_or_no(&self, field: &str) -> Read<Option<bool>> {
        self.option(field)
    }

    fn person(&self, field: &str) -> Read<Option<Named>> {
        self.option(field)?.map(|id| self.resolve(id)).transpose()
    }

    fn role(&self, field: &str) -> Read<Option<Result<Role, Unmentionable>>> {
        let (within, any_role) = (self.within, Permissions::MENTION_EVERYONE);
        let both_may = within.member_may(any_role) == Some(true) && within.bot_may(any_role);
        let is_open = |id| within.data.resolved.roles.get(&id).is_some_and(|it| it.mentionable);
        Ok(self.option(field)?.map(|id| match id {
            // That role has the server's own id.
            _ if Some(id) == within.guild_id => Err(Unmentionable::Everyone),
            _ if both_may || is_open(id) => Ok(Role(id.0)),
            _ => Err(Unmentionable::Closed),
        }))
    }

    fn profile(&self) -> Read<Named> {
        self.resolve(self.within.data.target_id.ok_or_else(|| unreadable("data.target_id"))?)
    }

    fn lacks_to_post(&self) -> Option<Permission> {
        let send = match &self.within.channel {
            Some(Channel { kind }) if THREADS.contains(kind) => {
                (Permission::SendInThreads, Permissions::SEND_MESSAGES_IN_THREADS)
            }
            _ => (Permission::Send, Permissions::SEND_MESSAGES),
        };
        let needed = [(Permission::View, Permissions::VIEW_CHANNEL), send];
        needed.into_iter().find(|&(_, it)| !self.within.bot_may(it)).map(|(lacking, _)| lacking)
    }

    fn channel_kind(&self) -> ChannelKind {
        match self.within.channel.as_ref().map(|it| it.kind) {
            Some(PRIVATE_THREAD) => ChannelKind::PrivateThread,
            Some(kind) if VOICE_AND_STAGE.contains(&kind) => ChannelKind::Voice,
            _ => ChannelKind::Ordinary,
        }
    }
}

impl<'a> Command<'a> {
    fn option<T: Deserialize<'a>>(&self, name: &str) -> Read<Option<T>> {
        let option = self.options.iter().find(|option| option.name == name);
        option
            .map(|it| T::deserialize(&it.value).map_err(|_| NotServed::UnknownCommand))
            .transpose()
    }

    fn resolve(&self, id: Number) -> Result<Named, NotServed> {
        let Resolved { users, members, .. } = &self.within.data.resolved;
        let user = users.get(&id).ok_or_else(|| unreadable("data.resolved.users"))?;
        Ok(Named { player: user.player(members.get(&id)), is_bot: user.bot })
    }
}

impl User {
    fn player(&self, member: Option<&Member>) -> Player {
        let nickname = member.and_then(|member| member.nick.as_ref());
        let names = [nickname, self.global_name.as_ref(), Some(&self.username)];
        let name = Name::first_visible(names.into_iter().flatten().map(String::as_str));
        Player { id: PlayerId(self.id.0), name }
    }
}

impl TryFrom<&str> for Number {
    type Error = std::num::ParseIntError;

    fn try_from(text: &str) -> Result<Self, Self::Error> {
        text.parse().map(Self)
    }
}

pub fn unreadable(field: &str) -> NotServed {
    tracing::warn!("an interaction could not be read: {field} is missing or malformed");
    NotServed::Unreadable
}

fn or_default<'de, D: Deserializer<'de>, T: DeserializeOwned + Default>(
    field: D,
) -> Result<T, D::Error> {
    Ok(serde_json::from_str(<&RawValue>::deserialize(field)?.get()).unwrap_or_default())
}
