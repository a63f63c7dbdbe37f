//! Starting a game against the computer. Once started, it is shown by [`super::pig`].

use std::str::FromStr;

use super::button::{self, Button, Style};
use super::language::{Words, say};
use crate::game::Ask;
use crate::solver::Level;

#[derive(Clone, Copy)]
pub enum Press {
    Start(Option<Level>),
}

impl Press {
    pub fn button(self, words: Words) -> Button {
        let id = match self {
            Self::Start(Some(level)) => format!("pig:start:{}", level.name()),
            Self::Start(None) => "pig:start".into(),
        };
        Button::new(id, say!(words, "solo-button-start"), Style::Primary)
    }

    pub fn ask(self) -> Ask {
        let Self::Start(level) = self;
        Ask::StartPig { level, lucky: None }
    }
}

impl FromStr for Press {
    type Err = ();

    fn from_str(id: &str) -> Result<Self, ()> {
        match button::parts(id)[..] {
            ["pig", "start", level] => Ok(Self::Start(Some(level.parse().map_err(drop)?))),
            ["pig", "start"] => Ok(Self::Start(None)),
            _ => Err(()),
        }
    }
}
