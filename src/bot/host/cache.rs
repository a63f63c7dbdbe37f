//! What is in each player's slots, so that a move needs no read. The database stays the truth:
//! whatever is taken from here is checked by the commit that follows.

use dashmap::DashMap;

use crate::features::Write;
use crate::kit::saved::{self, PackedGame};
use crate::kit::{Game, Kind, Request, SlotKey};

/// Games that other players can change are left out.
#[derive(Default)]
pub(super) struct Cache(DashMap<SlotKey, Entry>);

struct Entry {
    /// `None` for a slot that is free.
    game: Option<Box<PackedGame>>,
    idle: bool,
}

impl Cache {
    /// Supplies the wanted facts that it can, and gives the checks that would prove them right.
    pub fn supply(&self, request: &Request, facts: &mut saved::Facts) -> Vec<saved::Write> {
        let mut checks = Vec::new();
        let mut copy = |slot, wanted: &dyn Fn(Option<&PackedGame>) -> bool| {
            let entry = self.0.get(&slot).filter(|entry| wanted(entry.game.as_deref()))?;
            let game = match &entry.game {
                Some(packed) => Some(packed.unpack()?),
                None => None,
            };
            checks.push(match &game {
                Some(game) => saved::Write::RequireUnchanged(game.header().version()),
                None => saved::Write::RequireFree(slot),
            });
            Some(game)
        };
        facts.running.supply(|slot| copy(slot, &|_| true));
        facts.game.supply(|id| {
            let is_named = |game: Option<&PackedGame>| game.is_some_and(|game| game.id() == id);
            Kind::ALL.into_iter().find_map(|kind| copy(request.slot(kind), &is_named))
        });
        checks
    }

    /// Follows a change that has been committed, and the facts that it was decided on.
    pub fn follow(&self, request: &Request, facts: &saved::Facts, writes: Vec<Write>) {
        for (slot, _) in facts.running.known().iter().filter(|(_, game)| game.is_none()) {
            self.0.insert(*slot, Entry { game: None, idle: false });
        }
        for write in writes {
            let Write::Saved(write) = write else { continue };
            match write {
                saved::Write::Create(game) | saved::Write::Update(game) => self.keep(game),
                saved::Write::Claim { slot, .. } | saved::Write::Release { slot, .. } => {
                    self.0.remove(&slot);
                }
                saved::Write::CountHint(_) => self.drop_slots_of(request),
                saved::Write::Forget(player) => self.0.retain(|slot, _| slot.player != player),
                _ => {}
            }
        }
    }

    fn keep(&self, game: Game) {
        let Some(slot) = game.sole_slot() else { return };
        match PackedGame::new(game) {
            Some(packed) => {
                drop(self.0.insert(slot, Entry { game: Some(packed.into()), idle: false }))
            }
            None => drop(self.0.remove(&slot)),
        }
    }

    pub fn drop_slots_of(&self, request: &Request) {
        for kind in Kind::ALL {
            self.0.remove(&request.slot(kind));
        }
    }

    /// Drops what has not changed since the last sweep.
    pub fn sweep(&self) {
        self.0.retain(|_, entry| !std::mem::replace(&mut entry.idle, true));
        self.0.shrink_to_fit();
    }

    #[cfg(test)]
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }
}

/// Puts the checks before the writes. An update checks its game's revision by itself.
pub(super) fn with_checks(mut checks: Vec<saved::Write>, writes: Vec<Write>) -> Vec<Write> {
    for write in &writes {
        if let Write::Saved(saved::Write::Update(game)) = write {
            let id = game.header().id;
            checks.retain(
                |check| !matches!(check, saved::Write::RequireUnchanged(of) if of.game == id),
            );
        }
    }
    checks.into_iter().map(Write::from).chain(writes).collect()
}
