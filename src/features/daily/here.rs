//! How a server is doing at a day's five. It has those who opened them there.

use super::{Attempt, Day, Progress, Write};
use crate::features;
use crate::features::stats::{self, Board, Clearing, Line, Period, Ranking};
use crate::kit::question::{Answer, Question};
use crate::kit::{ChatKind, Context, Pending, Place, PlayerId, Request};

/// With fewer, a count or an average would tell how one person did.
const FEWEST_TO_TELL: u64 = 3;

/// A finished day's result. The better one is the greater.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Mark {
    pub right: u64,
    pub star: bool,
}

/// Players who have answered alike so far.
#[derive(Clone, Debug)]
pub struct Group {
    pub answers: Vec<Answer>,
    pub mark: Option<Mark>,
    pub players: u64,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Here {
    pub place: Place,
    pub day: Day,
    pub without: Option<PlayerId>,
}

/// How those who have answered a question chose.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Votes {
    pub rolled: u64,
    pub all: u64,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Standing {
    pub finished: u64,
    pub average: Option<f64>,
    pub best: u64,
}

/// What a player had when their results were last taken off a place's leaderboards.
#[derive(Default)]
pub struct Cleared {
    pub by: Clearing,
    pub right_before: u64,
    pub stars_since: Vec<Day>,
}

impl Votes {
    pub fn of(groups: &[Group], index: usize) -> Option<Self> {
        let count = |answer| {
            let alike = groups.iter().filter(|it| it.answers.get(index) == Some(&answer));
            alike.map(|group| group.players).sum::<u64>()
        };
        let (rolled, held) = (count(Answer::ROLL), count(Answer::HOLD));
        (rolled + held >= FEWEST_TO_TELL).then_some(Self { rolled, all: rolled + held })
    }

    pub fn right(self, question: &Question) -> u64 {
        if question.is_right(Answer::ROLL) { self.rolled } else { self.all - self.rolled }
    }
}

impl Standing {
    pub fn of<'a>(groups: impl IntoIterator<Item = &'a Group>) -> Self {
        let (mut finished, mut right, mut best) = (0, 0, 0);
        for (mark, players) in groups.into_iter().filter_map(|it| Some((it.mark?, it.players))) {
            finished += players;
            right += mark.right * players;
            best = best.max(mark.right);
        }
        let average = (finished >= FEWEST_TO_TELL).then(|| right as f64 / finished as f64);
        Self { finished, average, best }
    }
}

fn server(request: &Request) -> Option<Place> {
    (request.chat == ChatKind::Server).then_some(request.place)
}

/// Everyone here but the asker.
pub fn others(cx: Context<'_>, day: Day) -> Result<&[Group], Pending> {
    let Some(place) = server(cx.request) else { return Ok(&[]) };
    Ok(cx.facts.daily.groups.get(Here { place, day, without: Some(cx.request.player.id) })?)
}

/// The server, unless this is a second try, or a clearing there took off some of its answers.
fn counts_in(cx: Context, progress: &Progress) -> Result<Option<Place>, Pending> {
    let Some(place) = server(cx.request).filter(|_| !progress.is_second_try) else {
        return Ok(None);
    };
    let cleared = cx.facts.daily.cleared.get((cx.request.player.id, place))?;
    let since = progress.right_ever.saturating_sub(cleared.right_before);
    Ok((since >= progress.right(cx.solver)).then_some(place))
}

/// With the asker's own result, which may not be stored yet. `None` where that does not count.
pub fn standing(cx: Context, progress: &Progress) -> Result<Option<Standing>, Pending> {
    let (others, place) = (others(cx, progress.day), counts_in(cx, progress)?);
    let (others, mark) = (others?, progress.mark(cx.solver));
    let own = Group { answers: Vec::new(), mark, players: 1 };
    Ok(place.map(|_| Standing::of(others.iter().chain([&own]))))
}

/// Puts the player on this server's leaderboards, with the right answers that they gave elsewhere,
/// and among today's players. What came before their results were last taken off does not count.
pub fn enter(cx: Context, progress: &Progress) -> Result<Vec<features::Write>, Pending> {
    let Some(place) = server(cx.request) else { return Ok(Vec::new()) };
    let attempt @ Attempt { player, day } =
        Attempt { player: cx.request.player.id, day: progress.day };
    let cleared = cx.facts.daily.cleared.get((player, place))?;
    let since = progress.right_ever.saturating_sub(cleared.right_before);
    let list = |period| {
        let is_all = period == Period::AllTime;
        let right = if is_all { since } else { since.min(progress.right_in_month) };
        let stars = cleared.stars_since.iter().filter(|it| is_all || it.month() == day.month());
        let line = Line::of_daily(right, stars.count() as u64);
        stats::Write::List(Board { place, by: Ranking::Daily, period }, player, line, cleared.by)
    };
    // The entry comes first, so that the lists' check for a later clearing covers it too.
    let entry = counts_in(cx, progress)?.map(|_| Write::Enter(attempt, place).into());
    let mut writes = Vec::from_iter(entry);
    writes.extend(Period::around(day.month()).map(|period| list(period).into()));
    writes.push(stats::keep_name(cx));
    Ok(writes)
}
