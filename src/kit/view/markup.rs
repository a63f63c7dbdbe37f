//! What is written alike in every language, and how it differs between Discord and a terminal.

use super::language::Markup;
use super::{Die, Words};
use crate::kit::{Channel, PlayerId, Role};

impl Words {
    /// A person's own text, so that it shows as they typed it.
    pub fn literal(self, text: &str) -> String {
        if self.markup == Markup::Plain {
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

    /// A row of Pig's dice.
    pub fn faces(self, pips: impl IntoIterator<Item = u8>) -> String {
        self.dice(pips.into_iter().map(Die::Pig))
    }

    pub fn dice(self, dice: impl IntoIterator<Item = Die>) -> String {
        let show = |die: Die| match self.markup {
            Markup::Discord => self.assets.die(die),
            Markup::Plain => die.number().to_string().into(),
        };
        dice.into_iter().map(show).collect::<Vec<_>>().join(" ")
    }

    pub fn small(self, line: &str) -> String {
        [self.discord_only("-# "), line].concat()
    }

    /// Marks a line as being about the computer, or about a person.
    pub fn with_icon(self, computer: bool, line: &str) -> String {
        [self.discord_only(if computer { "🤖 " } else { "🎲 " }), line].concat()
    }

    pub fn with_trophy(self, line: &str) -> String {
        [self.discord_only("🏆 "), line].concat()
    }

    fn discord_only(self, text: &str) -> &str {
        if self.markup == Markup::Discord { text } else { "" }
    }
}

pub fn mention(player: PlayerId) -> String {
    format!("<@{}>", player.0)
}

pub fn role_mention(role: Role) -> String {
    format!("<@&{}>", role.0)
}

pub fn channel_link(channel: Channel) -> String {
    format!("<#{}>", channel.0)
}

/// Discord counts down to it, and then up from it.
pub fn relative_time(unix_seconds: u64) -> String {
    format!("<t:{unix_seconds}:R>")
}

/// Each reader sees it by their own clock.
pub fn time_of_day(unix_seconds: u64) -> String {
    format!("<t:{unix_seconds}:t>")
}

pub fn date_and_time(unix_seconds: u64) -> String {
    format!("<t:{unix_seconds}:F>")
}

#[cfg(test)]
mod tests {
    use crate::kit::view::Language;

    #[test]
    fn markdown_mentions_and_links_stay_text() {
        let literal = |text| Language::ENGLISH.for_discord().literal(text);
        assert_eq!(literal("**<@1>** @everyone"), r"\*\*\<\@1\>\*\* \@everyone");
        assert_eq!(literal("[a](https://b.c)"), r"\[a\](https\:\/\/b.c)");
        assert_eq!(literal("1. J.R."), r"1\. J.R.");
    }
}
