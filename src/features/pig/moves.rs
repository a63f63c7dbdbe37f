//! Who may make which move, and when.

use super::play::advance;
use super::{Event, Move, Outcome, PigGame, Refusal, Seat, ending};
use crate::features;
use crate::kit::{Context, Decided, answer, refuse};
use crate::rules::pig::Action;

/// A player's roll, hold or skip. `revision` is the one that the pressed button showed.
pub fn human_move(cx: Context, game: &PigGame, chosen: Move, revision: Option<u64>) -> Decided {
    let Some(seat) = game.seat_of(cx.request.player.id) else {
        return refuse(Refusal::NotYours(game.kind()));
    };
    let current = revision.is_none_or(|shown| shown == game.header.revision);
    let Some(mover) = game.mover().filter(|_| current) else { return stale(cx, game, seat) };
    let action = match chosen {
        _ if game.has_quit(seat) => Err(Refusal::NoLongerPlaying),
        Move::Skip if seat == mover => Err(Refusal::SkipSelf),
        Move::Skip if cx.request.at < game.skip_from() => {
            Err(Refusal::SkipTooEarly { from: game.skip_from() })
        }
        Move::Skip => Ok(Action::Skip),
        _ if seat != mover => Err(Refusal::NotYourTurn {
            mover: game.player(mover).cloned(),
            people: game.people().cloned().collect(),
            at: game.header.version(),
        }),
        Move::Roll | Move::RollTo(_) => Ok(Action::Roll),
        Move::Hold => Ok(Action::Hold),
    };
    let goal = if let Move::RollTo(goal) = chosen { Some(goal) } else { None };
    let played = match action {
        Ok(action) => advance(cx, game, action, goal)?,
        Err(refusal) => Err(refusal),
    };
    played.map_or_else(refuse, |it| Ok(it.shown_as(Event::Moved { before: game.clone().into() })))
}

pub fn give_up(cx: Context, game: &PigGame) -> Decided {
    let Some(seat) = game.seat_of(cx.request.player.id) else {
        return refuse(Refusal::NotYours(game.kind()));
    };
    match advance(cx, game, Action::Quit(seat.0), None)? {
        Ok(played) => Ok(played.shown_as(Event::GaveUp)),
        Err(_) if is_double_click(cx, game, seat) => answer(features::Outcome::DoubleClick),
        Err(refusal) => refuse(refusal),
    }
}

/// The answer to a seated player's old button. A finished game shows the next commitment again.
pub fn stale(cx: Context, game: &PigGame, seat: Seat) -> Decided {
    if is_double_click(cx, game, seat) {
        return answer(features::Outcome::DoubleClick);
    }
    let ending = ending::again(cx, game)?;
    answer(Outcome::Board { game: game.clone(), event: Event::Stale, ending })
}

fn is_double_click(cx: Context, game: &PigGame, seat: Seat) -> bool {
    game.last_mover == Some(seat) && game.header.is_double_click(cx.request.at)
}
