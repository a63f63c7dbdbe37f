//! A party as it is kept.

use std::ops::RangeInclusive;
use std::time::Duration;

use crate::fair::Stream;
use crate::kit::{Header, Moment, Player, RequestId};
use crate::rules::Dice;
use crate::rules::party::{Hold, OPENING_DICE, Party, Round};
use crate::rules::pig::Face;

const STARTS_AFTER: Duration = Duration::from_mins(1);
/// A party that cannot go on for this long ends with no winner.
pub const LONGEST_WAIT: Duration = Duration::from_mins(15);

/// The seconds between two rolls.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Pace(u64);

impl Pace {
    pub const RANGE: RangeInclusive<u64> = 3..=10;
    pub const USUAL: Self = Self(6);

    pub fn new(seconds: u64) -> Option<Self> {
        Self::RANGE.contains(&seconds).then_some(Self(seconds))
    }

    pub fn interval(self) -> Duration {
        Duration::from_secs(self.0)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display, strum::EnumString)]
#[strum(serialize_all = "lowercase")]
pub enum Phase {
    Resting,
    Rolling,
    /// By the rules, with a winner or without.
    Finished,
    Abandoned,
}

/// The most of a party that players are known to have seen.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Shown {
    Nothing,
    Board,
    Result,
}

/// All of a party but its players, which is all that a press rests on.
#[derive(Clone, Debug)]
pub struct Outline {
    /// Its revision grows with the clock's steps alone, and `moved_at` is the keeper's latest sign of life.
    pub header: Header,
    pub pace: Pace,
    pub salt: RequestId,
    /// The host joined by this request.
    pub opened_by: RequestId,
    pub opened_at: Moment,
    pub keeper: Option<u64>,
    pub phase: Phase,
    pub shown: Shown,
    /// Without their holds.
    pub rounds: Vec<Round>,
}

#[derive(Clone, Debug)]
pub struct Guest {
    /// `None` is a player who asked to be forgotten.
    pub player: Option<Player>,
    pub joined_by: RequestId,
    pub score: u32,
    /// For each hold, the number of its round from 1, and how many dice were showing.
    pub holds: Vec<(usize, usize)>,
    pub held_at: Moment,
}

#[derive(Clone, Debug)]
pub struct PartyGame {
    pub outline: Outline,
    /// By seat.
    pub guests: Vec<Guest>,
    pub play: Party,
}

impl Outline {
    pub fn is_over(&self) -> bool {
        matches!(self.phase, Phase::Finished | Phase::Abandoned)
    }

    pub fn has_started(&self) -> bool {
        !self.rounds.is_empty()
    }

    pub fn starts_at(&self) -> Moment {
        self.opened_at.plus(STARTS_AFTER)
    }

    /// What a hold would bank now.
    pub fn stake(&self) -> u32 {
        self.rounds.last().filter(|_| self.phase == Phase::Rolling).map_or(0, Round::stake)
    }

    pub fn has_waited_too_long(&self, now: Moment) -> bool {
        !self.is_over() && now.since(self.header.moved_at) >= self.pace.interval() + LONGEST_WAIT
    }

    /// The dice still to come.
    pub fn stream(&self) -> Stream {
        let mut stream = Stream::new(&self.header.seed, &self.salt.0.to_string());
        for round in &self.rounds {
            dice_of_a_round(&mut stream).take(round.rolls.len()).for_each(drop);
        }
        stream
    }
}

/// As a round takes them from the stream: a 1 is passed over until the opening dice are there.
pub fn dice_of_a_round(stream: &mut Stream) -> impl Iterator<Item = Face> {
    let mut taken = 0;
    std::iter::repeat_with(|| stream.roll()).filter(move |face: &Face| {
        let is_taken = taken >= OPENING_DICE || !face.is_bust();
        taken += usize::from(is_taken);
        is_taken
    })
}

impl PartyGame {
    /// `None` if they make no party.
    pub fn new(outline: Outline, guests: Vec<Guest>) -> Option<Self> {
        let mut rounds = outline.rounds.clone();
        for (seat, guest) in guests.iter().enumerate() {
            for &(round, after) in &guest.holds {
                rounds.get_mut(round.checked_sub(1)?)?.holds.push(Hold { seat, after });
            }
        }
        rounds.iter_mut().for_each(|round| round.holds.sort_by_key(|hold| hold.after));
        let mut play = Party::replay(guests.len(), &rounds).ok()?;
        match outline.phase {
            Phase::Abandoned => play.abandon().ok()?,
            Phase::Rolling => {}
            Phase::Resting | Phase::Finished => play.end_round_if_everyone_has_held(),
        }
        Some(Self { outline, guests, play })
    }

    pub fn host(&self) -> Option<&Guest> {
        self.guests.iter().find(|guest| guest.joined_by == self.outline.opened_by)
    }
}
