//! The end of a game of Pig, or of one player's part in it, and all that takes it up.

use std::cell::OnceCell;

use super::{Ending, PigGame, Seat, news};
use crate::coach::{self, Accuracy, Review};
use crate::features::stats::{self, Cost, PigTally};
use crate::features::{Write, daily};
use crate::kit::{Context, Pending, saved};

pub struct GameEnd<'a> {
    pub game: &'a PigGame,
    /// The seats that it frees. With none, nothing has ended.
    leavers: Vec<Seat>,
    review: OnceCell<Option<Review>>,
}

impl<'a> GameEnd<'a> {
    pub fn new(game: &'a PigGame, leavers: Vec<Seat>) -> Self {
        Self { game, leavers, review: OnceCell::new() }
    }

    /// Of a game against the computer. It is much work, so look facts up before asking for it.
    pub fn review(&self, cx: Context) -> Option<&Review> {
        self.review.get_or_init(|| coach::review(cx.solver, &self.game.pig)).as_ref()
    }

    pub fn count_result(&self, seat: Seat, tally: &mut PigTally) {
        let winner = self.game.pig.winner();
        if self.leavers.contains(&seat) && (winner.is_some() || self.game.has_quit(seat)) {
            tally.add_result(self.game.solo_level(), winner == Some(seat.0));
        }
    }

    fn accuracy(&self, cx: Context) -> Option<Accuracy> {
        let review = self.game.solo_level().and_then(|_| self.review(cx))?;
        review.has_chosen.then(|| Accuracy::of_game(review.player_cost, self.game.hints))
    }

    /// Adds the grade, the rankings and the freed seats to `writes`, and says what follows the result.
    pub fn settle(&self, cx: Context, writes: &mut Vec<Write>) -> Result<Ending, Pending> {
        let game = self.game;
        // Each is asked before any `?`, so that all their facts are read together.
        let offers_daily = offers_daily(cx, game);
        let skill = stats::skill_before(cx, game);
        let news = news::of(cx, self);
        let (offers_daily, skill, news) = (offers_daily?, skill?, news?);

        let next_seed = (game.pig.is_game_over() && !game.is_table()).then(|| cx.entropy.seed());
        for (seat, player) in game.players().filter(|(seat, _)| self.leavers.contains(seat)) {
            if !game.is_table() {
                let thrown = Cost::of(self.review(cx).map_or(0.0, |review| review.player_cost));
                writes.push(stats::Write::Grade(game.header.id, player.id, thrown).into());
                writes.extend(news.map(|news| news::Write(game.header.id, news).into()));
                writes.extend(stats::rank_skill(player.id, &skill, thrown.with_hints(game.hints)));
            }
            writes.extend(stats::rank_result(cx, game, seat, player.id)?);
            let (slot, last) = (game.header.slot(player.id, game.kind()), Some(game.header.id));
            writes.push(saved::Write::Release { slot, last, next_seed }.into());
        }
        let (next, accuracy) = (next_seed.map(|seed| seed.commitment()), self.accuracy(cx));
        Ok(Ending { next, accuracy, news, offers_daily })
    }
}

/// What follows a result that is shown again, which is no news.
pub fn again(cx: Context, game: &PigGame) -> Result<Ending, Pending> {
    let offers_daily = offers_daily(cx, game);
    let next_seed = if game.pig.is_game_over() { cx.slot(game.kind())?.next_seed } else { None };
    let (next, offers_daily) = (next_seed.map(|seed| seed.commitment()), offers_daily?);
    Ok(Ending {
        next,
        accuracy: GameEnd::new(game, Vec::new()).accuracy(cx),
        news: None,
        offers_daily,
    })
}

/// What others are told when a result is shared.
pub fn shared(cx: Context, game: &PigGame) -> Result<Ending, Pending> {
    let news = *cx.facts.pig.told.get(game.header.id)?;
    Ok(Ending { accuracy: GameEnd::new(game, Vec::new()).accuracy(cx), news, ..Ending::default() })
}

fn offers_daily(cx: Context, game: &PigGame) -> Result<bool, Pending> {
    let players = || Vec::from_iter(game.people().map(|player| player.id));
    Ok(game.pig.is_game_over() && daily::awaits_any(cx, &players())?)
}
