//! When a server's game night is.

use jiff::ToSpan;
use jiff::civil::Time;

use crate::kit::{Moment, Zone};

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Schedule {
    pub days: Days,
    /// In the server's zone.
    pub time: Time,
}

#[derive(Clone, Copy, Debug, PartialEq, strum::Display, strum::EnumString, strum::EnumIter)]
#[strum(serialize_all = "lowercase")]
pub enum Days {
    Monday = 1,
    Tuesday,
    Wednesday,
    Thursday,
    Friday,
    Saturday,
    Sunday,
    Daily,
}

impl Schedule {
    pub const USUAL_TIME: Time = Time::constant(20, 0, 0, 0);

    pub fn first_after(self, after: Moment, zone: Zone) -> Option<Moment> {
        // Summer time can move a night past midnight.
        let dates = zone.local(after).date().yesterday().ok()?.series(1.day());
        let dates = dates.filter(|date| {
            self.days == Days::Daily || date.weekday().to_monday_one_offset() == self.days as i8
        });
        dates.map(|date| zone.moment(date, self.time)).find(|&start| start > after)
    }
}

/// As people type it: `20:00`, `20.00`, `20h`, `20`, `8pm`, `8:30 p.m.`.
pub fn read_time(typed: &str) -> Option<Time> {
    let typed = String::from_iter(typed.split_whitespace()).to_lowercase();
    let (clock, half) = typed.split_at(typed.find(['a', 'p']).unwrap_or(typed.len()));
    let (hour, minute) = clock.split_once([':', '：', '.', 'h']).unwrap_or((clock, ""));
    let hour = match (hour.parse::<u8>().ok()?, half.replace('.', "").as_str()) {
        (hour, "") => hour,
        (hour @ 1..=12, "am") => hour % 12,
        (hour @ 1..=12, "pm") => hour % 12 + 12,
        _ => return None,
    };
    // `8.5` could be five past or half past.
    let minute = match minute.as_bytes() {
        [] => 0,
        [b'0'..=b'5', _] => minute.parse().ok()?,
        _ => return None,
    };
    Time::new(hour.try_into().ok()?, minute, 0, 0).ok()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_time_is_read_as_people_type_it() {
        let read = |typed| read_time(typed).map(|time| (time.hour(), time.minute()));
        for eight in ["20:00", "20.00", "20", " 20h", "8pm", "8 PM", "08:00 p.m.", "8\u{202f}PM"] {
            assert_eq!(read(eight), Some((20, 0)), "{eight}");
        }
        let others = ["8:30 PM", "20h30", "12am", "12pm", "0:05", "8"].map(read);
        assert_eq!(others, [(20, 30), (20, 30), (0, 0), (12, 0), (0, 5), (8, 0)].map(Some));
        for odd in ["", "24", "20:60", "8.5", "13pm", "0am", "noon", "20:-1", "2000", "8 pm EST"] {
            assert_eq!(read(odd), None, "{odd}");
        }
    }
}
