//! What Discord keeps for this bot. Until that is known, plain text serves.

use std::borrow::Cow;
use std::sync::OnceLock;

use super::Die;

/// Makes a keycap of the digit before it. That is still a digit, so a screen reader speaks it.
const KEYCAP: &str = "\u{fe0f}\u{20e3}";

#[derive(Debug)]
pub struct Assets {
    dice: OnceLock<Vec<(Die, String)>>,
    /// Each command as the messages write it, and as Discord makes it clickable.
    commands: OnceLock<Vec<(String, String)>>,
    privacy_policy: OnceLock<String>,
}

impl Assets {
    pub const fn none() -> Self {
        Self { dice: OnceLock::new(), commands: OnceLock::new(), privacy_policy: OnceLock::new() }
    }

    /// Takes each die's emoji.
    pub fn learn_dice(&self, ids: impl IntoIterator<Item = (Die, u64)>) {
        let emoji = |(die, id): (Die, u64)| (die, format!("<:{}:{id}>", die.emoji_name()));
        self.dice.get_or_init(|| ids.into_iter().map(emoji).collect());
    }

    /// Takes whole names, such as `pig start`, each with the id of its first word's command.
    pub fn learn_commands(&self, ids: impl IntoIterator<Item = (String, u64)>) {
        let forms = |(name, id)| (format!("`/{name}`"), format!("</{name}:{id}>"));
        self.commands.get_or_init(|| ids.into_iter().map(forms).collect());
    }

    pub fn learn_privacy_policy(&self, url: String) {
        self.privacy_policy.get_or_init(|| url);
    }

    /// The brackets keep Discord from adding a preview.
    pub fn privacy_policy_link(&self) -> Option<String> {
        self.privacy_policy.get().map(|url| format!("<{url}>"))
    }

    pub fn link_commands(&self, text: String) -> String {
        let commands = self.commands.get().filter(|_| text.contains("`/")).into_iter().flatten();
        commands.fold(text, |text, (typed, link)| text.replace(typed, link))
    }

    pub fn die(&self, die: Die) -> Cow<'_, str> {
        let mut known = self.dice.get().into_iter().flatten();
        let found = known.find(|(it, _)| *it == die);
        found.map_or_else(|| keycap(die).into(), |(_, emoji)| emoji.into())
    }

    /// The same message, without the ids that make it long. A player's own text is escaped, and so
    /// is never taken for one.
    pub fn plain(&self, text: &str) -> String {
        let dice = self.dice.get().into_iter().flatten();
        let text =
            dice.fold(text.to_owned(), |text, (die, emoji)| text.replace(emoji, &keycap(*die)));
        let commands = self.commands.get().into_iter().flatten();
        commands.fold(text, |text, (typed, link)| text.replace(link, typed))
    }
}

fn keycap(die: Die) -> String {
    format!("{}{KEYCAP}", die.number())
}
