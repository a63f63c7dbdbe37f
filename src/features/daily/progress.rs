//! How far a player has come: in the latest five that they opened, and over the days.

use super::here::Mark;
use super::streak::FORGIVEN_DAYS;
use super::{Day, Try, five};
use crate::coach::puzzles::SET;
use crate::kit::Moment;
use crate::kit::question::Answer;
use crate::kit::settings::Calendar;
use crate::solver::Solver;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Progress {
    /// From 1. It grows with every change, so that of two at once only one is stored.
    pub revision: u64,
    pub day: Day,
    pub answers: Vec<Answer>,
    pub bonus: Option<Try>,
    pub last_finished: Option<Day>,
    /// As it stood on `last_finished`.
    pub streak: u64,
    /// When the streak would end, by the calendar of the place where it was last added to.
    pub streak_until: Moment,
    /// Right answers in the month of `day`.
    pub right_in_month: u64,
    pub right_ever: u64,
    /// The player was forgotten on `day`, and may have seen its answers. They count for no rank.
    pub is_second_try: bool,
}

impl Progress {
    /// Before a first opening. It is never stored.
    pub fn none(day: Day, is_second_try: bool) -> Self {
        let (answers, last_finished) = (Vec::new(), None);
        Self {
            revision: 0,
            day,
            answers,
            bonus: None,
            last_finished,
            streak: 0,
            streak_until: Moment(0),
            right_in_month: 0,
            right_ever: 0,
            is_second_try,
        }
    }

    pub fn next_revision(&self) -> Self {
        Self { revision: self.revision + 1, ..self.clone() }
    }

    /// Opening a later day's five closes the earlier ones. Where the date is behind, they stay open.
    pub fn opened(&self, today: Day) -> Self {
        let mut next = self.next_revision();
        if today > self.day {
            (next.day, next.answers, next.bonus) = (today, Vec::new(), None);
            next.is_second_try = false;
            if today.month() != self.day.month() {
                next.right_in_month = 0;
            }
        }
        next
    }

    /// `streak` is what finishing adds to.
    pub fn answered(
        &self,
        answer: Answer,
        is_right: bool,
        streak: u64,
        calendar: Calendar,
    ) -> Self {
        let mut next = self.next_revision();
        next.answers.push(answer);
        let points = u64::from(is_right && !self.is_second_try);
        next.right_in_month += points;
        next.right_ever += points;
        if next.answers.len() == SET {
            (next.last_finished, next.streak) = (Some(self.day), streak + 1);
            next.streak_until = self.day.plus(1 + FORGIVEN_DAYS as u64).end(calendar);
        }
        next
    }

    pub fn has_yesterdays_open(&self, today: Day) -> bool {
        today.since(self.day) == 1 && self.answers.len() < SET
    }

    pub fn has_star(&self) -> bool {
        self.bonus.is_some_and(|it| it.is_right)
    }

    pub fn right(&self, solver: &Solver) -> u64 {
        let answered = five(solver, self.day).into_iter().zip(&self.answers);
        answered.filter(|(question, answer)| question.is_right(**answer)).count() as u64
    }

    pub fn mark(&self, solver: &Solver) -> Option<Mark> {
        (self.answers.len() == SET)
            .then(|| Mark { right: self.right(solver), star: self.has_star() })
    }
}
