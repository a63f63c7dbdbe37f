//! Sends every reply: the one answer that an interaction gets, and whatever follows it.

use std::collections::VecDeque;
use std::time::Duration;

use reqwest::Method;
use secrecy::ExposeSecret;
use tokio::sync::OnceCell;
use tokio::time::Instant;
use tokio_util::sync::CancellationToken;

use super::api::{Api, ApiError, Effort, SecondTry, code};
use super::clock::ANSWER_WITHIN;
use super::incoming::Ticket;
use super::joined::{self, join};
use super::payload::{Callback, Kind, Message};
use crate::view::{Edit, Reply, Screen, say};

const FOLLOW_UP_WITHIN: Duration = Duration::from_secs(12);
/// An export of many megabytes may have to climb a slow uplink.
const UPLOAD_WITHIN: Duration = Duration::from_secs(360);
const BETWEEN_ROLLS: Duration = Duration::from_millis(600);

/// A message that has been added to beyond this many characters is left as it is.
const CROWDED: usize = 1200;

pub struct Responder<'a> {
    api: &'a Api,
    ticket: Ticket,
    pub received: Instant,
    /// How long it took until Discord had accepted a first answer.
    pub answered_after: OnceCell<Duration>,
    /// Whether a placeholder would be private, which cannot be changed later.
    private: bool,
    deferral: OnceCell<Result<(), ApiError>>,
}

impl<'a> Responder<'a> {
    pub fn new(api: &'a Api, ticket: Ticket, private: bool) -> Self {
        let (answered_after, deferral) = (OnceCell::new(), OnceCell::new());
        Self { api, ticket, received: Instant::now(), answered_after, private, deferral }
    }

    /// Carries on from another process's acknowledgement, as if it were this one's own.
    pub fn take_over(&mut self) {
        self.deferral = OnceCell::from(Ok(()));
    }

    pub fn has_deferred(&self) -> bool {
        self.deferral.initialized()
    }

    /// Tells Discord, once, that the answer will follow. After any error but `Lost`, nobody waits.
    pub async fn defer(&self) -> Result<(), ApiError> {
        let callback = match self.ticket.pressed_text {
            Some(_) => Callback { kind: Kind::Acknowledge, data: None },
            None => Callback { kind: Kind::Thinking, data: Some(Message::blank(self.private)) },
        };
        self.deferral.get_or_init(|| self.call_back(callback)).await.clone()
    }

    /// Once `hurry` is cancelled, single rolls are left out in favour of the board.
    pub async fn deliver(&self, reply: Reply, hurry: &CancellationToken) -> Result<(), ApiError> {
        let deletes_pressed = reply.deletes_pressed;
        let (edit, mut posts) = self.fit(reply);
        // Even a small file may not climb a slow uplink in time to be the first answer.
        let first = match &edit {
            Some(Edit::Replace(screen)) => Some(screen),
            _ => posts.front(),
        };
        if self.has_deferred() || first.is_some_and(|screen| !screen.files.is_empty()) {
            match self.defer().await {
                // It may have arrived all the same, and the next call will tell.
                Ok(()) | Err(ApiError::Lost(_)) => {}
                Err(failure) => return Err(failure),
            }
        }
        let waiting = posts.len();
        let mut original = match self.answer(edit, &mut posts).await {
            Ok(text) => text,
            Err(ApiError::Lost(_)) if !posts.is_empty() => None,
            Err(failure) => return Err(failure),
        };

        // If a post had to be the first answer, `@original` now means that, and must stay.
        let mut deletes_pressed = deletes_pressed && posts.len() == waiting;
        let mut hurried = false;
        while let Some(screen) = posts.pop_front() {
            if screen.is_single_roll && (hurried || hurry.is_cancelled()) {
                continue;
            }
            match self.show(Route::FollowUp, &screen).await {
                Ok(()) if screen.is_single_roll => {
                    hurry.run_until_cancelled(tokio::time::sleep(BETWEEN_ROLLS)).await;
                }
                Ok(()) => {}
                Err(failure) if is_final(&failure) => return Err(failure),
                Err(_) if screen.is_single_roll => hurried = true,
                Err(failure) => {
                    let Some(above) = original.take().filter(|_| !screen.private) else {
                        return Err(failure);
                    };
                    tracing::warn!(
                        "a message could not be posted, so it is added to the last: {failure}"
                    );
                    let joined = join(&above, screen);
                    self.show(Route::Original, &joined).await?;
                    (original, deletes_pressed) = (Some(joined.text), false);
                }
            }
        }
        if deletes_pressed && let Err(failure) = self.send(Route::Delete, None).await {
            tracing::warn!("an old board could not be deleted: {failure}");
        }
        Ok(())
    }

    /// Makes sure that an edit takes nothing from a message to which a board was added.
    fn fit(&self, reply: Reply) -> (Option<Edit>, VecDeque<Screen>) {
        let mut posts = VecDeque::from(reply.posts);
        let pressed = self.ticket.pressed_text.as_deref().unwrap_or_default();
        let Some(above) = joined::above(pressed, self.ticket.lines_above) else {
            return (reply.edit, posts);
        };
        let crowded = pressed.chars().count() > CROWDED;
        let edit = match reply.edit {
            Some(Edit::Replace(screen)) if crowded => {
                posts.push_front(screen);
                None
            }
            Some(Edit::Replace(screen)) => Some(Edit::Replace(join(above, screen))),
            edit => edit.filter(|_| !crowded),
        };
        (edit, posts)
    }

