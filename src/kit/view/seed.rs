//! The small print by which a game's dice can be checked.

use super::language::Markup;
use super::{Words, say};
use crate::fair::Commitment;
use crate::kit::Header;

/// Enough to bind the host to one seed, and short enough for a line on a phone.
const PUBLIC_DIGITS: usize = 32;

pub fn commitment(words: Words, header: &Header) -> String {
    let commitment = digits(words, header.seed.commitment());
    words.small(&say!(words, "seed-commitment", commitment))
}

/// The commitment of the player's next game.
pub fn next(words: Words, next: Commitment) -> String {
    words.small(&say!(words, "seed-next", commitment = digits(words, next)))
}

/// For a result, if the game's seed may have been known.
pub fn restored(words: Words, header: &Header) -> Option<String> {
    header.is_restored.then(|| words.small(&say!(words, "seed-restored")))
}

/// Only for a game that is over, and never in public.
pub fn revealed(words: Words, header: &Header, salt: &str) -> String {
    let (seed, salt) = (header.seed.reveal(), words.literal(salt));
    words.small(&say!(words, "seed-revealed", seed, salt))
}

/// A terminal has room for them all, and no button that would show the rest.
fn digits(words: Words, commitment: Commitment) -> String {
    let mut digits = commitment.to_string();
    if words.markup == Markup::Discord {
        digits.truncate(PUBLIC_DIGITS);
    }
    digits
}
