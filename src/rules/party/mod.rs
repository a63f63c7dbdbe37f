//! The party: Pig for any number of players at once, on one die.
//!
//! It knows no time. Whoever runs it calls [`Party::advance`] at intervals.
//!
//! ```
//! use pigdice::rules::party::{Illegal, Party};
//! use pigdice::rules::pig::Face;
//!
//! let (mut party, mut fives) = (Party::default(), || Face::ALL[4]);
//! let seat = party.join()?;
//! party.advance(&mut fives)?;
//! party.advance(&mut fives)?;
//! assert_eq!(party.hold(seat), Ok(20));
//! assert_eq!(party.hold(seat), Err(Illegal::AlreadyHeld(seat)));
//! # Ok::<(), Illegal>(())
//! ```

mod replay;

pub use replay::Misplay;
use serde::{Deserialize, Serialize};

use super::Dice;
use super::pig::{Face, TARGET};

/// How many may play.
pub const MOST_PLAYERS: usize = 1_000;
/// A party that nobody has won after this many rounds has no winner.
pub const MOST_ROUNDS: usize = 40;
/// Nor has one in which nobody holds for this many rounds in a row.
pub const MOST_IDLE_ROUNDS: usize = 5;
/// A round need not wait for a player who has held neither in it nor in so many before it.
pub const ABSENT_AFTER_ROUNDS: usize = 2;
/// The dice with which a round opens, none of them a 1.
pub const OPENING_DICE: usize = 3;

/// One player's leaving a round with what is at stake.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Hold {
    /// The player, counted from 0 in the order of joining.
    pub seat: usize,
    /// How many dice were showing.
    pub after: usize,
}

/// One round, finished or not.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Round {
    /// Its dice, in order. Only the last can be a 1.
    pub rolls: Vec<Face>,
    /// In order.
    pub holds: Vec<Hold>,
}

/// Where a party stands.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Stage {
    /// Before the first round, or between two.
    #[default]
    Resting,
    /// A round is under way.
    Rolling,
    /// A score has reached the target, and that round is over.
    Won,
    /// Nobody held for [`MOST_IDLE_ROUNDS`].
    Unattended,
    /// It reached [`MOST_ROUNDS`].
    TooLong,
    /// It was ended by [`Party::abandon`].
    Abandoned,
}

/// Why the rules refuse something. A refusal changes nothing and rolls nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Illegal {
    /// One more than [`MOST_PLAYERS`].
    #[error("a party has room for {MOST_PLAYERS} players")]
    Full,
    /// A hold by a seat that has not joined.
    #[error("seat {0} is not in the party")]
    NotSeated(usize),
    /// A second hold in one round.
    #[error("seat {0} has already held")]
    AlreadyHeld(usize),
    /// A hold while no round is under way.
    #[error("there is nothing to hold")]
    NothingToHold,
    /// Anything after the end.
    #[error("the party is over")]
    Over,
}

/// A party. It is its rounds; everything else follows from them.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Party {
    rounds: Vec<Round>,
    scores: Vec<u32>,
    /// By seat, the number of the last round in which it held, or 0.
    last_held: Vec<usize>,
    stage: Stage,
}

impl Round {
    /// What was at stake while so many dice were showing.
    pub fn stake_after(&self, dice: usize) -> u32 {
        self.rolls.iter().take(dice).map(|face| u32::from(face.pips())).sum()
    }

    /// What is at stake, or was before the 1.
    pub fn stake(&self) -> u32 {
        self.stake_after(self.rolls.len() - usize::from(self.is_bust()))
    }

    /// Whether a 1 has ended it.
    pub fn is_bust(&self) -> bool {
        self.rolls.last().is_some_and(|face| face.is_bust())
    }
}

impl Party {
    /// Adds a player with no points, at any time, and gives their seat.
    pub fn join(&mut self) -> Result<usize, Illegal> {
        self.require_running()?;
        if self.scores.len() == MOST_PLAYERS {
            return Err(Illegal::Full);
        }
        self.scores.push(0);
        self.last_held.push(0);
        Ok(self.scores.len() - 1)
    }

