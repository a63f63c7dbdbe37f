//! **Play again** under a table's result, which leads all of its players to one game.

use super::{Refusal, Response, Write, close_if_lapsed, seating};
use crate::features::Outcome;
use crate::features::pig::{PigGame, Seat};
use crate::kit::{Context, Decided, Decision, Game, GameId, answer, refuse, saved};

/// The first press invites, and the next ones accept or join.
pub fn rematch(cx: Context, table: &PigGame, own: Seat) -> Decided {
    let (asker, now) = (cx.request.player.id, cx.request.at);
    let latest = *cx.facts.table.rematch.get(table.header.id)?;
    match close_if_lapsed(cx, latest.map_or(Ok(None), |id| cx.game(id))?)? {
        Some(Game::Invitation(open))
            if open.host.id == asker && open.header.is_double_click(now) =>
        {
            answer(Outcome::DoubleClick)
        }
        Some(Game::Invitation(open)) => {
            let response =
                if open.challenged.is_some() { Response::Accept } else { Response::Join };
            name_earlier_players(cx, seating::respond(cx, response, open.clone())?)
        }
        Some(Game::Pig(next)) if !next.pig.is_game_over() => match next.seat_of(asker) {
            Some(_) if next.header.is_double_click(now) => answer(Outcome::DoubleClick),
            Some(seat) if !next.has_quit(seat) => refuse(Refusal::PlayingAtTable(None)),
            _ => refuse(Refusal::AlreadyStarted),
        },
        _ => invite(cx, table, own, latest),
    }
}

/// Challenges the other of two. After a larger table, it opens one that names the same people.
fn invite(cx: Context, table: &PigGame, own: Seat, before: Option<GameId>) -> Decided {
    let (of, is_duel) = (table.header.id, table.pig.seats() == 2);
    let other = if is_duel { table.player(Seat(1 - own.0)) } else { None };
    let mut decision = seating::open(cx, other, table.header.pace, (!is_duel).then_some(of))?;
    if let Outcome::Table(opened) = &decision.outcome {
        let next = opened.invitation.header.id;
        // Their name is copied from the table, so they must not have been forgotten meanwhile.
        let is_known = other.map(|other| saved::Write::RequireSeated(of, other.id).into());
        let conditions = [Write::Rematch { of, before, next }.into()].into_iter().chain(is_known);
        decision.writes.splice(..0, conditions);
    }
    name_earlier_players(cx, decision)
}

/// They are looked up each time, so that someone who has been forgotten is named no more.
pub fn name_earlier_players(cx: Context, mut decision: Decision) -> Decided {
    if let Outcome::Table(outcome) = &mut decision.outcome
        && let Some(id) = outcome.invitation.rematch_of
        && let Some(Game::Pig(earlier)) = cx.game(id)?
    {
        outcome.earlier_players = earlier.people().cloned().collect();
    }
    Ok(decision)
}
