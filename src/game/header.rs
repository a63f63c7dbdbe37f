//! What all games have, and where a player keeps them.

use std::time::Duration;

use super::settings::LanguageTag;
use super::{Channel, GameId, Moment, Place, PlayerId};
use crate::fair::Seed;

const DOUBLE_CLICK: Duration = Duration::from_secs(2);

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Header {
    pub id: GameId,
    pub place: Place,
    pub channel: Channel,
    /// Grows by one with every stored change but a hint.
    pub revision: u64,
    pub seed: Seed,
    pub moved_at: Moment,
    /// That of whoever started it, so that a shared board keeps one language.
    pub language: Option<LanguageTag>,
    /// Whether it was begun for its player's eyes alone, which no later setting undoes.
    pub private: bool,
}

impl Header {
    pub fn version(&self) -> GameVersion {
        GameVersion { game: self.id, revision: self.revision }
    }

    pub fn slot(&self, player: PlayerId, kind: Kind) -> SlotKey {
        SlotKey { player, place: self.place, kind }
    }

    /// Whether a start button pressed now is the second click of the one that started this game.
    pub(super) fn just_started(&self, at: Moment) -> bool {
        self.revision == 0 && self.is_double_click(at)
    }

    pub(super) fn is_double_click(&self, at: Moment) -> bool {
        at.since(self.moved_at) <= DOUBLE_CLICK
    }
}

/// A game at one revision, as a button showed it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct GameVersion {
    pub game: GameId,
    pub revision: u64,
}

/// The things of which a player has at most one running in each place.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Kind {
    /// A game of Pig against the computer.
    Solo,
    /// A seat at a table, started or not.
    Table,
    ThreeDice,
}

impl Kind {
    pub const ALL: [Self; 3] = [Self::Solo, Self::ThreeDice, Self::Table];
}

/// A slot holds a player's running, last and next game of one kind in one place.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct SlotKey {
    pub player: PlayerId,
    pub place: Place,
    pub kind: Kind,
}
