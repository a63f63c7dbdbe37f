//! Games as they are kept.

use std::time::Duration;

use super::{Channel, GameId, Moment, Pin, Place, Player, PlayerId};
use crate::coach::COMPUTER;
use crate::fair::{Seed, Stream};
use crate::rules::pig::Pig;
use crate::rules::three_dice::{Round, Score};
use crate::solver::Level;

const DOUBLE_CLICK: Duration = Duration::from_secs(2);

/// What all games have.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Header {
    pub id: GameId,
    pub place: Place,
    pub channel: Channel,
    /// Grows by one with every stored change but a hint.
    pub revision: u64,
    pub seed: Seed,
    pub moved_at: Moment,
}

impl Header {
    pub fn pin(&self) -> Pin {
        Pin { game: self.id, revision: self.revision }
    }

    /// Whether a start button pressed now is the second click of the one that started this game.
    pub(super) fn just_started(&self, at: Moment) -> bool {
        self.revision == 0 && self.is_double_click(at)
    }

    pub(super) fn is_double_click(&self, at: Moment) -> bool {
        at.since(self.moved_at) <= DOUBLE_CLICK
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Seat {
    Computer(Level),
    Player(Player),
    /// Its player asked to be forgotten.
    Forgotten,
}

impl Seat {
    pub fn player(&self) -> Option<&Player> {
        match self {
            Self::Player(player) => Some(player),
            Self::Computer(_) | Self::Forgotten => None,
        }
    }
}

/// A game of Pig, against the computer or at a table.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PigGame {
    pub header: Header,
    pub salt: String,
    pub seats: Vec<Seat>,
    pub pig: Pig,
    /// Whose request made the latest change, for telling a double click from a stale button.
    pub last_mover: Option<usize>,
    pub hints: u64,
}

impl PigGame {
    /// `None` at a table.
    pub fn level(&self) -> Option<Level> {
        match self.seats.get(COMPUTER) {
            Some(Seat::Computer(level)) => Some(*level),
            _ => None,
        }
    }

    pub fn kind(&self) -> Kind {
        if self.level().is_some() { Kind::Pig } else { Kind::Table }
    }

    pub fn players(&self) -> impl Iterator<Item = (usize, &Player)> {
        self.seats.iter().enumerate().filter_map(|(index, seat)| Some((index, seat.player()?)))
    }

    pub fn seat_of(&self, id: PlayerId) -> Option<usize> {
        self.players().find(|(_, player)| player.id == id).map(|(seat, _)| seat)
    }

    /// The dice still to come.
    pub(super) fn stream(&self) -> Stream {
        let earlier: usize = self.pig.turns().iter().map(|turn| turn.rolls.len()).sum();
        Stream::new(&self.header.seed, &self.salt).after_pig_rolls(earlier + self.pig.rolls().len())
    }
}

/// A sitting of Three Dice. There is nothing to choose, so its rounds follow from their number.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Sitting {
    pub header: Header,
    pub salt: String,
    pub player: Player,
    pub score: Score,
    /// Wins in a row, up to the latest round.
    pub run: u64,
    pub ended: bool,
}

impl Sitting {
    /// The round at `index`, counted from 0.
    pub fn round(&self, index: u64) -> Round {
        Round::roll(&mut Stream::new(&self.header.seed, &self.salt).after_rounds(index))
    }
}

/// A table that has not started. Its `moved_at` is when it was opened.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Invitation {
    pub header: Header,
    pub host: Player,
    /// Those who have joined an open table.
    pub guests: Vec<Player>,
    /// The one challenged to a duel, who holds no seat until they accept.
    pub challenged: Option<Player>,
}

impl Invitation {
    pub fn seated(&self) -> impl Iterator<Item = &Player> {
        std::iter::once(&self.host).chain(&self.guests)
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Game {
    Pig(PigGame),
    Sitting(Sitting),
    Invitation(Invitation),
}

impl Game {
    pub fn header(&self) -> &Header {
        match self {
            Self::Pig(game) => &game.header,
            Self::Sitting(sitting) => &sitting.header,
            Self::Invitation(invitation) => &invitation.header,
        }
    }

    pub fn kind(&self) -> Kind {
        match self {
            Self::Pig(game) => game.kind(),
            Self::Sitting(_) => Kind::Dice,
            Self::Invitation(_) => Kind::Table,
        }
    }

    /// Empty until play starts.
    pub fn salt(&self) -> &str {
        match self {
            Self::Pig(game) => &game.salt,
            Self::Sitting(sitting) => &sitting.salt,
            Self::Invitation(_) => "",
        }
    }

    pub fn is_over(&self) -> bool {
        match self {
            Self::Pig(game) => game.pig.is_game_over(),
            Self::Sitting(sitting) => sitting.ended,
            Self::Invitation(_) => false,
        }
    }

    pub fn as_pig(&self) -> Option<&PigGame> {
        if let Self::Pig(game) = self { Some(game) } else { None }
    }

    pub fn into_pig(self) -> Option<PigGame> {
        if let Self::Pig(game) = self { Some(game) } else { None }
    }

    pub fn into_sitting(self) -> Option<Sitting> {
        if let Self::Sitting(sitting) = self { Some(sitting) } else { None }
    }
}

/// The three things of which a player has at most one in each place.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Kind {
    /// A game of Pig against the computer.
    Pig,
    /// A seat at a table, started or not.
    Table,
    /// A sitting of Three Dice.
    Dice,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct SlotKey {
    pub player: PlayerId,
    pub place: Place,
    pub kind: Kind,
}

/// A player's present, past and next game of one kind in one place.
#[derive(Clone, Debug, Default)]
pub struct Slot {
    pub live: Option<Game>,
    pub last: Option<GameId>,
    pub next_seed: Option<Seed>,
}
