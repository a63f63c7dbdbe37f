//! Streaks, which survive one missed day, and any day on which the bot could not be reached.

use super::{Day, Progress};
use crate::kit::settings::Calendar;
use crate::kit::{Context, Moment, Pending};

pub const FORGIVEN_DAYS: usize = 1;

/// Days of UTC on each of which the bot could be reached for a while.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Uptime {
    pub first: Day,
    pub last: Day,
}

/// The streak that finishing this day's five would add to.
pub fn before(cx: Context, progress: &Progress, day: Day) -> Result<u64, Pending> {
    let Some(last) = progress.last_finished else { return Ok(0) };
    let missed = || (last.number() + 1..day.number()).filter_map(Day::numbered);
    // Dates that are skipped by a change of zone, or by playing in another, take no time.
    if missed().nth(FORGIVEN_DAYS).is_none() || day.start(cx.calendar()) < progress.streak_until {
        return Ok(progress.streak);
    }
    let known = cx.facts.daily.uptime.get(last)?;
    // Nothing is known of the days before the first.
    let was_off_in_utc = |day| {
        known.iter().any(|it| it.first < day)
            && !known.iter().any(|it| (it.first..=it.last).contains(&day))
    };
    let was_off = |day: Day| {
        let ends = [day.start(cx.calendar()), Moment(day.end(cx.calendar()).0 - 1)];
        ends.into_iter().filter_map(|at| Day::of(at, Calendar::default())).any(was_off_in_utc)
    };
    let is_alive = missed().filter(|&day| !was_off(day)).nth(FORGIVEN_DAYS).is_none();
    Ok(if is_alive { progress.streak } else { 0 })
}

/// Today is not missed until it is over, nor yesterday while its five can be finished.
pub fn streak(cx: Context, progress: &Progress, today: Day) -> Result<u64, Pending> {
    before(cx, progress, if progress.has_yesterdays_open(today) { progress.day } else { today })
}
