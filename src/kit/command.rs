//! Commands as plain data. How a chat registers and offers them, and what each asks, follow from it.

use std::ops::RangeInclusive;

use super::view::{Button, Words, say};
use super::{Lucky, NotServed, Player, Role};
use crate::features::Ask;

pub type Wording = fn(Words) -> String;
/// Each is its label and its value.
pub type Choices = fn(Words) -> Vec<(String, String)>;
pub type Read<T> = Result<T, NotServed>;

pub struct Command {
    pub group: Group,
    /// Empty on a profile.
    pub name: &'static str,
    /// On a profile, this is all that people see of it.
    pub about: Wording,
    pub fields: &'static [Field],
    pub ask: fn(&dyn Given) -> Read<Ask>,
}

/// A feature's part of the help page.
pub struct Help {
    pub text: Option<Wording>,
    /// It begins this way to play, with no options.
    pub start: Option<fn(Words) -> Button>,
}

/// A command's first word.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Group {
    Pig,
    Dice,
    Bot,
    /// For a server's managers.
    Admin,
    /// It is not typed, but chosen on a person's profile.
    Profile,
}

/// One of a command's options.
pub struct Field {
    pub name: &'static str,
    pub about: Wording,
    pub takes: Takes,
}

pub enum Takes {
    Text { longest: usize },
    Choice(Choices),
    RequiredChoice(Choices),
    Role,
    Number(RangeInclusive<u64>),
    YesOrNo,
    Person { is_required: bool },
}

/// What came with a command. A value of another type than its field takes is an error: the chat
/// then holds another version's commands.
pub trait Given {
    fn text(&self, field: &str) -> Read<Option<&str>>;
    fn number(&self, field: &str) -> Read<Option<i64>>;
    fn yes_or_no(&self, field: &str) -> Read<Option<bool>>;
    fn person(&self, field: &str) -> Read<Option<Named>>;
    fn role(&self, field: &str) -> Read<Option<Result<Role, Unmentionable>>>;
    /// The person on whose profile it was chosen.
    fn profile(&self) -> Read<Named>;
    /// What keeps the bot from posting unasked in the command's channel.
    fn lacks_to_post(&self) -> Option<Permission>;
    fn channel_kind(&self) -> ChannelKind;
}

pub struct OutOfRange;

/// Why the bot will not ping a role.
#[derive(Clone, Copy, Debug)]
pub enum Unmentionable {
    Everyone,
    /// The asker or the bot may not.
    Closed,
}

/// Someone whom a command names.
pub struct Named {
    pub player: Player,
    pub is_bot: bool,
}

/// One that the bot needs to post unasked.
#[derive(Clone, Copy, Debug)]
pub enum Permission {
    View,
    Send,
    SendInThreads,
}

/// As far as it asks more of the bot than its permissions show.
#[derive(Clone, Copy, Debug, PartialEq, strum::Display, strum::EnumString)]
#[strum(serialize_all = "snake_case")]
pub enum ChannelKind {
    Ordinary,
    PrivateThread,
    Voice,
}

impl Group {
    /// Each that is typed, with its word and what it is for.
    pub const TYPED: [(Self, &str, Wording); 4] = [
        (Self::Pig, "pig", |words| say!(words, "command-pig")),
        (Self::Dice, "dice", |words| say!(words, "command-dice")),
        (Self::Bot, "pigdice", |words| say!(words, "command-pigdice")),
        (Self::Admin, "pigadmin", |words| say!(words, "command-pigadmin")),
    ];
}

impl Field {
    pub const LUCKY: Self = Self {
        name: "lucky",
        about: |words| say!(words, "command-option-lucky"),
        takes: Takes::Text { longest: Lucky::LONGEST },
    };
    pub const PRIVATE: Self = Self {
        name: "private",
        about: |words| say!(words, "command-option-private"),
        takes: Takes::YesOrNo,
    };
}

impl dyn Given + '_ {
    pub fn lucky(&self) -> Read<Option<Lucky>> {
        self.text("lucky")?.map(str::parse).transpose().map_err(|_| NotServed::BadLuckyWord)
    }

    pub fn private(&self) -> Read<bool> {
        Ok(self.yes_or_no("private")?.unwrap_or_default())
    }

    pub fn player(&self) -> Read<Option<Player>> {
        Ok(self.person("player")?.map(|named| named.player))
    }

    /// A chat may let a number through that is outside its field's range.
    pub fn in_range<T>(
        &self,
        field: &str,
        new: fn(u64) -> Option<T>,
    ) -> Read<Result<Option<T>, OutOfRange>> {
        let read = |number: i64| number.try_into().ok().and_then(new).ok_or(OutOfRange);
        Ok(self.number(field)?.map(read).transpose())
    }

    /// A field with choices. Any other value is of another version's commands.
    pub fn chosen<T>(&self, field: &str, read: impl Fn(&str) -> Option<T>) -> Read<Option<T>> {
        self.text(field)?.map(|value| read(value).ok_or(NotServed::UnknownCommand)).transpose()
    }
}
