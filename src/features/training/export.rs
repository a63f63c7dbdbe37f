//! Training in an export.

use futures_util::{Stream, StreamExt, TryStreamExt};
use serde::Serialize;

use super::store::{LATEST, LEARNED, decode_latest, decode_learned};
use super::{Latest, Learned};
use crate::kit::export::Section;
use crate::kit::question::Answer;
use crate::kit::view::say;
use crate::kit::{Moment, PlayerId};
use crate::solver::Position;
use crate::store::{Result, Snapshot, sql};

pub const SECTION: Section =
    Section { name: "training", summary: |words, _| say!(words, "account-export-training") };

/// A position that training has asked about, and still remembers.
#[derive(Clone, Debug, Serialize)]
#[serde(untagged)]
pub enum TrainingRecord {
    /// A mistake that was answered right. `learned_at` is in milliseconds since 1970.
    Learned {
        mine: u32,
        theirs: u32,
        turn_total: u32,
        learned_at: u64,
    },
    Latest {
        mine: u32,
        theirs: u32,
        turn_total: u32,
        answer: Answer,
        number: u64,
        run: u64,
    },
}

impl TrainingRecord {
    fn learned((position, at): Learned) -> Self {
        let Position { mine, theirs, turn_total, .. } = position.0;
        Self::Learned { mine, theirs, turn_total, learned_at: at.0 }
    }

    fn latest(Latest { number, position, answer, run }: Latest) -> Self {
        let Position { mine, theirs, turn_total, .. } = position.0;
        Self::Latest { mine, theirs, turn_total, answer, number, run }
    }
}

pub fn records(from: &Snapshot, player: PlayerId) -> impl Stream<Item = Result<TrainingRecord>> {
    let learned = from.each(sql!(LEARNED, player, Moment(0)), decode_learned);
    let latest = from.each(sql!(LATEST, player), decode_latest);
    learned.map_ok(TrainingRecord::learned).chain(latest.map_ok(TrainingRecord::latest))
}
