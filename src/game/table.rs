//! The clocks of a table. Nothing sets a timer: they are read when a player is heard from.

use std::time::Duration;

use super::{Context, Decision, Game, Moment, PigEvent, PigGame, Player};
use super::{InvitationEvent, Kind, invitation, pig_play};
use crate::rules::pig::Action;

const SKIP_AFTER: Duration = Duration::from_mins(2);
const LAPSE_AFTER: Duration = Duration::from_hours(1);

/// From when the others may skip the mover.
pub fn skip_from(game: &PigGame) -> Moment {
    game.header.moved_at.plus(SKIP_AFTER)
}

/// Ends a table or an invitation whose time has run out.
pub fn expire(cx: Context, game: &Game) -> Option<Decision> {
    let now = cx.request.at;
    match game {
        Game::Invitation(open) if now >= invitation::lapses_at(open) => {
            Some(invitation::close(open.clone(), InvitationEvent::Lapsed))
        }
        Game::Pig(table)
            if table.kind() == Kind::Table && now.since(table.header.moved_at) >= LAPSE_AFTER =>
        {
            pig_play::advance(cx, table.clone(), Action::Lapse, PigEvent::Stale).ok()
        }
        _ => None,
    }
}

/// Whom a rematch challenges: the other of two. With nobody to name, it is an open table.
pub fn rematch(table: &PigGame, own_seat: usize) -> Option<Player> {
    match &table.seats[..] {
        pair @ [_, _] => pair[1 - own_seat].player().cloned(),
        _ => None,
    }
}
