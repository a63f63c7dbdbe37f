//! Time zones, by the names that people know them by. They are built in.

use std::sync::LazyLock;
use std::time::Duration;
use std::{fmt, str::FromStr};

use jiff::Timestamp;
use jiff::civil::{Date, DateTime, Time};
use jiff::tz::TimeZone;

use super::{Moment, NotA};

const SUGGESTED: usize = 3;
const HALF_A_YEAR: Duration = Duration::from_hours(182 * 24);

static NAMES: LazyLock<Vec<String>> =
    LazyLock::new(|| jiff::tz::db().available().map(|name| name.to_string()).collect());

/// By its name in the tz database.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Zone(&'static str);

impl Zone {
    pub const UTC: Self = Self("UTC");

    /// Takes a name or just its city, however it is spelt. Otherwise it gives the nearest.
    pub fn find(typed: &str, now: Moment) -> Result<Self, Vec<Self>> {
        let typed = simplified(typed);
        if let Some(zone) = Self::all().find(|zone| simplified(zone.0) == typed) {
            return Ok(zone);
        }
        // `Etc/GMT+2` is two hours behind, which nobody who types `GMT+2` means.
        let mut places = Vec::from_iter(Self::all().filter(|zone| !zone.0.starts_with("Etc/")));
        let named = Vec::from_iter(places.iter().copied().filter(|zone| zone.city() == typed));
        let clocks = |zone: &Self| [now, now.plus(HALF_A_YEAR)].map(|at| zone.local(at));
        match named.first() {
            Some(first) if named.iter().all(|other| clocks(other) == clocks(first)) => Ok(*first),
            Some(_) => Err(named),
            None => {
                let city = typed.rsplit('/').next().unwrap_or_default();
                let likeness = |zone: &Self| strsim::jaro_winkler(&zone.city(), city);
                places.sort_by(|one, other| likeness(other).total_cmp(&likeness(one)));
                Err(places.into_iter().take(SUGGESTED).collect())
            }
        }
    }

    pub fn local(self, at: Moment) -> DateTime {
        self.rules()
            .to_datetime(Timestamp::from_millisecond(at.0.cast_signed()).unwrap_or(Timestamp::MAX))
    }

    /// A time that summer time skips comes an hour later, and one that it repeats counts the first time.
    pub fn moment(self, date: Date, time: Time) -> Moment {
        let found = self.rules().to_timestamp(date.to_datetime(time)).unwrap_or(Timestamp::MAX);
        Moment(found.as_millisecond().try_into().unwrap_or(0))
    }

    fn all() -> impl Iterator<Item = Self> {
        NAMES.iter().map(|name| Self(name))
    }

    fn city(self) -> String {
        simplified(self.0.rsplit('/').next().unwrap_or_default())
    }

    fn rules(self) -> TimeZone {
        if self == Self::UTC {
            TimeZone::UTC
        } else {
            TimeZone::get(self.0).unwrap_or(TimeZone::UTC)
        }
    }
}

fn simplified(name: &str) -> String {
    let words = name.split([' ', '_', '-', '.', '\u{a0}']).filter(|word| !word.is_empty());
    Vec::from_iter(words).join(" ").to_lowercase()
}

impl Default for Zone {
    fn default() -> Self {
        Self::UTC
    }
}

impl FromStr for Zone {
    type Err = NotA;

    fn from_str(name: &str) -> Result<Self, NotA> {
        Self::all().find(|zone| zone.0 == name).ok_or(NotA("time zone"))
    }
}

impl fmt::Display for Zone {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.0)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn find(typed: &str) -> Result<&'static str, Vec<&'static str>> {
        let found = Zone::find(typed, Moment(1_800_000_000_000));
        found.map(|zone| zone.0).map_err(|near| near.into_iter().map(|zone| zone.0).collect())
    }

    #[test]
    fn a_zone_is_found_by_its_name_or_its_city_in_any_spelling() {
        for (typed, name) in [
            ("europe/BERLIN", "Europe/Berlin"),
            (" los  angeles ", "America/Los_Angeles"),
            ("America/New York", "America/New_York"),
            ("port au prince", "America/Port-au-Prince"),
            ("St. Johns", "America/St_Johns"),
            ("buenos_aires", "America/Argentina/Buenos_Aires"),
            ("utc", "UTC"),
        ] {
            assert_eq!(find(typed), Ok(name));
        }
        assert!(Zone::all().all(|zone| {
            find(zone.0).is_ok_and(|found| Zone(found).local(Moment(0)) == zone.local(Moment(0)))
        }));
    }

    #[test]
    fn anything_else_gets_the_nearest_names() {
        for (typed, nearest) in [
            ("Berln", "Europe/Berlin"),
            ("São Paulo", "America/Sao_Paulo"),
            ("Asia/Berlin", "Europe/Berlin"),
            ("west", "Australia/West"),
        ] {
            assert_eq!(find(typed).unwrap_err()[0], nearest);
        }
        assert!(["GMT+2", "", "/"].map(find).iter().all(Result::is_err));
    }
}
