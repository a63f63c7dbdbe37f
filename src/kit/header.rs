//! What all games have, and where a player keeps them.

use std::time::Duration;

use super::settings::LanguageTag;
use super::{Channel, GameId, Moment, Place, PlayerId};
use crate::fair::Seed;

const DOUBLE_CLICK: Duration = Duration::from_secs(2);
const DAY: Duration = Duration::from_hours(24);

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
    pub pace: TablePace,
    /// Whether it was running in a backup. Its seed may be known, so it counts for no leaderboard.
    pub is_restored: bool,
    /// Whether its commitment was shown before it was asked for.
    pub was_promised: bool,
}

/// How long a table and its invitation wait for their players.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum TablePace {
    #[default]
    Quick,
    /// For friends who are not online together.
    Relaxed,
}

impl TablePace {
    pub fn invitation_stands_for(self) -> Duration {
        if self == Self::Quick { Duration::from_mins(15) } else { DAY }
    }

    pub fn skip_opens_after(self) -> Duration {
        if self == Self::Quick { Duration::from_mins(2) } else { DAY }
    }

    pub fn table_lapses_after(self) -> Duration {
        if self == Self::Quick { Duration::from_hours(1) } else { 7 * DAY }
    }
}

impl Header {
    /// That of a public game which nobody has moved in.
    pub fn new(id: GameId, place: Place, channel: Channel, seed: Seed, moved_at: Moment) -> Self {
        let (language, pace) = (None, TablePace::Quick);
        Self {
            id,
            place,
            channel,
            revision: 0,
            seed,
            moved_at,
            language,
            private: false,
            pace,
            is_restored: false,
            was_promised: false,
        }
    }

    pub fn version(&self) -> GameVersion {
        GameVersion { game: self.id, revision: self.revision }
    }

    pub fn slot(&self, player: PlayerId, kind: Kind) -> SlotKey {
        SlotKey { player, place: self.place, kind }
    }

    /// Whether a start button pressed now is the second click of the one that started this game.
    pub fn just_started(&self, at: Moment) -> bool {
        self.revision == 0 && self.is_double_click(at)
    }

    pub fn is_double_click(&self, at: Moment) -> bool {
        at.since(self.moved_at) <= DOUBLE_CLICK
    }
}

/// A game at one revision, as a button showed it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct GameVersion {
    pub game: GameId,
    pub revision: u64,
}

impl GameVersion {
    /// From two parts of a button's id.
    pub fn read(game: &str, revision: &str) -> Option<Self> {
        Some(Self { game: game.parse().ok()?, revision: revision.parse().ok()? })
    }
}

/// The things of which a player has at most one running in each place.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, strum::Display, strum::EnumString)]
#[strum(serialize_all = "lowercase")]
pub enum Kind {
    /// A game of Pig against the computer.
    #[strum(serialize = "pig")]
    Solo,
    /// A seat at a table, started or not.
    Table,
    #[strum(serialize = "dice")]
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
