//! The best way through one turn, found backwards from the total at which holding is certain.

const SIXTH: f64 = 1.0 / 6.0;

/// A chance to win, and how much it moves with the chance that is left after a bust.
#[derive(Clone, Copy, Debug)]
pub(super) struct Estimate {
    pub chance: f64,
    pub slope: f64,
}

/// The value of rolling at turn total `from`.
///
/// `hold` gives the chance after holding at a total, `bust` the chance after a 1, and from
/// `horizon` on holding is known to be best.
pub(super) fn roll_value(
    from: usize,
    horizon: usize,
    bust: f64,
    hold: impl Fn(usize) -> f64,
) -> Estimate {
    let held = |total| Estimate { chance: hold(total), slope: 0.0 };
    let top = horizon.max(from + 1);
    // The values of the next six totals. The nearest is added last, since it is ready last.
    let mut ahead: [Estimate; 6] = std::array::from_fn(|step| held(top + step));
    let roll = |[_, two, three, four, five, six]: [Estimate; 6]| Estimate {
        chance: (bust + six.chance + five.chance + four.chance + three.chance + two.chance) * SIXTH,
        slope: (1.0 + six.slope + five.slope + four.slope + three.slope + two.slope) * SIXTH,
    };
    for total in (from + 1..top).rev() {
        let (rolled, held) = (roll(ahead), held(total));
        let best = if rolled.chance > held.chance { rolled } else { held };
        ahead = [best, ahead[0], ahead[1], ahead[2], ahead[3], ahead[4]];
    }
    roll(ahead)
}

/// The start-of-turn chances of two seats who hand each other the same scores by busting.
///
/// Each function maps a seat's chance after a bust to its chance at the start of the turn. Both
/// are piecewise linear, so Newton's method lands on the answer once it is on the right pieces.
pub(super) fn settle(
    guess: f64,
    first: impl Fn(f64) -> Estimate,
    second: impl Fn(f64) -> Estimate,
) -> (f64, f64) {
    const CLOSE_ENOUGH: f64 = 1e-14;
    const NEWTON_STEPS: usize = 8;
    const MOST_STEPS: usize = 10_000;

    let mut chances = (guess, 0.0);
    for step in 0..MOST_STEPS {
        let guess = chances.0;
        let reply = second(1.0 - guess);
        let opening = first(1.0 - reply.chance);
        let error = opening.chance - guess;
        chances = (opening.chance, reply.chance);
        if error.abs() <= CLOSE_ENOUGH {
            break;
        }
        // Newton's method can cycle between pieces. Plain iteration is slower, but contracts.
        if step < NEWTON_STEPS {
            chances.0 = (guess + error / (1.0 - opening.slope * reply.slope)).clamp(0.0, 1.0);
        }
    }
    chances
}
