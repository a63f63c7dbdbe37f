//! What changing an invitation has to store.

use super::{Event, Invitation, Outcome};
use crate::features::Write;
use crate::kit::{Decision, Game, Kind, PlayerId, saved};

impl Invitation {
    pub fn close(self, event: Event) -> Decision {
        let mut writes = vec![saved::Write::Remove(self.header.version()).into()];
        writes.extend(self.seated().map(|player| self.release(player.id)));
        Decision::new(writes, Outcome::new(self, event))
    }

    /// A host who leaves hands the table to whoever joined first.
    pub fn without(mut self, leaver: PlayerId) -> Decision {
        if self.guests.is_empty() {
            return self.close(Event::Withdrawn);
        }
        if self.host.id == leaver {
            self.host = self.guests.remove(0);
        }
        self.guests.retain(|guest| guest.id != leaver);
        let writes = vec![self.release(leaver)];
        self.reseat(writes)
    }

    pub fn reseat(mut self, writes: Vec<Write>) -> Decision {
        self.header.revision += 1;
        let writes = with_new_seats(Game::Invitation(self.clone()), writes);
        Decision::new(writes, Outcome::new(self, Event::SeatsChanged))
    }

    pub fn claim(&self, player: PlayerId) -> Write {
        let slot = self.header.slot(player, Kind::Table);
        saved::Write::Claim { slot, game: self.header.id, promised: None }.into()
    }

    fn release(&self, player: PlayerId) -> Write {
        let slot = self.header.slot(player, Kind::Table);
        saved::Write::Release { slot, last: None, next_seed: None }.into()
    }
}

pub fn with_new_seats(game: Game, writes: Vec<Write>) -> Vec<Write> {
    let seats = [saved::Write::Update(game.clone()), saved::Write::Reseat(game)];
    seats.into_iter().map(Write::from).chain(writes).collect()
}
