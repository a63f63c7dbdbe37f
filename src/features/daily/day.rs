//! The days of the daily five, which are those of UTC.

use std::{fmt, str::FromStr};

use time::{Date, Month};

use crate::kit::Moment;

const MILLISECONDS: u64 = 24 * 60 * 60 * 1000;
/// Julian day numbers, of 1970-01-01 and of the day before #1.
const UNIX_EPOCH: u64 = 2_440_588;
const DAY_ZERO: u64 = 2_461_375;

/// 2026-12-01, or a later day.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Day(Date);

impl Day {
    pub fn numbered(number: u64) -> Option<Self> {
        let julian = DAY_ZERO.checked_add(number).filter(|_| number > 0)?;
        Date::from_julian_day(julian.try_into().ok()?).ok().map(Self)
    }

    pub fn of(moment: Moment) -> Option<Self> {
        Self::numbered((UNIX_EPOCH + moment.0 / MILLISECONDS).checked_sub(DAY_ZERO)?)
    }

    pub fn number(self) -> u64 {
        self.0.to_julian_day() as u64 - DAY_ZERO
    }

    pub fn start(self) -> Moment {
        Moment((DAY_ZERO + self.number() - UNIX_EPOCH) * MILLISECONDS)
    }

    pub fn end(self) -> Moment {
        Moment(self.start().0 + MILLISECONDS)
    }

    pub fn is_in_month_of(self, other: Self) -> bool {
        (self.0.year(), self.0.month()) == (other.0.year(), other.0.month())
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
        let date = || {
            let [year, month, day] = text.split('-').collect::<Vec<_>>()[..] else { return None };
            let month = Month::try_from(month.parse::<u8>().ok()?).ok()?;
            Date::from_calendar_date(year.parse().ok()?, month, day.parse().ok()?).ok()
        };
        let date = date().filter(|date| date.to_string() == text).ok_or(NoSuchDay::NotADate)?;
        let number = (date.to_julian_day() as u64).checked_sub(DAY_ZERO);
        number.and_then(Self::numbered).ok_or(NoSuchDay::TooEarly)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn days_are_counted_from_december_2026_and_change_at_midnight() {
        let christmas: Day = "2026-12-25".parse().unwrap();
        assert_eq!((christmas.number(), christmas.start()), (25, Moment(1_798_156_800_000)));
        assert_eq!(Day::of(Moment(christmas.end().0 - 1)), Some(christmas));
        assert_eq!(Day::of(christmas.end()).unwrap().to_string(), "2026-12-26");
        assert_eq!(Day::of(Moment(Day::numbered(1).unwrap().start().0 - 1)), None);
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
