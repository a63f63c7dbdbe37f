//! Posting the result of a game that only its player saw.

use super::decision::{answer, refuse};
use super::header::DOUBLE_CLICK;
use super::{Context, Decided, Decision, Game, GameId, Lookup, Moment};

#[derive(Clone, Debug)]
pub struct Ask(pub GameId);

#[derive(Clone, Debug)]
pub struct Outcome(pub Box<Game>);

#[derive(Clone, Debug)]
pub enum Refusal {
    /// It was deleted, is someone else's, or is not over.
    NoResult,
    AlreadyShared,
    RepliesArePrivate,
}

/// Notes when a game was shared, if it has not been.
#[derive(Clone, Debug)]
pub struct Write(pub GameId, pub Moment);

#[derive(Default)]
pub struct Facts {
    pub shared_at: Lookup<GameId, Option<Moment>>,
}

pub(super) fn decide(cx: Context, &Ask(id): &Ask) -> Decided {
    let (game, shared_at, now) = (cx.game(id), cx.facts.share.shared_at.get(id), cx.request.at);
    let is_own = |game: &Game| game.sole_slot().is_some_and(|it| it.player == cx.request.player.id);
    let Some(game) = game?.filter(|game| game.is_over() && is_own(game)) else {
        return refuse(Refusal::NoResult);
    };
    match *shared_at? {
        Some(at) if now.since(at) <= DOUBLE_CLICK => answer(super::Outcome::DoubleClick),
        Some(_) => refuse(Refusal::AlreadyShared),
        None if cx.request.replies_private => refuse(Refusal::RepliesArePrivate),
        None => Ok(Decision::new(vec![Write(id, now).into()], Outcome(game.clone().into()))),
    }
}
