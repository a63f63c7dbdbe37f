//! The daily bonus: at how many points at stake does holding first become better? Like the five, it
//! follows from the day's number alone, and must never change.

use std::ops::RangeInclusive;

use super::puzzles::lot;
use crate::solver::{Choice, Position, Seat, Solver};

const ANSWERS: RangeInclusive<u32> = 14..=45;
/// The days in which every answer comes once.
const CYCLE: u32 = *ANSWERS.end() - *ANSWERS.start() + 1;
/// An answer's positions are dealt into piles, and the cycles go round the piles. A year touches no more
/// cycles than this, so no position comes twice in it.
const PILES: u32 = 13;
const BETWEEN_CHOICES: u32 = 2;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Bonus {
    /// Its turn total is the answer.
    pub at: Position,
    pub choices: [u32; 4],
}

/// The answer is drawn first, so that the scores do not favour any.
pub fn bonus(solver: &Solver, number: u32) -> Option<Bonus> {
    let (cycle, seed) = (number / CYCLE, &format!("bonus {}", number / CYCLE));
    let draw = |purpose| {
        let mut order = Vec::from_iter(0..CYCLE);
        order.sort_by_cached_key(|&index| lot(seed, purpose, index));
        order[(number % CYCLE) as usize]
    };
    let answer = ANSWERS.start() + draw("answer");
    let at = positions(solver, cycle % PILES, answer)
        .min_by_key(|at| lot(seed, "scores", at.mine * 100 + at.theirs))?;
    let lowest = answer - draw("button") % 4 * BETWEEN_CHOICES;
    Some(Bonus { at, choices: [0, 1, 2, 3].map(|index| lowest + index * BETWEEN_CHOICES) })
}

/// Those of a pile in which holding first becomes better at this turn total, short of 100.
fn positions(solver: &Solver, pile: u32, turn_total: u32) -> impl Iterator<Item = Position> {
    let is_best = move |at, choice| solver.odds(at).is_ok_and(|odds| odds.best() == choice);
    let position = move |both| Position {
        seat: Seat::Second,
        mine: both / 100,
        theirs: both % 100,
        turn_total,
    };
    let all = (0..(100 - turn_total) * 100).map(position).filter(move |&at| {
        let rolls_at = |turn_total| is_best(Position { turn_total, ..at }, Choice::Roll);
        is_best(at, Choice::Hold) && (2..turn_total).rev().all(rolls_at)
    });
    all.skip(pile as usize).step_by(PILES as usize)
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::*;
    use crate::bot::host::tests::solver;

    const YEAR: usize = 366;

    #[test]
    fn any_year_is_varied_and_beats_every_rule_of_thumb() {
        let days = Vec::from_iter((1..=3 * YEAR as u32).map(|day| bonus(solver(), day).unwrap()));
        for Bonus { at, choices } in &days {
            let holds = |&turn_total: &u32| {
                solver().odds(Position { turn_total, ..*at }).unwrap().best() == Choice::Hold
            };
            assert_eq!((2..100).find(holds), Some(at.turn_total));
            assert!((14..=45).contains(&at.turn_total) && at.mine + at.turn_total < 100);
            assert!(choices.contains(&at.turn_total) && choices.is_sorted_by(|a, b| a + 2 == *b));
        }
        for year in days.windows(YEAR) {
            let scores = year.iter().map(|it| (it.at.mine, it.at.theirs));
            assert_eq!(scores.collect::<HashSet<_>>().len(), YEAR);
            for button in 0..4 {
                let right = year.iter().filter(|it| it.choices[button] == it.at.turn_total);
                assert!((18..32).contains(&(100 * right.count() / YEAR)));
            }
        }
        for (a, b) in
            (30..=60).flat_map(|a| (4..=40).map(move |b| (a as f64 / 2.0, b as f64 / 2.0)))
        {
            let hits = Vec::from_iter(days.iter().map(|Bonus { at, choices }| {
                let guess = a + (f64::from(at.theirs) - f64::from(at.mine)) / b;
                let distance = |choice| (f64::from(choice) - guess).abs();
                usize::from(choices.iter().all(|&other| distance(at.turn_total) <= distance(other)))
            }));
            let best = hits.windows(YEAR).step_by(30).map(|year| year.iter().sum::<usize>()).max();
            assert!(100 * best.unwrap() <= 55 * YEAR, "{a} + gap / {b} gets {best:?}");
        }
    }

    /// So every day has a bonus, and it is the same on every platform.
    #[test]
    fn every_pile_has_every_answer_and_none_hangs_on_rounding() {
        for (pile, answer) in (0..PILES).flat_map(|pile| ANSWERS.map(move |it| (pile, it))) {
            let all = Vec::from_iter(positions(solver(), pile, answer));
            assert!(!all.is_empty(), "pile {pile} lacks {answer}");
            for (at, turn_total) in all.into_iter().flat_map(|at| [(at, answer - 1), (at, answer)])
            {
                let odds = solver().odds(Position { turn_total, ..at }).unwrap();
                assert!((odds.roll - odds.hold.unwrap()).abs() > 1e-10, "{at:?}");
            }
        }
    }

    #[test]
    fn the_bonuses_never_change() {
        let pinned = [1, 25, 1000].map(|number| bonus(solver(), number).unwrap());
        let pinned = pinned.map(|it| (it.at.mine, it.at.theirs, it.at.turn_total, it.choices[0]));
        assert_eq!(pinned, [(32, 81, 37, 37), (34, 94, 44, 40), (34, 82, 37, 37)]);
    }
}
