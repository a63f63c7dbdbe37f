//! What a server has chosen, which every feature's messages follow.

use std::{fmt, str::FromStr};

use jiff::civil::{Date, Time};

use super::{Context, Moment, NotA, Place, Zone};

/// `None` leaves a choice to the host, or to the players.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Settings {
    pub messages: Option<Messages>,
    pub language: Option<LanguageTag>,
    pub calendar: Calendar,
}

/// Where a server is, and when its day turns.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Calendar {
    pub zone: Zone,
    pub turns_at: Time,
}

impl Calendar {
    pub fn start_of(self, date: Date) -> Moment {
        self.zone.moment(date, self.turns_at)
    }

    /// The latest that has begun.
    pub fn date(self, at: Moment) -> Date {
        let local = self.zone.local(at).date();
        if self.start_of(local) <= at { local } else { local.yesterday().unwrap_or(local) }
    }
}

#[derive(Clone, Debug)]
pub enum Write {
    Save(Place, Settings),
    /// Writes nothing, and holds only if these are the server's settings.
    Require(Place, Settings),
}

/// How much a game posts. Options, settings and the database have its name in lower case.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, strum::Display, strum::EnumString)]
#[strum(serialize_all = "lowercase")]
pub enum Messages {
    /// A message for each of the computer's rolls.
    Roll,
    /// A message for each turn.
    #[default]
    Turn,
    /// One message for a game.
    Board,
    /// One message, which only its player sees.
    Private,
}

impl Messages {
    pub const ALL: [Self; 4] = [Self::Roll, Self::Turn, Self::Board, Self::Private];
}

impl Context<'_> {
    /// That of the place where the request was made. Outside a server it is UTC's.
    pub fn calendar(&self) -> Calendar {
        self.facts.settings.calendar
    }

    /// How much is posted where the request was made.
    pub fn messages(&self) -> Messages {
        self.facts.settings.messages.unwrap_or(self.request.usual_messages)
    }
}

/// A language's tag, such as `pt-BR`. It is stored as text, so that it outlasts any list of them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct LanguageTag([u8; 7]);

impl LanguageTag {
    pub fn as_str(&self) -> &str {
        str::from_utf8(&self.0).unwrap_or_default().trim_end()
    }
}

impl FromStr for LanguageTag {
    type Err = NotA;

    fn from_str(tag: &str) -> Result<Self, NotA> {
        format!("{tag:7}").as_bytes().try_into().map(Self).map_err(|_| NotA("language's tag"))
    }
}

impl fmt::Display for LanguageTag {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.as_str())
    }
}
