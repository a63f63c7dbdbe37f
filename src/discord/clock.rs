//! Discord's time, learnt from its ids, so that a wrong clock on this machine changes nothing.

use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::{Duration, UNIX_EPOCH};

use tokio::time::Instant;

use crate::game::{Moment, RequestId};

/// Discord's ids count milliseconds from the start of 2015, above 22 other bits.
const EPOCH: u64 = 1_420_070_400_000;
const TIME_SHIFT: u32 = 22;

/// Discord takes no first answer after this.
pub const ANSWER_WITHIN: Duration = Duration::from_secs(3);
/// An interaction whose time differs from ours by more may be too old to answer.
const FRESH: Duration = Duration::from_secs(1);
/// A small lead is given up no more often, or a growing backlog would pass for a fast clock.
const SET_BACK_EVERY: Duration = Duration::from_mins(1);

pub fn time_of(id: RequestId) -> Moment {
    Moment((id.0 >> TIME_SHIFT) + EPOCH)
}

/// The smallest id that a request made at this moment could have.
pub fn first_id_at(moment: Moment) -> RequestId {
    RequestId(moment.0.saturating_sub(EPOCH) << TIME_SHIFT)
}

pub fn machine_time() -> Moment {
    Moment(0).plus(UNIX_EPOCH.elapsed().unwrap_or_default())
}

/// What Discord's time was at some instant. This machine's is the first guess.
pub struct Clock(Mutex<(Moment, Instant)>);

impl Default for Clock {
    fn default() -> Self {
        Self(Mutex::new((machine_time(), Instant::now())))
    }
}

impl Clock {
    pub fn now(&self) -> Moment {
        let (time, at) = *self.lock();
        time.plus(at.elapsed())
    }

    /// Learns from an interaction that has just arrived, and says whether it surely is new.
    pub fn hear(&self, sent: Moment) -> bool {
        let now = self.now();
        if sent > now {
            *self.lock() = (sent, Instant::now());
        }
        [now, machine_time()].iter().any(|&now| sent.since(now).max(now.since(sent)) <= FRESH)
    }

    /// Discord has accepted an answer, so its interaction was not old when it was `received`.
    pub fn confirm(&self, sent: Moment, received: Instant) {
        let lead = self.now().since(sent.plus(received.elapsed()));
        let mut reading = self.lock();
        if lead > ANSWER_WITHIN || (lead > FRESH && reading.1.elapsed() > SET_BACK_EVERY) {
            *reading = (sent, received);
        }
    }

    fn lock(&self) -> MutexGuard<'_, (Moment, Instant)> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_wrong_clock_is_put_right_by_one_answered_interaction() {
        for wrong_by in [-120_000, 120_000] {
            let (clock, sent) =
                (Clock::default(), Moment(machine_time().0.strict_add_signed(wrong_by)));
            assert!(!clock.hear(sent));
            clock.confirm(sent, Instant::now());
            assert!(clock.hear(clock.now()) && clock.now() >= sent);
            assert!(clock.now().since(sent) < Duration::from_mins(1));
        }
    }

    #[test]
    fn a_backlog_is_not_taken_for_a_fast_clock() {
        let clock = Clock::default();
        let late = Moment(clock.now().0 - 1_500);
        clock.confirm(late, Instant::now());
        assert!(!clock.hear(late));
    }
}
