//! Tables and invitations whose time has run out. Nothing sets a timer: the clock is read when a
//! player is heard from.

use super::Event;
use crate::features::pig::play::{Played, advance};
use crate::features::pig::{self, PigGame};
use crate::kit::{Context, Decision, Game, Kind, Pending};
use crate::rules::pig::Action;

/// The end of a table or an invitation, if it is due.
pub fn lapse(cx: Context, game: Option<&Game>) -> Result<Option<Decision>, Pending> {
    Ok(match game {
        Some(Game::Invitation(open)) if cx.request.at >= open.lapses_at() => {
            Some(open.clone().close(Event::Lapsed))
        }
        Some(Game::Pig(table)) => lapsed_game(cx, table)?.map(|it| it.shown_as(pig::Event::Stale)),
        _ => None,
    })
}

pub fn lapsed_game(cx: Context, game: &PigGame) -> Result<Option<Played>, Pending> {
    let idle = cx.request.at.since(game.header.moved_at);
    let is_due = game.is_table() && idle >= game.header.pace.table_lapses_after();
    Ok(if is_due { advance(cx, game, Action::Lapse, None)?.ok() } else { None })
}

/// Passes a game on, unless its end has to be stored first.
pub fn close_if_lapsed<'g>(
    cx: Context,
    game: Option<&'g Game>,
) -> Result<Option<&'g Game>, Pending> {
    match lapse(cx, game)? {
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
