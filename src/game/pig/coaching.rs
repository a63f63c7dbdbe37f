//! Hints and reviews.

use super::{Outcome, PigGame, Refusal};
use crate::coach;
use crate::game::decision::{answer, refuse};
use crate::game::{Context, Decided, Decision, Kind, saved};
use crate::solver::Level;

pub fn hint(cx: Context, game: &PigGame) -> Decided {
    match (coached_level(cx, game), coach::hint(cx.solver, &game.pig)) {
        (Ok(level), Some((at, odds))) => {
            let count = saved::Write::CountHint(game.header.version());
            Ok(Decision::new(vec![count.into()], Outcome::Hint { at, odds, level }))
        }
        (Ok(_), None) => refuse(Refusal::AlreadyOver),
        (Err(refusal), _) => refuse(refusal),
    }
}

pub fn review(cx: Context, game: &PigGame) -> Decided {
    let review = coached_level(cx, game)
        .and_then(|_| coach::review(cx.solver, &game.pig).ok_or(Refusal::NothingToReview));
    review.map_or_else(refuse, |review| answer(Outcome::Review { game: game.clone(), review }))
}

fn coached_level(cx: Context, game: &PigGame) -> Result<Level, Refusal> {
    game.seat_of(cx.request.player.id).ok_or(Refusal::NotYours(Kind::Solo))?;
    game.solo_level().ok_or(Refusal::NoCoachAtTable)
}
