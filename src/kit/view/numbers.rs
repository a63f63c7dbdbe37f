//! Numbers and lists, as each language writes them.

use super::{Words, say};
use crate::coach::Accuracy;

impl Words {
    pub fn decimal(self, number: f64, places: usize) -> String {
        let digits = format!("{number:.places$}");
        match digits.split_once('.') {
            Some((whole, fraction)) => say!(self, "number-decimal", whole, fraction),
            None => digits,
        }
    }

    pub fn percent_to(self, places: usize, fraction: f64) -> String {
        say!(self, "number-percent", number = self.decimal(fraction * 100.0, places))
    }

    pub fn percent(self, fraction: f64) -> String {
        self.percent_to(1, fraction)
    }

    pub fn rate(self, part: u64, whole: u64) -> String {
        self.percent(part as f64 / whole.max(1) as f64)
    }

    /// A chance to win, never rounded to a certainty that it is not.
    pub fn chance(self, fraction: f64) -> String {
        match fraction {
            ..=0.0 => self.percent_to(0, 0.0),
            ..0.0001 => say!(self, "number-under", percent = self.percent_to(2, 0.0001)),
            ..=0.9999 => self.percent_to(2, fraction),
            ..1.0 => say!(self, "number-over", percent = self.percent_to(2, 0.9999)),
            _ => self.percent_to(0, 1.0),
        }
    }

    /// Only perfect play reads as 100.
    pub fn accuracy(self, Accuracy(accuracy): Accuracy) -> String {
        match accuracy {
            100.0.. => self.decimal(accuracy, 0),
            _ => self.decimal(accuracy.min(99.9), 1),
        }
    }

    /// "Ann, Bo and 17 more", for some entries out of `all`.
    pub fn some_of(self, entries: impl IntoIterator<Item = String>, all: usize) -> String {
        let mut entries = Vec::from_iter(entries);
        let count = all.saturating_sub(entries.len());
        entries.extend((count > 0).then(|| say!(self, "party-others", count)));
        self.list(entries)
    }

    /// Not every language puts a space between them.
    pub fn sentences(self, all: impl IntoIterator<Item = String>) -> String {
        let join = |text: String, sentence: String| say!(self, "sentence-next", text, sentence);
        all.into_iter().reduce(join).unwrap_or_default()
    }

    /// "Ann", "Ann and Bob", "Ann, Bob and Cy".
    pub fn list(self, items: impl IntoIterator<Item = String>) -> String {
        let mut items = items.into_iter().peekable();
        let mut list = items.next().unwrap_or_default();
        while let Some(item) = items.next() {
            list = match items.peek() {
                Some(_) => say!(self, "list-next", list, item),
                None => say!(self, "list-last", list, item),
            };
        }
        list
    }
}

#[cfg(test)]
mod tests {
    use crate::kit::view::Language;

    #[test]
    fn only_a_certainty_reads_as_one() {
        let words = Language::ENGLISH.for_discord();
        let read = [0.0, 1e-9, 0.5, 0.999_999, 1.0].map(|fraction| words.chance(fraction));
        assert_eq!(read, ["0%", "under 0.01%", "50.00%", "over 99.99%", "100%"]);
    }
}
