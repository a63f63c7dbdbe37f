//! Names on a party's boards, where there is room for few, and each must stay on its line.

use std::cmp::Reverse;

use crate::features::party::PartyGame;
use crate::kit::Player;
use crate::kit::view::{Words, say};

const LONGEST_NAME: usize = 14;

/// The seats that one screen names, so that it can tell apart those that look alike.
pub struct People {
    words: Words,
    shown: Vec<(usize, Player)>,
}

impl People {
    pub fn new(words: Words, game: &PartyGame, seats: impl IntoIterator<Item = usize>) -> Self {
        let named = |seat: usize| {
            let player = game.guests[seat].player.as_ref()?;
            Some((seat, Player { id: player.id, name: player.name.shortened(LONGEST_NAME) }))
        };
        Self { words, shown: seats.into_iter().filter_map(named).collect() }
    }

    pub fn name(&self, seat: usize) -> String {
        match self.shown.iter().find(|(known, _)| *known == seat) {
            Some((_, player)) => self.words.name_among(player, self.shown.iter().map(|it| &it.1)),
            None => say!(self.words, "pig-forgotten-player"),
        }
    }
}

/// Every seat, with the highest score first.
pub fn by_score(scores: &[u32]) -> Vec<usize> {
    let mut seats = Vec::from_iter(0..scores.len());
    seats.sort_by_key(|&seat| Reverse(scores[seat]));
    seats
}
