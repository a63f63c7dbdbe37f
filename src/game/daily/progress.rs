//! How far a player has come: in the latest five that they opened, and over the days.

use super::Day;
use crate::coach::puzzles::SET;
use crate::game::question::Answer;

/// One missed day is forgiven, so two finished days may be this far apart.
const LONGEST_STEP: u64 = 2;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Progress {
    /// From 1. It grows with every change, so that of two at once only one is stored.
    pub revision: u64,
    pub day: Day,
    pub answers: Vec<Answer>,
    pub last_finished: Option<Day>,
    /// As it stood on `last_finished`.
    pub streak: u64,
    /// Right answers in the month of `day`.
    pub right_in_month: u64,
    pub right_ever: u64,
}

impl Progress {
    /// Before a first opening. It is never stored.
    pub(super) fn none(day: Day) -> Self {
        let (answers, last_finished) = (Vec::new(), None);
        Self {
            revision: 0,
            day,
            answers,
            last_finished,
            streak: 0,
            right_in_month: 0,
            right_ever: 0,
        }
    }

    fn next_revision(&self) -> Self {
        Self { revision: self.revision + 1, ..self.clone() }
    }

    /// Opening a later day's five closes the earlier ones. A request that was overtaken at midnight
    /// finds the later ones open, and leaves them so.
    pub(super) fn opened(&self, today: Day) -> Self {
        let mut next = self.next_revision();
        if today > self.day {
            (next.day, next.answers) = (today, Vec::new());
            if !today.is_in_month_of(self.day) {
                next.right_in_month = 0;
            }
        }
        next
    }

    pub(super) fn answered(&self, answer: Answer, is_right: bool) -> Self {
        let mut next = self.next_revision();
        next.answers.push(answer);
        next.right_in_month += u64::from(is_right);
        next.right_ever += u64::from(is_right);
        if next.answers.len() == SET {
            (next.last_finished, next.streak) = (Some(self.day), self.streak_on(self.day) + 1);
        }
        next
    }

    /// Today is not missed until it is over.
    pub fn streak_on(&self, today: Day) -> u64 {
        let is_alive = self.last_finished.is_some_and(|last| today.since(last) <= LONGEST_STEP);
        if is_alive { self.streak } else { 0 }
    }
}
