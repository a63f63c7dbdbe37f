//! Close positions to ask about. The daily five must never change, so this file draws from SHA-256
//! alone, and not from a generator that a later version of some crate might alter.

use std::ops::RangeInclusive;

use sha2::{Digest, Sha256};

use crate::solver::{Choice, Position, Seat, Solver};

/// How many positions a set has.
pub const SET: usize = 5;

/// What the wrong move costs. No position is within rounding of either end.
const COSTS: RangeInclusive<f64> = 0.003..=0.03;
/// Below these, holding is hardly ever right.
const TURN_TOTALS: RangeInclusive<u32> = 15..=40;
/// Every position is in one pile, and the days go round the piles. There are more than a year has
/// days, so no position comes twice in a year.
const PILES: u32 = 367;

/// The set of the daily puzzle with this number. Its answers are drawn apart from its turn totals,
/// so that neither gives a clue to the other.
pub fn daily(solver: &Solver, number: u32) -> Vec<Position> {
    let (pile, seed) = (number % PILES, &format!("daily {number}"));
    // A bit for each answer, in any pattern but all alike.
    let pattern = 1 + lot(seed, "answers", 0) % ((1 << SET) - 2);
    let answers = (0..SET).map(|bit| [Choice::Hold, Choice::Roll][(pattern >> bit & 1) as usize]);
    answers.zip(pairs(solver, pile, seed)).map(|(answer, pair)| pair.with(answer)).collect()
}

/// Several positions with this answer, which are the same for the same `seed`.
pub fn practice(solver: &Solver, seed: &str, answer: Choice) -> impl Iterator<Item = Position> {
    let pile = (lot(seed, "pile", 0) % u64::from(PILES)) as u32;
    pairs(solver, pile, seed).map(move |pair| pair.with(answer))
}

/// Two positions with the same turn total, by their answers.
struct Pair {
    roll: Position,
    hold: Position,
}

impl Pair {
    fn with(self, answer: Choice) -> Position {
        if answer == Choice::Roll { self.roll } else { self.hold }
    }
}

/// A pair for each turn total that has one in this pile, in random order.
fn pairs(solver: &Solver, pile: u32, seed: &str) -> impl Iterator<Item = Pair> {
    let mut totals = Vec::from_iter(TURN_TOTALS);
    totals.sort_by_cached_key(|&total| lot(seed, "total", total));
    totals.into_iter().filter_map(move |total| {
        let mut shuffled = Vec::from_iter(in_pile(pile, total));
        shuffled.sort_by_cached_key(|at| lot(seed, "scores", at.mine * 100 + at.theirs));
        let first = |answer| shuffled.iter().copied().find(|&at| close_call(solver, at) == answer);
        Some(Pair { roll: first(Some(Choice::Roll))?, hold: first(Some(Choice::Hold))? })
    })
}

/// Those in which holding does not reach 100. The factors keep one day from looking like the next.
fn in_pile(pile: u32, turn_total: u32) -> impl Iterator<Item = Position> {
    let first = (pile * 139 + turn_total * 211) % PILES;
    let scores = (first..100 * 100).step_by(PILES as usize).map(|both| (both / 100, both % 100));
    scores.filter(move |(mine, _)| mine + turn_total < 100).map(move |(mine, theirs)| Position {
        seat: Seat::Second,
        mine,
        theirs,
        turn_total,
    })
}

/// The better move, if a game can come to this position and the other move costs what it should.
fn close_call(solver: &Solver, at: Position) -> Option<Choice> {
    let odds = solver.odds(at).ok()?;
    COSTS.contains(&(odds.roll - odds.hold?).abs()).then(|| odds.best())
}

pub fn lot(seed: &str, purpose: &str, index: u32) -> u64 {
    let hash = Sha256::digest(format!("{seed} {purpose} {index}"));
    u64::from_be_bytes(std::array::from_fn(|byte| hash[byte]))
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::*;

    const YEAR: usize = 366;

    fn cost(solver: &Solver, at: Position) -> f64 {
        solver.odds(at).map_or(0.0, |odds| (odds.roll - odds.hold.unwrap()).abs())
    }

    /// Three years go round every pile, so no later day can be short of positions either.
    #[test]
    fn any_year_of_sets_is_close_varied_and_gives_no_clue() {
        let solver = Solver::standard();
        let with_answer = |at| (at, solver.odds(at).unwrap().best() == Choice::Roll);
        let days: Vec<Vec<_>> = (1..=3 * YEAR as u32)
            .map(|number| daily(&solver, number).into_iter().map(with_answer).collect())
            .collect();
        for day in &days {
            assert_eq!(day.len(), SET);
            assert!((1..SET).contains(&day.iter().filter(|(_, rolls)| *rolls).count()));
            for &(at, _) in day {
                assert!(
                    at.seat == Seat::Second && at.mine + at.turn_total < 100 && at.theirs < 100
                );
                assert!((0.003..=0.03).contains(&cost(&solver, at)), "{at:?}");
            }
        }
        let is_even = |hits: usize, of: usize| (40 * of..=60 * of).contains(&(100 * hits));
        for year in days.windows(YEAR).step_by(7) {
            let all = year.concat();
            assert!(is_even(all.iter().filter(|(_, rolls)| *rolls).count(), all.len()));
            for limit in 14..=41 {
                let right = all.iter().filter(|(at, rolls)| (at.turn_total < limit) == *rolls);
                assert!(is_even(right.count(), all.len()), "holding at {limit}");
            }
            for place in 0..SET {
                assert!(is_even(year.iter().filter(|day| day[place].1).count(), YEAR));
            }
        }
        let patterns = days.iter().map(|day| Vec::from_iter(day.iter().map(|(_, rolls)| rolls)));
        assert_eq!(patterns.collect::<HashSet<_>>().len(), 30);
    }

    /// The second keeps the sets the same on every platform, and if the solver's rounding changes.
    #[test]
    fn no_position_is_in_two_piles_or_on_the_edge_of_being_asked() {
        let (solver, mut seen) = (Solver::standard(), HashSet::new());
        assert!(PILES as usize >= YEAR);
        for at in (0..PILES).flat_map(|pile| TURN_TOTALS.flat_map(move |it| in_pile(pile, it))) {
            assert!(seen.insert(at), "{at:?}");
            let cost = cost(&solver, at);
            assert!((cost - COSTS.start()).abs().min((cost - COSTS.end()).abs()) > 1e-9, "{at:?}");
        }
    }

    #[test]
    fn the_sets_never_change() {
        let solver = Solver::standard();
        let set = |number| daily(&solver, number).into_iter();
        let set =
            |number| Vec::from_iter(set(number).map(|at| (at.mine, at.theirs, at.turn_total)));
        assert_eq!(set(1), [(60, 47, 28), (22, 67, 24), (70, 29, 17), (55, 88, 38), (17, 35, 18)]);
        assert_eq!(set(25), [(56, 49, 19), (64, 84, 16), (9, 97, 30), (27, 68, 21), (69, 70, 27)]);
        assert_eq!(
            set(1000),
            [(41, 82, 22), (17, 78, 28), (10, 7, 40), (20, 99, 33), (41, 36, 27)]
        );
    }
}
