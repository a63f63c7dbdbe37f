//! A table that has not started, and what changing it has to store.

use std::time::Duration;

use super::{Event, Outcome};
use crate::game::{Decision, Game, GameId, Header, Kind, Moment, Player, PlayerId, Write, saved};

/// How long an invitation stands, and how long a challenged player is spared a second ping.
pub(super) const STANDS_FOR: Duration = Duration::from_mins(15);

/// How long only the host may start an open table, so that friends have time to join.
const HOST_STARTS_FOR: Duration = Duration::from_mins(2);

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Invitation {
    /// Its `moved_at` is when it was opened.
    pub header: Header,
    pub host: Player,
    /// Those who have joined an open table.
    pub guests: Vec<Player>,
    /// The one challenged to a duel, who holds no seat until they accept.
    pub challenged: Option<Player>,
    /// The finished table whose players an open one names. They hold no seat for that.
    pub rematch_of: Option<GameId>,
}

impl Invitation {
    pub fn seated(&self) -> impl Iterator<Item = &Player> {
        std::iter::once(&self.host).chain(&self.guests)
    }

    pub fn lapses_at(&self) -> Moment {
        self.header.moved_at.plus(STANDS_FOR)
    }

    /// From when anyone seated may start it.
    pub fn anyone_starts_from(&self) -> Moment {
        self.header.moved_at.plus(HOST_STARTS_FOR)
    }

    pub(super) fn close(self, event: Event) -> Decision {
        let mut writes = vec![saved::Write::Remove(self.header.version()).into()];
        writes.extend(self.seated().map(|player| self.release(player.id)));
        Decision::new(writes, Outcome::new(self, event))
    }

    /// A host who leaves hands the table to whoever joined first.
    pub(super) fn without(mut self, leaver: PlayerId) -> Decision {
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

    pub(super) fn reseat(mut self, writes: Vec<Write>) -> Decision {
        self.header.revision += 1;
        let writes = with_new_seats(Game::Invitation(self.clone()), writes);
        Decision::new(writes, Outcome::new(self, Event::SeatsChanged))
    }

    pub(super) fn claim(&self, player: PlayerId) -> Write {
        let slot = self.header.slot(player, Kind::Table);
        saved::Write::Claim { slot, game: self.header.id, promised: None }.into()
    }

    fn release(&self, player: PlayerId) -> Write {
        let slot = self.header.slot(player, Kind::Table);
        saved::Write::Release { slot, last: None, next_seed: None }.into()
    }
}

pub(super) fn with_new_seats(game: Game, writes: Vec<Write>) -> Vec<Write> {
    let seats = [saved::Write::Update(game.clone()), saved::Write::Reseat(game)];
    seats.into_iter().map(Write::from).chain(writes).collect()
}
