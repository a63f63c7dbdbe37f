//! What an interaction's token can do for fifteen minutes: post messages, and change its own.

use std::sync::Arc;
use std::time::Duration;

use reqwest::Method;
use secrecy::{ExposeSecret, SecretString};
use serde::Deserialize;
use tokio::time::Instant;

use super::interaction::Number;
use super::payload::Message;
use super::{Api, ApiError, Called, Effort, SecondTry};
use crate::kit::view::Tidy;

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

#[derive(Clone, Copy)]
pub enum Tries {
    /// For a caller that will have something newer to send by the next.
    One,
    Several,
}

/// A message that a token can change.
#[derive(Clone)]
pub struct Posted {
    pub webhook: Webhook,
    /// `None` is the token's first answer, or else the message whose button was pressed.
    pub id: Option<u64>,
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
        tries: Tries,
    ) -> Result<Option<Posted>, ApiError> {
        let reply = self.call(api, (Method::POST, ""), Some(message), tries).await?;
        Ok(id_of_message(&reply).map(|id| Posted { webhook: self.clone(), id: Some(id) }))
    }

    async fn call(
        &self,
        api: &Api,
        (method, suffix): (Method, &str),
        message: Option<Message<'_>>,
        tries: Tries,
    ) -> Called {
        let path = format!("/webhooks/{}/{}{suffix}", self.application, self.token());
        let files = message.as_ref().map_or(&[][..], |message| message.files);
        let second_try =
            if method == Method::POST { SecondTry::Duplicates } else { SecondTry::Harmless };
        let effort = match tries {
            Tries::One => Effort::once(SEND_WITHIN / 2),
            Tries::Several if files.is_empty() => Effort::within(SEND_WITHIN, second_try),
            Tries::Several => Effort::within(UPLOAD_WITHIN, second_try),
        };
        api.answer((method, &path), message, files, effort).await
    }
}

impl Posted {
    /// Edits it, or with no message deletes it.
    pub async fn change(&self, api: &Api, message: Option<Message<'_>>, tries: Tries) -> Called {
        let method = if message.is_some() { Method::PATCH } else { Method::DELETE };
        self.webhook.call(api, (method, &self.suffix()), message, tries).await
    }

    pub async fn read(&self, api: &Api) -> Called {
        self.webhook.call(api, (Method::GET, &self.suffix()), None, Tries::One).await
    }

    fn suffix(&self) -> String {
        self.id.map_or("/messages/@original".into(), |id| format!("/messages/{id}"))
    }
}

/// From Discord's reply to a post.
pub fn id_of_message(reply: &[u8]) -> Option<u64> {
    #[derive(Deserialize)]
    struct Made {
        id: Number,
    }
    serde_json::from_slice(reply).ok().map(|Made { id }| id.0)
}

/// `change` edits the message, or with no message deletes it. One that stays as it was does no harm.
/// `false` if it was to be deleted, and someone else had done that.
pub async fn tidy_up<'a, F: Future<Output = Called>>(
    tidy: &'a Tidy,
    change: impl Fn(Option<Message<'a>>) -> F,
) -> bool {
    let text = if let Tidy::Reword(text) = tidy { Some(&**text) } else { None };
    if let Tidy::Delete = tidy {
        let Err(failure) = change(None).await else { return true };
        if failure.has_code(super::code::UNKNOWN_MESSAGE) {
            return false;
        }
        tracing::warn!("an old board could not be deleted: {failure}");
    }
    if let Err(failure) = change(Some(Message::without_buttons(text))).await {
        tracing::debug!("an old board keeps its buttons: {failure}");
    }
    true
}
