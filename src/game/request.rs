//! Who asks for something, where and when.

use super::{Ask, Channel, Kind, Moment, Place, Player, RequestId, SlotKey};

/// A request carries its own id and time, so that no rule reads a clock.
#[derive(Clone, Debug)]
pub struct Request {
    pub id: RequestId,
    pub at: Moment,
    pub player: Player,
    pub place: Place,
    pub channel: Channel,
    pub chat: ChatKind,
    /// A button can be clicked twice by accident. A command cannot.
    pub by_button: bool,
    pub ask: Ask,
}

impl Request {
    /// The asker's slot of this kind, here.
    pub fn slot(&self, kind: Kind) -> SlotKey {
        SlotKey { player: self.player.id, place: self.place, kind }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ChatKind {
    Server,
    /// A DM or group DM with other people.
    WithFriends,
    WithBot,
}

/// Why a request has no outcome. None of this is a game's doing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NotServed {
    Unreadable,
    UnknownButton,
    UnknownCommand,
    BadLuckyWord,
    Flooding,
    Busy,
    /// The database failed, and nothing was stored.
    NotStored,
    /// Something failed at a moment when the change may have been stored.
    Unconfirmed,
    /// It took effect before, and is answered by whoever handled it then.
    Repeated,
    /// Nobody was waiting for an answer any more, so nothing was stored.
    TooLate,
}
