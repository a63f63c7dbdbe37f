//! Grades a finished game of two: what the dice did, and what each side threw away.

use std::collections::HashSet;
use std::mem::discriminant;

use super::why::BREAK_EVEN;
use super::{PLAYER, Why, hint, why};
use crate::rules::pig::{Action, End, Face, Pig, TARGET};
use crate::solver::{Choice, Position, Seat, Solver};

/// Costs below this are rounding, not play.
const NEGLIGIBLE: f64 = 1e-12;
const MOST_COSTLY_TURNS: usize = 3;

/// A finished game from one player's side. Its result, 1 or 0, is
/// `opening + luck - player_cost + opponent_cost + clock`.
#[derive(Clone, Debug, Default)]
pub struct Review {
    pub won: bool,
    pub opening: f64,
    pub luck: f64,
    pub player_cost: f64,
    pub opponent_cost: f64,
    /// What came of either side's running out of time, which is no move and is not graded.
    pub clock: f64,
    /// Whether the player ever chose between Roll and Hold.
    pub has_chosen: bool,
    /// The player's moves that cost something, costliest first.
    pub slips: Vec<Slip>,
    pub best_move: Option<GoodMove>,
    /// The roll that moved the chances most before the last turn, which settles every game.
    pub key_roll: Option<Roll>,
    /// The player's chance to win at the start, and after every move.
    pub timeline: Vec<f64>,
    /// Where in the timeline each round begins.
    pub rounds: Vec<usize>,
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

/// A right move where holding at 20 would have been wrong.
#[derive(Clone, Copy, Debug)]
pub struct GoodMove {
    pub turn: usize,
    pub at: Position,
    pub chose: Choice,
    /// What the other move would have cost.
    pub worth: f64,
}

#[derive(Clone, Copy, Debug)]
pub struct Roll {
    pub turn: usize,
    pub step: usize,
    pub by_player: bool,
    pub face: Face,
    pub at_stake: u32,
    /// The player's chance once rolling was chosen.
    pub before: f64,
    pub after: f64,
}

/// All that one turn threw away.
#[derive(Clone, Copy, Debug)]
pub struct CostlyTurn {
    pub cost: f64,
    pub slips: usize,
    pub worst: Slip,
    /// Why the other move was better, unless the player gave up or a costlier turn says the same.
    pub why: Option<Why>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Grade {
    Slight,
    Inaccuracy,
    Mistake,
    Blunder,
}

impl Grade {
    pub fn of(cost: f64) -> Self {
        match cost {
            0.04.. => Self::Blunder,
            0.015.. => Self::Mistake,
            0.005.. => Self::Inaccuracy,
            _ => Self::Slight,
        }
    }
}

/// A game that was cut short may have no roll that is worth telling of.
const NOTABLE_SWING: f64 = 0.05;

impl Roll {
    pub fn swing(&self) -> f64 {
        self.after - self.before
    }
}

impl GoodMove {
    /// From 100 on, the board itself says what holding does.
    fn is_notable(&self) -> bool {
        let Position { mine, theirs, turn_total, .. } = self.at;
        let is_usual = (turn_total >= BREAK_EVEN) == (self.chose == Choice::Hold);
        !is_usual && theirs.max(mine + turn_total) < TARGET && Grade::of(self.worth) > Grade::Slight
    }
}

impl Slip {
    pub fn grade(&self) -> Grade {
        Grade::of(self.cost)
    }
}

impl Review {
    /// The few turns that are worth a look, costliest first.
    pub fn costliest_turns(&self, solver: &Solver) -> Vec<CostlyTurn> {
        let mut turns = Vec::<CostlyTurn>::new();
        for &slip in &self.slips {
            match turns.iter_mut().find(|turn| turn.worst.turn == slip.turn) {
                Some(turn) => (turn.cost, turn.slips) = (turn.cost + slip.cost, turn.slips + 1),
                None => {
                    let why = slip.chose.and_then(|_| why(solver, slip.at));
                    turns.push(CostlyTurn { cost: slip.cost, slips: 1, worst: slip, why });
                }
            }
        }
        turns.retain(|turn| Grade::of(turn.cost) > Grade::Slight);
        turns.sort_by(|a, b| b.cost.total_cmp(&a.cost));
        turns.truncate(MOST_COSTLY_TURNS);
        let mut given = HashSet::new();
        for turn in &mut turns {
            turn.why.take_if(|why| !given.insert(discriminant(why)));
        }
        turns
    }
}

/// A game against the computer, from the player's side.
pub fn review(solver: &Solver, finished: &Pig) -> Option<Review> {
    review_seat(solver, finished, PLAYER)
}

/// `None` unless the game has two seats and is over. One that lapsed ends on the chance it had.
pub fn review_seat(solver: &Solver, finished: &Pig, seat: usize) -> Option<Review> {
    let game = Pig::new(finished.seats()).ok().filter(|_| finished.is_game_over())?;
    let opening = chance_of(seat, solver, &game)?;
    let (won, timeline) = (finished.winner() == Some(seat), vec![opening]);
    let review = Review { won, opening, timeline, ..Review::default() };
    let mut replay = Replay { solver, finished, seat, game, review };
    // A quit out of turn is listed before the rolls that it cut short.
    let mut quitter = None;
    for turn in finished.turns() {
        if turn.end == End::Quit && replay.game.mover() != Some(turn.seat) {
            quitter = Some(turn.seat);
            continue;
        }
        for &face in &turn.rolls {
            replay.step(turn.seat, Action::Roll, face)?;
        }
        let ending = match turn.end {
            End::Bust | End::Unfinished => continue,
            End::Hold => Action::Hold,
            End::Skip => Action::Skip,
            End::Quit => Action::Quit(turn.seat),
        };
        replay.step(turn.seat, ending, Face::ALL[0])?;
    }
    if let Some(seat) = quitter {
        replay.step(seat, Action::Quit(seat), Face::ALL[0])?;
    }
    replay.review.slips.sort_by(|a, b| b.cost.total_cmp(&a.cost));
    Some(replay.review)
}

fn chance_of(seat: usize, solver: &Solver, game: &Pig) -> Option<f64> {
    match game.winner() {
        Some(winner) => Some(f64::from(winner == seat)),
        None => Some(flip_unless(game.mover()? == seat, hint(solver, game)?.1.chance())),
    }
}

/// One side's chance as the other's, unless they are the same side.
fn flip_unless(same_side: bool, chance: f64) -> f64 {
    if same_side { chance } else { 1.0 - chance }
}

struct Replay<'a> {
    solver: &'a Solver,
    finished: &'a Pig,
    seat: usize,
    game: Pig,
    review: Review,
}

impl Replay<'_> {
    /// `face` matters only to a roll.
    fn step(&mut self, actor: usize, action: Action, face: Face) -> Option<()> {
        let (turn, step) = (self.game.turns().len() / 2 + 1, self.review.timeline.len());
        let (mut at, odds) = hint(self.solver, &self.game)?;
        let is_last_turn = self.game.turns().len() + 1 >= self.finished.turns().len();
        let (in_turn, by_player) = (self.game.mover()? == actor, actor == self.seat);
        self.game.apply(action, &mut || face).ok()?;
        let after = chance_of(self.seat, self.solver, &self.game)?;

        let review = &mut self.review;
        if review.rounds.len() < turn {
            review.rounds.push(step - 1);
        }
        review.timeline.push(after);
        let (chose, chosen) = match action {
            Action::Roll => (Some(Choice::Roll), odds.roll),
            Action::Hold => (Some(Choice::Hold), odds.hold?),
            Action::Quit(_) if !self.finished.ran_out_of_time(actor) => (None, 0.0),
            _ => {
                review.clock += after - review.timeline[step - 1];
                return Some(());
            }
        };
        let cost = flip_unless(in_turn, odds.chance()) - chosen;
        let before = flip_unless(by_player, chosen);
        review.luck += after - before;
        let roll = Roll { turn, step, by_player, face, at_stake: at.turn_total, before, after };
        let biggest = review.key_roll.map_or(NOTABLE_SWING, |key| key.swing().abs());
        if action == Action::Roll && !is_last_turn && roll.swing().abs() > biggest {
            review.key_roll = Some(roll);
        }
        if !by_player {
            review.opponent_cost += cost;
            return Some(());
        }
        review.has_chosen |= odds.hold.is_some() && chose.is_some();
        if cost > NEGLIGIBLE {
            let better = if in_turn { odds.best() } else { Choice::Roll };
            if !in_turn {
                let seat = if at.seat == Seat::First { Seat::Second } else { Seat::First };
                at = Position { seat, mine: at.theirs, theirs: at.mine, turn_total: 0 };
            }
            review.player_cost += cost;
            review.slips.push(Slip { turn, step, at, chose, better, cost });
        } else if let Some((chose, hold)) = chose.zip(odds.hold) {
            let good = GoodMove { turn, at, chose, worth: (odds.roll - hold).abs() };
            if good.is_notable() && review.best_move.is_none_or(|best| good.worth > best.worth) {
                review.best_move = Some(good);
            }
        }
        Some(())
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use proptest::test_runner::{RngSeed, TestRunner};

    use super::*;
    use crate::bot::host::tests::solver;
    use crate::kit::saved::notation::decode_turns;

    fn reviewed(turns: &str, seat: usize) -> Review {
        review_seat(solver(), &decode_turns(2, turns).unwrap(), seat).unwrap()
    }

    #[test]
    fn the_result_is_the_opening_plus_luck_less_what_was_thrown_away() {
        let action = prop_oneof![
            300 => Just(Action::Roll), 90 => Just(Action::Hold), 8 => Just(Action::Skip),
            1 => (0..2_usize).prop_map(Action::Quit), 1 => Just(Action::Lapse),
        ];
        let moves = prop::collection::vec((action, prop::sample::select(&Face::ALL[..])), 0..250);
        let config = ProptestConfig {
            rng_seed: RngSeed::Fixed(2),
            failure_persistence: None,
            ..ProptestConfig::default()
        };
        let holds = TestRunner::new(config).run(&moves, |moves| {
            let mut game = Pig::new(2).unwrap();
            for (action, face) in moves.into_iter().chain([(Action::Quit(0), Face::ALL[0])]) {
                let _refused = game.apply(action, &mut || face);
            }
            let [first, second] = [0, 1].map(|seat| review_seat(solver(), &game, seat).unwrap());
            let sum =
                first.opening + first.luck - first.player_cost + first.opponent_cost + first.clock;
            let end = game
                .winner()
                .map_or(first.timeline[first.timeline.len() - 1], |seat| f64::from(seat == 0));
            prop_assert!((sum - end).abs() < 1e-9);
            prop_assert!((first.player_cost - second.opponent_cost).abs() < 1e-9);
            prop_assert!((first.luck + second.luck).abs() < 1e-9);
            Ok(())
        });
        holds.unwrap();
    }

    #[test]
    fn giving_up_costs_the_whole_remaining_chance_in_turn_or_out_of_it() {
        // At 21, the second seat's holding is worth 0.6959228094.
        let [slip] = reviewed("0:1b 1:6663q", 1).slips[..] else { panic!("one slip") };
        assert!((slip.cost - 0.6959228094).abs() < 1e-9);
        assert_eq!((slip.turn, slip.chose, slip.better), (1, None, Choice::Hold));
        let [slip] = reviewed("0:1b 0:q 1:6663u", 0).slips[..] else { panic!("one slip") };
        assert!((slip.cost - (1.0 - 0.6959228094)).abs() < 1e-9);

        let grades = [0.0049, 0.005, 0.015, 0.04].map(Grade::of);
        assert_eq!(grades, [Grade::Slight, Grade::Inaccuracy, Grade::Mistake, Grade::Blunder]);
    }

    #[test]
    fn a_turn_is_listed_only_if_it_cost_enough_and_a_reason_only_once() {
        let listed = |turns| -> Vec<_> {
            let costliest = reviewed(turns, 1).costliest_turns(solver());
            costliest.iter().map(|turn| (turn.worst.turn, turn.slips)).collect()
        };
        assert_eq!(listed("0:1b 1:66666661b 0:1b 1:6662h 0:1b 1:4h 0:q"), [(1, 4), (3, 1)]);
        let timid =
            reviewed("0:1b 1:2h 0:1b 1:2h 0:1b 1:2h 0:1b 1:2h 0:q", 1).costliest_turns(solver());
        assert_eq!(Vec::from_iter(timid.iter().map(|it| it.why.is_some())), [true, false, false]);
    }

    #[test]
    fn the_key_roll_is_the_biggest_swing_before_the_last_turn() {
        let turns = "0:1b 1:66661b 0:66666666666666666h 1:66666666666666661b";
        for seat in [0, 1] {
            let review = reviewed(turns, seat);
            let roll = review.key_roll.unwrap();
            assert_eq!((roll.turn, roll.at_stake, roll.swing() < 0.0), (1, 24, seat == 1));
        }
        assert!(reviewed("0:23h 1:23h 0:q", 0).key_roll.is_none());
    }

    #[test]
    fn running_out_of_time_is_not_graded() {
        let [absent, waiting] = [0, 1].map(|seat| reviewed("0:s 1:6663h 0:q", seat));
        assert!(absent.slips.is_empty() && !absent.has_chosen && absent.clock < -0.3);
        assert!(waiting.opponent_cost == 0.0 && waiting.has_chosen && waiting.clock > 0.3);
    }

    #[test]
    fn only_a_right_move_that_breaks_the_rule_of_20_is_praised() {
        let praised = |turns| reviewed(turns, 1).best_move.map(|it| it.at.turn_total);
        assert_eq!(praised("0:1b 1:6663h 0:q"), None);
        assert_eq!(praised("0:666666666666h 1:66661b 0:q"), Some(24));
    }
}
