//! Sends every reply: the one answer that an interaction gets, and whatever follows it.

use std::collections::VecDeque;
use std::sync::Arc;
use std::time::Duration;

use reqwest::Method;
use tokio::sync::OnceCell;
use tokio::time::{Instant, sleep};
use tokio_util::sync::CancellationToken;

use super::chat::Discord;
use super::clock::{ANSWER_WITHIN, time_of};
use super::incoming::Ticket;
use super::payload::{Callback, Kind, Message};
use super::webhook::Tries::Several;
use super::webhook::{Posted, tidy_up};
use super::{ApiError, Effort, SecondTry, code};
use crate::bot::{self, Placeholder, Responder as _};
use crate::kit::Channel;
use crate::kit::timed::NotShown;
use crate::kit::view::{Reply, Screen, Tidied, Tidy, say};

const BETWEEN_ROLLS: Duration = Duration::from_millis(600);

type Sent = Result<(), ApiError>;

pub struct Responder {
    discord: Arc<Discord>,
    ticket: Ticket,
    placeholder: Placeholder,
    deferral: OnceCell<Sent>,
    /// Its first public follow-up.
    followed_up: OnceCell<Posted>,
}

#[derive(Clone, Copy, PartialEq)]
enum Route {
    /// The first answer, as a new message.
    Post,
    /// The first answer, in place of the pressed message.
    Update,
    /// A later edit of whichever of the two was answered.
    Original,
    FollowUp,
}

impl bot::Responder for Responder {
    type Message = Posted;

    fn received(&self) -> Instant {
        self.ticket.webhook.received
    }

    fn set_placeholder(&mut self, placeholder: Placeholder) {
        self.placeholder = placeholder;
    }

    async fn defer(&self) -> Result<(), NotShown> {
        Ok(self.acknowledge().await?)
    }

    fn has_deferred(&self) -> bool {
        self.deferral.initialized()
    }

    async fn deliver(&self, reply: Reply, hurry: &CancellationToken) -> Result<(), NotShown> {
        self.send_all(reply, hurry).await.map_err(|failure| {
            tracing::warn!(id = self.ticket.id.0, "a reply was not delivered: {failure}");
            failure.into()
        })
    }

    fn message(&self) -> Posted {
        self.followed_up.get().cloned().unwrap_or_else(|| self.ticket.webhook.original())
    }
}

impl Responder {
    pub fn new(discord: Arc<Discord>, ticket: Ticket) -> Self {
        let (deferral, followed_up) = Default::default();
        Self { discord, ticket, placeholder: Placeholder::Private, deferral, followed_up }
    }

    async fn acknowledge(&self) -> Sent {
        let callback = match self.placeholder {
            Placeholder::None => Callback { kind: Kind::Acknowledge, data: None },
            shown => Callback {
                kind: Kind::Thinking,
                data: Some(Message::blank(shown == Placeholder::Private)),
            },
        };
        // It is rare, and would make the future of every request much larger to move about.
        Box::pin(self.deferral.get_or_init(|| self.call_back(callback))).await.clone()
    }

    fn defers_silently(&self) -> bool {
        self.placeholder == Placeholder::None
    }

    async fn send_all(&self, reply: Reply, hurry: &CancellationToken) -> Sent {
        let Reply { edit, posts, all_in_one, tidy, tidied, link: _ } = reply;
        // Looked up first, since the new message may have the same buttons.
        let old = if let Tidied::Other(press) = tidied { Some(press) } else { self.ticket.pressed };
        let mut old =
            old.filter(|_| tidy.is_some()).and_then(|press| self.discord.posters.find(press));
        let needs_own_token = tidied == Tidied::PressedForCertain && old.is_none();
        // Even a small file may not climb a slow uplink in time to be the first answer.
        let has_no_first_answer =
            edit.as_ref().or(posts.first()).is_none_or(|screen| !screen.files.is_empty());
        if self.has_deferred() || has_no_first_answer || needs_own_token {
            match self.acknowledge().await {
                // It may have arrived all the same, and the next call will tell.
                Ok(()) | Err(ApiError::Lost(_)) => {}
                Err(failure) => return Err(failure),
            }
        }
        let mut posts = VecDeque::from(posts);
        match self.answer(edit, &mut posts).await {
            Err(ApiError::Lost(_)) if !posts.is_empty() => {}
            answered => answered?,
        }
        let original_is_pressed = self.has_deferred() && self.defers_silently();
        match (self.follow_up(posts, hurry).await, all_in_one) {
            (Err(failure), Some(whole)) if !original_is_pressed && !is_final(&failure) => {
                tracing::warn!("a board could not be posted, so it is the first answer: {failure}");
                self.show(Route::Original, &whole).await?;
            }
            // The pressed board then keeps its buttons, which post the new one.
            (followed, _) => followed?,
        }
        let is_pressed = !matches!(tidied, Tidied::Other(_));
        if is_pressed && original_is_pressed {
            old = Some(self.ticket.webhook.original());
        }
        if let Some(tidy) = tidy {
            self.tidy(&tidy, &old, self.ticket.in_channel.filter(|_| is_pressed)).await;
        }
        Ok(())
    }

    /// Sends what can go without a follow-up, and takes that from `posts`.
    async fn answer(&self, edit: Option<Screen>, posts: &mut VecDeque<Screen>) -> Sent {
        let (deferred, tried_an_edit) = (self.has_deferred(), edit.is_some());
        if let Some(screen) = edit {
            match self.show(if deferred { Route::Original } else { Route::Update }, &screen).await {
                // The pressed message was deleted, or will not change. What it would show is posted.
                Err(failure) if !is_final(&failure) && (deferred || !failure.is_transient()) => {
                    posts.push_front(screen);
                }
                edited => return edited,
            }
        }
        match posts.pop_front_if(|_| !(deferred && self.defers_silently())) {
            Some(first) if deferred => self.fill_placeholder(first).await,
            Some(first) => match self.show(Route::Post, &first).await {
                // An edit that fails can still count as the first answer.
                Err(failure) if tried_an_edit && failure.has_code(code::ALREADY_ACKNOWLEDGED) => {
                    self.show(Route::FollowUp, &first).await
                }
                posted => posted,
            },
            None => Ok(()),
        }
    }

