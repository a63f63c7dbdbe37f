//! What each leaderboard counts. The store only keeps lines, adds to them and sorts them.

use super::{Board, Cost, Month, Period, RECENT_GAMES, Ranking, Results, Score, Write};
use crate::features;
use crate::kit::saved::{PigGame, Seat};
use crate::kit::{Context, Pending, PlayerId, RequestId};
use crate::rules::pig::{Pig, Presence};
use crate::solver::Level;

/// How many games against `perfect` the skill ranking asks for.
pub const GAMES_TO_RANK: u64 = 5;
/// What a winner must have banked, so that friends who give up at once hand out no wins.
pub const BANKED_TO_COUNT: u32 = 50;

/// A player's line on any leaderboard. A higher score comes first, and then fewer losses.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Line {
    /// `None` is not ranked.
    pub score: Option<i64>,
    /// On the `daily` leaderboard, each star counts as minus one.
    pub losses: i64,
    pub games: u64,
}

impl Line {
    pub fn of_results(Results { won, lost }: Results) -> Self {
        Self { losses: lost.cast_signed(), games: won + lost, ..Self::of_points(won) }
    }

    /// After so many games against `perfect`, whose costs are given newest first.
    pub fn of_skill(games: u64, costs: impl IntoIterator<Item = Cost>) -> Self {
        let mean = Cost::mean(costs.into_iter().take(games.min(RECENT_GAMES) as usize));
        let score = mean.filter(|_| games >= GAMES_TO_RANK).map(|mean| -mean.0.cast_signed());
        Self { score, losses: 0, games }
    }

    pub fn of_points(points: u64) -> Self {
        Self { score: (points > 0).then_some(points.cast_signed()), ..Self::default() }
    }

    pub fn of_daily(right: u64, stars: u64) -> Self {
        Self { losses: -stars.cast_signed(), ..Self::of_points(right) }
    }

    pub fn read_as(self, by: Ranking) -> Score {
        let size = self.score.unwrap_or(0).unsigned_abs();
        match by {
            Ranking::Wins => Score::Wins(Results { won: size, lost: self.losses.unsigned_abs() }),
            Ranking::Skill => Score::Skill(Cost(size)),
            Ranking::Daily => Score::Daily { right: size, stars: self.losses.unsigned_abs() },
            Ranking::Party => Score::Party(size),
        }
    }
}

/// What a player's line on a `skill` leaderboard rests on.
#[derive(Default)]
pub struct Skill {
    /// How many it has counted. They are the player's latest against `perfect` in that place.
    pub games: u64,
    /// Of the latest [`RECENT_GAMES`] of those, counted or not, newest first.
    pub costs: Vec<Cost>,
}

/// Whether a seat has won or lost, as the `wins` ranking sees it. `None` is neither.
pub fn ranked_as_win(pig: &Pig, seat: Seat) -> Option<bool> {
    match pig.winner() {
        _ if pig.presence(seat.0) == Some(Presence::Quit) => Some(false),
        Some(winner) if winner == seat.0 => (pig.score(winner) >= BANKED_TO_COUNT).then_some(true),
        Some(_) => Some(false),
        None => None,
    }
}

/// With no level, it is a table.
pub fn is_ranked(level: Option<Level>) -> bool {
    level.is_none_or(|level| level == Level::Perfect)
}

fn counts(game: &PigGame) -> bool {
    is_ranked(game.solo_level()) && !game.header.is_restored
}

/// Someone who is forgotten leaves their tables in other servers too.
fn boards(cx: Context, game: &PigGame, by: Ranking) -> Result<[Board; 2], Pending> {
    let place = game.header.place;
    let calendar = if place == cx.request.place {
        cx.calendar()
    } else {
        cx.facts.server.settings.get(place)?.calendar
    };
    Ok(Period::around(Month::at(cx.request.at, calendar)).map(|period| Board { place, by, period }))
}

pub fn rank_result(
    cx: Context,
    game: &PigGame,
    seat: Seat,
    player: PlayerId,
) -> Result<Vec<features::Write>, Pending> {
    let won = ranked_as_win(&game.pig, seat).filter(|_| counts(game));
    let Some(won) = won else { return Ok(Vec::new()) };
    let add = Line::of_results(Results { won: won.into(), lost: (!won).into() });
    Ok(boards(cx, game, Ranking::Wins)?
        .map(|board| Write::AddToLine(board, player, add).into())
        .into())
}

/// The `skill` leaderboards on which a game counts, once it is over.
pub fn skill_before<'a>(
    cx: Context<'a>,
    game: &PigGame,
) -> Result<Vec<(Board, &'a Skill)>, Pending> {
    let is_due = game.pig.is_game_over() && counts(game);
    let Some(player) = game.solo_player().filter(|_| is_due) else { return Ok(Vec::new()) };
    let before = |board: Board| {
        // A request that was overtaken at midnight must not take in a game of the next month.
        let up_to = (board.period != Period::AllTime).then_some::<RequestId>(cx.request.id);
        Ok((board, cx.facts.stats.skill.get((board, player.id, up_to))?))
    };
    boards(cx, game, Ranking::Skill)?.map(before).into_iter().collect()
}

pub fn rank_skill(
    player: PlayerId,
    before: &[(Board, &Skill)],
    cost: Cost,
) -> Vec<features::Write> {
    let rank = |&(board, Skill { games, costs }): &(Board, &Skill)| {
        let line = Line::of_skill(games + 1, [cost].into_iter().chain(costs.iter().copied()));
        Write::NextLine(board, player, line).into()
    };
    before.iter().map(rank).collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::kit::saved::notation::decode_turns;

    #[test]
    fn a_win_by_forfeit_needs_fifty_banked_and_a_quit_is_always_a_loss() {
        let ranked = |turns| {
            let pig = decode_turns(3, turns).unwrap();
            [0, 1, 2].map(|seat| ranked_as_win(&pig, Seat(seat)))
        };
        assert_eq!(ranked("0:666666662h 1:q 2:q"), [Some(true), Some(false), Some(false)]);
        assert_eq!(ranked("0:666666652h 1:q 2:q"), [None, Some(false), Some(false)]);
        assert_eq!(ranked("1:q 2:q 0:666666666u"), [None, Some(false), Some(false)]);
        assert_eq!(ranked("0:q 1:4"), [Some(false), None, None]);
    }

    #[test]
    fn skill_is_the_mean_of_the_latest_twenty_counted_games_from_the_fifth_on() {
        let score = |games| Line::of_skill(games, (1..=30).map(|age| Cost(age * 10))).score;
        assert_eq!([4, 5, 20, 30].map(score), [None, Some(-30), Some(-105), Some(-105)]);
    }
}
