//! The stretches of time that leaderboards cover.

use jiff::civil::Date;

use crate::kit::Moment;
use crate::kit::settings::Calendar;

/// A month of the calendar.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Month {
    pub year: u64,
    /// From 1.
    pub month: u64,
}

impl Month {
    pub fn of(date: Date) -> Self {
        Self { year: date.year().unsigned_abs().into(), month: date.month().unsigned_abs().into() }
    }

    /// It turns with the server's day.
    pub fn at(moment: Moment, calendar: Calendar) -> Self {
        Self::of(calendar.date(moment))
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
    pub fn around(month: Month) -> [Self; 2] {
        [Self::AllTime, Self::Month(month)]
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_month_begins_at_midnight_utc() {
        let (new_year, after_leap_day) = (1_798_761_600_000, 1_835_481_600_000);
        let months = [new_year - 1, new_year, after_leap_day - 1, after_leap_day]
            .map(|at| Month::at(Moment(at), Calendar::default()));
        assert_eq!(months.map(Month::number), [202612, 202701, 202802, 202803]);
        assert_eq!([months[1].previous(), months[3].previous()], [months[0], months[2]]);
    }
}
