//! Questions without end: a player's own mistakes, mixed with new positions.

pub mod buttons;
pub mod commands;
pub mod export;
pub mod store;
pub mod view;

use std::collections::HashSet;
use std::{fmt, str::FromStr};

use crate::coach::{self, Grade, Slip, puzzles};
use crate::features::daily;
use crate::kit::question::{Answer, Answered, Question};
use crate::kit::{
    Context, Decided, Decision, Game, Lookup, Manner, Moment, NotA, Pending, PlayerId, Readers,
    answer, refuse,
};
use crate::solver::{Choice, Position, Seat};

/// How many of a player's latest days of the daily five it looks at.
const RECENT_DAYS: usize = 10;

/// A position in the second seat, written `mine-theirs-total` in buttons and rows.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct SecondSeatPosition(pub Position);

impl fmt::Display for SecondSeatPosition {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}-{}-{}", self.0.mine, self.0.theirs, self.0.turn_total)
    }
}

impl FromStr for SecondSeatPosition {
    type Err = NotA;

    fn from_str(text: &str) -> Result<Self, NotA> {
        let points: Vec<_> = text.split('-').map(|it| it.parse::<u16>().map(u32::from)).collect();
        let [Ok(mine), Ok(theirs), Ok(turn_total)] = points[..] else {
            return Err(NotA("position"));
        };
        Ok(Self(Position { seat: Seat::Second, mine, theirs, turn_total }))
    }
}

/// A question as it was put to a player. Its buttons carry it, so asking stores nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Exercise {
    pub player: PlayerId,
    /// One more than the player has answered, ever.
    pub number: u64,
    pub position: SecondSeatPosition,
    pub source: Source,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display, strum::EnumString)]
