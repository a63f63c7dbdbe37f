//! The small parts of wording, and how they differ between Discord and a terminal.

use crate::fair::Commitment;
use crate::game::{Header, Name};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Markup {
    Discord,
    Plain,
}

impl Markup {
    /// A person's own text, so that it shows as they typed it.
    pub fn literal(self, text: &str) -> String {
        if self == Self::Plain {
            return text.to_owned();
        }
        let mut escaped = String::with_capacity(text.len());
        let mut only_digits = true;
        for c in text.chars() {
            // `:` and `/` make links and emoji, and "1." at the start of a line makes a list.
            if r"\*_~`|><#-[]@:/".contains(c) || (c == '.' && only_digits) {
                escaped.push('\\');
            }
            only_digits &= c.is_ascii_digit();
            escaped.push(c);
        }
        escaped
    }

    pub fn name(self, name: &Name) -> String {
        self.literal(name.as_str())
    }

    /// Keycaps are digits underneath, so a screen reader speaks them.
    pub fn faces(self, pips: impl IntoIterator<Item = u8>) -> String {
        let keycap = self.pick("\u{fe0f}\u{20e3}", "");
        pips.into_iter().map(|pips| format!("{pips}{keycap}")).collect::<Vec<_>>().join(" ")
    }

    pub fn bold(self, text: &str) -> String {
        let stars = self.pick("**", "");
        format!("{stars}{text}{stars}")
    }

    pub fn small(self, line: &str) -> String {
        format!("{}{line}", self.pick("-# ", ""))
    }

    /// What a line about the computer, or about a person, starts with.
    pub fn icon(self, computer: bool) -> &'static str {
        self.pick(if computer { "🤖 " } else { "🎲 " }, "")
    }

    pub fn commitment(self, header: &Header) -> String {
        self.small(&format!("Dice commitment: {}", header.seed.commitment()))
    }

    /// Only for a game that is over.
    pub fn revealed(self, header: &Header, salt: &str, next: Option<Commitment>) -> String {
        let mut line = format!("Seed: {}", header.seed.reveal());
        if !salt.is_empty() {
            line += &format!(" · salt: {}", self.literal(salt));
        }
        if let Some(next) = next {
            line += &format!(" · next commitment: {next}");
        }
        self.small(&line)
    }

    pub fn pick<'a>(self, discord: &'a str, plain: &'a str) -> &'a str {
        if self == Self::Discord { discord } else { plain }
    }
}

/// "1 game", "2 games".
pub fn count(number: u64, noun: &str) -> String {
    format!("{number} {noun}{}", if number == 1 { "" } else { "s" })
}

pub fn percent(fraction: f64) -> String {
    format!("{:.1}%", fraction * 100.0)
}

pub fn share(part: u64, whole: u64) -> String {
    percent(part as f64 / whole.max(1) as f64)
}

/// A chance to win, never rounded to a certainty that it is not.
pub fn chance(fraction: f64) -> String {
    match fraction {
        ..=0.0 => "0%".into(),
        ..0.0001 => "under 0.01%".into(),
        ..=0.9999 => format!("{:.2}%", fraction * 100.0),
        ..1.0 => "over 99.99%".into(),
        _ => "100%".into(),
    }
}

/// "Ann", "Ann and Bob", "Ann, Bob and Cy".
pub fn list(items: &[String]) -> String {
    match items {
        [most @ .., last] if !most.is_empty() => format!("{} and {last}", most.join(", ")),
        _ => items.concat(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn markdown_mentions_and_links_stay_text() {
        let literal = |text| Markup::Discord.literal(text);
        assert_eq!(literal("**<@1>** @everyone"), r"\*\*\<\@1\>\*\* \@everyone");
        assert_eq!(literal("[a](https://b.c)"), r"\[a\](https\:\/\/b.c)");
        assert_eq!(literal("1. J.R."), r"1\. J.R.");
    }

    #[test]
    fn only_a_certainty_reads_as_one() {
        let read = [0.0, 1e-9, 0.5, 0.999_999, 1.0].map(chance);
        assert_eq!(read, ["0%", "under 0.01%", "50.00%", "over 99.99%", "100%"]);
    }
}
