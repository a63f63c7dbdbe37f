//! Who may make which move, and when.

use super::news::with_news;
use super::play::{advance, advance_to};
use super::{Ending, Event, Move, Outcome, PigGame, Refusal, Seat};
use crate::game::decision::{answer, refuse};
use crate::game::{self, Context, Decided};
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
    let event = Event::Moved { before: Box::new(game.clone()) };
    let goal = if let Move::RollTo(goal) = chosen { Some(goal) } else { None };
    action
        .and_then(|action| advance_to(cx, game, action, goal, event))
        .map_or_else(refuse, |decision| with_news(cx, decision))
}

pub fn give_up(cx: Context, game: &PigGame) -> Decided {
    let Some(seat) = game.seat_of(cx.request.player.id) else {
        return refuse(Refusal::NotYours(game.kind()));
    };
    match advance(cx, game, Action::Quit(seat.0), Event::GaveUp) {
        Err(_) if is_double_click(cx, game, seat) => answer(game::Outcome::DoubleClick),
        advanced => advanced.map_or_else(refuse, |decision| with_news(cx, decision)),
    }
}

/// The answer to a seated player's old button. A finished game shows the next commitment again.
pub fn stale(cx: Context, game: &PigGame, seat: Seat) -> Decided {
    if is_double_click(cx, game, seat) {
        return answer(game::Outcome::DoubleClick);
    }
    let next_seed = if game.pig.is_game_over() { cx.slot(game.kind())?.next_seed } else { None };
    let ending = Ending { next: next_seed.map(|seed| seed.commitment()), ..Ending::default() };
    answer(Outcome::Board { game: game.clone(), event: Event::Stale, ending })
}

fn is_double_click(cx: Context, game: &PigGame, seat: Seat) -> bool {
    game.last_mover == Some(seat) && game.header.is_double_click(cx.request.at)
}
