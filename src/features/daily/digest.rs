//! What the daily post says. It gives away no answer, and names nobody who did badly.

use super::here::{Group, Here, Mark, Standing, Votes};
use super::{Attempt, Day, five};
use crate::coach::puzzles::SET;
use crate::features::Facts;
use crate::features::stats::{Board, Period, Ranking};
use crate::kit::{Context, Name, Pending, Place, PlayerId};
use crate::solver::Solver;

const FEWEST_RIGHT_TO_NAME: u64 = 3;
/// Of today's. In a small server that is everyone.
const MOST_NAMED: usize = 20;
const MOST_NAMED_OF_YESTERDAY: usize = 5;
/// More would never fit a message.
const MOST_IN_RESULTS: usize = 200;

#[derive(Clone, Debug)]
pub struct Digest {
    pub day: Day,
    pub standing: Standing,
    /// Best first.
    pub today: Vec<Finishers>,
    pub yesterdays_best: Option<Finishers>,
    /// Its index, and the share who got it right.
    pub yesterdays_hardest: Option<(usize, f64)>,
    /// Of the month before, in a month's first post.
    pub champions: Vec<(Ranking, Vec<Name>)>,
}

/// Those with one mark.
#[derive(Clone, Debug)]
pub struct Finishers {
    pub mark: Mark,
    pub all: u64,
    /// Those with the longest streaks.
    pub named: Vec<Finisher>,
}

#[derive(Clone, Debug)]
pub struct Finisher {
    pub name: Name,
    pub streak: u64,
}

/// A day in a server, for one of its members.
#[derive(Clone, Debug)]
pub struct Results {
    pub day: Day,
    pub standing: Standing,
    pub best: Vec<Finishers>,
    /// Their mark and their place, once they have finished here.
    pub own: Option<(Mark, u64)>,
}

pub fn results(cx: Context, day: Day) -> Result<Results, Pending> {
    let (facts, place, player) = (&cx.facts.daily, cx.request.place, cx.request.player.id);
    let here = Here { place, day, without: None };
    let (groups, mark) = (facts.groups.get(here), facts.mark.get((place, Attempt { player, day })));
    let (groups, mark) = (groups?, *mark?);
    let ahead = groups.iter().filter(|it| it.mark > mark).map(|it| it.players).sum::<u64>();
    let best = best(cx.facts, here, MOST_IN_RESULTS)?;
    Ok(Results { day, standing: Standing::of(groups), best, own: mark.zip(Some(ahead + 1)) })
}

/// From the best mark down, so that nobody is named while a better one is only counted.
fn best(facts: &Facts, here: Here, most: usize) -> Result<Vec<Finishers>, Pending> {
    let (mut room, mut found) = (most, Vec::new());
    for (mark, all) in marks(facts.daily.groups.get(here)?) {
        // Nobody is to be the "1 more".
        let named = (all as usize).min(room - usize::from(room > 0 && all as usize == room + 1));
        if named > 0 {
            let finishers = facts.daily.finishers.get((here, mark, named));
            found.push(finishers.map(|named| Finishers { mark, all, named: named.clone() }));
        }
        room = room.saturating_sub(all as usize);
    }
    found.into_iter().collect()
}

pub fn digest(
    facts: &Facts,
    solver: &Solver,
    (place, day): (Place, Day),
    names_champions: bool,
) -> Result<Digest, Pending> {
    let here = |day| Here { place, day, without: None };
    let read = |day, most| Ok((facts.daily.groups.get(here(day))?, best(facts, here(day), most)?));
    let yesterday = Day::numbered(day.number() - 1);
    let (today, before) = (
        read(day, MOST_NAMED),
        yesterday.map(|day| read(day, MOST_NAMED_OF_YESTERDAY)).transpose(),
    );
    let champions = if names_champions { champions(facts, place, day)? } else { Vec::new() };
    let ((groups, today), before) = (today?, before?);
    let hardest = yesterday.zip(before.as_ref()).and_then(|(day, it)| hardest(solver, day, it.0));
    Ok(Digest {
        day,
        standing: Standing::of(groups),
        today,
        yesterdays_best: before.and_then(|(_, best)| best.into_iter().next()),
        yesterdays_hardest: hardest,
        champions,
    })
}

/// Those worth naming, best first, with how many have each.
fn marks(groups: &[Group]) -> Vec<(Mark, u64)> {
    let all = (FEWEST_RIGHT_TO_NAME..=SET as u64).rev();
    let all = all.flat_map(|right| [true, false].map(|star| Mark { right, star }));
    let count = |mark| groups.iter().filter(|it| it.mark == Some(mark)).map(|it| it.players).sum();
    all.map(|mark| (mark, count(mark))).filter(|&(_, players)| players > 0).collect()
}

fn hardest(solver: &Solver, day: Day, groups: &[Group]) -> Option<(usize, f64)> {
    let shares = five(solver, day).into_iter().enumerate().filter_map(|(index, question)| {
        let votes = Votes::of(groups, index)?;
        Some((index, votes.right(&question) as f64 / votes.all as f64))
    });
    shares.min_by(|a, b| a.1.total_cmp(&b.1)).filter(|&(_, share)| share < 1.0)
}

fn champions(facts: &Facts, place: Place, day: Day) -> Result<Vec<(Ranking, Vec<Name>)>, Pending> {
    let period = Period::Month(day.month().previous());
    let tops = Ranking::ALL
        .map(|by| (by, facts.stats.top.get((Board { place, by, period }, PlayerId(0)))));
    let mut champions = Vec::new();
    for (by, top) in tops {
        let first = Vec::from_iter(top?.iter().filter(|it| it.rank == 1).map(|it| it.name.clone()));
        champions.extend((!first.is_empty()).then_some((by, first)));
    }
    Ok(champions)
}
