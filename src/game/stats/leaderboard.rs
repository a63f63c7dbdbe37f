//! A server's leaderboards, and the results that count on them.

use super::{Chance, Month, Outcome, Period, Refusal, Results};
use crate::game::decision::{answer, refuse};
use crate::game::saved::Seat;
use crate::game::{ChatKind, Context, Decided, Name, Place};
use crate::rules::pig::{Pig, Presence};

/// How many games against `perfect` the skill ranking asks for.
pub const GAMES_TO_RANK: u64 = 5;
/// What a winner must have banked, so that friends who give up at once hand out no wins.
pub const BANKED_TO_COUNT: u32 = 50;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Ranking {
    #[default]
    Wins,
    Skill,
    Daily,
}

/// A period, as it is asked for.
#[derive(Clone, Copy, Debug)]
pub enum Span {
    ThisMonth,
    AllTime,
}

/// Which leaderboard.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Board {
    pub place: Place,
    pub by: Ranking,
    pub period: Period,
}

#[derive(Clone, Debug)]
pub struct Leaderboard {
    pub board: Board,
    pub top: Vec<Standing>,
    pub own: OwnRank,
    /// Those who came first, if the period is a month.
    pub last_months_winners: Vec<Standing>,
}

/// One player's line on a leaderboard.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Standing {
    pub name: Name,
    pub score: Score,
    /// Equal players share a rank.
    pub rank: u64,
    pub is_asker: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Score {
    /// Against `perfect` and at tables.
    Wins(Results),
    /// The mean cost of the latest games against `perfect`.
    Skill(Chance),
    /// Right answers to the daily five.
    Daily(u64),
}

/// The asker's place on a leaderboard.
#[derive(Clone, Debug)]
pub enum OwnRank {
    InTop,
    Below(Standing),
    /// With the games that have counted so far.
    Unranked {
        games: u64,
    },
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

pub(super) fn show(cx: Context, by: Ranking, span: Option<Span>) -> Decided {
    if cx.request.chat != ChatKind::Server {
        return refuse(Refusal::LeaderboardOutsideServer);
    }
    let (facts, asker, month) = (&cx.facts.stats, cx.request.player.id, Month::of(cx.request.at));
    let board = |period| Board { place: cx.request.place, by, period };
    let top = |period| facts.top.get((board(period), asker));
    let period = match span {
        Some(Span::AllTime) => Period::AllTime,
        None if top(Period::Month(month))?.is_empty() => Period::AllTime,
        _ => Period::Month(month),
    };
    let last_month = (period != Period::AllTime).then(|| top(Period::Month(month.previous())));
    let (top, last_month) = (top(period)?.clone(), last_month.transpose()?);
    let own = match top.iter().any(|line| line.is_asker) {
        true => OwnRank::InTop,
        false => facts.own_rank.get((board(period), asker))?.clone(),
    };
    let winners = last_month.into_iter().flatten().filter(|line| line.rank == 1);
    let last_months_winners = winners.cloned().collect();
    answer(Outcome::Leaderboard(Leaderboard {
        board: board(period),
        top,
        own,
        last_months_winners,
    }))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::saved::notation::decode_turns;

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
}
