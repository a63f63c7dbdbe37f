//! The pictures of dice, which are the application's own emoji. Nothing waits for them.

use backon::Retryable;
use base64::prelude::{BASE64_STANDARD, Engine};
use reqwest::Method;
use serde_json::{Value, json};

use super::{ASSETS, Api, ApiError, patient_backoff, respect_rate_limit};
use crate::kit::view::Die;

#[derive(Debug, thiserror::Error)]
enum EmojiError {
    #[error(transparent)]
    Discord(#[from] ApiError),
    #[error("a die could not be drawn: {0}")]
    Drawing(String),
    #[error("Discord did not say what id it gave to one")]
    NoId,
}

/// Finds the pictures, and uploads those that are missing. A refusal stands until the next start.
pub async fn provide(api: &Api, application: u64) {
    let path = format!("/applications/{application}/emojis");
    let provided = (|| find_or_upload(api, &path))
        .retry(patient_backoff())
        .when(|error| matches!(error, EmojiError::Discord(failure) if failure.is_transient()))
        .adjust(|error, wait| match error {
            EmojiError::Discord(failure) => respect_rate_limit(failure, wait),
            _ => wait,
        })
        .notify(|error, wait| {
            tracing::warn!("the dice have no pictures yet: {error}. Trying again in {wait:.0?}")
        })
        .await;
    match provided {
        Ok(ids) => {
            ASSETS.learn_dice(ids);
            tracing::debug!("the dice have their pictures");
        }
        Err(error) => tracing::warn!(
            "the dice are shown as digits, since their pictures could not be made emoji: {error}. Check the Emojis page of your application, and restart to try again"
        ),
    }
}

async fn find_or_upload(api: &Api, path: &str) -> Result<Vec<(Die, u64)>, EmojiError> {
    let (mut listed, mut ids) = (api.get::<Value>(path).await?, Vec::new());
    for die in Die::all() {
        let id = match find(&listed, die) {
            Some(id) => id,
            None => match upload(api, path, die).await {
                // Another process may have taken the name just now.
                Err(EmojiError::Discord(refusal)) if !refusal.is_transient() => {
                    listed = api.get(path).await?;
                    find(&listed, die).ok_or(refusal)?
                }
                uploaded => uploaded?,
            },
        };
        ids.push((die, id));
    }
    Ok(ids)
}

async fn upload(api: &Api, path: &str, die: Die) -> Result<u64, EmojiError> {
    let drawn = tokio::task::spawn_blocking(move || die.png()).await;
    let drawn = drawn.map_err(|panic| EmojiError::Drawing(panic.to_string()))?;
    let png = drawn.map_err(|error| EmojiError::Drawing(error.to_string()))?;
    let image = format!("data:image/png;base64,{}", BASE64_STANDARD.encode(png));
    let made = api
        .store((Method::POST, path), json!({ "name": die.emoji_name(), "image": image }))
        .await?;
    id_of(&made).ok_or(EmojiError::NoId)
}

fn find(listed: &Value, die: Die) -> Option<u64> {
    let name = die.emoji_name();
    listed["items"].as_array()?.iter().find(|emoji| emoji["name"] == name).and_then(id_of)
}

fn id_of(emoji: &Value) -> Option<u64> {
    emoji["id"].as_str()?.parse().ok()
}
