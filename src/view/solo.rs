//! Starting a game against the computer. Once started, it is shown by [`super::pig`].

use std::str::FromStr;

use super::button::{self, Button, Style};
use super::language::{Words, say};
use super::screen::Screen;
use crate::game::solo::Ask;
use crate::solver::Level;

/// A private note, with a button that starts a game.
pub fn offer(words: Words, text: String) -> Screen {
    Screen::private(text).with([Press::Start(None).button(words)])
}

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
        Ask::Start { level, lucky: None, private: false }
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
