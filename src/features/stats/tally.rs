//! Running counts. The same types serve as a move's increments and as a player's totals.

use super::HINT_COST;
use crate::coach::Accuracy;
use crate::rules::pig::{End, Turn};
use crate::rules::three_dice::{Hand, Outcome, Round, Score};
use crate::solver::Level;

/// Winning chance that was thrown away. It is in billionths, so that sums are exact and the same in either database.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Cost(pub u64);

impl Cost {
    const CERTAIN: Self = Self(1_000_000_000);

    pub const fn of(fraction: f64) -> Self {
        Self((fraction * Self::CERTAIN.0 as f64).round() as u64)
    }

    pub fn fraction(self) -> f64 {
        self.0 as f64 / Self::CERTAIN.0 as f64
    }

    /// The cost of a game in which this was thrown away.
    pub fn with_hints(self, hints: u64) -> Self {
        Self(self.0 + hints * HINT_COST.0)
    }

    pub fn mean(all: impl IntoIterator<Item = Self>) -> Option<Self> {
        let (sum, count) =
            all.into_iter().fold((0, 0), |(sum, count), one| (sum + one.0, count + 1));
        u64::checked_div(sum, count).map(Self)
    }

    pub fn accuracy(self) -> Accuracy {
        Accuracy::of(self.fraction())
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Results {
    pub won: u64,
    pub lost: u64,
}

impl Results {
    pub fn games(&self) -> u64 {
        self.won + self.lost
    }

    pub fn add(&mut self, won: bool) {
        *(if won { &mut self.won } else { &mut self.lost }) += 1;
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct PigTally {
    pub easy: Results,
    pub steady: Results,
    pub perfect: Results,
    pub tables: Results,
    /// Turns that ended in a hold, a bust or a skip.
    pub turns: u64,
    pub busts: u64,
    /// A maximum, not a sum.
    pub best_turn: u64,
    pub faces: [u64; 6],
    pub computer_faces: [u64; 6],
}

impl PigTally {
    pub fn against(&self, level: Level) -> Results {
        match level {
            Level::Easy => self.easy,
            Level::Steady => self.steady,
            Level::Perfect => self.perfect,
        }
    }

    /// With no level, it was at a table.
    pub fn add_result(&mut self, level: Option<Level>, won: bool) {
        let results = match level {
            Some(Level::Easy) => &mut self.easy,
            Some(Level::Steady) => &mut self.steady,
            Some(Level::Perfect) => &mut self.perfect,
            None => &mut self.tables,
        };
        results.add(won);
    }

    pub fn add_turn(&mut self, turn: &Turn) {
        if matches!(turn.end, End::Hold | End::Bust | End::Skip) {
            self.turns += 1;
            self.busts += u64::from(turn.end == End::Bust);
            self.best_turn = self.best_turn.max(turn.banked().into());
        }
    }

    pub fn games_against_computer(&self) -> u64 {
        Level::ALL.into_iter().map(|level| self.against(level).games()).sum()
    }
}

#[derive(Clone, Copy, Debug, Default)]
pub struct PartyTally {
    pub played: u64,
    pub won: u64,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct DiceTally {
    pub score: Score,
    /// A maximum, not a sum.
    pub best_run: u64,
    /// Triples, Straights, Pairs and Junk.
    pub hands: [u64; 4],
    pub faces: [u64; 4],
    pub computer_faces: [u64; 4],
}

impl DiceTally {
    /// What one round adds, given the winning run that led up to it.
    pub fn of(round: &Round, run_before: u64) -> Self {
        let mut tally = Self::default();
        tally.score.add(round.outcome());
        tally.best_run = if round.outcome() == Outcome::Win { run_before + 1 } else { 0 };
        tally.hands[Self::hand_index(Hand::of(round.player))] += 1;
        for (mine, theirs) in round.player.into_iter().zip(round.computer) {
            tally.faces[mine as usize] += 1;
            tally.computer_faces[theirs as usize] += 1;
        }
        tally
    }

    /// Where a hand is counted in `hands`.
    pub fn hand_index(hand: Hand) -> usize {
        match hand {
            Hand::Triple(_) => 0,
            Hand::Straight { .. } => 1,
            Hand::Pair { .. } => 2,
            Hand::Junk => 3,
        }
    }
}