    /// Adds the stake to a seat's score, and says how much that was.
    pub fn hold(&mut self, seat: usize) -> Result<u32, Illegal> {
        self.require_running()?;
        let (number, is_rolling) = (self.rounds.len(), self.stage == Stage::Rolling);
        let round = self.rounds.last_mut().filter(|_| is_rolling).ok_or(Illegal::NothingToHold)?;
        let last_held = self.last_held.get_mut(seat).ok_or(Illegal::NotSeated(seat))?;
        if std::mem::replace(last_held, number) == number {
            return Err(Illegal::AlreadyHeld(seat));
        }
        round.holds.push(Hold { seat, after: round.rolls.len() });
        self.scores[seat] += round.stake();
        Ok(round.stake())
    }

    /// Opens a round, or rolls its next die, or ends it if everyone has held.
    pub fn advance(&mut self, dice: &mut impl Dice<Face>) -> Result<(), Illegal> {
        self.require_running()?;
        let everyone_has_held = self.everyone_has_held();
        match self.rounds.last_mut().filter(|_| self.stage == Stage::Rolling) {
            None => {
                let safe = std::iter::repeat_with(|| dice.roll()).filter(|face| !face.is_bust());
                self.open_round(safe.take(OPENING_DICE).collect());
            }
            Some(_) if everyone_has_held => self.end_round(),
            Some(round) => {
                round.rolls.push(dice.roll());
                if round.is_bust() {
                    self.end_round();
                }
            }
        }
        Ok(())
    }

    /// The step of [`Self::advance`] that needs no die. Otherwise it does nothing.
    pub fn end_round_if_everyone_has_held(&mut self) {
        if self.everyone_has_held() {
            self.end_round();
        }
    }

    /// Ends the round with no further die, if everyone has held but those who may be absent.
    /// Otherwise it does nothing. Whoever runs the party knows better whether they are.
    pub fn end_round_without_the_absent(&mut self) {
        let may_be_absent =
            |seat: usize| self.last_held[seat] + ABSENT_AFTER_ROUNDS < self.rounds.len();
        if self.stage == Stage::Rolling && self.still_in().all(may_be_absent) {
            self.end_round();
        }
    }

    /// Ends it with no winner.
    pub fn abandon(&mut self) -> Result<(), Illegal> {
        self.require_running().map(|()| self.stage = Stage::Abandoned)
    }

    /// Where it stands.
    pub fn stage(&self) -> Stage {
        self.stage
    }

    /// Whether it has ended, in any way.
    pub fn is_over(&self) -> bool {
        !matches!(self.stage, Stage::Resting | Stage::Rolling)
    }

    /// Oldest first, with any that is under way.
    pub fn rounds(&self) -> &[Round] {
        &self.rounds
    }

    /// By seat.
    pub fn scores(&self) -> &[u32] {
        &self.scores
    }

    /// The highest score so far.
    pub fn best_score(&self) -> u32 {
        self.scores.iter().copied().max().unwrap_or(0)
    }

    /// Whether a seat can still hold in the round under way.
    pub fn is_still_in(&self, seat: usize) -> bool {
        let has_not_held = self.last_held.get(seat).is_some_and(|&last| last < self.rounds.len());
        self.stage == Stage::Rolling && has_not_held
    }

    /// The seats that can.
    pub fn still_in(&self) -> impl Iterator<Item = usize> {
        (0..self.scores.len()).filter(|&seat| self.is_still_in(seat))
    }

    /// Whether the round under way has nobody left in it, and only waits to be ended.
    pub fn everyone_has_held(&self) -> bool {
        let holds = self.rounds.last().map_or(0, |round| round.holds.len());
        self.stage == Stage::Rolling && holds == self.scores.len()
    }

    /// The seats that share the highest score, once it is won.
    pub fn winners(&self) -> Vec<usize> {
        let best = (self.stage == Stage::Won).then(|| self.best_score());
        (0..self.scores.len()).filter(|&seat| Some(self.scores[seat]) == best).collect()
    }

    fn require_running(&self) -> Result<(), Illegal> {
        if self.is_over() { Err(Illegal::Over) } else { Ok(()) }
    }

    fn open_round(&mut self, rolls: Vec<Face>) {
        self.rounds.push(Round { rolls, holds: Vec::new() });
        self.stage = Stage::Rolling;
    }

    fn end_round(&mut self) {
        let idle = self.rounds.iter().rev().take_while(|round| round.holds.is_empty()).count();
        self.stage = match self.rounds.len() {
            _ if self.best_score() >= TARGET => Stage::Won,
            _ if idle >= MOST_IDLE_ROUNDS => Stage::Unattended,
            MOST_ROUNDS.. => Stage::TooLong,
            _ => Stage::Resting,
        };
    }
}
