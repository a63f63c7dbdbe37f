//! The one writer of a message that changes by itself. Edits from several could overtake each other.

use std::time::Duration;

use super::payload::Message;
use super::webhook::{Posted, Tries, tidy_up};
use super::{Api, ApiError, code};
use crate::kit::view::live::Frame;
use crate::kit::view::{Screen, Tidy};

/// A message, with a token that reaches it.
pub struct Handle {
    pub posted: Posted,
    /// Which part of the subject it shows.
    pub part: usize,
    /// Whether it has just been posted. Otherwise it was pressed, and is probably the one being written.
    pub is_new: bool,
}

pub enum NotShown {
    /// The same may work later, though not before this.
    ForNow(Duration),
    /// It takes a new [`Handle`].
    NoMessage,
}

#[derive(Default)]
pub struct LiveMessage {
    current: Option<Handle>,
    /// What it shows, unless it has not been written through this handle.
    showing: Option<Screen>,
    /// Those that a newer message has taken the place of.
    outdated: Vec<Handle>,
}

impl LiveMessage {
    pub fn take_up(&mut self, handle: Handle) {
        let current = self.current.as_ref().filter(|it| !it.posted.webhook.has_expired());
        // A press on an earlier part, which was just being replaced.
        if !handle.is_new && current.is_some_and(|current| current.part != handle.part) {
            return;
        }
        let is_new = handle.is_new;
        self.outdated.extend(self.current.replace(handle).filter(|_| is_new));
        self.showing = None;
    }

    /// Returns once Discord has accepted the frame. It tries once, so that a retry shows the newest.
    pub async fn show(&mut self, api: &Api, frame: &Frame) -> Result<(), NotShown> {
        let current = self.current.take().filter(|it| !it.posted.webhook.has_expired());
        let Some(current) = current else { return Err(NotShown::NoMessage) };
        let is_same_part = current.part == frame.part;
        if is_same_part && self.showing.as_ref() == Some(&frame.screen) {
            self.current = Some(current);
            return Ok(());
        }
        // If the next part cannot be posted, it takes the place of this one.
        if !is_same_part && self.post(api, &current, frame).await.is_ok() {
            self.outdated.push(current);
            return Ok(());
        }
        match current.posted.change(api, Some(Message::edit(&frame.screen)), Tries::One).await {
            Ok(_) => {
                self.current = Some(Handle { part: frame.part, ..current });
                self.showing = Some(frame.screen.clone());
                Ok(())
            }
            Err(failure) if failure.is_transient() => {
                self.current = Some(current);
                // It may or may not have arrived, so the next frame is sent whatever it is.
                self.showing.iter_mut().for_each(|screen| screen.text.clear());
                Err(NotShown::ForNow(failure.asked_wait().unwrap_or_default()))
            }
            // Someone wants it to go on, though its message is gone. Otherwise it stays deleted.
            Err(failure) if failure.has_code(code::UNKNOWN_MESSAGE) && self.showing.is_none() => {
                self.post(api, &current, frame).await.map_err(|_| NotShown::NoMessage)
            }
            Err(failure) => {
                tracing::debug!("a live message cannot be written any more: {failure}");
                Err(NotShown::NoMessage)
            }
        }
    }

    async fn post(&mut self, api: &Api, beside: &Handle, frame: &Frame) -> Result<(), ApiError> {
        let posted =
            beside.posted.webhook.follow_up(api, Message::new(&frame.screen), Tries::One).await?;
        self.current = posted.map(|posted| Handle { posted, part: frame.part, is_new: true });
        self.showing = Some(frame.screen.clone());
        Ok(())
    }

    /// Leaves no message but the newest with buttons. Nobody waits for this, so it may fail.
    pub async fn tidy(&mut self, api: &Api, frame: &Frame) {
        for old in std::mem::take(&mut self.outdated) {
            let tidy = match frame.part.checked_sub(old.part) {
                Some(0) => &Tidy::Delete,
                Some(1) => &frame.previous,
                _ => &Tidy::RemoveButtons,
            };
            if !old.posted.webhook.has_expired() {
                tidy_up(tidy, |message| old.posted.change(api, message, Tries::One)).await;
            }
        }
    }
}
