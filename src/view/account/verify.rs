//! The button under a finished game that checks its dice, and what it shows.

use std::str::FromStr;

use crate::game::account::Ask;
use crate::game::{Game, GameId};
use crate::view::button::{self, Button, Style};
use crate::view::language::{Words, say};
use crate::view::screen::Screen;

pub fn page(words: Words, game: &Game, is_sound: bool) -> Screen {
    let verdict = match is_sound {
        true => format!("✅ {}", say!(words, "account-verify-sound")),
        false => format!("❌ {}", say!(words, "account-verify-unsound")),
    };
    let (seed, salt) = (game.header().seed, words.literal(game.salt()));
    let (commitment, seed) = (seed.commitment().to_string(), seed.reveal());
    let proof = say!(words, "account-verify-proof", commitment, seed, salt);
    let about = words.small(&say!(words, "account-verify-about"));
    Screen::private([verdict, proof, about].join("\n"))
}

#[derive(Clone, Copy)]
pub struct Press(pub GameId);

impl Press {
    pub fn button(self, words: Words) -> Button {
        let label = say!(words, "account-button-verify");
        Button::new(format!("fair:verify:{}", self.0), label, Style::Secondary)
    }

    pub fn ask(self) -> Ask {
        Ask::Verify(self.0)
    }
}

impl FromStr for Press {
    type Err = ();

    fn from_str(id: &str) -> Result<Self, ()> {
        match button::parts(id)[..] {
            ["fair", "verify", game] => game.parse().map(Self),
            _ => Err(()),
        }
    }
}
