//! The small print by which a game's dice can be checked.

use super::language::{Words, say};
use crate::fair::Commitment;
use crate::game::Header;

pub fn commitment(words: Words, header: &Header) -> String {
    words.small(&say!(words, "seed-commitment", commitment = header.seed.commitment().to_string()))
}

/// Only for a game that is over.
pub fn revealed(words: Words, header: &Header, salt: &str, next: Option<Commitment>) -> String {
    let mut items = vec![say!(words, "seed-revealed", seed = header.seed.reveal())];
    items.extend((!salt.is_empty()).then(|| say!(words, "seed-salt", salt = words.literal(salt))));
    items.extend(next.map(|next| say!(words, "seed-next", commitment = next.to_string())));
    words.small(&items.join(" · "))
}
