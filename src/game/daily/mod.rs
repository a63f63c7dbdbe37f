//! The daily five: the same questions for everyone, and one try a day.

mod day;
mod progress;

pub use day::Day;
pub use progress::Progress;

use super::decision::{answer, refuse};
use super::question::{Answer, Answered, Question};
use super::stats::{Board, Clearing, Line, Month, Period, Ranking};
use super::{
    ChatKind, Context, Decided, Decision, Lookup, Pending, Place, PlayerId, Request, RequestId,
    stats,
};
use crate::coach::puzzles;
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
    /// `index` counts the questions from 0.
    Answer {
        attempt: Attempt,
        index: usize,
        answer: Answer,
    },
    Next(Attempt),
}

#[derive(Clone, Debug)]
pub enum Outcome {
    Question {
        day: Day,
        index: usize,
        question: Question,
    },
    Answered {
        day: Day,
        index: usize,
        answered: Answered,
    },
    /// `is_todays` is false for yesterday's.
    Finished {
        card: Card,
        is_todays: bool,
    },
}

/// What may be shown to people who have not answered yet.
#[derive(Clone, Debug)]
pub struct Card {
    pub day: Day,
    pub right: Vec<bool>,
    pub streak: u64,
}

#[derive(Clone, Debug)]
pub enum Refusal {
    BeforeFirstDay,
    NotYours,
    Closed,
}

#[derive(Clone, Debug)]
pub enum Write {
    /// If the stored revision is one less.
    Progress(PlayerId, Progress),
    /// A day's answers so far, which are kept for the export.
    Answers(Attempt, Vec<Answer>),
    /// A right answer, with how many the player has now given in all.
    Point { player: PlayerId, request: RequestId, total: u64 },
}

#[derive(Default)]
pub struct Facts {
    pub progress: Lookup<PlayerId, Option<Progress>>,
    /// With the right answers that the player had given by then.
    pub right_when_cleared: Lookup<(PlayerId, Place), (Clearing, u64)>,
}

pub(super) fn decide(cx: Context, ask: &Ask) -> Decided {
    let Some(today) = Day::of(cx.request.at) else { return refuse(Refusal::BeforeFirstDay) };
    match *ask {
        Ask::Open => {
            let stored = cx.facts.daily.progress.get(cx.request.player.id)?;
            let progress = stored.clone().unwrap_or(Progress::none(today)).opened(today);
            let mut writes = vec![save(cx, &progress)];
            writes.extend(list_here(cx, &progress)?);
            Ok(Decision::new(writes, show(cx, &progress, today)))
        }
        Ask::Answer { attempt, index, answer } => progress_in(cx, attempt)?
            .map_or_else(refuse, |progress| take_answer(cx, progress, attempt, index, answer)),
        Ask::Next(attempt) => progress_in(cx, attempt)?
            .map_or_else(refuse, |progress| answer(show(cx, progress, today))),
    }
}

/// The asker's progress, if a button's five are theirs and still open.
fn progress_in(cx: Context<'_>, attempt: Attempt) -> Result<Result<&Progress, Refusal>, Pending> {
    if attempt.player != cx.request.player.id {
        return Ok(Err(Refusal::NotYours));
    }
    let is_recent = Day::of(cx.request.at).is_some_and(|today| today.since(attempt.day) <= 1);
    let stored = cx.facts.daily.progress.get(attempt.player)?.as_ref();
    Ok(stored.filter(|it| is_recent && it.day == attempt.day).ok_or(Refusal::Closed))
}

pub(super) fn finished_card(
    cx: Context,
    attempt: Attempt,
) -> Result<Result<Card, Refusal>, Pending> {
    Ok(progress_in(cx, attempt)?.and_then(|progress| match progress.last_finished {
        Some(day) if day == attempt.day => Ok(card(cx, progress)),
        _ => Err(Refusal::Closed),
    }))
}

/// Whether a result should lead to today's five, since one of its players has not finished them.
pub(super) fn awaits_any(cx: Context, players: &[PlayerId]) -> Result<bool, Pending> {
    let lookups = Vec::from_iter(players.iter().map(|&player| cx.facts.daily.progress.get(player)));
    let all = lookups.into_iter().collect::<Result<Vec<_>, _>>()?;
    Ok(all.iter().any(|it| it.as_ref().and_then(|it| it.last_finished) < Day::of(cx.request.at)))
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
    let outcome = Outcome::Answered { day, index, answered };
    if first.is_some() {
        return answer(outcome);
    }
    let next = progress.answered(given, question.is_right(given));
    let mut writes = vec![save(cx, &next), Write::Answers(attempt, next.answers).into()];
    // The leaderboards here may have been cleared since the five were opened.
    writes.extend(list_here(cx, progress)?);
    if question.is_right(given) {
        let (player, request) = (attempt.player, cx.request.id);
        writes.push(Write::Point { player, request, total: next.right_ever }.into());
        writes.push(
            stats::Write::AddPointEverywhere(Ranking::Daily, Month::of(day.start()), player).into(),
        );
    }
    Ok(Decision::new(writes, outcome))
}

fn save(cx: Context, progress: &Progress) -> super::Write {
    Write::Progress(cx.request.player.id, progress.clone()).into()
}

/// Puts the player on this server's leaderboards, with the right answers that they gave elsewhere.
/// Those from before their results were last taken off here do not count.
fn list_here(cx: Context, progress: &Progress) -> Result<Vec<super::Write>, Pending> {
    let Request { ref player, place, chat: ChatKind::Server, .. } = *cx.request else {
        return Ok(Vec::new());
    };
    let (clearing, cleared) = *cx.facts.daily.right_when_cleared.get((player.id, place))?;
    let since = progress.right_ever.saturating_sub(cleared);
    let list = |period| {
        let right =
            if period == Period::AllTime { since } else { since.min(progress.right_in_month) };
        let board = Board { place, by: Ranking::Daily, period };
        stats::Write::List(board, player.id, Line::of_points(right), clearing).into()
    };
    Ok(Period::around(progress.day.start())
        .map(list)
        .into_iter()
        .chain([stats::keep_name(cx)])
        .collect())
}

/// Where the player is: at a question, or at their card.
fn show(cx: Context, progress: &Progress, today: Day) -> Outcome {
    let (day, index) = (progress.day, progress.answers.len());
    match five(cx.solver, day).get(index) {
        Some(&question) => Outcome::Question { day, index, question },
        None => Outcome::Finished { card: card(cx, progress), is_todays: day >= today },
    }
}

fn card(cx: Context, Progress { day, answers, streak, .. }: &Progress) -> Card {
    let five = five(cx.solver, *day);
    let right = five.iter().zip(answers).map(|(question, &answer)| question.is_right(answer));
    Card { day: *day, right: right.collect(), streak: *streak }
}

/// A day's questions.
pub fn five(solver: &Solver, day: Day) -> Vec<Question> {
    let positions = puzzles::daily(solver, day.number() as u32).into_iter();
    positions.filter_map(|at| Question::new(solver, at)).collect()
}
