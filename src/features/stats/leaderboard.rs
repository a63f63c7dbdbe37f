//! A server's leaderboards.

use super::{Cost, Month, Outcome, Period, Refusal, Results};
use crate::kit::{ChatKind, Context, Decided, Name, Place, answer, refuse};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, strum::Display, strum::EnumString)]
#[strum(serialize_all = "lowercase")]
pub enum Ranking {
    Wins,
    Skill,
    Daily,
    Party,
}

impl Ranking {
    pub const ALL: [Self; 4] = [Self::Wins, Self::Skill, Self::Daily, Self::Party];
}

/// A period, as it is asked for.
#[derive(Clone, Copy, Debug, PartialEq, strum::Display, strum::EnumString)]
#[strum(serialize_all = "lowercase")]
pub enum Span {
    Month,
    All,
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
    /// Those who came first.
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
    Skill(Cost),
    Daily {
        right: u64,
        stars: u64,
    },
    /// Players beaten at parties.
    Party(u64),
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

/// What is not chosen is the first that has people in it.
pub fn show(cx: Context, by: Option<Ranking>, span: Option<Span>) -> Decided {
    if cx.request.chat != ChatKind::Server {
        return refuse(Refusal::LeaderboardOutsideServer);
    }
    let (facts, asker, month) =
        (&cx.facts.stats, cx.request.player.id, Month::at(cx.request.at, cx.calendar()));
    let periods = match span {
        Some(Span::Month) => &[Period::Month(month)][..],
        Some(Span::All) => &[Period::AllTime],
        None => &[Period::Month(month), Period::AllTime],
    };
    let rankings = if by.is_some() { by.as_slice() } else { &Ranking::ALL };
    let place = cx.request.place;
    let boards = periods
        .iter()
        .flat_map(|&period| rankings.iter().map(move |&by| Board { place, by, period }));
    let mut board = Board { place, by: rankings[0], period: periods[periods.len() - 1] };
    for candidate in boards {
        if !facts.top.get((candidate, asker))?.is_empty() {
            board = candidate;
            break;
        }
    }
    let top = |period| facts.top.get((Board { period, ..board }, asker));
    let last_month = top(Period::Month(month.previous()));
    let (top, last_month) = (top(board.period)?.clone(), last_month?);
    let own = match top.iter().any(|line| line.is_asker) {
        true => OwnRank::InTop,
        false => facts.own_rank.get((board, asker))?.clone(),
    };
    let winners = last_month.iter().filter(|line| line.rank == 1);
    let last_months_winners = winners.cloned().collect();
    answer(Outcome::Leaderboard(Leaderboard { board, top, own, last_months_winners }))
}
