//! Hints and reviews.

use super::{Outcome, PigGame, Refusal};
use crate::coach;
use crate::kit::{Context, Decided, Decision, Game, GameId, Kind, Pending, answer, refuse, saved};

pub fn hint(cx: Context, game: &PigGame) -> Decided {
    if game.seat_of(cx.request.player.id).is_none() {
        return refuse(Refusal::NotYours(Kind::Solo));
    }
    let Some(level) = game.solo_level() else { return refuse(Refusal::NoHintAtTable) };
    let Some((at, odds)) = coach::hint(cx.solver, &game.pig) else {
        return refuse(Refusal::AlreadyOver);
    };
    // Before the first roll there is no choice to be helped with.
    let count = odds.hold.map(|_| saved::Write::CountHint(game.header.version()).into());
    Ok(Decision::new(Vec::from_iter(count), Outcome::Hint { at, odds, level }))
}

pub fn review(cx: Context, game: &PigGame) -> Decided {
    let Some(seat) = game.seat_of(cx.request.player.id) else {
        return refuse(Refusal::NotYours(game.kind()));
    };
    let Some(review) = coach::review_seat(cx.solver, &game.pig, seat.0) else {
        return refuse(Refusal::NothingToReview);
    };
    let costliest = review.costliest_turns(cx.solver);
    answer(Outcome::Review { game: game.clone(), seat, review, costliest })
}

/// The asker's last game against the computer anywhere, or their last table here if that was a
/// duel and came later.
pub fn last_to_review(cx: Context) -> Result<Option<GameId>, Pending> {
    let graded = cx.facts.stats.last_graded_game.get(cx.request.player.id);
    let table = cx.last_game(&[Kind::Table]);
    let solo = graded?.map(|id| cx.game(id)).transpose()?.flatten();
    let games = [table?, solo].into_iter().flatten().filter_map(Game::as_pig);
    let last = games.filter(|game| game.pig.seats() == 2).max_by_key(|game| game.header.moved_at);
    Ok(last.map(|game| game.header.id))
}
