//! Posting, once, what only its player has seen: a game's result, or a card of the daily five.

pub mod buttons;
pub mod store;
pub mod view;

use crate::features::daily::{self, Attempt, Card};
use crate::features::pig::{Ending, PigGame, ending};
use crate::kit::saved::Sitting;
use crate::kit::{
    Channel, Context, Decided, Decision, Game, GameId, Lookup, Manner, Moment, Readers, refuse,
};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Ask {
    Result(GameId),
    Card(Attempt),
}

impl Ask {
    pub fn manner(&self) -> Manner {
        Manner::for_readers(Readers::Everyone)
    }
}

#[derive(Clone, Debug)]
pub enum Outcome {
    Pig(Box<PigGame>, Ending),
    Sitting(Box<Sitting>),
    Card(Card),
}

#[derive(Clone, Debug)]
pub enum Refusal {
    /// It was deleted, is someone else's, or is not over.
    NoResult,
    AlreadyShared(Ask),
    RepliesArePrivate(Ask),
}

/// Notes that something was shared, if it has not been.
#[derive(Clone, Debug)]
pub struct Write(pub Ask, pub Channel, pub Moment);

#[derive(Default)]
pub struct Facts {
    /// A result is shared once, and a card once in each channel.
    pub is_shared: Lookup<(Ask, Channel), bool>,
}

pub fn decide(cx: Context, &ask: &Ask) -> Decided {
    let (request, is_shared) =
        (cx.request, cx.facts.share.is_shared.get((ask, cx.request.channel)));
    let is_own = |game: &Game| game.sole_slot().is_some_and(|it| it.player == request.player.id);
    let outcome = match ask {
        Ask::Result(id) => match cx.game(id)?.filter(|game| game.is_over() && is_own(game)) {
            Some(Game::Pig(game)) => Outcome::Pig(game.clone().into(), ending::shared(cx, game)?),
            Some(Game::Sitting(sitting)) => Outcome::Sitting(sitting.clone().into()),
            _ => return refuse(Refusal::NoResult),
        },
        Ask::Card(attempt) => match daily::finished_card(cx, attempt)? {
            Ok(card) => Outcome::Card(card),
            Err(refusal) => return refuse(refusal),
        },
    };
    match *is_shared? {
        true => refuse(Refusal::AlreadyShared(ask)),
        false if request.replies_private => refuse(Refusal::RepliesArePrivate(ask)),
        false => Ok(Decision::new(vec![Write(ask, request.channel, request.at).into()], outcome)),
    }
}
