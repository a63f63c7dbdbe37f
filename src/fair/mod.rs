//! Seeds, the dice that follow from them, and all other randomness.

mod stream;

use std::{fmt, str::FromStr};

use hmac::{Hmac, KeyInit, Mac};
use rand::rand_core::UnwrapErr;
use rand::rngs::{StdRng, SysRng};
use rand::seq::SliceRandom;
use rand::{RngExt, SeedableRng};
use sha2::{Digest, Sha256};
pub use stream::Stream;

/// The secret from which all of a game's dice follow. It has no `Display`, and its `Debug` is
/// blank, so that it cannot reach a log or a message by accident.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Seed([u8; 32]);

impl Seed {
    pub fn commitment(&self) -> Commitment {
        Commitment(Sha256::digest(self.0).into())
    }

    /// The seed in hex: for the database, and for games that have ended.
    pub fn reveal(&self) -> String {
        hex::encode(self.0)
    }
}

impl fmt::Debug for Seed {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("Seed(..)")
    }
}

#[derive(Debug, thiserror::Error)]
#[error("a seed is 64 hexadecimal digits")]
pub struct NotASeed;

impl FromStr for Seed {
    type Err = NotASeed;

    fn from_str(digits: &str) -> Result<Self, NotASeed> {
        hex::FromHex::from_hex(digits).map(Self).map_err(|_| NotASeed)
    }
}

/// The key of hashes by which a number can be recognised, but not read.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct HashKey(pub Seed);

impl HashKey {
    pub fn hash(&self, number: u64) -> String {
        let keyed =
            Hmac::<Sha256>::new_from_slice(&self.0.0).expect("HMAC takes a key of any length");
        hex::encode(keyed.chain_update(number.to_string()).finalize().into_bytes())
    }
}

/// The hash that binds the host to a seed without showing it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Commitment([u8; 32]);

impl fmt::Display for Commitment {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&hex::encode(self.0))
    }
}

/// Fresh randomness, handed to the pure layers. Every draw is independent of every other, so a
/// game's id and order of seats say nothing about its seed.
#[derive(Clone, Copy)]
pub struct Entropy(fn() -> [u8; 32]);

impl Entropy {
    pub const SYSTEM: Self = Self(|| UnwrapErr(SysRng).random());

    #[cfg(test)]
    pub const FIXED: Self = Self(|| [7; 32]);

    #[cfg(test)]
    pub const fn drawn_from(source: fn() -> [u8; 32]) -> Self {
        Self(source)
    }

    pub fn seed(self) -> Seed {
        Seed(self.0())
    }

    pub fn number(self) -> u64 {
        StdRng::from_seed(self.0()).random()
    }

    /// `N` characters, each a digit or a lower-case letter.
    pub fn label<const N: usize>(self) -> [u8; N] {
        const ALPHABET: &[u8] = b"0123456789abcdefghijklmnopqrstuvwxyz";
        let mut random = StdRng::from_seed(self.0());
        std::array::from_fn(|_| ALPHABET[random.random_range(0..ALPHABET.len())])
    }

    pub fn draw_lots<T>(self, items: &mut [T]) {
        items.shuffle(&mut StdRng::from_seed(self.0()));
    }
}

#[cfg(test)]
pub mod tests {
    use super::*;

    /// The bytes 0 to 31.
    pub fn counting_seed() -> Seed {
        Seed(std::array::from_fn(|index| index as u8))
    }

    #[test]
    fn the_commitment_is_the_hash_of_the_seeds_bytes() {
        assert_eq!(
            counting_seed().commitment().to_string(),
            "630dcd2966c4336691125448bbb25b4ff412a49c732db2c8abc1b8581bd710dd"
        );
    }

    #[test]
    fn a_seed_shows_only_when_revealed() {
        let seed = Entropy::SYSTEM.seed();
        assert_eq!(seed.reveal().parse::<Seed>().unwrap(), seed);
        assert_eq!(format!("{seed:?}"), "Seed(..)");
        assert!("00ff".parse::<Seed>().is_err());
    }
}
