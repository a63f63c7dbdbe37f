//! The days of the daily five. Each is a date, which begins when a server's calendar says.

use std::time::Duration;
use std::{fmt, str::FromStr};

use jiff::civil::{Date, date};

use crate::features::stats::Month;
use crate::kit::Moment;
use crate::kit::settings::Calendar;

const DAY_ZERO: Date = date(2026, 11, 30);
const LENGTH: Duration = Duration::from_hours(24);
/// How far the earliest zone is ahead of UTC.
const EARLIEST_LEAD: Duration = Duration::from_hours(14);

/// 2026-12-01, or a later day.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Day(Date);

impl Day {
    fn on(date: Date) -> Option<Self> {
        (date > DAY_ZERO).then_some(Self(date))
    }

    pub fn numbered(number: u64) -> Option<Self> {
        Self::on(DAY_ZERO.checked_add(LENGTH * number.try_into().ok()?).ok()?)
    }

    pub fn of(moment: Moment, calendar: Calendar) -> Option<Self> {
        Self::on(calendar.date(moment))
    }

    pub fn number(self) -> u64 {
        self.0.duration_since(DAY_ZERO).unsigned_abs().as_secs() / LENGTH.as_secs()
    }

    pub fn start(self, calendar: Calendar) -> Moment {
        calendar.start_of(self.0)
    }

    /// Nobody can have seen its five in a server before this.
    pub fn start_anywhere(self) -> Moment {
        self.start(Calendar::default()).minus(EARLIEST_LEAD)
    }

    pub fn end(self, calendar: Calendar) -> Moment {
        self.plus(1).start(calendar)
    }

    pub fn plus(self, days: u64) -> Self {
        Self::numbered(self.number() + days).unwrap_or(self)
    }

    pub fn month(self) -> Month {
        Month::of(self.0)
    }

    /// Zero if `earlier` is in fact later.
    pub fn since(self, earlier: Self) -> u64 {
        self.number().saturating_sub(earlier.number())
    }
}

impl fmt::Display for Day {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

#[derive(Debug, PartialEq, thiserror::Error)]
pub enum NoSuchDay {
    #[error("that is no date. Write one as YYYY-MM-DD, such as 2026-12-25")]
    NotADate,
    #[error("the daily five began on 2026-12-01. Choose that date or a later one")]
    TooEarly,
}

impl FromStr for Day {
    type Err = NoSuchDay;

    fn from_str(text: &str) -> Result<Self, NoSuchDay> {
        let date = text.parse::<Date>().ok().filter(|date| date.to_string() == text);
        Self::on(date.ok_or(NoSuchDay::NotADate)?).ok_or(NoSuchDay::TooEarly)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn days_are_counted_from_december_2026_and_change_at_midnight() {
        let utc = Calendar::default();
        let christmas: Day = "2026-12-25".parse().unwrap();
        assert_eq!((christmas.number(), christmas.start(utc)), (25, Moment(1_798_156_800_000)));
        assert_eq!(Day::of(Moment(christmas.end(utc).0 - 1), utc), Some(christmas));
        assert_eq!(Day::of(christmas.end(utc), utc).unwrap().to_string(), "2026-12-26");
        assert_eq!(Day::of(Moment(Day::numbered(1).unwrap().start(utc).0 - 1), utc), None);
        assert_eq!([0, u64::MAX, 1 << 30].map(Day::numbered), [None; 3]);
    }

    #[test]
    fn only_a_real_date_from_the_first_day_on_is_read() {
        assert_eq!("2028-02-29".parse::<Day>().map(Day::number), Ok(456));
        for early in ["2026-11-30", "0000-01-01"] {
            assert_eq!(early.parse::<Day>(), Err(NoSuchDay::TooEarly));
        }
        for odd in ["", "today", "2027-02-29", "2027-1-1", "2027-13-01", "27-01-01", "10000-01-01"]
        {
            assert_eq!(odd.parse::<Day>(), Err(NoSuchDay::NotADate), "{odd}");
        }
    }
}
