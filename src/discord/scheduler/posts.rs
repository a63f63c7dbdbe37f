//! Makes and edits every server's daily post, at one steady pace.

use std::convert::Infallible;
use std::sync::Arc;
use std::time::Duration;

use futures_util::FutureExt;
use reqwest::Method;
use serde::Deserialize;
use tokio::time::{sleep, timeout};

use super::Scheduler;
use crate::discord::ASSETS;
use crate::discord::api::{ApiError, code};
use crate::discord::interaction::Number;
use crate::discord::payload::Message;
use crate::game::Place;
use crate::game::daily::post::{Call, Fate, Report, Stop, Turn};
use crate::host::StoreError;
use crate::view::{self, Language};

/// Twenty a second, of the fifty that Discord allows a bot. A turn that another process has taken
/// still takes this long, so several processes are no faster than one.
const BETWEEN_TURNS: Duration = Duration::from_millis(50);
const TURNS_AT_ONCE: u64 = 100;
const LOOK_EVERY: Duration = Duration::from_secs(5);
/// While no server has a daily post.
const IDLE_LOOK_EVERY: Duration = Duration::from_mins(1);
const AFTER_DATABASE_FAILURE: Duration = Duration::from_secs(15);
const CALL_WITHIN: Duration = Duration::from_secs(6);
/// Discord does not always say how long its limit on editing old messages lasts.
const AFTER_TOO_MANY_EDITS: Duration = Duration::from_mins(10);

impl Scheduler {
    pub async fn keep_posts(self: &Arc<Self>) -> Infallible {
        loop {
            self.note_uptime(None).await;
            let due = self.host.upkeep().due_posts(self.clock.now(), TURNS_AT_ONCE).await;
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
        let Some(call) = self.host.handle_timed(&Turn { place, at: self.clock.now() }).await?
        else {
            return Ok(());
        };
        let fate = self.send(&call).await.unwrap_or_else(|failure| {
            tracing::warn!(server = place.0, "a daily post was not written: {failure}");
            fate_of(&failure)
        });
        self.host.handle_timed(&Report { call: &call, at: self.clock.now(), fate }).await?;
        tracing::debug!(server = place.0, "daily post done");
        Ok(())
    }

    async fn send(&self, call: &Call) -> Result<Fate, ApiError> {
        #[derive(Deserialize)]
        struct Made {
            id: Number,
        }

        let language = call.language.map_or(Language::ENGLISH, Language::from);
        let screen = view::daily_post(language.for_discord().with(&ASSETS), &call.digest);
        let path = format!("/channels/{}/messages", call.channel.0);
        if let Some(message) = call.message {
            let route = (Method::PATCH, &*format!("{path}/{message}"));
            self.api.once(route, &Message::edit(&screen), CALL_WITHIN).await?;
            return Ok(Fate::Shown { message });
        }
        let post =
            Message::unasked(&screen, format!("{:x}-{}", call.channel.0, call.digest.day.number()));
        let reply = self.api.once((Method::POST, &path), &post, CALL_WITHIN).await?;
        Ok(serde_json::from_slice(&reply)
            .map_or(Fate::Unknown, |Made { id }| Fate::Shown { message: id.0 }))
    }
}

fn fate_of(failure: &ApiError) -> Fate {
    match *failure {
        ApiError::Lost(_) => Fate::Unknown,
        ApiError::Unreachable(_) => Fate::NotYet(Duration::ZERO),
        ApiError::RateLimited(wait) | ApiError::Blocked(wait) => Fate::NotYet(wait),
        ApiError::Refused { code: code::TOO_MANY_OLD_EDITS, .. } => {
            Fate::NotYet(AFTER_TOO_MANY_EDITS)
        }
        ApiError::Refused { code: code::UNKNOWN_MESSAGE, .. } => Fate::Stopped(Stop::Deleted),
        ApiError::Refused { code: code::UNKNOWN_CHANNEL, .. } => Fate::Stopped(Stop::ChannelGone),
        ApiError::Refused { status: 403, .. }
        | ApiError::Refused { code: code::LOCKED_THREAD, .. } => Fate::Stopped(Stop::ChannelClosed),
        ApiError::Refused { .. } => Fate::Stopped(Stop::Refused),
    }
}
