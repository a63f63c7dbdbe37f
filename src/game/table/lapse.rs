//! Tables and invitations whose time has run out. Nothing sets a timer: the clock is read when a
//! player is heard from.

use std::time::Duration;

use super::Event;
use crate::game::pig::play::advance;
use crate::game::pig::{self, PigGame};
use crate::game::{Context, Decision, Game, Kind, Outcome, Pending, Write};
use crate::rules::pig::Action;

const LAPSE_AFTER: Duration = Duration::from_hours(1);

/// The end of a table or an invitation, if it is due.
pub(super) fn lapse(cx: Context, game: &Game) -> Option<Decision> {
    let now = cx.request.at;
    match game {
        Game::Invitation(open) if now >= open.lapses_at() => {
            Some(open.clone().close(Event::Lapsed))
        }
        Game::Pig(table) if table.is_table() && now.since(table.header.moved_at) >= LAPSE_AFTER => {
            advance(cx, table, Action::Lapse, pig::Event::Stale).ok()
        }
        _ => None,
    }
}

/// What ends a table that has lapsed, and the table as it then is.
pub fn lapsed_game(cx: Context, table: &PigGame) -> Option<(Vec<Write>, PigGame)> {
    match lapse(cx, &Game::Pig(table.clone()))? {
        Decision { writes, outcome: Outcome::Pig(pig::Outcome::Board { game, .. }) } => {
            Some((writes, game))
        }
        _ => None,
    }
}

/// Passes a game on, unless its end has to be stored first.
pub fn close_if_lapsed<'g>(
    cx: Context,
    game: Option<&'g Game>,
) -> Result<Option<&'g Game>, Pending> {
    match game.and_then(|game| lapse(cx, game)) {
        Some(lapse) => Err(Pending::Store(lapse.writes)),
        None => Ok(game),
    }
}

/// The table or invitation at which the asker sits.
pub fn seat_of_asker(cx: Context<'_>) -> Result<Option<&Game>, Pending> {
    close_if_lapsed(cx, cx.running(Kind::Table)?)
}

/// For a request that does not need the asker's table, but is a chance to see that it has lapsed.
pub fn notice_lapse(cx: Context) -> Result<(), Pending> {
    seat_of_asker(cx).map(drop)
}
