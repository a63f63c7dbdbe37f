//! A command as one line of text, such as `/pig party seconds:3`, for a chat with no forms of its own.

use super::command::{
    ChannelKind, Command, Field, Given, Group, Named, Permission, Read, Takes, Unmentionable,
};
use super::view::Language;
use super::{NotServed, Player, Role};
use crate::features::{self, Ask};

/// The one role that such a chat has.
pub const ROLE: &str = "players";

/// Stands for the profile on which a command is chosen.
const ON_PROFILE: &[Field] = &[Field {
    name: "player",
    about: |_| String::new(),
    takes: Takes::Person { is_required: true },
}];

struct Options<'a> {
    values: Vec<(&'static str, String)>,
    people: &'a [Player],
}

impl Command {
    /// All of its line but the options.
    pub fn typed(&self) -> String {
        match Group::TYPED.iter().find(|(group, ..)| *group == self.group) {
            Some((_, word, _)) => format!("/{word} {}", self.name),
            None => format!("/{}", (self.about)(Language::ENGLISH.for_discord())),
        }
    }

    pub fn typed_fields(&self) -> &'static [Field] {
        if self.group == Group::Profile { ON_PROFILE } else { self.fields }
    }
}

/// A value runs up to the next option's name. One that stands for a person is their name.
pub fn ask(line: &str, people: &[Player]) -> Read<Ask> {
    let words = Vec::from_iter(line.split_whitespace());
    let with_rest = |command: &'static Command| {
        let typed = command.typed();
        let (start, rest) = words.split_at_checked(typed.split(' ').count())?;
        start.join(" ").eq_ignore_ascii_case(&typed).then_some((command, rest))
    };
    let (command, rest) =
        features::commands().find_map(with_rest).ok_or(NotServed::UnknownCommand)?;
    let mut values = Vec::new();
    for word in rest {
        let starts =
            |field: &Field| Some((field.name, word.strip_prefix(field.name)?.strip_prefix(':')?));
        match (command.typed_fields().iter().find_map(starts), values.last_mut()) {
            (Some((field, value)), _) => values.push((field, value.to_owned())),
            (None, Some((_, value))) => *value += &format!(" {word}"),
            (None, None) => return Err(NotServed::UnknownCommand),
        }
    }
    (command.ask)(&Options { values, people })
}

impl Given for Options<'_> {
    fn text(&self, field: &str) -> Read<Option<&str>> {
        Ok(self.values.iter().rfind(|(name, _)| *name == field).map(|(_, value)| value.trim()))
    }

    fn number(&self, field: &str) -> Read<Option<i64>> {
        (self as &dyn Given).chosen(field, |text| text.parse().ok())
    }

    fn yes_or_no(&self, field: &str) -> Read<Option<bool>> {
        (self as &dyn Given).chosen(field, |text| text.to_lowercase().parse().ok())
    }

    fn person(&self, field: &str) -> Read<Option<Named>> {
        (self as &dyn Given).chosen(field, |typed| {
            let is_named = |it: &&Player| {
                it.name.looks_like(typed)
                    || typed.strip_prefix('@').is_some_and(|name| it.name.looks_like(name))
            };
            Some(Named { player: self.people.iter().find(is_named)?.clone(), is_bot: false })
        })
    }

    fn role(&self, field: &str) -> Read<Option<Result<Role, Unmentionable>>> {
        (self as &dyn Given).chosen(field, |typed| match typed.trim_start_matches('@') {
            "everyone" => Some(Err(Unmentionable::Everyone)),
            name => (name == ROLE).then_some(Ok(Role(1))),
        })
    }

    fn profile(&self) -> Read<Named> {
        self.person(ON_PROFILE[0].name)?.ok_or(NotServed::UnknownCommand)
    }

    fn lacks_to_post(&self) -> Option<Permission> {
        None
    }

    fn channel_kind(&self) -> ChannelKind {
        ChannelKind::Ordinary
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::kit::{Name, PlayerId};

    #[test]
    fn a_value_may_hold_spaces_and_anything_unknown_is_refused() {
        let people = [Player { id: PlayerId(7), name: Name::new("Guest 2") }];
        let read = |line| ask(line, &people).map(|ask| format!("{ask:?}"));
        for line in [
            " /PIG  challenge pace:relaxed player:@guest 2",
            "/pig challenge player: Guest 2 pace:relaxed",
        ] {
            assert!(
                read(line).is_ok_and(|it| it.contains("PlayerId(7)") && it.contains("Relaxed"))
            );
        }
        assert!(
            read("/Challenge to Pig player:Guest 2").is_ok_and(|it| it.contains("PlayerId(7)"))
        );
        for line in [
            "",
            "hello",
            "/pig",
            "/pig rolls",
            "/pig roll 20",
            "/pig roll to:x",
            "/pig stats player:Zed",
        ] {
            assert_eq!(read(line), Err(NotServed::UnknownCommand), "{line}");
        }
    }
}
