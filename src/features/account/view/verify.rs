//! What the check of a finished game's dice shows.

use crate::kit::record::Proof;
use crate::kit::view::{Screen, Words, say};

pub fn page(
    words: Words,
    Proof { commitment, seed, salt }: &Proof,
    is_sound: bool,
    was_promised: bool,
) -> Screen {
    let verdict = match is_sound {
        true => format!("✅ {}", say!(words, "account-verify-sound")),
        false => format!("❌ {}", say!(words, "account-verify-unsound")),
    };
    let salt = words.literal(salt);
    let proof = say!(words, "account-verify-proof", commitment, seed, salt);
    let about = words.small(&say!(words, "account-verify-about"));
    let proves = words.small(&match was_promised {
        true => say!(words, "account-verify-promised"),
        false => say!(words, "account-verify-not-promised"),
    });
    Screen::private([verdict, proof, about, proves].join("\n"))
}
