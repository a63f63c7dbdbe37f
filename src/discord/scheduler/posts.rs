//! Makes and edits every server's daily post, at one steady pace.

use std::convert::Infallible;
use std::sync::Arc;
use std::time::Duration;

use futures_util::FutureExt;
use reqwest::Method;
use tokio::time::{sleep, timeout};

use super::Scheduler;
use crate::bot::host::StoreError;
use crate::discord::payload::Message;
use crate::discord::webhook::id_of_message;
use crate::discord::{ASSETS, ApiError, Effort, code};
use crate::features::daily::post::{Call, Fate, Report, Stop, Turn};
use crate::features::daily::view::post::screen as daily_post;
use crate::kit::Place;
use crate::kit::view::Language;

/// Twenty a second, of the fifty that Discord allows a bot. A turn that another process has taken
/// still takes this long, so several processes are no faster than one.
const BETWEEN_TURNS: Duration = Duration::from_millis(50);
const TURNS_AT_ONCE: u64 = 100;
const LOOK_EVERY: Duration = Duration::from_secs(5);
/// While no server has a daily post.
const IDLE_LOOK_EVERY: Duration = Duration::from_mins(1);
const AFTER_DATABASE_FAILURE: Duration = Duration::from_secs(15);
const CALL_WITHIN: Duration = Duration::from_secs(6);

impl Scheduler {
    pub async fn keep_posts(self: &Arc<Self>) -> Infallible {
        loop {
            self.note_uptime(None).await;
            let due =
                crate::features::due::posts(&self.host.store, self.api.clock.now(), TURNS_AT_ONCE)
                    .await;
            let pause = if due == Ok(None) { IDLE_LOOK_EVERY } else { LOOK_EVERY };
            let places = due.ok().flatten().unwrap_or_default();
            let mut turns = Vec::new();
            for &place in &places {
                let this = self.clone();
                turns.push(self.tasks.spawn(async move { this.take_turn(place).await }));
                sleep(BETWEEN_TURNS).await;
            }
            // One that is still waiting for Discord has been claimed, and holds up no other.
            let mut ended = turns.into_iter().filter_map(|turn| turn.now_or_never()?.ok());
            if let Some(error) = ended.find_map(Result::err) {
                tracing::warn!("a daily post has to wait for the database: {error}");
                sleep(AFTER_DATABASE_FAILURE).await;
            } else if places.len() < TURNS_AT_ONCE as usize {
                let _ = timeout(pause, self.posts_may_be_due.notified()).await;
            }
        }
    }

    async fn take_turn(&self, place: Place) -> Result<(), StoreError> {
        let Some(call) = self.host.handle_timed(&Turn { place, at: self.api.clock.now() }).await?
        else {
            return Ok(());
        };
        let fate = self.send(&call).await.unwrap_or_else(|failure| {
            tracing::warn!(server = place.0, "a daily post was not written: {failure}");
            fate_of(&failure)
        });
        self.host.handle_timed(&Report { call: &call, at: self.api.clock.now(), fate }).await?;
        tracing::debug!(server = place.0, "daily post done");
        Ok(())
    }

    async fn send(&self, call: &Call) -> Result<Fate, ApiError> {
        let language = call.language.map_or(Language::ENGLISH, Language::from);
        let screen = daily_post(language.for_discord().with(&ASSETS), &call.digest);
        let path = format!("/channels/{}/messages", call.channel.0);
        if let Some(message) = call.message {
            let route = (Method::PATCH, &*format!("{path}/{message}"));
            self.api.as_bot(route, Some(Message::edit(&screen)), Effort::once(CALL_WITHIN)).await?;
            return Ok(Fate::Shown { message });
        }
        let nonce = format!("{:x}-{}", call.channel.0, call.digest.day.number());
        let post = Some(Message::unasked(&screen, nonce));
        let reply = self.api.as_bot((Method::POST, &path), post, Effort::once(CALL_WITHIN)).await?;
        Ok(id_of_message(&reply).map_or(Fate::Unknown, |message| Fate::Shown { message }))
    }
}

fn fate_of(failure: &ApiError) -> Fate {
    let ApiError::Refused { status, code, .. } = *failure else {
        let wait = failure.asked_wait().unwrap_or_default();
        return if let ApiError::Lost(_) = failure { Fate::Unknown } else { Fate::NotYet(wait) };
    };
    match (status, code) {
        (_, code::UNKNOWN_MESSAGE) => Fate::Stopped(Stop::Deleted),
        (_, code::UNKNOWN_CHANNEL) => Fate::Stopped(Stop::ChannelGone),
        (403, _) | (_, code::LOCKED_THREAD) => Fate::Stopped(Stop::ChannelClosed),
        _ => Fate::Stopped(Stop::Refused),
    }
}
