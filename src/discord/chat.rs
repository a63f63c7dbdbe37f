//! Discord as the bot's chat.

use std::time::Duration;

use reqwest::Method;
use tokio::time::Instant;

use super::gateway::Lines;
use super::payload::{EPHEMERAL, Message};
use super::posters::Posters;
use super::responder::Responder;
use super::webhook::{Posted, Tries, id_of_message, tidy_up};
use super::{ASSETS, Api, ApiError, Effort, interaction};
use crate::bot::{Chat, Line};
use crate::kit::timed::{Fate, NotShown, Obstacle};
use crate::kit::view::live::Address;
use crate::kit::view::{Assets, Screen, Tidy};
use crate::kit::{Moment, Place};

const CALL_WITHIN: Duration = Duration::from_secs(6);

pub struct Discord {
    pub api: Api,
    pub posters: Posters,
    pub lines: Lines,
}

impl Discord {
    pub fn new(api: Api) -> Self {
        Self { api, posters: Posters::default(), lines: Lines::default() }
    }

    /// Nobody was answered during a block, or while the host slept.
    fn unbroken_since(&self, connected: Option<Instant>) -> Option<Instant> {
        let since =
            connected?.max(self.api.block.until().max(self.api.clock.woke_at()).or(connected)?);
        (since <= Instant::now()).then_some(since)
    }
}

impl Chat for Discord {
    type Message = Posted;
    type Responder = Responder;

    fn now(&self) -> Moment {
        self.api.clock.now()
    }

    fn assets(&self) -> &'static Assets {
        &ASSETS
    }

    fn line(&self, server: Option<Place>) -> Line {
        let Line { up_since, heard_at } = match self.lines.of(server) {
            Some(line) => line.read(),
            None => Line { up_since: self.lines.any_up_since(), heard_at: Instant::now() },
        };
        Line { up_since: self.unbroken_since(up_since), heard_at }
    }

    fn probe_line(&self, server: Option<Place>) {
        self.lines.of(server).inspect(|line| line.probe_wanted.notify_one());
    }

    fn reachable_since(&self) -> Option<Instant> {
        self.unbroken_since(self.lines.any_up_since())
    }

    async fn edit(&self, message: &Posted, screen: &Screen) -> Fate {
        let edited = message.change(&self.api, Some(Message::edit(screen)), Tries::One).await;
        let message =
            serde_json::from_slice::<interaction::Message>(&edited.map_err(not_written)?).ok();
        match message.as_ref().and_then(|it| it.flags).is_some_and(|flags| flags & EPHEMERAL != 0) {
            true => Err(NotShown::Refused(Obstacle::NoAccess)),
            false => Ok(message.and_then(|it| Some(it.id?.0))),
        }
    }

    async fn finds(&self, message: &Posted) -> bool {
        message.read(&self.api).await.is_ok()
    }

    async fn post_beside(
        &self,
        message: &Posted,
        screen: &Screen,
    ) -> Result<(Posted, u64), NotShown> {
        let posted = message.webhook.follow_up(&self.api, Message::new(screen), Tries::One).await;
        posted
            .map_err(not_written)?
            .and_then(|it| it.id.map(|id| (it, id)))
            .ok_or(NotShown::Unknown)
    }

    async fn tidy(&self, old: &Posted, tidy: &Tidy) -> bool {
        old.webhook.has_expired()
            || tidy_up(tidy, |message| old.change(&self.api, message, Tries::One)).await
    }

    async fn write_unasked(&self, to: &Address, screen: &Screen) -> Fate {
        let (method, channel, suffix, message, id) = match to {
            Address::NewPost { channel, nonce, ping } => (
                Method::POST,
                channel,
                String::new(),
                Message::unasked(screen, nonce.clone(), *ping),
                None,
            ),
            Address::Message { channel, id } => {
                (Method::PATCH, channel, format!("/{id}"), Message::edit(screen), Some(*id))
            }
        };
        let path = format!("/channels/{}/messages{suffix}", channel.0);
        match self.api.as_bot((method, &path), Some(message), Effort::once(CALL_WITHIN)).await {
            Ok(reply) => Ok(id.or_else(|| id_of_message(&reply))),
            Err(failure) => {
                tracing::warn!(channel = channel.0, "a post was not written: {failure}");
                Err(failure.into())
            }
        }
    }
}

fn not_written(failure: ApiError) -> NotShown {
    tracing::debug!("a live message was not written: {failure}");
    failure.into()
}

#[cfg(test)]
mod tests {
    use serde_json::json;
    use tracing_subscriber::layer::{Context, Layer, SubscriberExt};

    use std::sync::Arc;
    use std::sync::atomic::{AtomicBool, Ordering};
    use tokio::time::timeout;
    use tokio_util::sync::CancellationToken;

    use super::*;
    use crate::bot::Bot;
    use crate::bot::host::tests::host_in_memory;
    use crate::discord::incoming;
    use crate::kit::settings::Messages;

    /// Plants a panic inside the host, by way of the line that is logged before a commit.
    struct PanicOnce(AtomicBool);

    impl<S: tracing::Subscriber> Layer<S> for PanicOnce {
        fn on_event(&self, event: &tracing::Event, _: Context<S>) {
            let commits = format!("{event:?}").contains("about to commit");
            assert!(!commits || self.0.swap(true, Ordering::Relaxed), "planted");
        }
    }

    #[tokio::test]
    async fn a_panic_is_answered_and_the_bot_goes_on() {
        let discord = tokio::net::TcpListener::bind("127.0.0.1:0").await.unwrap();
        let url = format!("http://{}", discord.local_addr().unwrap()).parse().unwrap();
        let (sender, mut calls) = tokio::sync::mpsc::unbounded_channel();
        let routes =
            axum::Router::new().fallback(async move |body: String| drop(sender.send(body)));
        tokio::spawn(async { axum::serve(discord, routes).await });
        let (api, host) = (Api::new(Some(&url), "a.b.c".parse().unwrap()), host_in_memory().await);
        let bot = Bot::new(Arc::new(Discord::new(api)), host.into(), CancellationToken::new());
        let bot = Arc::new(bot);

        let planted = tracing_subscriber::registry().with(PanicOnce(AtomicBool::new(false)));
        let _planted = tracing::subscriber::set_default(planted);
        for (id, expected) in [("1", "cannot tell if"), ("2", "Round 1")] {
            let round = json!({
                "type": 2, "id": id, "token": "t", "application_id": "3", "channel_id": "4",
                "user": { "id": "5" }, "data": { "name": "dice", "options": [{ "name": "round", "type": 1 }] },
            });
            bot.spawn(
                incoming::read(&bot.chat, &round.to_string(), Messages::Turn).unwrap(),
                |_| {},
            );
            let answer = async { while !calls.recv().await.unwrap().contains(expected) {} };
            timeout(Duration::from_secs(60), answer).await.expect(expected);
        }
    }
}
