//! A table that has not started.

use std::time::Duration;

use crate::kit::{GameId, Header, Moment, Player};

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
        self.header.moved_at.plus(self.header.pace.invitation_stands_for())
    }

    /// From when anyone seated may start it.
    pub fn anyone_starts_from(&self) -> Moment {
        self.header.moved_at.plus(HOST_STARTS_FOR)
    }
}
