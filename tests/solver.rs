//! The solver against reference figures, published results and a plain value iteration.

#[path = "common/value_iteration.rs"]
mod value_iteration;

use pigdice::rules::pig::{Action, Face, Pig, TARGET};
use pigdice::solver::Seat::{First, Second};
use pigdice::solver::{Choice, Impossible, Level, Position, Seat, Solver, Variant};
use rand::{RngExt, SeedableRng, rngs::StdRng};
use value_iteration::ValueIteration;

fn at(seat: Seat, mine: u32, theirs: u32, turn_total: u32) -> Position {
    Position { seat, mine, theirs, turn_total }
}

#[track_caller]
fn assert_near(found: f64, expected: f64, within: f64) {
    assert!((found - expected).abs() <= within, "{found} is not within {within} of {expected}");
}

#[test]
fn agrees_with_the_reference_positions() {
    let solver = Solver::standard();
    for (position, roll, hold) in [
        (at(First, 0, 0, 0), 0.4564204297, None),
        (at(First, 0, 0, 20), 0.5426133880, Some(0.5420440697)),
        (at(First, 0, 0, 21), 0.5488221144, Some(0.5494629364)),
        (at(First, 90, 90, 13), 0.5142110661, Some(0.5076553212)),
        (at(First, 90, 90, 14), 0.5293456795, Some(0.5295502067)),
        (at(First, 0, 99, 100), 0.2950415188, Some(0.1666666667)),
        (at(First, 100, 100, 11), 0.4663334607, Some(0.4621913580)),
        (at(First, 100, 100, 12), 0.4829522918, Some(0.4863075846)),
        (at(First, 137, 137, 0), 0.3045345550, None),
        (at(Second, 0, 0, 21), 0.6945604639, Some(0.6959228094)),
        (at(Second, 95, 60, 5), 0.9874880880, Some(1.0)),
        (at(Second, 85, 104, 0), 0.3754591658, None),
        (at(Second, 85, 104, 19), 0.8333333333, Some(0.6954654450)),
    ] {
        let odds = solver.odds(position).unwrap();
        assert_near(odds.roll, roll, 1e-9);
        assert_near(odds.hold.unwrap_or(-1.0), hold.unwrap_or(-1.0), 1e-9);
    }
}

#[test]
fn agrees_on_the_opening_at_other_targets() {
    for (target, chance) in [(10, 0.349902), (20, 0.410393), (50, 0.441157), (200, 0.468079)] {
        let solver = Solver::new(Variant::LastTurn, target).unwrap();
        assert_near(solver.odds(at(First, 0, 0, 0)).unwrap().roll, chance, 5e-7);
    }
}

#[test]
fn the_first_seat_rolls_past_the_target_but_never_from_111() {
    let solver = Solver::standard();
    let holds = |mine, theirs, score| {
        solver.odds(at(First, mine, theirs, score - mine)).unwrap().best() == Choice::Hold
    };
    assert_eq!((100..).find(|&score| holds(0, 99, score)), Some(110));
    let scores = || (0..100).filter(|&score| score != 1);
    let mut races = scores().flat_map(|mine| scores().map(move |theirs| (mine, theirs)));
    assert!(races.all(|(mine, theirs)| (111..120).all(|score| holds(mine, theirs, score))));
}

/// Neller and Presser, "Optimal Play of the Dice Game Pig", The UMAP Journal 25(1), 2004.
#[test]
fn agrees_with_the_published_solution_of_classic_pig() {
    let solver = Solver::new(Variant::Classic, 100).unwrap();
    assert_near(solver.odds(at(First, 0, 0, 0)).unwrap().roll, 0.5305927253, 1e-9);
    let holds =
        |&total: &u32| solver.odds(at(First, 41, 49, total)).unwrap().best() == Choice::Hold;
    assert_eq!((2..=27).filter(holds).collect::<Vec<_>>(), [22, 23, 24, 25, 26]);
}

fn assert_agrees_everywhere(variant: Variant, target: u32) {
    let solver = Solver::new(variant, target).unwrap();
    let plain = ValueIteration::solve(variant, target, 1e-13);
    let mut compared = 0;
    for seat in [First, Second] {
        for (mine, theirs) in (0..=target).flat_map(|a| (0..target + 20).map(move |b| (a, b))) {
            for total in 0..target + 25 - mine {
                let position = at(seat, mine, theirs, total);
                let Ok(odds) = solver.odds(position) else { continue };
                let expected = plain.odds(position);
                assert_near(odds.roll, expected.roll, 1e-9);
                assert_near(odds.hold.unwrap_or(-1.0), expected.hold.unwrap_or(-1.0), 1e-9);
                compared += 1;
            }
        }
    }
    assert!(compared > 20 * (target - 1).pow(2), "only {compared} positions were valued");
}

