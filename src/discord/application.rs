//! What Discord says about the bot's application.

use std::collections::HashMap;
use std::num::NonZeroU64;

use serde::Deserialize;
use serde::de::IgnoredAny;
use serenity::all::{ApplicationId, Permissions};

use super::{Api, ApiError};

#[derive(Deserialize)]
pub struct Application {
    id: ApplicationId,
    #[serde(default)]
    pub name: String,
    /// If set, Discord sends every command there and none to the gateway.
    interactions_endpoint_url: Option<String>,
    integration_types_config: Option<HashMap<String, IgnoredAny>>,
}

impl Application {
    pub const ENDPOINT_CURE: &str = "the application has an Interactions Endpoint URL, so Discord sends its commands there and none reach this bot. Clear that field under General Information in the Developer Portal";

    pub async fn fetch(api: &Api) -> Result<Self, ApiError> {
        api.get("/applications/@me").await
    }

    pub fn id(&self) -> u64 {
        self.id.get()
    }

    pub fn has_endpoint(&self) -> bool {
        self.interactions_endpoint_url.as_ref().is_some_and(|url| !url.is_empty())
    }

    pub fn allows_user_installs(&self) -> bool {
        self.integration_types_config.as_ref().is_some_and(|types| types.contains_key("1"))
    }

    /// Fails unless the application may register commands in that server.
    pub async fn reach(&self, api: &Api, guild: NonZeroU64) -> Result<(), ApiError> {
        api.get::<IgnoredAny>(&super::registration::path(self.id(), Some(guild))).await.map(drop)
    }
}

/// Answering a command needs no permission. The one asked for is for charts and exports.
pub fn invite_link(application: u64) -> String {
    let permissions = Permissions::ATTACH_FILES.bits();
    format!(
        "https://discord.com/oauth2/authorize?client_id={application}&scope=bot+applications.commands&permissions={permissions}"
    )
}
