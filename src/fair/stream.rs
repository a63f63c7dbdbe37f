//! The dice of one game: HMAC-SHA256 of a counter, read byte by byte.

use hmac::{Hmac, KeyInit, Mac};
use sha2::Sha256;

use super::Seed;
use crate::rules::{Dice, pig, three_dice};

const BLOCK: u64 = 32;
const BYTES_PER_ROUND: u64 = 6;
/// The largest multiple of six that fits a byte. Taking the bytes from here up would favour 1-4.
const UNBIASED: u8 = 252;

pub struct Stream {
    salted: Hmac<Sha256>,
    position: u64,
    block: Option<(u64, [u8; BLOCK as usize])>,
}

impl Stream {
    pub fn new(seed: &Seed, salt: &str) -> Self {
        let keyed = Hmac::new_from_slice(&seed.0).expect("HMAC takes a key of any length");
        Self { salted: keyed.chain_update(salt).chain_update(":"), position: 0, block: None }
    }

    /// Moves past the dice that a Pig game has already rolled.
    pub fn after_pig_rolls(mut self, rolls: usize) -> Self {
        for _ in 0..rolls {
            let _: pig::Face = self.roll();
        }
        self
    }

    /// Moves past the rounds of a sitting. No byte is skipped there, so nothing is replayed.
    pub fn after_rounds(mut self, rounds: u64) -> Self {
        self.position += rounds * BYTES_PER_ROUND;
        self
    }

    fn next_byte(&mut self) -> u8 {
        let (index, offset) = (self.position / BLOCK, self.position % BLOCK);
        self.position += 1;
        self.block.take_if(|(loaded, _)| *loaded != index);
        let (_, block) = self.block.get_or_insert_with(|| {
            let digest = self.salted.clone().chain_update(index.to_string()).finalize();
            (index, digest.into_bytes().into())
        });
        block[offset as usize]
    }
}

impl Dice<pig::Face> for Stream {
    fn roll(&mut self) -> pig::Face {
        loop {
            let byte = self.next_byte();
            if byte < UNBIASED {
                return pig::Face::ALL[usize::from(byte % 6)];
            }
        }
    }
}

impl Dice<three_dice::Face> for Stream {
    fn roll(&mut self) -> three_dice::Face {
        three_dice::Face::ALL[usize::from(self.next_byte() % 4)]
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::fair::tests::counting_seed;

    fn stream() -> Stream {
        Stream::new(&counting_seed(), "pig")
    }

    fn take<F>(mut stream: Stream, count: usize) -> Vec<F>
    where
        Stream: Dice<F>,
    {
        (0..count).map(|_| stream.roll()).collect()
    }

    #[test]
    fn matches_the_test_vector() {
        let pig: Vec<_> = take(stream(), 12).into_iter().map(pig::Face::pips).collect();
        assert_eq!(pig, [4, 2, 3, 3, 1, 4, 1, 5, 3, 3, 5, 2]);
        let dice: Vec<_> = take(stream(), 12).into_iter().map(three_dice::Face::pips).collect();
        assert_eq!(dice, [3, 7, 5, 5, 5, 7, 2, 2, 2, 2, 5, 5]);
    }

    #[test]
    fn resumes_where_it_left_off_across_blocks() {
        let pig: Vec<pig::Face> = take(stream(), 100);
        assert_eq!(take::<pig::Face>(stream().after_pig_rolls(45), 55), pig[45..]);
        let dice: Vec<three_dice::Face> = take(stream(), 100);
        assert_eq!(take::<three_dice::Face>(stream().after_rounds(10), 40), dice[60..]);
    }
}
