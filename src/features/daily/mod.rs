//! The daily five: the same questions for everyone, and one try a day.

mod bonus;
pub mod buttons;
pub mod commands;
mod day;
pub mod digest;
mod earlier;
pub mod export;
pub mod here;
mod memo;
pub mod post;
mod progress;
pub mod store;
mod streak;
#[cfg(test)]
mod tests;
pub mod view;

pub use bonus::{Bonus, Try};
pub use day::Day;
pub use earlier::Played;
use here::{Cleared, Group, Here, Mark, Standing, Votes};
pub use memo::Memo;
pub use progress::Progress;
pub use streak::Uptime;
pub use streak::streak;

use crate::coach::puzzles;
use crate::features::stats::{self, Line, Ranking};
use crate::kit::question::{Answer, Answered, Question};
use crate::kit::{
    Context, Decided, Decision, Lookup, Manner, Moment, Pending, Place, PlayerId, Readers,
    RequestId, answer, refuse,
};
use crate::solver::Solver;

/// One player's try at one day's five, as a button names it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Attempt {
    pub player: PlayerId,
    pub day: Day,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Ask {
    Open,
    /// The same, even if that closes yesterday's.
    OpenTodays,
    /// `index` counts the questions from 0.
    Answer {
        attempt: Attempt,
        index: usize,
        answer: Answer,
    },
    Next(Attempt),
    Answers(Attempt),
    /// With no number chosen, it only shows the question.
    Bonus(Attempt, Option<u32>),
    Results(Day),
}

impl Ask {
    pub fn manner(&self) -> Manner {
        let readers = match self {
            Self::Open | Self::Answers(_) | Self::Results(_) => Readers::AskerOnANewPage,
            _ => Readers::Asker,
        };
        Manner { counts_days: true, ..Manner::for_readers(readers) }
    }
}

#[derive(Clone, Debug)]
pub enum Outcome {
    Question { day: Day, index: usize, question: Question },
    Answered { day: Day, index: usize, answered: Answered, others: Option<Votes> },
    Finished(Finished),
    YesterdaysAreOpen(Day),
    Answers(Day, Vec<Answered>),
    Results(digest::Results),
    Bonus(Day, Bonus),
    BonusAnswered { bonus: Box<Bonus>, chosen: u32, tried_to_change: bool, finished: Finished },
}

#[derive(Clone, Debug)]
pub struct Finished {
    pub card: Card,
    /// False for yesterday's.
    pub is_todays: bool,
    pub next_at: Moment,
    pub standing: Option<Standing>,
    pub is_second_try: bool,
}

/// What may be shown to people who have not answered yet.
#[derive(Clone, Debug)]
pub struct Card {
    pub day: Day,
    pub right: Vec<bool>,
    pub star: bool,
    pub streak: u64,
}

#[derive(Clone, Debug)]
pub enum Refusal {
    BeforeFirstDay,
    NotYours,
    Closed,
    BonusClosed,
}

#[derive(Clone, Debug)]
pub enum Write {
    /// If the stored revision is one less.
    Progress(PlayerId, Progress),
    /// A day's answers so far, which are kept for the export.
    Answers(Attempt, Vec<Answer>),
    /// A right answer, with how many the player has now given in all.
    Point {
        player: PlayerId,
        request: RequestId,
        total: u64,
    },
    /// With its request, if it counts for the leaderboards.
    Bonus(Attempt, Try, Option<RequestId>),
    /// Makes the player one of that day's in a server.
    Enter(Attempt, Place),
    /// How far they have come, and their streak, for every server that they are entered in.
    Entries(Attempt, Vec<Answer>, Option<Mark>, u64),
    /// If the stored revision is one less.
    Post(Place, post::Post),
    /// Keeps a post from resting, as if someone had played on the day before this one.
    WakePost(Place, Day),
    /// Its day may have turned, since the calendar has changed.
    LookAtPost(Place),
    Uptime(Uptime),
}

#[derive(Default)]
pub struct Facts {
    pub progress: Lookup<PlayerId, Option<Progress>>,
    pub cleared: Lookup<(PlayerId, Place), Cleared>,
    pub groups: Lookup<Here, Vec<Group>>,
    /// At most so many, with the longest streaks first.
    pub finishers: Lookup<(Here, Mark, usize), Vec<digest::Finisher>>,
    /// `None` unless they have finished, and count in that place.
    pub mark: Lookup<(Place, Attempt), Option<Mark>>,
    pub post: Lookup<Place, Option<(post::Post, post::Activity)>>,
    /// All that reaches beyond a day, and the earliest that is known.
    pub uptime: Lookup<Day, Vec<Uptime>>,
    /// The latest on which a player played, newest first.
    pub latest_days: Lookup<PlayerId, Vec<Played>>,
}

