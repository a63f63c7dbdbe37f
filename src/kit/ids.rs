//! Who, where and when.

use std::time::Duration;
use std::{fmt, str::FromStr};

use crate::fair::Entropy;

/// Text that is not what it should be.
#[derive(Debug, PartialEq, thiserror::Error)]
#[error("that is not a {0}")]
pub struct NotA(pub &'static str);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct PlayerId(pub u64);

/// A server, or a channel outside any server.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Place(pub u64);

impl Place {
    /// No id of Discord's is this small.
    pub const NOWHERE: Self = Self(1);
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Channel(pub u64);

/// A group of a server's members, who can be pinged together.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Role(pub u64);

/// Unique to a request, and larger for a later one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct RequestId(pub u64);

/// Milliseconds since 1970.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Moment(pub u64);

impl Moment {
    /// Zero if `earlier` is in fact later: requests can overtake each other.
    pub fn since(self, earlier: Self) -> Duration {
        Duration::from_millis(self.0.saturating_sub(earlier.0))
    }

    pub fn minus(self, time: Duration) -> Self {
        Self(self.0.saturating_sub(time.as_millis() as u64))
    }

    pub fn plus(self, wait: Duration) -> Self {
        Self(self.0.saturating_add(wait.as_millis() as u64))
    }
}

/// Ten digits and lower-case letters.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct GameId([u8; 10]);

impl GameId {
    pub fn new(entropy: Entropy) -> Self {
        Self(entropy.label())
    }
}

impl fmt::Display for GameId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&String::from_utf8_lossy(&self.0))
    }
}

impl FromStr for GameId {
    type Err = NotA;

    fn from_str(text: &str) -> Result<Self, NotA> {
        let allowed = text.bytes().all(|byte| byte.is_ascii_digit() || byte.is_ascii_lowercase());
        text.as_bytes().try_into().ok().filter(|_| allowed).map(Self).ok_or(NotA("game's id"))
    }
}

/// A name as it may be stored and shown: one short line that cannot reorder the text around it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Name(String);

impl Name {
    pub fn shortened(&self, longest: usize) -> Self {
        match self.as_str().chars().count() > longest {
            true => {
                Self::new(&String::from_iter(self.as_str().chars().take(longest - 1).chain(['…'])))
            }
            false => self.clone(),
        }
    }

    const LONGEST: usize = 32;

    pub fn new(raw: &str) -> Self {
        Self::first_visible([raw])
    }

    /// The first of a person's names in which there is something to see.
    pub fn first_visible<'a>(names: impl IntoIterator<Item = &'a str>) -> Self {
        let tidy = |raw: &str| raw.chars().filter(|&c| !is_layout(c)).take(Self::LONGEST).collect();
        let kept = names.into_iter().map(tidy).find(|kept: &String| kept.contains(is_visible));
        Self(kept.as_deref().map_or("Player", str::trim).to_owned())
    }

    /// Whether a reader would take it for `other`.
    pub fn looks_like(&self, other: &str) -> bool {
        fn seen(text: &str) -> impl Iterator<Item = char> {
            text.chars().filter(|&c| is_visible(c)).flat_map(char::to_lowercase)
        }
        seen(&self.0).eq(seen(other))
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }
}

/// A player's own salt.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Lucky(String);

impl Lucky {
    pub const LONGEST: usize = 32;

    pub fn as_str(&self) -> &str {
        &self.0
    }
}

#[derive(Debug, thiserror::Error)]
#[error("a lucky word is 1 to {} characters on one line", Lucky::LONGEST)]
pub struct NotLucky;

impl FromStr for Lucky {
    type Err = NotLucky;

    /// Refuses rather than tidies, since the dice depend on every byte.
    fn from_str(word: &str) -> Result<Self, NotLucky> {
        let fits = (1..=Self::LONGEST).contains(&word.chars().count());
        if fits && !word.contains(is_layout) { Ok(Self(word.to_owned())) } else { Err(NotLucky) }
    }
}

/// Control characters, line breaks and changes of writing direction.
fn is_layout(c: char) -> bool {
    c.is_control() || matches!(c, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}

/// All but spaces, Unicode's default-ignorable characters, lone accents, and letters drawn blank.
fn is_visible(c: char) -> bool {
    #[rustfmt::skip]
    let blank = matches!(c,
        '\u{ad}' | '\u{300}'..='\u{36f}' | '\u{61c}' | '\u{115f}' | '\u{1160}' | '\u{17b4}' | '\u{17b5}'
        | '\u{180b}'..='\u{180f}' | '\u{200b}'..='\u{200f}' | '\u{2060}'..='\u{206f}' | '\u{2800}'
        | '\u{3164}' | '\u{fe00}'..='\u{fe0f}' | '\u{feff}' | '\u{ffa0}' | '\u{fff0}'..='\u{fffc}'
        | '\u{1bca0}'..='\u{1bca3}' | '\u{1d159}' | '\u{1d173}'..='\u{1d17a}' | '\u{e0000}'..='\u{e0fff}'
    );
    !blank && !c.is_whitespace()
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Player {
    pub id: PlayerId,
    pub name: Name,
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_name_is_one_short_line() {
        assert_eq!(Name::new(" Mi\nka\0\u{202e} ").as_str(), "Mika");
        assert_eq!(Name::new("\n").as_str(), "Player");
        assert_eq!(Name::new(&"é".repeat(99)).as_str().chars().count(), 32);
    }

    #[test]
    fn a_name_with_nothing_to_see_gives_way_to_the_next() {
        for blank in ["", "\u{3164}", "\u{2800} \u{200b}", "\u{e0041}\u{fe0f}", "\u{115f}\u{1160}"]
        {
            assert_eq!(Name::first_visible([blank, "mika"]).as_str(), "mika");
            assert_eq!(Name::new(blank).as_str(), "Player");
        }
        assert_eq!(Name::first_visible(["❤\u{fe0f}", "mika"]).as_str(), "❤\u{fe0f}");
    }

    #[test]
    fn a_lucky_word_is_counted_in_characters() {
        assert!("🍀".repeat(32).parse::<Lucky>().is_ok());
        for bad in [String::new(), "x".repeat(33), "two\nlines".into()] {
            assert!(bad.parse::<Lucky>().is_err());
        }
    }
}
