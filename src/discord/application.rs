//! What Discord says about the bot's application.

use std::collections::HashMap;
use std::num::NonZeroU64;

use reqwest::Url;
use serde::Deserialize;
use serde::de::IgnoredAny;
use serenity::all::{ApplicationId, Permissions};

use super::{Api, ApiError};

const AUTHORIZE: &str = "https://discord.com/oauth2/authorize?client_id=";

const HAS_ENDPOINT: &str = "the application has an Interactions Endpoint URL, so Discord sends its commands there and none reach this bot. Clear that field under General Information in the Developer Portal";
const NEEDS_CODE_GRANT: &str = "the invite link will not work. Turn off Requires OAuth2 Code Grant on the Developer Portal's Bot page";
const GUILD_CANNOT_INSTALL: &str = "DISCORD_GUILD_ID is set, but no server may install the bot. Turn on Guild Install on the Developer Portal's Installation page, or unset it";
const NOT_PUBLIC: &str = "the invite link works only for the application's owner, since Public Bot is off on the Developer Portal's Bot page";
const ONLY_USERS: &str = "there is no invite link for servers, since Guild Install is off on the Developer Portal's Installation page";
const NO_POLICY: &str = "there is no privacy policy for /pigdice help to link, and Discord's terms ask for one. Publish docs/privacy.md, and give its address under General Information in the Developer Portal";
const NO_BOT_SCOPE: &str = "a server that adds it with Discord's Add App button cannot have the daily post. Add the scope \"bot\" under Guild Install on the Developer Portal's Installation page";

/// It has to fit into the help page.
const LONGEST_POLICY_URL: usize = 400;

#[derive(Deserialize)]
pub struct Application {
    id: ApplicationId,
    #[serde(default)]
    pub name: String,
    /// If set, Discord sends every command there and none to the gateway.
    interactions_endpoint_url: Option<String>,
    integration_types_config: Option<HashMap<String, Option<Integration>>>,
    /// Those of an application that is older than the field above.
    install_params: Option<InstallParams>,
    privacy_policy_url: Option<String>,
    bot_require_code_grant: Option<bool>,
    bot_public: Option<bool>,
}

#[derive(Deserialize)]
struct Integration {
    oauth2_install_params: Option<InstallParams>,
}

/// What Discord's own Add App button asks for.
#[derive(Deserialize)]
struct InstallParams {
    #[serde(default)]
    scopes: Vec<String>,
}

impl Application {
    pub async fn fetch(api: &Api) -> Result<Self, ApiError> {
        api.get("/applications/@me").await
    }

    pub fn id(&self) -> u64 {
        self.id.get()
    }

    /// The settings of the Developer Portal that keep players from the bot, each with its cure.
    pub fn faults(&self, guild: Option<NonZeroU64>) -> impl Iterator<Item = &'static str> {
        let has_endpoint =
            self.interactions_endpoint_url.as_ref().is_some_and(|url| !url.is_empty());
        let has_invite = self.installs() != Installs::Users;
        [
            has_endpoint.then_some(HAS_ENDPOINT),
            (has_invite && self.bot_require_code_grant == Some(true)).then_some(NEEDS_CODE_GRANT),
            (!has_invite && guild.is_some()).then_some(GUILD_CANNOT_INSTALL),
        ]
        .into_iter()
        .flatten()
    }

    /// A setting that limits who can invite the bot, which may be what its host wants.
    pub fn limit(&self) -> Option<&'static str> {
        match self.installs() {
            Installs::Users => Some(ONLY_USERS),
            _ => (self.bot_public == Some(false)).then_some(NOT_PUBLIC),
        }
    }

    pub fn privacy_policy(&self) -> Option<Url> {
        let url = Url::parse(self.privacy_policy_url.as_ref()?).ok()?;
        let is_web = matches!(url.scheme(), "https" | "http");
        (is_web && url.as_str().len() <= LONGEST_POLICY_URL).then_some(url)
    }

    /// What the host has yet to fill in at the Developer Portal, though the bot works without it.
    pub fn gaps(&self) -> impl Iterator<Item = &'static str> {
        let in_servers =
            self.integration_types_config.as_ref().and_then(|it| it.get("0")?.as_ref());
        let install = in_servers.and_then(|it| it.oauth2_install_params.as_ref());
        let install = install.or(self.install_params.as_ref());
        let lacks_bot = self.installs() != Installs::Users
            && install.is_some_and(|it| !it.scopes.iter().any(|scope| scope == "bot"));
        let lacks_policy = self.privacy_policy().is_none();
        lacks_policy.then_some(NO_POLICY).into_iter().chain(lacks_bot.then_some(NO_BOT_SCOPE))
    }

    pub fn installs(&self) -> Installs {
        let allows =
            |key| self.integration_types_config.as_ref().is_some_and(|it| it.contains_key(key));
        match (allows("0"), allows("1")) {
            (true, true) => Installs::Both,
            (false, true) => Installs::Users,
            (_, false) => Installs::Servers,
        }
    }

    /// Fails unless the application may register commands in that server.
    pub async fn reach(&self, api: &Api, guild: NonZeroU64) -> Result<(), ApiError> {
        api.get::<IgnoredAny>(&super::registration::path(self.id(), Some(guild))).await.map(drop)
    }
}

/// Who may install the bot, as set on the Developer Portal's Installation page.
#[derive(Clone, Copy, Default, PartialEq)]
pub enum Installs {
    #[default]
    Servers,
    Users,
    Both,
}

impl Installs {
    /// Answering a command needs no permission. The one asked for is for charts and exports.
    pub fn invite_link(self, application: u64) -> Option<String> {
        let permissions = Permissions::ATTACH_FILES.bits();
        let scope = "scope=bot+applications.commands";
        (self != Self::Users)
            .then(|| format!("{AUTHORIZE}{application}&{scope}&permissions={permissions}"))
    }

    /// Commands that are registered in one server cannot go along with a user.
    pub fn user_link(self, application: u64, guild: Option<NonZeroU64>) -> Option<String> {
        (self != Self::Servers && guild.is_none()).then(|| {
            format!("{AUTHORIZE}{application}&scope=applications.commands&integration_type=1")
        })
    }

    /// For the log: every way to add the bot.
    pub fn how_to_add(self, application: u64, guild: Option<NonZeroU64>) -> String {
        match (self.invite_link(application), self.user_link(application, guild)) {
            (Some(invite), Some(own)) => {
                format!("Invite it with {invite} or add it to your own account with {own}")
            }
            (Some(invite), None) => format!("Invite it with {invite}"),
            (None, Some(own)) => format!("Add it to your own account with {own}"),
            (None, None) => GUILD_CANNOT_INSTALL.into(),
        }
    }
}
