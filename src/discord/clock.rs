//! Discord's time, learnt from its ids and replies, so that a wrong clock on this machine changes nothing.

use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, UNIX_EPOCH};

use parking_lot::Mutex;
use tokio::time::Instant;

use crate::kit::{Moment, RequestId};

/// Discord's ids count milliseconds from the start of 2015, above 22 other bits.
const EPOCH: u64 = 1_420_070_400_000;
const TIME_SHIFT: u32 = 22;

/// Discord takes no first answer after this.
pub const ANSWER_WITHIN: Duration = Duration::from_secs(3);
/// An interaction whose time differs from ours by more may be too old to answer.
const FRESH: Duration = Duration::from_secs(1);
/// A reply that was slow to arrive does not explain so much.
const SHORTEST_SLEEP: Duration = Duration::from_secs(20);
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

pub struct Clock {
    /// What Discord's time was at some instant. This machine's is the first guess.
    reading: Mutex<(Moment, Instant)>,
    has_learnt: AtomicBool,
    dates: Mutex<Dates>,
}

/// What the dates of replies have shown.
#[derive(Default)]
struct Dates {
    latest: Option<(Moment, Instant)>,
    woke_at: Option<Instant>,
}

impl Default for Clock {
    fn default() -> Self {
        let (has_learnt, dates) = Default::default();
        Self { reading: Mutex::new((machine_time(), Instant::now())), has_learnt, dates }
    }
}

impl Clock {
    pub fn now(&self) -> Moment {
        let (time, at) = *self.reading.lock();
        time.plus(at.elapsed())
    }

    /// When the host was last found to have slept.
    pub fn woke_at(&self) -> Option<Instant> {
        self.dates.lock().woke_at
    }

    /// Learns from the date of a reply, which is in whole seconds. It sets the clock until an
    /// interaction comes. After that it only shows time that has passed unnoticed, as in a sleep.
    pub fn guess(&self, date: Option<&str>) {
        let Some(date) = date.and_then(|date| httpdate::parse_http_date(date).ok()) else { return };
        let (date, now) =
            (Moment(0).plus(date.duration_since(UNIX_EPOCH).unwrap_or_default()), self.now());
        let mut dates = self.dates.lock();
        let earlier = dates.latest.replace((date, Instant::now()));
        let slept = earlier
            .map(|(earlier, at)| date.since(earlier.plus(at.elapsed())).min(date.since(now)));
        let time = match slept.filter(|&slept| slept > SHORTEST_SLEEP) {
            Some(slept) => {
                dates.woke_at = Some(Instant::now());
                now.plus(slept)
            }
            None if self.has_learnt.load(Ordering::Relaxed) => return,
            None if date.since(now).max(now.since(date)) > ANSWER_WITHIN => date,
            None => return,
        };
        *self.reading.lock() = (time, Instant::now());
    }

    /// Learns from an interaction that has just arrived, and says whether it surely is new.
    pub fn hear(&self, sent: Moment) -> bool {
        self.has_learnt.store(true, Ordering::Relaxed);
        let now = self.now();
        if sent > now {
            *self.reading.lock() = (sent, Instant::now());
        }
        [now, machine_time()].iter().any(|&now| sent.since(now).max(now.since(sent)) <= FRESH)
    }

    /// Discord has accepted an answer, so its interaction was not old when it was `received`.
    pub fn confirm(&self, sent: Moment, received: Instant) {
        let lead = self.now().since(sent.plus(received.elapsed()));
        let mut reading = self.reading.lock();
        if lead > ANSWER_WITHIN || (lead > FRESH && reading.1.elapsed() > SET_BACK_EVERY) {
            *reading = (sent, received);
        }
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
    fn the_date_of_a_reply_sets_the_clock_at_first_and_later_only_shows_a_sleep() {
        let (clock, hours) =
            (Clock::default(), |clock: &Clock| clock.now().0 / 3_600_000 - 1_796_083_200 / 3_600);
        clock.guess(Some("Tue, 01 Dec 2026 00:00:00 GMT"));
        clock.hear(clock.now().plus(Duration::from_hours(2)));
        clock.guess(Some("Tue, 01 Dec 2026 00:00:01 GMT"));
        assert_eq!((hours(&clock), clock.woke_at()), (2, None));
        clock.guess(Some("Wed, 02 Dec 2026 00:00:30 GMT"));
        assert_eq!((hours(&clock), clock.woke_at().is_some()), (24, true));
    }

    #[test]
    fn a_backlog_is_not_taken_for_a_fast_clock() {
        let clock = Clock::default();
        let late = Moment(clock.now().0 - 1_500);
        clock.confirm(late, Instant::now());
        assert!(!clock.hear(late));
    }
}
