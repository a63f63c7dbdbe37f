//! What the check of a finished game's dice shows.

use crate::game::Game;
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
