//! The one measure of skill that players see.

/// What a hint counts as, in winning chance thrown away.
pub const HINT_COST: f64 = 0.01;
/// The cost that halves accuracy.
const HALVED_BY: f64 = 0.1;

/// From 100, for perfect play without hints, down towards 0.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Accuracy(pub f64);

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Band {
    Flawless,
    Excellent,
    Good,
    Fair,
    Shaky,
    Rough,
}

impl Accuracy {
    /// `cost` is the winning chance thrown away, hints included. For several games it is their mean.
    pub fn of(cost: f64) -> Self {
        Self(100.0 * (-cost / HALVED_BY).exp2())
    }

    pub fn of_game(thrown: f64, hints: u64) -> Self {
        Self::of(thrown + hints as f64 * HINT_COST)
    }

    /// By the figure that players see, which has one decimal.
    pub fn band(self) -> Band {
        match (self.0 * 10.0).round() / 10.0 {
            _ if self.0 >= 100.0 => Band::Flawless,
            95.0.. => Band::Excellent,
            85.0.. => Band::Good,
            70.0.. => Band::Fair,
            50.0.. => Band::Shaky,
            _ => Band::Rough,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::bot::host::tests::solver;
    use crate::coach::review;
    use crate::coach::tests::games;
    use crate::solver::Choice;

    #[test]
    fn simple_ways_to_play_score_as_the_manual_says() {
        let accuracy = |played: Vec<_>| {
            let costs = played.iter().map(|game| review(solver(), game).unwrap().player_cost);
            Accuracy::of(costs.sum::<f64>() / played.len() as f64).0
        };
        let perfect = games(20, |at| solver().odds(at).unwrap().best() == Choice::Hold);
        assert_eq!(accuracy(perfect), 100.0);
        for (limit, expected) in [(20, 94.0), (15, 76.0), (10, 40.0)] {
            let found = accuracy(games(600, |at| match (at.mine + at.turn_total, at.theirs) {
                (held, theirs @ 100..) => held > theirs,
                (held, _) => held >= 100 || at.turn_total >= limit,
            }));
            assert!((found - expected).abs() < 2.0, "holding at {limit} scores {found}");
        }
    }

    #[test]
    fn a_band_agrees_with_the_figure_beside_it() {
        let bands = [100.0, 99.99, 94.96, 94.94, 49.9].map(|it| Accuracy(it).band());
        assert_eq!(
            bands,
            [Band::Flawless, Band::Excellent, Band::Excellent, Band::Good, Band::Rough]
        );
    }

    #[test]
    fn a_hint_counts_as_one_percentage_point() {
        assert!((Accuracy::of_game(0.08, 2).0 - 50.0).abs() < 1e-9);
    }
}
