//! The one writer of a board that changes by itself. Edits from several could overtake each other.

use std::time::Duration;

use tokio::time::Instant;

use crate::bot::Chat;
use crate::kit::timed::{Fate, NotShown, Obstacle};
use crate::kit::view::live::{Board, Via};
use crate::kit::view::{Screen, Tidy};

/// A little short of the chat's fifteen minutes.
const LASTS_FOR: Duration = Duration::from_secs(870);
/// It takes a new [`Handle`].
const OUT_OF_REACH: NotShown = NotShown::Refused(Obstacle::NoAccess);

/// A message that a player's request has put within reach.
pub struct Handle<M> {
    pub message: M,
    /// The chat does not say it of a first answer, until that is edited or pressed.
    pub id: Option<u64>,
    pub via: Via,
    pub received: Instant,
}

impl<M> Handle<M> {
    /// Which part of the subject it shows.
    pub fn part(&self) -> Option<usize> {
        if let Via::Posted(part) | Via::Pressed(part) = self.via { Some(part) } else { None }
    }

    fn has_expired(&self) -> bool {
        self.received.elapsed() > LASTS_FOR
    }
}

pub struct LiveMessage<C: Chat> {
    pub current: Option<Handle<C::Message>>,
    /// What it shows, unless it has not been written through this handle.
    showing: Option<Screen>,
    /// For when there is no board, or something to say in private.
    pub beside: Option<Handle<C::Message>>,
    /// Those that a newer board has just taken the place of.
    outdated: Vec<Handle<C::Message>>,
    /// Those that were pressed, and are not known to be the board.
    stale: Vec<Handle<C::Message>>,
    has_lost_a_post: bool,
    /// Whether someone had deleted the board before another took its place.
    pub had_a_gap: bool,
}

impl<C: Chat> LiveMessage<C> {
    pub fn new() -> Self {
        Self {
            current: None,
            showing: None,
            beside: None,
            outdated: Vec::new(),
            stale: Vec::new(),
            has_lost_a_post: false,
            had_a_gap: false,
        }
    }

    pub fn take_up(&mut self, mut handle: Handle<C::Message>) {
        self.current.take_if(|it| it.has_expired());
        match (handle.via, &self.current) {
            (Via::Beside, _) => return self.beside = Some(handle),
            (Via::Posted(_), _) => self.outdated.extend(self.current.take()),
            // A press may be from before an edit, and so name an earlier part.
            (Via::Pressed(_), Some(current)) if current.id == handle.id => handle.via = current.via,
            // Another process has posted it, or a post landed unanswered. Players go by the newest.
            (Via::Pressed(_), Some(current))
                if current.part() == handle.part()
                    && current.id.is_some_and(|id| Some(id) < handle.id) =>
            {
                self.outdated.extend(self.current.take())
            }
            (Via::Pressed(_), Some(current))
                if current.id.is_some() || current.part() != handle.part() =>
            {
                self.stale.retain(|it| it.id != handle.id);
                return self.stale.push(handle);
            }
            (Via::Pressed(_), _) => {}
        }
        // One whose id is not known may be this very message.
        self.outdated
            .retain(|it| handle.id.is_none() || it.id.is_some() || it.part() != handle.part());
        (self.current, self.showing) = (Some(handle), None);
    }

    /// While another process writes the board, this one only keeps the latest that it knows of.
    pub fn follow(&mut self, handles: Vec<Handle<C::Message>>) {
        self.showing = None;
        for handle in handles {
            match handle.part() {
                None => self.beside = Some(handle),
                part if part >= self.current.as_ref().and_then(Handle::part) => {
                    self.current = Some(handle)
                }
                _ => {}
            }
        }
    }

