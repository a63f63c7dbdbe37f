//! A date that is today in one server, though the player has reached a later one in another.

use super::{Attempt, Day, Progress, Try, five};
use crate::coach::puzzles::SET;
use crate::kit::question::Answer;
use crate::kit::{Context, Pending};

/// Enough days for a month, and the dates that another server can be ahead.
pub const LOOKED_BACK: u64 = 34;

pub struct Played {
    pub day: Day,
    pub answers: Vec<Answer>,
    pub bonus: Option<Try>,
}

/// Their progress as it was on that date, if they finished its five.
pub fn progress_on(
    cx: Context,
    latest: &Progress,
    Attempt { player, day }: Attempt,
) -> Result<Option<Progress>, Pending> {
    let (days, is_second_try) =
        (cx.facts.daily.latest_days.get(player), super::is_second_try(cx, day));
    let (days, is_second_try) = (days?, is_second_try?);
    let finished = || days.iter().filter(|it| it.answers.len() == SET);
    let Some(Played { answers, bonus, .. }) = finished().find(|it| it.day == day) else {
        return Ok(None);
    };
    let right = |it: &Played| {
        five(cx.solver, it.day)
            .iter()
            .zip(&it.answers)
            .filter(|(asked, given)| asked.is_right(**given))
            .count() as u64
    };
    let right_in_month = match day.month() == latest.day.month() {
        true => latest.right_in_month,
        false => days.iter().filter(|it| it.day.month() == day.month()).map(right).sum(),
    };
    let streak = latest.streak.saturating_sub(finished().filter(|it| it.day > day).count() as u64);
    let (answers, last_finished) = (answers.clone(), Some(day));
    Ok(Some(Progress {
        day,
        answers,
        bonus: *bonus,
        last_finished,
        streak,
        right_in_month,
        is_second_try,
        ..*latest
    }))
}
