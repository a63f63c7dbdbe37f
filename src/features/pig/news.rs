//! The one thing worth telling about a game that has just ended.

use serde::{Deserialize, Serialize};

use super::ending::GameEnd;
use super::{Lineup, PigGame, Seat};
use crate::features::stats::Scope;
use crate::kit::{Context, GameId, Lookup, Pending, Place, PlayerId};
use crate::solver::Level;

/// A win from a smaller chance than this is a comeback.
const LONG_ODDS: f64 = 0.15;
const SHORTEST_RUN: u64 = 3;
/// A smaller turn is no news, even if it is the player's best.
const BIG_TURN: u32 = 30;
/// A smaller cost is rounding.
const NO_COST: f64 = 1e-9;

/// It is stored under these names.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum News {
    FirstWin(Level),
    /// With the player's lowest chance to win.
    Comeback(f64),
    /// Every move was the best, with no hint.
    Flawless,
    /// Wins in a row against the computer.
    Run(u64),
    /// The player has never held more in one turn.
    BestTurn(u32),
    /// By seat, the duels that the two have won against each other here.
    Duels([u64; 2]),
}

#[derive(Clone, Copy, PartialEq)]
pub struct Pair {
    pub players: [PlayerId; 2],
    pub place: Place,
}

/// Keeps the news of a game against the computer, since later games would change it.
#[derive(Clone, Debug)]
pub struct Write(pub GameId, pub News);

/// Of earlier games.
#[derive(Default)]
pub struct Facts {
    /// Against the computer, since the player's last loss to it.
    pub wins_in_a_row: Lookup<PlayerId, u64>,
    pub duels_won: Lookup<Pair, [u64; 2]>,
    pub told: Lookup<GameId, Option<News>>,
}

/// Only a game that someone has won has any. No other move reads anything for it.
pub fn of(cx: Context, end: &GameEnd) -> Result<Option<News>, Pending> {
    let Some(winner) = end.game.pig.winner().map(Seat) else { return Ok(None) };
    match end.game.lineup {
        Lineup::Solo { level, ref player } => of_solo(cx, end, level, player.id),
        Lineup::Table(_) => of_duel(cx, end.game, winner),
    }
}

/// The rarest news comes first.
fn of_solo(
    cx: Context,
    end: &GameEnd,
    level: Level,
    player: PlayerId,
) -> Result<Option<News>, Pending> {
    let game = end.game;
    if game.has_quit(Seat::PLAYER) {
        return Ok(None);
    }
    let won = game.pig.winner() == Some(Seat::PLAYER.0);
    let tally = cx.facts.stats.pig_tally.get(Scope::all_of(player));
    let run = if won { cx.facts.pig.wins_in_a_row.get(player)? + 1 } else { 0 };
    let tally = tally?.clone().unwrap_or_default();
    let Some(review) = end.review(cx) else { return Ok(None) };

    let lowest = review.timeline.iter().copied().fold(1.0, f64::min);
    let own_turns = game.pig.turns().iter().filter(|turn| Seat(turn.seat) == Seat::PLAYER);
    let best_turn = own_turns.map(|turn| turn.banked()).max().unwrap_or(0);
    let is_record = tally.games_against_computer() > 0 && u64::from(best_turn) >= tally.best_turn;
    let news = [
        (won && tally.against(level).won == 0, News::FirstWin(level)),
        // The chances are those against perfect play, and would flatter a win over any other.
        (won && level == Level::Perfect && lowest < LONG_ODDS, News::Comeback(lowest)),
        (review.has_chosen && review.player_cost < NO_COST && game.hints == 0, News::Flawless),
        (run >= SHORTEST_RUN, News::Run(run)),
        (is_record && best_turn >= BIG_TURN, News::BestTurn(best_turn)),
    ];
    Ok(news.into_iter().find_map(|(applies, news)| applies.then_some(news)))
}

fn of_duel(cx: Context, game: &PigGame, winner: Seat) -> Result<Option<News>, Pending> {
    let (2, Some(first), Some(second)) =
        (game.pig.seats(), game.player(Seat(0)), game.player(Seat(1)))
    else {
        return Ok(None);
    };
    let pair = Pair { players: [first.id, second.id], place: game.header.place };
    let mut won = *cx.facts.pig.duels_won.get(pair)?;
    won[winner.0] += 1;
    Ok(Some(News::Duels(won)))
}