    /// Returns once the chat has accepted the board.
    pub async fn show(&mut self, chat: &C, board: &Board, may_post_anew: bool) -> Fate {
        // The board that was to take the place of these may never have been posted.
        if let Some(pressed) = self.stale.pop_if(|_| self.current.is_none()) {
            self.take_up(pressed);
        }
        self.current =
            self.current.take().or_else(|| self.outdated.pop()).filter(|it| !it.has_expired());
        self.beside.take_if(|it| it.has_expired());
        let Some(current) = &self.current else {
            let beside = self.beside.as_ref().filter(|_| may_post_anew).ok_or(OUT_OF_REACH)?;
            let posted = post(chat, beside, board).await;
            self.beside.take_if(|_| matches!(posted, Err(NotShown::Refused(_))));
            return Ok(self.move_to(posted?, board));
        };
        let is_same_part = current.part() == Some(board.part);
        if is_same_part && self.showing.as_ref() == Some(&board.screen) {
            return Ok(current.id);
        }
        if !is_same_part {
            match post(chat, current, board).await {
                Ok(posted) => {
                    self.outdated.extend(self.current.take());
                    return Ok(self.move_to(posted, board));
                }
                // It may have landed, and the board should be the newest message.
                Err(NotShown::Unknown) if !self.has_lost_a_post => {
                    self.has_lost_a_post = true;
                    return Err(NotShown::Unknown);
                }
                // The next part then takes the place of this one.
                Err(_) => self.has_lost_a_post = false,
            }
        }
        match chat.edit(&current.message, &board.screen).await {
            // Someone wants it to go on, though its message is gone. Otherwise it stays deleted.
            Err(NotShown::MessageGone) if self.showing.is_none() => {
                self.had_a_gap = true;
                let posted = post(chat, current, board).await;
                self.current.take_if(|_| matches!(posted, Err(NotShown::Refused(_))));
                Ok(self.move_to(posted?, board))
            }
            fate => self.note(fate, board.part, &board.screen),
        }
    }

    /// Nobody tells the bot of a deletion.
    pub async fn is_found(&self, chat: &C) -> bool {
        match self.current.as_ref().filter(|_| self.showing.is_some()) {
            Some(current) => chat.finds(&current.message).await,
            None => false,
        }
    }

    /// If reading the board has failed, this shows why. `true` if it is there after all.
    pub async fn write_again(&mut self, chat: &C) -> bool {
        let (Some(current), Some(screen)) = (&self.current, self.showing.clone()) else {
            return false;
        };
        let (fate, part) = (chat.edit(&current.message, &screen).await, current.part());
        self.note(fate, part.unwrap_or_default(), &screen).is_ok()
    }

    fn note(&mut self, fate: Fate, part: usize, screen: &Screen) -> Fate {
        match (fate, &mut self.current) {
            (Ok(id), Some(current)) => {
                (current.via, current.id) = (Via::Posted(part), id.or(current.id));
                self.showing = Some(screen.clone());
            }
            // It may or may not have arrived, so the next board is sent whatever it is.
            (Err(NotShown::NotYet(_) | NotShown::Unknown), _) => {
                self.showing.iter_mut().for_each(|screen| screen.text.clear())
            }
            _ => (self.current, self.showing) = (None, None),
        }
        fate
    }

    fn move_to(&mut self, posted: Handle<C::Message>, board: &Board) -> Option<u64> {
        (self.showing, self.has_lost_a_post) = (Some(board.screen.clone()), false);
        self.current.insert(posted).id
    }

    /// Leaves no message with buttons but the board.
    pub async fn tidy(&mut self, chat: &C, board: &Board) {
        let id = self.current.as_ref().and_then(|it| it.id);
        let is_another = |it: &Handle<_>| it.id.is_none() || it.id != id;
        for old in std::mem::take(&mut self.outdated).into_iter().filter(is_another) {
            let tidy = match old.part().and_then(|part| board.part.checked_sub(part)) {
                Some(0) => &Tidy::Delete,
                Some(1) => &board.previous,
                _ => &Tidy::RemoveButtons,
            };
            let was_there = chat.tidy(&old.message, tidy).await;
            self.had_a_gap |= !was_there && old.part() == Some(board.part);
        }
        // While the board's id is not known, any of them may be the board.
        for pressed in self.stale.extract_if(.., |_| id.is_some()).filter(is_another) {
            chat.tidy(&pressed.message, &Tidy::RemoveButtons).await;
        }
    }
}

async fn post<C: Chat>(
    chat: &C,
    beside: &Handle<C::Message>,
    board: &Board,
) -> Result<Handle<C::Message>, NotShown> {
    let (message, id) = chat.post_beside(&beside.message, &board.screen).await?;
    Ok(Handle { message, id: Some(id), via: Via::Posted(board.part), received: beside.received })
}