/// Where the request was made.
pub fn today(cx: Context) -> Option<Day> {
    Day::of(cx.request.at, cx.calendar())
}

pub fn decide(cx: Context, &ask: &Ask) -> Decided {
    let Some(today) = today(cx) else { return refuse(Refusal::BeforeFirstDay) };
    let attempt = match ask {
        Ask::Open | Ask::OpenTodays => return open(cx, today, ask == Ask::OpenTodays),
        // Older entries are no longer all there.
        Ask::Results(day) if today.since(day) > 1 => return refuse(Refusal::Closed),
        Ask::Results(day) => return answer(Outcome::Results(digest::results(cx, day)?)),
        Ask::Answer { attempt, .. } => attempt,
        Ask::Next(attempt) | Ask::Answers(attempt) | Ask::Bonus(attempt, _) => attempt,
    };
    let progress = &match progress_in(cx, attempt)? {
        Ok(progress) => progress,
        Err(refusal) => return refuse(refusal),
    };
    let is_finished = progress.last_finished == Some(attempt.day);
    match ask {
        Ask::Answer { index, answer, .. } => take_answer(cx, progress, attempt, index, answer),
        Ask::Answers(_) if is_finished => {
            let both = five(cx.solver, attempt.day).into_iter().zip(progress.answers.clone());
            let answered =
                |(question, answer)| Answered { question, answer, tried_to_change: false };
            answer(Outcome::Answers(attempt.day, both.map(answered).collect()))
        }
        Ask::Bonus(_, chosen) if is_finished => take_bonus(cx, progress, today, chosen),
        _ => answer(show(cx, progress, today)?),
    }
}

fn open(cx: Context, today: Day, closes_yesterdays: bool) -> Decided {
    let player = cx.request.player.id;
    let before = match cx.facts.daily.progress.get(player)? {
        Some(ahead) if ahead.day > today => {
            earlier::progress_on(cx, ahead, Attempt { player, day: today })?
                .unwrap_or_else(|| ahead.clone())
        }
        Some(stored) => stored.clone(),
        None => Progress::none(today, is_second_try(cx, today)?),
    };
    if !closes_yesterdays && before.has_yesterdays_open(today) {
        let saves_streak = streak(cx, &before, today)? > streak::before(cx, &before, today)?;
        if saves_streak || !before.answers.is_empty() {
            return answer(Outcome::YesterdaysAreOpen(before.day));
        }
    }
    let progress = before.opened(today);
    let (writes, outcome) = (save(cx, &progress, &progress), show(cx, &progress, today));
    Ok(Decision::new(writes?, outcome?))
}

fn is_second_try(cx: Context, day: Day) -> Result<bool, Pending> {
    Ok(*cx.facts.account.forgotten_at.get(cx.request.player.id)? >= Some(day.start(cx.calendar())))
}

/// The asker's progress, if a button's five are theirs and still open.
fn progress_in(cx: Context, attempt: Attempt) -> Result<Result<Progress, Refusal>, Pending> {
    if attempt.player != cx.request.player.id {
        return Ok(Err(Refusal::NotYours));
    }
    let days_ago = today(cx).map(|today| today.since(attempt.day));
    let progress = match (cx.facts.daily.progress.get(attempt.player)?, days_ago) {
        (Some(stored), Some(0 | 1)) if stored.day == attempt.day => Some(stored.clone()),
        (Some(ahead), Some(0)) if ahead.day > attempt.day => {
            earlier::progress_on(cx, ahead, attempt)?
        }
        _ => None,
    };
    Ok(progress.ok_or(Refusal::Closed))
}

pub fn finished_card(cx: Context, attempt: Attempt) -> Result<Result<Card, Refusal>, Pending> {
    Ok(progress_in(cx, attempt)?.and_then(|progress| match progress.last_finished {
        Some(day) if day == attempt.day => Ok(card(cx, &progress)),
        _ => Err(Refusal::Closed),
    }))
}

/// Whether a result should lead to today's five, since one of its players has not finished them.
pub fn awaits_any(cx: Context, players: &[PlayerId]) -> Result<bool, Pending> {
    let lookups = Vec::from_iter(players.iter().map(|&player| cx.facts.daily.progress.get(player)));
    let all = lookups.into_iter().collect::<Result<Vec<_>, _>>()?;
    Ok(all.iter().any(|it| it.as_ref().and_then(|it| it.last_finished) < today(cx)))
}

