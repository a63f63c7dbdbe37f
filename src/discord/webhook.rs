//! What an interaction's token can do for fifteen minutes: post messages, and change its own.

use std::sync::Arc;
use std::time::Duration;

use reqwest::Method;
use secrecy::{ExposeSecret, SecretString};
use serde::Deserialize;
use tokio::time::Instant;

use super::api::{Api, ApiError, Effort, SecondTry};
use super::interaction::Number;
use super::payload::Message;

/// A little short of Discord's fifteen minutes.
const LASTS_FOR: Duration = Duration::from_secs(870);
const SEND_WITHIN: Duration = Duration::from_secs(12);
/// An export of many megabytes may have to climb a slow uplink.
const UPLOAD_WITHIN: Duration = Duration::from_secs(360);

#[derive(Clone)]
pub struct Webhook {
    application: u64,
    token: Arc<SecretString>,
    pub received: Instant,
}

/// A message that a token can change.
#[derive(Clone)]
pub struct Posted {
    pub webhook: Webhook,
    /// `None` is the token's first answer, or else the message whose button was pressed.
    id: Option<u64>,
}

impl Webhook {
    pub fn new(application: u64, token: String) -> Self {
        Self { application, token: Arc::new(token.into()), received: Instant::now() }
    }

    pub fn token(&self) -> &str {
        self.token.expose_secret()
    }

    pub fn has_expired(&self) -> bool {
        self.received.elapsed() > LASTS_FOR
    }

    pub fn original(&self) -> Posted {
        Posted { webhook: self.clone(), id: None }
    }

    /// Posts a message, which is `None` if Discord's reply does not name it.
    pub async fn follow_up(
        &self,
        api: &Api,
        message: Message<'_>,
    ) -> Result<Option<Posted>, ApiError> {
        #[derive(Deserialize)]
        struct Made {
            id: Number,
        }

        let reply =
            self.call(api, (Method::POST, ""), Some(message), SecondTry::Duplicates).await?;
        let made = serde_json::from_slice(&reply).ok();
        Ok(made.map(|Made { id }| Posted { webhook: self.clone(), id: Some(id.0) }))
    }

    async fn call(
        &self,
        api: &Api,
        (method, suffix): (Method, &str),
        message: Option<Message<'_>>,
        second_try: SecondTry,
    ) -> Result<Vec<u8>, ApiError> {
        let path = format!("/webhooks/{}/{}{suffix}", self.application, self.token());
        let files = message.as_ref().map_or(&[][..], |message| message.files);
        let limit = if files.is_empty() { SEND_WITHIN } else { UPLOAD_WITHIN };
        api.answer((method, &path), message.as_ref(), files, Effort::within(limit, second_try))
            .await
    }
}

impl Posted {
    /// Edits it, or with no message deletes it.
    pub async fn change(&self, api: &Api, message: Option<Message<'_>>) -> Result<(), ApiError> {
        let method = if message.is_some() { Method::PATCH } else { Method::DELETE };
        let suffix = self.id.map_or("/messages/@original".into(), |id| format!("/messages/{id}"));
        self.webhook.call(api, (method, &suffix), message, SecondTry::Harmless).await.map(drop)
    }
}
