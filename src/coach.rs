//! Grades a game against the computer: what the dice did, and what each side threw away.

mod mistakes;
pub mod puzzles;
mod why;

pub use mistakes::mistakes;
pub use why::{Why, why};

use crate::rules::pig::{Action, End, Face, Pig};
use crate::solver::{Choice, Odds, Position, Solver};

/// The computer always moves first.
pub const COMPUTER: usize = 0;
pub const PLAYER: usize = 1;

/// Costs below this are rounding, not play.
const NEGLIGIBLE: f64 = 1e-12;

/// What a hint counts as, in winning chance thrown away.
pub const HINT_COST: f64 = 0.01;

/// The measure of skill: 100 for perfect play, and half as much for every ten percentage points of
/// winning chance that a game costs.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Accuracy(pub f64);

impl Accuracy {
    /// `cost` includes hints. For several games it is their mean.
    pub fn of(cost: f64) -> Self {
        Self(100.0 * (-cost / 0.1).exp2())
    }
}

/// A finished game from the player's side. Its result, 1 or 0, is
/// `opening + luck - player_cost + computer_cost`.
#[derive(Clone, Debug, Default)]
pub struct Review {
    pub won: bool,
    pub opening: f64,
    pub luck: f64,
    pub player_cost: f64,
    pub computer_cost: f64,
    /// The player's moves that cost something, costliest first.
    pub slips: Vec<Slip>,
    /// The player's chance to win at the start, and after every roll, hold and quit.
    pub timeline: Vec<f64>,
}

#[derive(Clone, Copy, Debug)]
pub struct Slip {
    /// Which of the player's turns it was, from 1.
    pub turn: usize,
    /// Its place in the timeline.
    pub step: usize,
    pub at: Position,
    /// `None` is giving up.
    pub chose: Option<Choice>,
    pub better: Choice,
    pub cost: f64,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Grade {
    Slight,
    Inaccuracy,
    Mistake,
    Blunder,
}

impl Slip {
    pub fn grade(&self) -> Grade {
        match self.cost {
            0.04.. => Grade::Blunder,
            0.015.. => Grade::Mistake,
            0.005.. => Grade::Inaccuracy,
            _ => Grade::Slight,
        }
    }
}

/// The mover's position and chances, in a two-seat game that is not over.
pub fn hint(solver: &Solver, game: &Pig) -> Option<(Position, Odds)> {
    let at = Position::of(game)?;
    Some((at, solver.odds(at).ok()?))
}

/// `None` unless the game had two seats and was won by rolling, holding or giving up.
pub fn review(solver: &Solver, finished: &Pig) -> Option<Review> {
    let won = finished.winner()? == PLAYER;
    let game = Pig::new(finished.seats()).ok()?;
    let opening = players_chance(solver, &game)?;
    let review = Review { won, opening, timeline: vec![opening], ..Review::default() };
    let mut replay = Replay { solver, game, review };
    for turn in finished.turns() {
        for &face in &turn.rolls {
            replay.step(Action::Roll, face)?;
        }
        let ending = match turn.end {
            End::Bust => continue,
            End::Hold => Action::Hold,
            End::Quit => Action::Quit(turn.seat),
            End::Skip | End::Unfinished => return None,
        };
        replay.step(ending, Face::ALL[0])?;
    }
    replay.review.slips.sort_by(|a, b| b.cost.total_cmp(&a.cost));
    Some(replay.review)
}

fn players_chance(solver: &Solver, game: &Pig) -> Option<f64> {
    match game.winner() {
        Some(winner) => Some(f64::from(winner == PLAYER)),
        None => Some(for_player(game.mover()?, hint(solver, game)?.1.chance())),
    }
}

fn for_player(mover: usize, movers_chance: f64) -> f64 {
    if mover == PLAYER { movers_chance } else { 1.0 - movers_chance }
}

struct Replay<'a> {
    solver: &'a Solver,
    game: Pig,
    review: Review,
}

