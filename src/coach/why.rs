//! Why the better move is better, as facts that hold in that very position.

use crate::rules::pig::TARGET;
use crate::solver::{Choice, Position, Seat, Solver};

/// At this turn total a roll wins as many points as it loses, on average.
pub(super) const BREAK_EVEN: u32 = 20;
/// A smaller gap is no reason to change how one plays.
const CLEAR_GAP: u32 = 10;
/// A turn makes this many more points at least half of the time.
const IN_REACH: u32 = 13;
/// An opponent who needs no more than this is two usual turns from the target.
const CLOSE_TO_TARGET: u32 = 2 * BREAK_EVEN;

/// With these scores, rolling is best from the present turn total up to `until`, where holding is.
/// Holding is best from `enough` up to the present turn total.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Why {
    NothingAtStake,
    HoldingWins,
    /// `needed` more points would win.
    HoldingLoses {
        needed: u32,
    },
    HoldingTies,
    /// Holding gives the opponent a last turn, `lead` behind.
    LeadTooSmall {
        lead: u32,
        until: u32,
    },
    LeadBigEnough {
        lead: u32,
    },
    /// Rolling is best all the way to the target, which the mover is `needed` short of.
    TargetInReach {
        needed: u32,
    },
    /// The same, and it is the opponent who is `needed` short.
    OpponentNearTarget {
        needed: u32,
    },
    FarBehind {
        gap: u32,
        until: u32,
    },
    LittleAtStake {
        until: u32,
    },
    TwentyIsTooEarly {
        until: u32,
    },
    /// Holding puts the mover `lead` ahead.
    LeadToProtect {
        lead: u32,
        enough: u32,
    },
    TooMuchEvenBehind {
        gap: u32,
        enough: u32,
    },
    TooMuchAtStake {
        enough: u32,
    },
}

/// The reason for the better move, in either seat. `None` if no game comes to this position.
pub fn why(solver: &Solver, at: Position) -> Option<Why> {
    let best = solver.odds(at).ok()?.best();
    let Position { seat, mine, theirs, turn_total } = at;
    let held = mine.checked_add(turn_total)?;
    let holds_at = |&turn_total: &u32| {
        solver.odds(Position { turn_total, ..at }).is_ok_and(|odds| odds.best() == Choice::Hold)
    };
    let until = || (turn_total..u32::MAX).find(holds_at);
    let enough = || (2..=turn_total).rev().take_while(holds_at).last();
    let (lead, gap) = (held.saturating_sub(theirs), theirs.saturating_sub(mine));

    Some(match (seat, best) {
        _ if turn_total == 0 => Why::NothingAtStake,
        (Seat::Second, _) if held.max(theirs) >= TARGET => match theirs.checked_sub(held) {
            None => Why::HoldingWins,
            Some(0) => Why::HoldingTies,
            Some(short) => Why::HoldingLoses { needed: short.saturating_add(1) },
        },
        (Seat::First, Choice::Roll) if held >= TARGET => {
            Why::LeadTooSmall { lead, until: until()? }
        }
        (Seat::First, Choice::Hold) if held >= TARGET => Why::LeadBigEnough { lead },
        (_, Choice::Roll) => why_roll(at, until()?),
        (_, Choice::Hold) => match enough()? {
            enough if enough <= BREAK_EVEN && lead > 0 => Why::LeadToProtect { lead, enough },
            enough if gap >= CLEAR_GAP => Why::TooMuchEvenBehind { gap, enough },
            enough => Why::TooMuchAtStake { enough },
        },
    })
}

