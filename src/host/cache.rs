//! Each player's live games, so that a move needs no read. The database stays the truth.

use dashmap::DashMap;

use crate::game::notation::{decode_turns, encode_turns};
use crate::game::{Game, Kind, Outcome, Place, PlayerId, Request, SlotKey};
use crate::rules::pig::Pig;

/// Tables are left out: other players change them.
#[derive(Default)]
pub(super) struct Cache(DashMap<SlotKey, Box<Entry>>);

struct Entry {
    /// A game of Pig is kept as it began, and its turns beside it in a tenth of the room.
    game: Game,
    turns: Box<str>,
    idle: bool,
}

impl Entry {
    fn pack(mut game: Game) -> Option<Self> {
        let mut turns = String::new();
        if let Game::Pig(game) = &mut game {
            turns = encode_turns(&game.pig);
            game.pig = Pig::new(game.seats.len()).ok()?;
        }
        Some(Self { game, turns: turns.into(), idle: false })
    }

    fn unpack(&self) -> Option<Game> {
        let mut game = self.game.clone();
        if let Game::Pig(game) = &mut game {
            game.pig = decode_turns(game.seats.len(), &self.turns)?;
        }
        Some(game)
    }
}

impl Cache {
    /// A copy, so that no guard outlives the call.
    pub fn get(&self, slot: SlotKey) -> Option<Game> {
        self.0.get(&slot)?.unpack()
    }

    /// Follows an outcome that has been committed.
    pub fn remember(&self, request: &Request, outcome: &Outcome) {
        let game = match outcome {
            Outcome::Pig { game, .. } if game.kind() == Kind::Pig => Game::Pig(game.clone()),
            Outcome::Sitting { sitting, .. } => Game::Sitting(sitting.clone()),
            Outcome::Forgotten(_) => {
                return self.0.retain(|slot, _| slot.player != request.player.id);
            }
            _ => return,
        };
        let slot = SlotKey { place: game.header().place, ..request.slot(game.kind()) };
        match Some(game).filter(|game| !game.is_over()).and_then(Entry::pack) {
            Some(entry) => drop(self.0.insert(slot, Box::new(entry))),
            None => drop(self.0.remove(&slot)),
        }
    }

    pub fn drop_games(&self, place: Place, player: PlayerId) {
        for kind in [Kind::Pig, Kind::Dice] {
            self.0.remove(&SlotKey { player, place, kind });
        }
    }

    /// Drops what has not changed since the last sweep.
    pub fn sweep(&self) {
        self.0.retain(|_, entry| !std::mem::replace(&mut entry.idle, true));
        self.0.shrink_to_fit();
    }
}
