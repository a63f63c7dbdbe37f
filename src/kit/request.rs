//! Who asks for something, where and when.

use super::settings::{LanguageTag, Messages};
use super::{Channel, Kind, Moment, Place, Player, RequestId, SlotKey};
use crate::features::Ask;

/// A request carries its own id and time, so that no rule reads a clock.
#[derive(Clone, Debug)]
pub struct Request {
    pub id: RequestId,
    pub at: Moment,
    pub player: Player,
    pub place: Place,
    pub channel: Channel,
    pub chat: ChatKind,
    pub authority: Authority,
    /// The asker's, which a game that they start keeps.
    pub language: Option<LanguageTag>,
    /// How much is posted unless the server has chosen.
    pub usual_messages: Messages,
    /// Whether only the asker will see any reply here, even one that is meant for all.
    pub replies_private: bool,
    /// A button can be clicked twice by accident. A command cannot.
    pub by_button: bool,
    /// The size of the largest file that an answer may have, in bytes.
    pub file_limit: usize,
    pub ask: Ask,
}

impl Request {
    /// A player's request from outside Discord's channels, whose answer nobody else sees.
    pub fn in_private(id: RequestId, at: Moment, player: Player, ask: Ask) -> Self {
        Self {
            id,
            at,
            player,
            place: Place::NOWHERE,
            channel: Channel(1),
            chat: ChatKind::WithBot,
            authority: Authority::NotInstalled,
            language: None,
            usual_messages: Messages::default(),
            replies_private: false,
            by_button: false,
            file_limit: usize::MAX,
            ask,
        }
    }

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

/// Whether the asker may manage the bot here.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Authority {
    Manager,
    Member,
    /// This is no server that has installed the bot, so there is nothing to manage.
    NotInstalled,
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
    /// The player has an export on its way already.
    StillExporting,
    /// The database failed, and nothing was stored.
    NotStored,
    /// Something failed, and the change may have been stored, by this process or by another.
    Unconfirmed,
    /// Forgetting takes several steps, and some of them may have been stored.
    PartlyForgotten,
    /// It took effect before, and is answered by whoever handled it then.
    Repeated,
    /// Nobody was waiting for an answer any more, so nothing was stored.
    TooLate,
}

impl NotServed {
    /// What a failure of the database means for this ask.
    pub fn of(self, ask: &Ask) -> Self {
        let failed = matches!(self, Self::Busy | Self::NotStored | Self::Unconfirmed);
        if failed && ask.manner().takes_steps { Self::PartlyForgotten } else { self }
    }
}
