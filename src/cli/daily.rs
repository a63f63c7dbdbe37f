//! `pigdice daily`, which needs neither Discord nor a database.

use std::time::UNIX_EPOCH;

use serde_json::json;

use super::{Ended, Exit, say};
use crate::features::daily::{self, Bonus, Day};
use crate::kit::Moment;
use crate::kit::settings::Calendar;
use crate::kit::view::Language;
use crate::solver::Solver;
use crate::terminal;

#[derive(clap::Args)]
pub struct Args {
    /// 2026-12-01 or later [default: today, in UTC]
    #[arg(long, value_name = "YYYY-MM-DD")]
    date: Option<Day>,
    /// Ask nothing, and print the positions as JSON
    #[arg(long)]
    json: bool,
    /// The language of the questions
    #[arg(long, value_name = "TAG", default_value = "en")]
    language: Language,
}

pub async fn daily(Args { date, json, language }: Args) -> Ended {
    let now = Moment(UNIX_EPOCH.elapsed().unwrap_or_default().as_millis() as u64);
    let day = date.or(Day::of(now, Calendar::default())).ok_or_else(|| {
        Exit::Wrong("the daily five begin on 2026-12-01, and by this computer's clock that is still to come. Set the clock, or give a --date".into())
    })?;
    let solver = Solver::standard();
    if json {
        let five = daily::five(&solver, day);
        let positions = five
            .iter()
            .map(|question| question.at)
            .map(|at| json!({ "mine": at.mine, "theirs": at.theirs, "turn_total": at.turn_total }));
        let positions: Vec<_> = positions.collect();
        let bonus = Bonus::of(&solver, day).map(|Bonus { at: question, choices, .. }| {
            json!({ "mine": question.at.mine, "theirs": question.at.theirs, "choices": choices })
        });
        let (number, date) = (day.number(), day.to_string());
        return say(
            json!({ "number": number, "date": date, "positions": positions, "bonus": bonus }),
        );
    }
    let host = super::offline::host(solver).await?;
    Ok(terminal::attached(&host, language.for_terminal()).play_daily(day).await?)
}