#[strum(serialize_all = "lowercase")]
pub enum Source {
    #[strum(serialize = "own")]
    OwnGame,
    #[strum(serialize = "daily")]
    MissedDaily,
    New,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Ask {
    Open,
    /// It opens with this mistake, which a review has shown.
    Practise(SecondSeatPosition),
    Next,
    Answer(Exercise, Answer),
}

impl Ask {
    pub fn manner(&self) -> Manner {
        Manner::for_readers(match self {
            Self::Open | Self::Practise(_) => Readers::AskerOnANewPage,
            Self::Next | Self::Answer(..) => Readers::Asker,
        })
    }
}

#[derive(Clone, Debug)]
pub enum Outcome {
    /// `mistakes` have yet to be answered right.
    Question {
        exercise: Exercise,
        question: Question,
        mistakes: usize,
    },
    Answered {
        exercise: Exercise,
        answered: Answered,
        run: u64,
    },
}

#[derive(Clone, Debug)]
pub enum Refusal {
    NotYours,
    OutOfDate,
}

#[derive(Clone, Debug)]
pub enum Write {
    /// If the stored number is one less.
    Latest(PlayerId, Latest),
    Learned(PlayerId, SecondSeatPosition, Moment),
}

/// The last question that a player answered.
#[derive(Clone, Copy, Debug)]
pub struct Latest {
    pub number: u64,
    pub position: SecondSeatPosition,
    pub answer: Answer,
    /// Right answers in a row, up to this one.
    pub run: u64,
}

/// A mistake that has been answered right, and when.
pub type Learned = (SecondSeatPosition, Moment);

#[derive(Default)]
pub struct Facts {
    pub latest: Lookup<PlayerId, Option<Latest>>,
    /// The player's latest finished games against the computer, in any place.
    pub recent_games: Lookup<PlayerId, Vec<Game>>,
    /// Since a moment.
    pub learned: Lookup<(PlayerId, Moment), Vec<Learned>>,
}

pub fn decide(cx: Context, ask: &Ask) -> Decided {
    let player = cx.request.player.id;
    let latest = *cx.facts.training.latest.get(player)?;
    let number = latest.map_or(1, |latest| latest.number + 1);
    match *ask {
        Ask::Open | Ask::Next => {
            next_question(cx, number, latest.map(|it| it.position), *ask == Ask::Open)
        }
        Ask::Practise(position) => {
            let others = open_mistakes(cx)?.into_iter().filter(|it| it.0 != position).count();
            pose(cx, Exercise { player, number, position, source: Source::OwnGame }, others + 1)
        }
        Ask::Answer(exercise, _) if exercise.player != player => refuse(Refusal::NotYours),
        Ask::Answer(exercise, given) => {
            let Some(question) = Question::new(cx.solver, exercise.position.0) else {
                return refuse(Refusal::OutOfDate);
            };
            let outcome = |Latest { answer, run, .. }| {
                let answered = Answered { question, answer, tried_to_change: answer != given };
                Outcome::Answered { exercise, answered, run }
            };
            let position = exercise.position;
            if exercise.number != number {
                let first =
                    latest.filter(|it| (it.number, it.position) == (exercise.number, position));
                return first.map_or(refuse(Refusal::OutOfDate), |it| answer(outcome(it)));
            }
            let run = if question.is_right(given) { latest.map_or(0, |it| it.run) + 1 } else { 0 };
            let next = Latest { number, position, answer: given, run };
            let mut writes = vec![Write::Latest(player, next).into()];
            if exercise.source != Source::New && question.is_right(given) {
                writes.push(Write::Learned(player, position, cx.request.at).into());
            }
            Ok(Decision::new(writes, outcome(next)))
        }
    }
}

/// It opens with the costliest mistake. After that the answer is drawn first, since a player's
/// mistakes mostly have the same one.
fn next_question(
    cx: Context,
    number: u64,
    previous: Option<SecondSeatPosition>,
    opens: bool,
) -> Decided {
    let (player, mistakes) = (cx.request.player.id, open_mistakes(cx)?);
    let seed = &format!("training {} {number}", player.0);
    let one_in = |times, purpose| puzzles::lot(seed, purpose, 0).is_multiple_of(times);
    let drawn = if one_in(2, "answer") { Choice::Roll } else { Choice::Hold };
    let has_drawn = |at| cx.solver.odds(at).is_ok_and(|odds| odds.best() == drawn);
    let fits = |at| opens || (has_drawn(at) && !one_in(4, "new"));
    let own = mistakes.iter().copied().find(|&(it, _)| Some(it) != previous && fits(it.0));
    let position = own.map(|(position, _)| position).or_else(|| {
        let mut new = puzzles::practice(cx.solver, seed, drawn).map(SecondSeatPosition);
        new.find(|&position| Some(position) != previous)
    });
    let Some(position) = position else { return refuse(Refusal::OutOfDate) };
    let source = own.map_or(Source::New, |it| it.1);
    pose(cx, Exercise { player, number, position, source }, mistakes.len())
}

fn pose(cx: Context, exercise: Exercise, mistakes: usize) -> Decided {
    match Question::new(cx.solver, exercise.position.0) {
        Some(question) => answer(Outcome::Question { exercise, question, mistakes }),
        None => refuse(Refusal::OutOfDate),
    }
}

/// Whether there is something in it to practise.
pub fn is_a_mistake(slip: &Slip) -> bool {
    slip.chose.is_some() && slip.grade() > Grade::Slight
}

/// Costliest first. One that was learned is open again if it is made again.
fn open_mistakes(cx: Context) -> Result<Vec<(SecondSeatPosition, Source)>, Pending> {
    let (facts, player) = (&cx.facts.training, cx.request.player.id);
    let (games, days) = (facts.recent_games.get(player), cx.facts.daily.latest_days.get(player));
    let (games, days) = (games?, days?.iter().take(RECENT_DAYS));
    let ends = games.iter().map(|game| game.header().moved_at);
    let Some(oldest) = ends.chain(days.clone().map(|it| it.day.start_anywhere())).min() else {
        return Ok(Vec::new());
    };
    let (learned, mut made) = (facts.learned.get((player, oldest))?, Vec::new());
    for game in games.iter().filter_map(Game::as_pig) {
        let slips = coach::review(cx.solver, &game.pig).into_iter().flat_map(|it| it.slips);
        let mistakes = slips.filter(is_a_mistake);
        made.extend(mistakes.map(|it| (it.at, it.cost, game.header.moved_at, Source::OwnGame)));
    }
    for daily::Played { day, answers, .. } in days {
        let answered = daily::five(cx.solver, *day).into_iter().zip(answers);
        for (Question { at, odds, .. }, _) in answered.filter(|(it, given)| !it.is_right(**given)) {
            let cost = (odds.roll - odds.hold.unwrap_or(odds.roll)).abs();
            made.push((at, cost, day.start_anywhere(), Source::MissedDaily));
        }
    }
    made.retain(|&(at, _, when, _)| !learned.iter().any(|it| it.0.0 == at && it.1 >= when));
    made.sort_by(|a, b| b.1.total_cmp(&a.1));
    let mut seen = HashSet::new();
    made.retain(|&(at, ..)| seen.insert(at));
    Ok(made.into_iter().map(|(at, .., source)| (SecondSeatPosition(at), source)).collect())
}
