//! Whom a challenge may ping, so that nobody pesters one person or a whole server.

use std::collections::HashSet;
use std::time::Duration;

use crate::kit::{Context, Moment, Pending, Place, PlayerId};

const REMEMBERED_FOR: Duration = Duration::from_mins(15);
const MOST_PEOPLE: usize = 3;

/// The latest time that a player's challenge pinged this person in this place.
#[derive(Clone, Copy, Debug)]
pub struct Ping {
    pub to: PlayerId,
    pub place: Place,
    pub at: Moment,
    /// Then it was no pestering, and a rematch may ping them again.
    pub was_accepted: bool,
}

/// The ping that the asker's challenge comes with, if it may have one.
pub fn allowed(cx: Context, to: PlayerId) -> Result<Option<Ping>, Pending> {
    let (place, at) = (cx.request.place, cx.request.at);
    let all = cx.facts.table.pings_from.get(cx.request.player.id)?.iter();
    let mut recent = all.filter(|ping| at.since(ping.at) < REMEMBERED_FOR);
    let people: HashSet<_> = recent.clone().map(|ping| ping.to).chain([to]).collect();
    let repeats = recent.any(|ping| (ping.to, ping.place) == (to, place) && !ping.was_accepted);
    let ping = Ping { to, place, at, was_accepted: false };
    Ok((people.len() <= MOST_PEOPLE && !repeats).then_some(ping))
}