impl Replay<'_> {
    /// `face` matters only to a roll.
    fn step(&mut self, action: Action, face: Face) -> Option<()> {
        let (mover, turn) = (self.game.mover()?, self.game.turns().len() / 2 + 1);
        let (at, odds) = hint(self.solver, &self.game)?;
        let chose = match action {
            Action::Roll => Some(Choice::Roll),
            Action::Hold => Some(Choice::Hold),
            _ => None,
        };
        let chosen = chose.map_or(Some(0.0), |choice| odds.after(choice))?;
        let cost = odds.chance() - chosen;

        self.game.apply(action, &mut || face).ok()?;
        let after = players_chance(self.solver, &self.game)?;

        let review = &mut self.review;
        if action == Action::Roll {
            review.luck += after - for_player(mover, chosen);
        }
        if mover == COMPUTER {
            review.computer_cost += cost;
        } else if cost > NEGLIGIBLE {
            review.player_cost += cost;
            let step = review.timeline.len();
            review.slips.push(Slip { turn, step, at, chose, better: odds.best(), cost });
        }
        review.timeline.push(after);
        Some(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::Dice;
    use crate::solver::Level;
    use proptest::prelude::*;
    use proptest::test_runner::{RngSeed, TestRunner};

    /// `whims` decides the player's moves in turn, and the player gives up when they run out.
    fn play(solver: &Solver, level: Level, dice: &mut impl Dice<Face>, whims: &[bool]) -> Pig {
        let mut game = Pig::new(2).unwrap();
        let mut whims = whims.iter();
        while let Some(at) = Position::of(&game) {
            let holds = match game.mover() {
                Some(COMPUTER) => Some(level.choose(solver, at) == Ok(Choice::Hold)),
                _ => whims.next().map(|&holds| holds && at.turn_total > 0),
            };
            let action = match holds {
                Some(true) => Action::Hold,
                Some(false) => Action::Roll,
                None => Action::Quit(PLAYER),
            };
            game.apply(action, dice).unwrap();
        }
        game
    }

    #[test]
    fn the_result_is_the_opening_plus_luck_less_what_was_thrown_away() {
        let solver = Solver::standard();
        let games = (
            prop::sample::select(&Level::ALL[..]),
            prop::collection::vec(prop::sample::select(&Face::ALL[..]), 500),
            prop::collection::vec(prop::bool::weighted(0.25), 0..120),
        );
        let config = ProptestConfig {
            rng_seed: RngSeed::Fixed(2),
            failure_persistence: None,
            ..ProptestConfig::default()
        };
        let holds = TestRunner::new(config).run(&games, |(level, faces, whims)| {
            let mut faces = faces.into_iter().cycle();
            let game = play(&solver, level, &mut || faces.next().unwrap(), &whims);
            let graded = review(&solver, &game).unwrap();
            let sum = graded.opening + graded.luck - graded.player_cost + graded.computer_cost;
            prop_assert!((sum - f64::from(game.winner() == Some(PLAYER))).abs() < 1e-9);
            prop_assert!(level != Level::Perfect || graded.computer_cost == 0.0);
            Ok(())
        });
        holds.unwrap();
    }

    #[test]
    fn giving_up_costs_the_whole_remaining_chance() {
        let solver = Solver::standard();
        // The computer busts, and the player rolls on to 21, where holding is worth 0.6959228094.
        let mut faces = [1, 6, 6, 6, 3].into_iter().filter_map(Face::new);
        let game = play(&solver, Level::Perfect, &mut || faces.next().unwrap(), &[false; 4]);
        let [slip] = review(&solver, &game).unwrap().slips[..] else { panic!("one slip") };
        assert!((slip.cost - 0.6959228094).abs() < 1e-9);
        assert_eq!((slip.turn, slip.chose, slip.better), (1, None, Choice::Hold));

        let grades = [0.0049, 0.005, 0.015, 0.04].map(|cost| Slip { cost, ..slip }.grade());
        assert_eq!(grades, [Grade::Slight, Grade::Inaccuracy, Grade::Mistake, Grade::Blunder]);
    }
}