#[test]
fn every_position_agrees_with_value_iteration_at_small_targets() {
    for target in [2, 3, 7, 25] {
        assert_agrees_everywhere(Variant::LastTurn, target);
        assert_agrees_everywhere(Variant::Classic, target);
    }
}

#[test]
#[ignore = "slow unless built with --release"]
fn every_position_agrees_with_value_iteration_at_full_size() {
    assert_agrees_everywhere(Variant::LastTurn, 100);
    assert_agrees_everywhere(Variant::Classic, 100);
}

#[test]
fn refuses_what_no_game_can_reach() {
    let solver = Solver::standard();
    for over in [at(First, 100, 90, 0), at(First, 90, 100, 0), at(Second, 104, 100, 0)] {
        assert_eq!(solver.odds(over), Err(Impossible::GameOver));
    }
    assert_eq!(solver.odds(at(First, 0, 0, 1)), Err(Impossible::SinglePoint));
    let classic = Solver::new(Variant::Classic, 10).unwrap();
    assert_eq!(classic.odds(at(Second, 5, 10, 0)), Err(Impossible::GameOver));
    for target in [0, 1, 501] {
        assert_eq!(Solver::new(Variant::Classic, target).err(), Some(Impossible::Target(target)));
    }
}

#[test]
fn values_positions_far_beyond_sensible_play() {
    let solver = Solver::standard();
    let far = u32::MAX;
    assert_eq!(solver.odds(at(First, 99, 99, far)).unwrap().hold, Some(1.0));
    assert_eq!(solver.odds(at(First, far, far, far)).unwrap().hold, Some(1.0));
    assert_eq!(solver.odds(at(Second, 0, far, 2)).unwrap().chance(), 0.0);
    assert!(solver.bytes_kept() < 1_000_000);
}

#[test]
fn simple_levels_hold_at_their_total_or_on_reaching_the_target() {
    let solver = Solver::standard();
    for (level, score, holds_from) in [
        (Level::Easy, 0, 10),
        (Level::Steady, 0, 20),
        (Level::Easy, 96, 4),
        (Level::Steady, 85, 15),
        (Level::Easy, 100, 10),
        (Level::Steady, 104, 20),
    ] {
        let holds = |&total: &u32| {
            level.choose(&solver, at(First, score, score, total)) == Ok(Choice::Hold)
        };
        assert_eq!((0..).find(holds), Some(holds_from), "{level} on {score}");
    }
}

/// The computer's share of wins against a player who holds at 20 and chases on a last turn.
fn share_of_wins(level: Level, games: u32) -> f64 {
    let solver = Solver::standard();
    let mut random = StdRng::seed_from_u64(7);
    let mut dice = || Face::ALL[random.random_range(0..6)];
    let mut wins = 0;
    for _ in 0..games {
        let mut game = Pig::new(2).unwrap();
        while let Some(at) = Position::of(&game) {
            let holds = match at.seat {
                First => level.choose(&solver, at) == Ok(Choice::Hold),
                Second if at.theirs >= TARGET => at.mine + at.turn_total > at.theirs,
                Second => Level::Steady.choose(&solver, at) == Ok(Choice::Hold),
            };
            game.apply(if holds { Action::Hold } else { Action::Roll }, &mut dice).unwrap();
        }
        wins += u32::from(game.winner() == Some(0));
    }
    f64::from(wins) / f64::from(games)
}

const SHARES: [(Level, f64); 3] =
    [(Level::Easy, 0.255), (Level::Steady, 0.432), (Level::Perfect, 0.466)];

#[test]
fn the_levels_win_roughly_their_shares() {
    for (level, share) in SHARES {
        assert_near(share_of_wins(level, 5_000), share, 0.02);
    }
}

#[test]
#[ignore = "slow unless built with --release"]
fn the_levels_win_their_shares_at_full_size() {
    for (level, share) in SHARES {
        let found = share_of_wins(level, 1_000_000);
        println!("{level}: {found}");
        assert_near(found, share, 0.002);
    }
}
