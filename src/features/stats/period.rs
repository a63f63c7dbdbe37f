//! The stretches of time that leaderboards cover.

use time::OffsetDateTime;

use crate::kit::Moment;

/// A month of the calendar, in UTC.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Month {
    pub year: u64,
    /// From 1.
    pub month: u64,
}

impl Month {
    pub fn of(at: Moment) -> Self {
        let time = OffsetDateTime::from_unix_timestamp((at.0 / 1000).cast_signed());
        let time = time.unwrap_or(OffsetDateTime::UNIX_EPOCH);
        Self { year: time.year().unsigned_abs().into(), month: u8::from(time.month()).into() }
    }

    pub fn previous(self) -> Self {
        match self.month {
            1 => Self { year: self.year - 1, month: 12 },
            month => Self { month: month - 1, ..self },
        }
    }

    pub fn numbered(number: u64) -> Self {
        Self { year: number / 100, month: number % 100 }
    }

    /// As in 202612.
    pub fn number(self) -> u64 {
        self.year * 100 + self.month
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Period {
    AllTime,
    Month(Month),
}

impl Period {
    /// The periods in which a result counts.
    pub fn around(at: Moment) -> [Self; 2] {
        [Self::AllTime, Self::Month(Month::of(at))]
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_month_begins_at_midnight_utc() {
        let (new_year, after_leap_day) = (1_798_761_600_000, 1_835_481_600_000);
        let months = [new_year - 1, new_year, after_leap_day - 1, after_leap_day]
            .map(|at| Month::of(Moment(at)));
        assert_eq!(months.map(Month::number), [202612, 202701, 202802, 202803]);
        assert_eq!([months[1].previous(), months[3].previous()], [months[0], months[2]]);
    }
}
