//! What follows from the solver alone, but takes too long to work out for each decision.

use std::collections::BTreeMap;

use parking_lot::Mutex;

use super::{Bonus, Day};
use crate::solver::Solver;

/// It serves one solver, and changes no decision.
#[derive(Default)]
pub struct Memo {
    bonuses: Mutex<BTreeMap<Day, Option<Bonus>>>,
}

impl Memo {
    pub fn bonus(&self, solver: &Solver, day: Day) -> Option<Bonus> {
        *self.bonuses.lock().entry(day).or_insert_with(|| Bonus::of(solver, day))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::bot::host::tests::solver;
    use crate::solver::Variant;

    /// A second solver would give other answers, if it were asked.
    #[test]
    fn each_day_has_its_own_bonus_which_is_worked_out_once() {
        let (memo, other) = (Memo::default(), Solver::new(Variant::Classic, 2).unwrap());
        for solver in [solver(), &other] {
            let answer = |day| Some(memo.bonus(solver, Day::numbered(day)?)?.answer());
            assert_eq!([1, 25].map(answer), [Some(37), Some(44)]);
        }
    }
}