/// For a position in which holding leaves both sides short of the target.
fn why_roll(Position { mine, theirs, turn_total, .. }: Position, until: u32) -> Why {
    let (needed, they_need) = (TARGET - mine - turn_total, TARGET - theirs);
    // From 98, every safe roll reaches the target.
    let all_the_way = mine + until >= TARGET || needed == 2;
    let gap = theirs.saturating_sub(mine);
    if all_the_way && needed <= IN_REACH {
        Why::TargetInReach { needed }
    } else if all_the_way && they_need <= CLOSE_TO_TARGET {
        Why::OpponentNearTarget { needed: they_need }
    } else if gap >= CLEAR_GAP && until > BREAK_EVEN {
        Why::FarBehind { gap, until }
    } else if turn_total < BREAK_EVEN {
        Why::LittleAtStake { until }
    } else if all_the_way {
        Why::TargetInReach { needed }
    } else {
        Why::TwentyIsTooEarly { until }
    }
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;
    use std::mem::discriminant;

    use super::*;

    /// Asserts all that the reason's sentence claims.
    fn check(solver: &Solver, at: Position, reason: Why) {
        let Position { seat, mine, theirs, turn_total } = at;
        let (odds, held) = (solver.odds(at).unwrap(), mine + turn_total);
        let best = |turn_total| solver.odds(Position { turn_total, ..at }).unwrap().best();
        let rolls_below =
            |end| end > turn_total && (turn_total..end).all(|t| best(t) == Choice::Roll);
        let rolls_until = |until| rolls_below(until) && best(until) == Choice::Hold;
        let holds_from =
            |from| from <= turn_total && (from..=turn_total).all(|t| best(t) == Choice::Hold);
        let is_chased_by = |lead| seat == Seat::First && held >= 100 && held == theirs + lead;
        let is_true = match reason {
            Why::NothingAtStake => odds.hold.is_none(),
            Why::HoldingWins => odds.hold == Some(1.0) && odds.roll < 1.0,
            Why::HoldingLoses { needed } => {
                odds.hold == Some(0.0)
                    && held + needed == theirs + 1
                    && best(turn_total) == Choice::Roll
            }
            Why::HoldingTies => {
                held == theirs && odds.best() == Choice::Roll && odds.roll > 5.0 / 6.0 - 1e-12
            }
            Why::LeadTooSmall { lead, until } => is_chased_by(lead) && rolls_until(until),
            Why::LeadBigEnough { lead } => is_chased_by(lead) && odds.best() == Choice::Hold,
            Why::TargetInReach { needed } => {
                let goes_all_the_way =
                    rolls_below(if needed == 2 { turn_total + 1 } else { 100 - mine });
                held + needed == 100 && needed <= 20 && goes_all_the_way
            }
            Why::OpponentNearTarget { needed } => {
                theirs + needed == 100 && needed <= 40 && rolls_below(100 - mine)
            }
            Why::FarBehind { gap, until } => {
                mine + gap == theirs && until > 20 && rolls_until(until)
            }
            // A roll adds 20/6 on average, and loses a sixth of what is at stake.
            Why::LittleAtStake { until } => turn_total < 20 && rolls_until(until),
            Why::TwentyIsTooEarly { until } => until > 20 && rolls_until(until),
            Why::LeadToProtect { lead, enough } => held == theirs + lead && holds_from(enough),
            Why::TooMuchEvenBehind { gap, enough } => mine + gap == theirs && holds_from(enough),
            Why::TooMuchAtStake { enough } => turn_total > 20 && holds_from(enough),
        };
        assert!(is_true, "{reason:?} is false of {at:?}");
    }

    #[test]
    fn a_reason_is_true_of_its_position() {
        let (solver, mut seen) = (Solver::standard(), HashSet::new());
        let scores = (0..=110).flat_map(|mine| (0..=110).map(move |theirs| (mine, theirs)));
        let positions = scores.flat_map(|(mine, theirs)| {
            (0..130 - mine).flat_map(move |turn_total| {
                [Seat::First, Seat::Second].map(|seat| Position { seat, mine, theirs, turn_total })
            })
        });
        for at in positions.step_by(211) {
            let reason = why(&solver, at);
            assert_eq!(reason.is_some(), solver.odds(at).is_ok(), "{at:?}");
            if let Some(reason) = reason {
                check(&solver, at, reason);
                seen.insert(discriminant(&reason));
            }
        }
        assert_eq!(seen.len(), 14, "every reason is given somewhere");
    }
}
