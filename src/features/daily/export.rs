//! The daily five in an export.

use futures_util::Stream;
use serde::Serialize;

use super::Day;
use crate::kit::PlayerId;
use crate::kit::export::Section;
use crate::kit::question::Answer;
use crate::kit::view::say;
use crate::store::{Result, Snapshot, sql};

pub const SECTION: Section =
    Section { name: "daily", summary: |words, days| say!(words, "account-export-daily", days) };

/// One day's answers to the daily five, finished or not.
#[derive(Clone, Debug, Serialize)]
pub struct DailyRecord {
    pub date: String,
    pub answers: Vec<Answer>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub bonus: Option<u64>,
}

pub fn records(from: &Snapshot, player: PlayerId) -> impl Stream<Item = Result<DailyRecord>> {
    let query = "SELECT day, answers, chosen FROM daily_answers
                 LEFT JOIN daily_bonuses USING (player, day) WHERE player = $1 ORDER BY day";
    from.each(sql!(query, player), |row| {
        let date = row.get::<Day>("day")?.to_string();
        Ok(DailyRecord { date, answers: row.get("answers")?, bonus: row.get("chosen")? })
    })
}
