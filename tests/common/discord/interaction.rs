//! What people do, as Discord reports it, and what became of it.

use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};
use std::time::{Duration, Instant, SystemTime};

use serde_json::{Value, json};
use tokio::sync::Notify;

use super::{APPLICATION, Route, World};

pub const MANAGE_SERVER: u64 = 1 << 5;
pub const USE_EXTERNAL_APPS: u64 = 1 << 50;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct User {
    pub id: u64,
    pub name: &'static str,
}

#[derive(Clone, Debug)]
pub struct Interaction {
    pub id: u64,
    pub user: User,
    pub guild: Option<u64>,
    pub channel: u64,
    /// The message whose button was pressed.
    pub message: Option<u64>,
    pub data: Value,
    /// Fields that replace the usual ones.
    pub overrides: Value,
}

pub struct Exchange {
    pub interaction: Interaction,
    pub sent: Instant,
    pub answered: Option<Instant>,
    /// The message that `@original` means.
    pub original: Option<u64>,
    /// The messages that it posted or edited, in order.
    pub touched: Vec<u64>,
    /// How long the world's history was when it was sent.
    pub history_before: usize,
    pub calls: Vec<(Route, Instant)>,
    pub progress: Arc<Notify>,
}

impl Exchange {
    pub(super) fn new(interaction: Interaction, history_before: usize) -> Self {
        let (sent, original) = (Instant::now(), interaction.message);
        Self {
            interaction,
            sent,
            answered: None,
            original,
            touched: vec![],
            history_before,
            calls: vec![],
            progress: Arc::default(),
        }
    }
}

impl Interaction {
    /// `line` is as typed: `/pig start level:easy`.
    pub fn command(user: User, guild: Option<u64>, channel: u64, line: &str) -> Self {
        let mut words = line.trim_start_matches('/').split(' ');
        let (name, subcommand) = (words.next(), words.next());
        let option = |word: &str| {
            word.split_once(':').map(|(name, value)| {
                match (value.parse::<bool>(), value.parse::<i64>()) {
                    (Ok(value), _) => json!({ "name": name, "type": 5, "value": value }),
                    (_, Ok(value)) => json!({ "name": name, "type": 4, "value": value }),
                    _ => json!({ "name": name, "type": 3, "value": value }),
                }
            })
        };
        let options: Vec<_> =
            words.map(|word| option(word).expect("an option is name:value")).collect();
        let data = json!({ "id": "500", "type": 1, "name": name, "options": [{ "name": subcommand, "type": 1, "options": options }] });
        Self { id: mint_id(), user, guild, channel, message: None, data, overrides: json!({}) }
    }

    pub fn press(user: User, guild: Option<u64>, channel: u64, message: u64, button: &str) -> Self {
        let data = json!({ "custom_id": button, "component_type": 2 });
        Self {
            id: mint_id(),
            user,
            guild,
            channel,
            message: Some(message),
            data,
            overrides: json!({}),
        }
    }

    /// Adds the option `player`.
    pub fn naming(mut self, player: User, bot: bool) -> Self {
        let id = player.id.to_string();
        let options = self.data["options"][0]["options"].as_array_mut().unwrap();
        options.insert(0, json!({ "name": "player", "type": 6, "value": id }));
        self.data["resolved"] =
            json!({ "users": { &id: { "id": id, "username": player.name, "bot": bot } } });
        self
    }

    /// Adds the option `ping`.
    pub fn pinging(mut self, role: u64, mentionable: bool) -> Self {
        let id = role.to_string();
        let options = self.data["options"][0]["options"].as_array_mut().unwrap();
        options.push(json!({ "name": "ping", "type": 8, "value": id }));
        self.data["resolved"] = json!({ "roles": { &id: {
            "id": id, "name": "Pig players", "mentionable": mentionable, "color": 0, "hoist": false,
            "colors": { "primary_color": 0 }, "managed": false, "permissions": "0", "position": 1,
        } } });
        self
    }

    /// Becomes the command of this name on the profile of the person whom it is [`Self::naming`].
    pub fn on_profile(mut self, name: &str) -> Self {
        let (target, resolved) =
            (&self.data["options"][0]["options"][0]["value"], &self.data["resolved"]);
        self.data = json!({ "id": "501", "type": 2, "name": name, "target_id": target, "resolved": resolved });
        self
    }

    pub fn with(mut self, field: &str, value: Value) -> Self {
        self.overrides[field] = value;
        self
    }

    /// From a member who has these permissions in the channel.
    pub fn permitted(self, permissions: u64) -> Self {
        let user = json!({ "id": self.user.id.to_string(), "username": self.user.name });
        self.with("member", json!({ "user": user, "permissions": permissions.to_string() }))
    }

    /// In a place where only the asker has installed the bot.
    pub fn by_user_install(self) -> Self {
        let owners = json!({ "1": self.user.id.to_string() });
        self.with("authorizing_integration_owners", owners)
    }

    pub(super) fn is_user_install(&self) -> bool {
        let owners = &self.overrides["authorizing_integration_owners"];
        owners["0"].is_null() && !owners["1"].is_null()
    }

    /// Whether its replies are private, whatever the bot asks for.
    pub(super) fn hides_replies(&self) -> bool {
        let granted = self.overrides["member"]["permissions"].as_str();
        let granted: u64 = granted.and_then(|bits| bits.parse().ok()).unwrap_or(0);
        self.guild.is_some() && self.is_user_install() && granted & USE_EXTERNAL_APPS == 0
    }

    /// Moves the time in its id, which is the only clock that the games read.
    pub fn shifted(mut self, milliseconds: i64) -> Self {
        self.id = self.id.strict_add_signed(milliseconds << 22);
        self
    }

    pub fn payload(&self, world: &World) -> Value {
        let user = json!({ "id": self.user.id.to_string(), "username": self.user.name });
        let channel = self.channel.to_string();
        let mut payload = json!({
            "type": 2, "id": self.id.to_string(), "application_id": APPLICATION.to_string(),
            "token": format!("interaction-secret-{}", self.id), "version": 1, "locale": "en-US", "entitlements": [],
            "attachment_size_limit": 10 << 20, "channel_id": channel, "data": self.data,
        });
        match self.guild {
            Some(guild) => {
                payload["guild_id"] = guild.to_string().into();
                payload["member"] = json!({ "user": user, "roles": [], "deaf": false, "mute": false, "flags": 0, "permissions": "2048" });
            }
            None => payload["user"] = user,
        }
        if let Some(id) = self.message {
            payload["type"] = 3.into();
            payload["message"] = json!({
                "id": id.to_string(), "channel_id": channel, "author": { "id": APPLICATION.to_string(), "username": "Piggy" },
                "content": world.messages.get(&id).map_or("", |message| &message.content),
                "timestamp": "2026-01-01T00:00:00Z", "tts": false, "mention_everyone": false, "mentions": [],
                "mention_roles": [], "attachments": [], "embeds": [], "pinned": false, "type": 0,
                "flags": if world.messages.get(&id).is_some_and(|it| it.only_for.is_some()) { 64 } else { 0 },
            });
        }
        for (field, value) in self.overrides.as_object().into_iter().flatten() {
            payload[field] = value.clone();
        }
        payload
    }
}

fn mint_id() -> u64 {
    static COUNTER: AtomicU64 = AtomicU64::new(0);
    let epoch = SystemTime::UNIX_EPOCH + Duration::from_millis(1_420_070_400_000);
    (epoch.elapsed().unwrap().as_millis() as u64) << 22
        | (COUNTER.fetch_add(1, Ordering::Relaxed) % (1 << 22))
}
