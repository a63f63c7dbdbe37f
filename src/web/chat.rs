//! The room as the bot's chat. Its line is always up, and no call fails.

use std::sync::{Arc, OnceLock};
use std::time::Duration;

use tokio::sync::watch;
use tokio::time::{Instant, sleep};
use tokio_util::sync::CancellationToken;

use super::{ASSETS, Room};
use crate::bot::{self, Chat, Line, Placeholder};
use crate::kit::timed::{Fate, NotShown};
use crate::kit::view::live::Address;
use crate::kit::view::{Assets, Reply, Screen, Tidied, Tidy};
use crate::kit::{Moment, Place, PlayerId};

const BETWEEN_ROLLS: Duration = Duration::from_millis(600);

pub struct Page {
    room: watch::Sender<Room>,
    started: Instant,
}

/// A message, and whose request put it within reach.
pub struct Reached {
    asker: PlayerId,
    id: Option<u64>,
}

pub struct Responder {
    pub page: Arc<Page>,
    pub asker: PlayerId,
    pub typed: Option<String>,
    pub pressed: Option<u64>,
    pub received: Instant,
    pub first_post: OnceLock<u64>,
}

impl Page {
    pub fn new(room: Room) -> Self {
        Self { room: watch::Sender::new(room), started: Instant::now() }
    }

    pub fn room(&self) -> watch::Ref<'_, Room> {
        self.room.borrow()
    }

    /// Wakes whoever waits for a change.
    pub fn change<T>(&self, change: impl FnOnce(&mut Room) -> T) -> T {
        let mut result = None;
        self.room.send_modify(|room| {
            room.version += 1;
            result = Some(change(room));
        });
        result.expect("the change is made at once")
    }

    pub async fn changed_since(&self, version: u64) {
        let _ = self.room.subscribe().wait_for(|room| room.version != version).await;
    }

    fn replace(&self, id: Option<u64>, screen: &Screen) -> Fate {
        let is_there = |&id: &u64| self.change(|room| room.change(id, |_| Some(screen.clone())));
        id.filter(is_there).map(Some).ok_or(NotShown::MessageGone)
    }
}

impl Chat for Page {
    type Message = Reached;
    type Responder = Responder;

    fn now(&self) -> Moment {
        self.room().now()
    }

    fn assets(&self) -> &'static Assets {
        &ASSETS
    }

    fn line(&self, _: Option<Place>) -> Line {
        Line { up_since: Some(self.started), heard_at: Instant::now() }
    }

    fn probe_line(&self, _: Option<Place>) {}

    fn reachable_since(&self) -> Option<Instant> {
        Some(self.started)
    }

    async fn edit(&self, message: &Reached, screen: &Screen) -> Fate {
        self.replace(message.id, screen)
    }

    async fn finds(&self, message: &Reached) -> bool {
        self.room().screens_for(message.asker).any(|(id, _)| Some(id) == message.id)
    }

    async fn post_beside(
        &self,
        &Reached { asker, .. }: &Reached,
        screen: &Screen,
    ) -> Result<(Reached, u64), NotShown> {
        let id = self.change(|room| room.post(Some((asker, None)), screen));
        Ok((Reached { asker, id: Some(id) }, id))
    }

    async fn tidy(&self, message: &Reached, tidy: &Tidy) -> bool {
        message.id.is_some_and(|id| self.change(|room| room.tidy(id, tidy)))
    }

    async fn write_unasked(&self, to: &Address, screen: &Screen) -> Fate {
        match *to {
            Address::NewPost { .. } => Ok(Some(self.change(|room| room.post(None, screen)))),
            Address::Message { id, .. } => self.replace(Some(id), screen),
        }
    }
}

/// Nobody here gives up waiting, so nothing is ever deferred.
impl bot::Responder for Responder {
    type Message = Reached;

    fn received(&self) -> Instant {
        self.received
    }

    fn set_placeholder(&mut self, _: Placeholder) {}

    async fn defer(&self) -> Result<(), NotShown> {
        Ok(())
    }

    fn has_deferred(&self) -> bool {
        false
    }

    async fn deliver(&self, reply: Reply, _: &CancellationToken) -> Result<(), NotShown> {
        // Looked up first, since the new message may have the same buttons.
        let old = match reply.tidied {
            Tidied::Other(press) => self.page.room().latest_with(self.asker, press),
            Tidied::Pressed | Tidied::PressedForCertain => self.pressed,
        };
        let unplaced = reply.edit.filter(|screen| self.page.replace(self.pressed, screen).is_err());
        let mut typed = self.typed.clone();
        for screen in unplaced.into_iter().chain(reply.posts) {
            let id = self.page.change(|room| room.post(Some((self.asker, typed.take())), &screen));
            let _ = self.first_post.set(id);
            if screen.is_single_roll {
                sleep(BETWEEN_ROLLS).await;
            }
        }
        if let Some((id, tidy)) = old.zip(reply.tidy) {
            self.page.change(|room| room.tidy(id, &tidy));
        }
        Ok(())
    }

    fn message(&self) -> Reached {
        Reached { asker: self.asker, id: self.first_post.get().copied().or(self.pressed) }
    }
}
