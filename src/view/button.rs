//! Buttons, and the parts of their ids. An id that has been released must parse for ever.

use crate::game::GameVersion;

#[derive(Clone, Debug)]
pub struct Button {
    pub id: String,
    pub label: String,
    pub style: Style,
    pub enabled: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Style {
    Primary,
    Secondary,
    Success,
    Danger,
}

impl Button {
    pub fn new(id: String, label: String, style: Style) -> Self {
        Self { id, label, style, enabled: true }
    }
}

/// The values of one part of an id, each with the code that stands for it.
pub struct Codes<T: 'static>(pub &'static [(T, &'static str)]);

impl<T: Copy + PartialEq> Codes<T> {
    pub fn code(&self, value: T) -> &'static str {
        self.0.iter().find(|(known, _)| *known == value).map_or("", |(_, code)| code)
    }

    pub fn value(&self, code: &str) -> Result<T, ()> {
        self.0.iter().find(|(_, known)| *known == code).map(|(value, _)| *value).ok_or(())
    }
}

pub fn parts(id: &str) -> Vec<&str> {
    id.split(':').collect()
}

pub fn version(game: &str, revision: &str) -> Result<GameVersion, ()> {
    Ok(GameVersion { game: game.parse()?, revision: revision.parse().map_err(drop)? })
}