    async fn follow_up(&self, posts: VecDeque<Screen>, hurry: &CancellationToken) -> Sent {
        let mut hurried = false;
        for screen in posts {
            if !screen.is_single_roll {
                self.show(Route::FollowUp, &screen).await?;
            } else if !hurried && !hurry.is_cancelled() {
                match self.show(Route::FollowUp, &screen).await {
                    Ok(()) => drop(hurry.run_until_cancelled(sleep(BETWEEN_ROLLS)).await),
                    Err(failure) if is_final(&failure) => return Err(failure),
                    Err(_) => hurried = true,
                }
            }
        }
        Ok(())
    }

    /// An edit notifies nobody and cannot change who sees a message. For either, a new message takes
    /// the placeholder's place. That is filled first, or the follow-up would only fill it.
    async fn fill_placeholder(&self, mut screen: Screen) -> Sent {
        let suits = screen.private == (self.placeholder == Placeholder::Private);
        let ping = screen.ping.take();
        let note = say!(self.ticket.language.for_discord(), "request-answer-follows");
        let note = Screen::public(note);
        let filled = self.show(Route::Original, if suits { &screen } else { &note }).await;
        screen.ping = ping;
        match filled {
            Err(failure) if failure.has_code(code::UNKNOWN_MESSAGE) => {
                return self.show(Route::FollowUp, &screen).await;
            }
            filled => filled?,
        }
        if suits && screen.ping.is_none() {
            return Ok(());
        }
        match self.show(Route::FollowUp, &screen).await {
            Ok(()) => self
                .ticket
                .webhook
                .original()
                .change(&self.discord.api, None, Several)
                .await
                .map(drop),
            Err(failure) if suits => {
                tracing::warn!("a message stands without its ping: {failure}");
                Ok(())
            }
            Err(failure) => Err(failure),
        }
    }

    async fn tidy(&self, tidy: &Tidy, posted: &Option<Posted>, in_channel: Option<(Channel, u64)>) {
        let change = |message: Option<_>| async move {
            let method = if message.is_some() { Method::PATCH } else { Method::DELETE };
            match (posted, in_channel.map(|(it, id)| format!("/channels/{}/messages/{id}", it.0))) {
                (Some(posted), _) => posted.change(&self.discord.api, message, Several).await,
                (None, Some(path)) => {
                    self.discord.api.as_bot((method, &path), message, Effort::usual()).await
                }
                (None, None) => Ok(Vec::new()),
            }
        };
        tidy_up(tidy, change).await;
    }

    /// Sends a screen, and sends it without its files if Discord will not take them.
    async fn show(&self, route: Route, screen: &Screen) -> Sent {
        match self.send(route, screen).await {
            Err(failure)
                if !screen.files.is_empty() && !failure.is_transient() && !is_final(&failure) =>
            {
                tracing::warn!("Discord would not take an attachment: {failure}");
                let note = say!(self.ticket.language.for_discord(), "request-files-refused");
                self.send(route, &screen.without_files(&note)).await
            }
            sent => sent,
        }
    }

    async fn send(&self, route: Route, screen: &Screen) -> Sent {
        let (original, first) = (self.ticket.webhook.original(), |kind, message| {
            self.call_back(Callback { kind, data: Some(message) })
        });
        if route != Route::FollowUp {
            // Its buttons can be pressed before Discord's reply is here.
            self.discord.posters.remember(screen, &original);
        }
        match route {
            Route::Post => first(Kind::Post, Message::new(screen)).await,
            Route::Update => first(Kind::Update, Message::edit(screen)).await,
            Route::Original => original
                .change(&self.discord.api, Some(Message::edit(screen)), Several)
                .await
                .map(drop),
            Route::FollowUp => {
                let posted = original
                    .webhook
                    .follow_up(&self.discord.api, Message::new(screen), Several)
                    .await?;
                if let Some(posted) = posted {
                    self.discord.posters.remember(screen, &posted);
                    if !screen.private {
                        let _ = self.followed_up.set(posted);
                    }
                }
                Ok(())
            }
        }
    }

    async fn call_back(&self, callback: Callback<'_>) -> Sent {
        let Ticket { id, webhook, .. } = &self.ticket;
        let path = format!("/interactions/{}/{}/callback", id.0, webhook.token());
        let (each_try, until) = (ANSWER_WITHIN * 2 / 3, self.received() + ANSWER_WITHIN);
        let effort = Effort { each_try, until, second_try: SecondTry::Harmless };
        self.discord.api.answer((Method::POST, &path), Some(&callback), &[], effort).await?;
        self.discord.api.metrics.time_answer(self.received().elapsed());
        self.discord.api.clock.confirm(time_of(*id), self.received());
        Ok(())
    }
}

/// Whether nothing more can be sent for this interaction.
fn is_final(failure: &ApiError) -> bool {
    use code::{ALREADY_ACKNOWLEDGED, INVALID_WEBHOOK_TOKEN, UNKNOWN_INTERACTION, UNKNOWN_WEBHOOK};
    let codes = [UNKNOWN_INTERACTION, ALREADY_ACKNOWLEDGED, UNKNOWN_WEBHOOK, INVALID_WEBHOOK_TOKEN];
    codes.into_iter().any(|code| failure.has_code(code))
}