    /// Gives the first answer, and returns the text of the message that can be added to.
    async fn answer(
        &self,
        edit: Option<Edit>,
        posts: &mut VecDeque<Screen>,
    ) -> Result<Option<String>, ApiError> {
        let (deferred, pressed) = (self.has_deferred(), &self.ticket.pressed_text);
        if let Some(edit) = edit {
            let (message, text) = match &edit {
                Edit::RemoveButtons => (Message::without_buttons(), pressed.clone()),
                Edit::Replace(screen) => (Message::edit(screen), Some(screen.text.clone())),
            };
            let edited = match deferred {
                true => self.send(Route::Original, Some(message)).await,
                false => self.call_back(Callback { kind: Kind::Update, data: Some(message) }).await,
            };
            match (edited, edit) {
                (Ok(()), _) => return Ok(text),
                (Err(failure), _)
                    if is_final(&failure) || (failure.is_transient() && !deferred) =>
                {
                    return Err(failure);
                }
                // The pressed message was deleted, or will not change. What it would show is posted.
                (Err(_), Edit::Replace(screen)) => posts.push_front(screen),
                (Err(_), Edit::RemoveButtons) => {}
            }
        }
        if deferred && pressed.is_some() {
            return Ok(pressed.clone());
        }
        let Some(first) = posts.pop_front() else { return self.defer().await.map(|()| None) };
        if deferred {
            return self.fill_placeholder(first).await;
        }
        self.show(Route::Callback, &first).await?;
        Ok(Some(first.text))
    }

    /// An edit notifies nobody and cannot change who sees a message. For either, a new message takes
    /// the placeholder's place. That is filled first, or the follow-up would only fill it.
    async fn fill_placeholder(&self, mut screen: Screen) -> Result<Option<String>, ApiError> {
        let suits = screen.private == self.private;
        let ping = screen.ping.take();
        let note = say!(self.ticket.language.for_discord(), "request-answer-follows");
        let note = Screen::public(note);
        let filled = self.show(Route::Original, if suits { &screen } else { &note }).await;
        screen.ping = ping;
        match filled {
            Err(failure) if failure.has_code(code::UNKNOWN_MESSAGE) => {
                return self.show(Route::FollowUp, &screen).await.map(|()| None);
            }
            filled => filled?,
        }
        if suits && screen.ping.is_none() {
            return Ok(Some(screen.text));
        }
        match self.show(Route::FollowUp, &screen).await {
            Err(failure) if suits => {
                tracing::warn!("a message stands without its ping: {failure}");
                Ok(Some(screen.text))
            }
            Err(failure) => Err(failure),
            Ok(()) => self.send(Route::Delete, None).await.map(|()| None),
        }
    }

    /// Sends a screen, and its text alone if Discord will not take its files.
    async fn show(&self, route: Route, screen: &Screen) -> Result<(), ApiError> {
        let message = |screen| {
            if route == Route::Original { Message::edit(screen) } else { Message::new(screen) }
        };
        match self.send(route, Some(message(screen))).await {
            Err(failure)
                if !screen.files.is_empty() && !failure.is_transient() && !is_final(&failure) =>
            {
                tracing::warn!("Discord would not take an attachment: {failure}");
                let note = say!(self.ticket.language.for_discord(), "request-files-refused");
                let text = format!("{}\n{note}", screen.text);
                let plain = Screen { private: screen.private, ..Screen::public(text) };
                self.send(route, Some(message(&plain))).await
            }
            sent => sent,
        }
    }

    async fn call_back(&self, callback: Callback<'_>) -> Result<(), ApiError> {
        let path = format!(
            "/interactions/{}/{}/callback",
            self.ticket.id.0,
            self.ticket.token.expose_secret()
        );
        let effort = Effort {
            each_try: ANSWER_WITHIN * 2 / 3,
            until: self.received + ANSWER_WITHIN,
            second_try: SecondTry::Refused,
        };
        let files = callback.data.as_ref().map_or(&[][..], |message| message.files);
        self.api.answer((Method::POST, &path), Some(&callback), files, effort).await?;
        let _ = self.answered_after.set(self.received.elapsed());
        Ok(())
    }

    async fn send(&self, route: Route, message: Option<Message<'_>>) -> Result<(), ApiError> {
        let (method, suffix, second_try) = match route {
            Route::Callback => {
                return self.call_back(Callback { kind: Kind::Post, data: message }).await;
            }
            Route::FollowUp => (Method::POST, "", SecondTry::Duplicates),
            Route::Original => (Method::PATCH, "/messages/@original", SecondTry::Harmless),
            Route::Delete => (Method::DELETE, "/messages/@original", SecondTry::Harmless),
        };
        let path = format!(
            "/webhooks/{}/{}{suffix}",
            self.ticket.application,
            self.ticket.token.expose_secret()
        );
        let files = message.as_ref().map_or(&[][..], |message| message.files);
        let effort = Effort::within(
            if files.is_empty() { FOLLOW_UP_WITHIN } else { UPLOAD_WITHIN },
            second_try,
        );
        self.api.answer((method, &path), message.as_ref(), files, effort).await
    }
}

#[derive(Clone, Copy, PartialEq)]
enum Route {
    Callback,
    FollowUp,
    /// The pressed message, or the first answer to a command.
    Original,
    Delete,
}

/// Whether nothing more can be sent for this interaction.
fn is_final(failure: &ApiError) -> bool {
    [
        code::UNKNOWN_INTERACTION,
        code::ALREADY_ACKNOWLEDGED,
        code::UNKNOWN_WEBHOOK,
        code::INVALID_WEBHOOK_TOKEN,
    ]
    .into_iter()
    .any(|code| failure.has_code(code))
}