fn take_answer(
    cx: Context,
    progress: &Progress,
    attempt: Attempt,
    index: usize,
    given: Answer,
) -> Decided {
    let (day, five) = (attempt.day, five(cx.solver, attempt.day));
    // A button can be ahead of its player only if they have been forgotten since.
    let Some(&question) = five.get(index).filter(|_| index <= progress.answers.len()) else {
        return refuse(Refusal::Closed);
    };
    let first = progress.answers.get(index).copied();
    let counted = first.unwrap_or(given);
    let answered = Answered { question, answer: counted, tried_to_change: counted != given };
    let others = here::others(cx, day).map(|groups| Votes::of(groups, index));
    let outcome = |others| Outcome::Answered { day, index, answered, others };
    if first.is_some() {
        return answer(outcome(others?));
    }
    let next = progress.answered(
        given,
        question.is_right(given),
        streak::before(cx, progress, day)?,
        cx.calendar(),
    );
    let mut writes = save(cx, progress, &next)?;
    writes.push(Write::Answers(attempt, next.answers).into());
    if next.right_ever > progress.right_ever {
        let (player, request) = (attempt.player, cx.request.id);
        writes.push(Write::Point { player, request, total: next.right_ever }.into());
        writes.push(add_everywhere(attempt, Line::of_daily(1, 0)));
    }
    Ok(Decision::new(writes, outcome(others?)))
}

fn take_bonus(cx: Context, progress: &Progress, today: Day, given: Option<u32>) -> Decided {
    let attempt = Attempt { player: cx.request.player.id, day: progress.day };
    let is_open = progress.day >= today || progress.bonus.is_some();
    let Some(bonus) = cx.memo.bonus(cx.solver, progress.day).filter(|_| is_open) else {
        return refuse(Refusal::BonusClosed);
    };
    let given = given.filter(|given| bonus.choices.contains(given));
    let Some(chosen) = progress.bonus.map(|first| first.chosen).or(given) else {
        return answer(Outcome::Bonus(progress.day, bonus));
    };
    let tried = Try { chosen, is_right: chosen == bonus.answer() };
    let (next, mut writes) =
        (Progress { bonus: Some(tried), ..progress.next_revision() }, Vec::new());
    let finished = finished(cx, &next, today)?;
    if progress.bonus.is_none() {
        writes = save(cx, progress, &next)?;
        let ranked_by = (!progress.is_second_try).then_some(cx.request.id);
        writes.push(Write::Bonus(attempt, tried, ranked_by).into());
        if tried.is_right && ranked_by.is_some() {
            writes.push(add_everywhere(attempt, Line::of_daily(0, 1)));
        }
    }
    let (bonus, tried_to_change) = (bonus.into(), given.is_some_and(|given| given != chosen));
    Ok(Decision::new(writes, Outcome::BonusAnswered { bonus, chosen, tried_to_change, finished }))
}

fn add_everywhere(Attempt { player, day }: Attempt, add: Line) -> crate::features::Write {
    stats::Write::AddEverywhere(Ranking::Daily, day.month(), player, add).into()
}

/// It enters the player here each time, since the leaderboards may have been cleared meanwhile.
fn save(
    cx: Context,
    before: &Progress,
    next: &Progress,
) -> Result<Vec<crate::features::Write>, Pending> {
    let attempt = Attempt { player: cx.request.player.id, day: next.day };
    let later =
        cx.facts.daily.progress.get(attempt.player)?.as_ref().filter(|it| it.day > next.day);
    let mut writes = vec![
        Write::Progress(attempt.player, later.map_or(next.clone(), Progress::next_revision)).into(),
    ];
    writes.extend(here::enter(cx, before)?);
    let (answers, mark) = (next.answers.clone(), next.mark(cx.solver));
    writes.push(Write::Entries(attempt, answers, mark, next.streak).into());
    Ok(writes)
}

/// Where the player is: at a question, or at their card.
fn show(cx: Context, progress: &Progress, today: Day) -> Result<Outcome, Pending> {
    let (day, index) = (progress.day, progress.answers.len());
    Ok(match five(cx.solver, day).get(index) {
        Some(&question) => Outcome::Question { day, index, question },
        None => Outcome::Finished(finished(cx, progress, today)?),
    })
}

fn finished(cx: Context, progress: &Progress, today: Day) -> Result<Finished, Pending> {
    let standing = here::standing(cx, progress)?;
    let (is_todays, is_second_try) = (progress.day >= today, progress.is_second_try);
    let next_at = progress.day.end(cx.calendar());
    Ok(Finished { card: card(cx, progress), is_todays, next_at, standing, is_second_try })
}

fn card(cx: Context, progress: &Progress) -> Card {
    let Progress { day, answers, streak, .. } = progress;
    let five = five(cx.solver, *day);
    let right = five.iter().zip(answers).map(|(question, &answer)| question.is_right(answer));
    Card { day: *day, right: right.collect(), star: progress.has_star(), streak: *streak }
}

/// A day's questions.
pub fn five(solver: &Solver, day: Day) -> Vec<Question> {
    let positions = puzzles::daily(solver, day.number() as u32).into_iter();
    positions.filter_map(|at| Question::new(solver, at)).collect()
}
