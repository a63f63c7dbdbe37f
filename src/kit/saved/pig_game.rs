//! A game of Pig as it is kept: the rules' game, and who plays it.

use std::cmp::Ordering;

use crate::coach;
use crate::fair::Stream;
use crate::kit::{Header, Kind, Moment, Player, PlayerId};
use crate::rules::pig::{Action, Face, Pig, Presence, TARGET};
use crate::solver::Level;

/// A table lapses at this many turns, so that no record outgrows what can be checked.
pub const MOST_TURNS: usize = 10_000;

/// A place in the order of play, counted from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Seat(pub usize);

impl Seat {
    /// The seats of a solo game.
    pub const COMPUTER: Self = Self(coach::COMPUTER);
    pub const PLAYER: Self = Self(coach::PLAYER);
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Lineup {
    Solo {
        level: Level,
        player: Player,
    },
    /// By seat. `None` is a player who asked to be forgotten.
    Table(Vec<Option<Player>>),
}

#[derive(Clone, Copy)]
pub enum Occupant<'a> {
    Computer(Level),
    Player(&'a Player),
    Forgotten,
}

/// What a hold would do to the game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Holding {
    Wins,
    Ties,
    Loses,
    PlaysOn,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PigGame {
    pub header: Header,
    pub salt: String,
    pub lineup: Lineup,
    pub pig: Pig,
    /// Whose request made the latest change, for telling a double click from a stale button.
    pub last_mover: Option<Seat>,
    pub hints: u64,
}

impl PigGame {
    pub fn kind(&self) -> Kind {
        match self.lineup {
            Lineup::Solo { .. } => Kind::Solo,
            Lineup::Table(_) => Kind::Table,
        }
    }

    pub fn is_table(&self) -> bool {
        self.kind() == Kind::Table
    }

    pub fn solo_level(&self) -> Option<Level> {
        if let Lineup::Solo { level, .. } = self.lineup { Some(level) } else { None }
    }

    pub fn solo_player(&self) -> Option<&Player> {
        if let Lineup::Solo { player, .. } = &self.lineup { Some(player) } else { None }
    }

    pub fn seats(&self) -> impl Iterator<Item = Seat> + use<> {
        (0..self.pig.seats()).map(Seat)
    }

    pub fn occupant(&self, seat: Seat) -> Occupant<'_> {
        match &self.lineup {
            Lineup::Solo { level, .. } if seat == Seat::COMPUTER => Occupant::Computer(*level),
            Lineup::Solo { player, .. } => Occupant::Player(player),
            Lineup::Table(players) => match players.get(seat.0) {
                Some(Some(player)) => Occupant::Player(player),
                _ => Occupant::Forgotten,
            },
        }
    }

    pub fn player(&self, seat: Seat) -> Option<&Player> {
        if let Occupant::Player(player) = self.occupant(seat) { Some(player) } else { None }
    }

    pub fn is_computer(&self, seat: Seat) -> bool {
        matches!(self.occupant(seat), Occupant::Computer(_))
    }

    pub fn players(&self) -> impl Iterator<Item = (Seat, &Player)> {
        self.seats().filter_map(|seat| Some((seat, self.player(seat)?)))
    }

    pub fn people(&self) -> impl Iterator<Item = &Player> {
        self.players().map(|(_, player)| player)
    }

    pub fn seat_of(&self, id: PlayerId) -> Option<Seat> {
        self.players().find(|(_, player)| player.id == id).map(|(seat, _)| seat)
    }

    pub fn mover(&self) -> Option<Seat> {
        self.pig.mover().map(Seat)
    }

    /// Who moves after the mover, if the game goes on.
    pub fn next_mover(&self) -> Option<Seat> {
        let mut after_a_bust = self.pig.clone();
        after_a_bust.apply(Action::Roll, &mut || Face::ALL[0]).ok()?;
        after_a_bust.mover().map(Seat)
    }

    pub fn score(&self, seat: Seat) -> u32 {
        self.pig.score(seat.0)
    }

    pub fn has_quit(&self, seat: Seat) -> bool {
        self.pig.presence(seat.0) == Some(Presence::Quit)
    }

    /// `None` unless the mover has something to hold.
    pub fn holding(&self) -> Option<Holding> {
        let pig = &self.pig;
        let mover = pig.mover().filter(|_| !pig.rolls().is_empty())?;
        let (held, rival) = (pig.score(mover) + pig.turn_total(), pig.best_rival_score(mover));
        let decides = pig.ends_round() && held >= TARGET;
        Some(match held.cmp(&rival) {
            Ordering::Greater if decides => Holding::Wins,
            Ordering::Equal if decides => Holding::Ties,
            Ordering::Less if rival >= TARGET => Holding::Loses,
            _ => Holding::PlaysOn,
        })
    }

    /// From when the others may skip the mover.
    pub fn skip_from(&self) -> Moment {
        self.header.moved_at.plus(self.header.pace.skip_opens_after())
    }

    /// The dice still to come.
    pub fn stream(&self) -> Stream {
        let earlier: usize = self.pig.turns().iter().map(|turn| turn.rolls.len()).sum();
        Stream::new(&self.header.seed, &self.salt).after_pig_rolls(earlier + self.pig.rolls().len())
    }
}
