//! Names on a party's boards, where there is room for few, and each must stay on its line.

use std::cmp::Reverse;

use crate::game::party::PartyGame;
use crate::game::{Name, Player};
use crate::view::language::{Words, say};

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
            Some((seat, Player { id: player.id, name: shortened(&player.name) }))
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

fn shortened(name: &Name) -> Name {
    match name.as_str().chars().count() > LONGEST_NAME {
        true => {
            Name::new(&String::from_iter(name.as_str().chars().take(LONGEST_NAME - 1).chain(['…'])))
        }
        false => name.clone(),
    }
}

/// "Ann, Bo and 17 more", for some entries out of `all`.
pub fn some_of(words: Words, entries: impl IntoIterator<Item = String>, all: usize) -> String {
    let mut entries = Vec::from_iter(entries);
    let count = all - entries.len();
    entries.extend((count > 0).then(|| say!(words, "party-others", count)));
    words.list(entries)
}

/// Every seat, with the highest score first.
pub fn by_score(scores: &[u32]) -> Vec<usize> {
    let mut seats = Vec::from_iter(0..scores.len());
    seats.sort_by_key(|&seat| Reverse(scores[seat]));
    seats
}
