//! All of a run's randomness, the bot's included. A run keeps to one thread.

use std::cell::RefCell;
use std::time::Duration;

use rand::rngs::StdRng;
use rand::{RngExt, SeedableRng};

use crate::fair::Entropy;

thread_local! {
    static RANDOM: RefCell<StdRng> = RefCell::new(StdRng::seed_from_u64(0));
}

pub const ENTROPY: Entropy = Entropy::drawn_from(|| RANDOM.with_borrow_mut(|it| it.random()));

pub fn seed(seed: u64) {
    RANDOM.set(StdRng::seed_from_u64(seed));
}

pub fn below(bound: u64) -> u64 {
    RANDOM.with_borrow_mut(|it| it.random_range(0..bound))
}

pub fn one_in(odds: u64) -> bool {
    below(odds) == 0
}

pub fn between(shortest: Duration, longest: Duration) -> Duration {
    shortest + Duration::from_millis(below((longest - shortest).as_millis() as u64))
}

pub fn seconds(shortest: u64, longest: u64) -> Duration {
    between(Duration::from_secs(shortest), Duration::from_secs(longest))
}

pub fn any_of<T>(items: impl IntoIterator<Item = T>) -> Option<T> {
    let mut items = Vec::from_iter(items);
    (!items.is_empty()).then(|| items.swap_remove(below(items.len() as u64) as usize))
}
