//! The kind of mistake that costs a player most.

use std::collections::BTreeMap;

use super::{Grade, Slip};
use crate::rules::pig::TARGET;
use crate::solver::{Choice, Position};

/// About one good turn.
const FAR: u32 = 20;
/// From this score, with the turn total, a few more rolls reach the target.
const NEAR_TARGET: u32 = 85;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Habit {
    HoldsEarly(Situation),
    RollsOn(Situation),
    GivesUp,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Situation {
    NearTheEnd,
    FarBehind,
    FarAhead,
    Close,
}

impl Habit {
    /// What is done again and again comes before what was done once, whatever that cost.
    pub fn costliest(slips: impl IntoIterator<Item = Slip>) -> Option<Self> {
        let mut habits = BTreeMap::<Self, (u32, f64)>::new();
        for slip in slips {
            let (times, cost) = habits.entry(Self::of(&slip)).or_default();
            (*times, *cost) = (*times + 1, *cost + slip.cost);
        }
        let costly = habits.into_iter().filter(|(_, (_, cost))| Grade::of(*cost) > Grade::Slight);
        let costliest =
            costly.max_by(|(_, a), (_, b)| (a.0 > 1).cmp(&(b.0 > 1)).then(a.1.total_cmp(&b.1)));
        costliest.map(|(habit, _)| habit)
    }

    fn of(slip: &Slip) -> Self {
        let Position { mine, theirs, turn_total, .. } = slip.at;
        let situation = if theirs >= TARGET || mine + turn_total >= NEAR_TARGET {
            Situation::NearTheEnd
        } else if theirs >= mine + FAR {
            Situation::FarBehind
        } else if mine >= theirs + FAR {
            Situation::FarAhead
        } else {
            Situation::Close
        };
        match slip.chose {
            Some(Choice::Hold) => Self::HoldsEarly(situation),
            Some(Choice::Roll) => Self::RollsOn(situation),
            None => Self::GivesUp,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::bot::host::tests::solver;
    use crate::coach::review;
    use crate::coach::tests::games;
    use crate::kit::saved::notation::decode_turns;
    use crate::rules::pig::Pig;

    fn habit(played: &[Pig]) -> Option<Habit> {
        Habit::costliest(played.iter().flat_map(|game| review(solver(), game).unwrap().slips))
    }

    /// Twenty games that are perfect, but for those moves that `quirk` decides.
    fn with_quirk(quirk: impl Fn(Position) -> Option<bool>) -> Vec<Pig> {
        games(20, |at| quirk(at).unwrap_or(solver().odds(at).unwrap().best() == Choice::Hold))
    }

    #[test]
    fn a_players_one_quirk_is_found() {
        assert_eq!(habit(&with_quirk(|_| None)), None);
        let timid = with_quirk(|at| {
            (at.theirs >= at.mine + 25 && at.theirs < 100).then_some(at.turn_total >= 15)
        });
        assert_eq!(habit(&timid), Some(Habit::HoldsEarly(Situation::FarBehind)));
        let greedy = with_quirk(|at| {
            (at.mine >= at.theirs + 20 && at.mine < 50).then_some(at.turn_total >= 32)
        });
        assert_eq!(habit(&greedy), Some(Habit::RollsOn(Situation::FarAhead)));
    }

    #[test]
    fn giving_up_once_is_no_habit() {
        let played = |turns: &[&str]| {
            habit(&Vec::from_iter(turns.iter().flat_map(|it| decode_turns(2, it))))
        };
        let timid = "0:1b 1:4h 0:1b 1:4h 0:1b 1:q";
        assert_eq!(played(&[timid]), Some(Habit::HoldsEarly(Situation::Close)));
        assert_eq!(played(&[timid, "0:1b 1:q"]), Some(Habit::GivesUp));
    }
}
