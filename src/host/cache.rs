//! Each player's live games, so that a move needs no read. The database stays the truth.

use dashmap::DashMap;

use crate::game::{Game, Kind, Outcome, Place, PlayerId, Request, SlotKey};

/// Tables are left out: other players change them.
#[derive(Default)]
pub(super) struct Cache(DashMap<SlotKey, Box<Entry>>);

struct Entry {
    game: Game,
    idle: bool,
}

impl Cache {
    /// A clone, so that no guard outlives the call.
    pub fn get(&self, slot: SlotKey) -> Option<Game> {
        self.0.get(&slot).map(|entry| entry.game.clone())
    }

    /// Follows an outcome that has been committed.
    pub fn remember(&self, request: &Request, outcome: &Outcome) {
        let (kind, game) = match outcome {
            Outcome::Pig { game, .. } if game.kind() == Kind::Pig => {
                (Kind::Pig, Game::Pig(game.clone()))
            }
            Outcome::Sitting { sitting, .. } => (Kind::Dice, Game::Sitting(sitting.clone())),
            Outcome::Forgotten => return self.0.retain(|slot, _| slot.player != request.player.id),
            _ => return,
        };
        let slot = SlotKey { place: game.header().place, ..request.slot(kind) };
        if game.is_over() {
            self.0.remove(&slot);
        } else {
            self.0.insert(slot, Box::new(Entry { game, idle: false }));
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
