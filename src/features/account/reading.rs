//! Reading an export, so that it can be checked.

use serde::Deserialize;
use serde_json::value::RawValue;

use crate::features::party::PartyRecord;
use crate::kit::record::{FORMAT, PigRecord, Record};

/// The limits on one record. Any game that the bot can play is far below each.
const MOST_MEGABYTES: usize = 8;
const MOST_TURNS: usize = 20_000;
const MOST_ROLLS: usize = 100_000;
const MOST_ROLLS_IN_A_TURN: usize = 500;

/// As it is read. There is nothing to check in its other lists.
#[derive(Debug, Deserialize)]
pub struct Export {
    pub games: Vec<Record>,
    #[serde(default)]
    pub parties: Vec<PartyRecord>,
}

#[derive(Debug, thiserror::Error)]
pub enum Unreadable {
    #[error("it is in format {0}, and this pigdice reads format {FORMAT}")]
    Format(u64),
    #[error(
        "record {0} is larger than any game: the limits are {MOST_MEGABYTES} MB, {MOST_TURNS} turns, {MOST_ROLLS} rolls, and {MOST_ROLLS_IN_A_TURN} rolls in a turn"
    )]
    TooLarge(usize),
    #[error("{0}")]
    Json(#[from] serde_json::Error),
    #[error("at {}: {}", .0.path(), .0.inner())]
    Field(#[from] serde_path_to_error::Error<serde_json::Error>),
}

pub fn read(text: &str) -> Result<Export, Unreadable> {
    #[derive(Deserialize)]
    #[serde(expecting = "an object with `format` and `games`")]
    struct Envelope {
        format: u64,
    }

    // The format comes first, so that a later one is named as such and not as a bad field.
    let Envelope { format } = serde_json::from_str(text)?;
    if format != FORMAT {
        return Err(Unreadable::Format(format));
    }
    if let Ok(Sizes { games, parties }) = serde_json::from_str(text)
        && let Some(index) = games.iter().chain(&parties).position(|record| !record.0)
    {
        return Err(Unreadable::TooLarge(index + 1));
    }
    let export: Export =
        serde_path_to_error::deserialize(&mut serde_json::Deserializer::from_str(text))?;
    match export.games.iter().position(|record| !has_a_playable_length(record)) {
        Some(index) => Err(Unreadable::TooLarge(index + 1)),
        None => Ok(export),
    }
}

fn has_a_playable_length(record: &Record) -> bool {
    let Record::Pig(PigRecord { turns, .. }) = record else { return true };
    let rolls = || turns.iter().map(|turn| turn.rolls.len());
    turns.len() <= MOST_TURNS
        && rolls().sum::<usize>() <= MOST_ROLLS
        && rolls().all(|rolls| rolls <= MOST_ROLLS_IN_A_TURN)
}

/// Reading a record takes many times its size in memory, so the sizes are looked at first.
#[derive(Deserialize)]
struct Sizes {
    games: Vec<IsSmallEnough>,
    #[serde(default)]
    parties: Vec<IsSmallEnough>,
}

struct IsSmallEnough(bool);

impl<'de> Deserialize<'de> for IsSmallEnough {
    fn deserialize<D: serde::Deserializer<'de>>(record: D) -> Result<Self, D::Error> {
        Ok(Self(<&RawValue>::deserialize(record)?.get().len() <= MOST_MEGABYTES << 20))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_record_larger_than_any_game_is_refused_before_it_is_played_through() {
        let read = |turns: usize, rolls: usize, padding: usize| {
            let turn =
                format!(r#"{{"seat":0,"end":"hold","rolls":[{}]}}"#, vec!["2"; rolls].join(","));
            let (turns, padding) = (vec![turn; turns].join(","), " ".repeat(padding));
            read(&format!(
                r#"{{"format":1,"games":[{{"game":"pig","id":"","target":100,"seats":[],"commitment":"",
                    "seed":"","salt":"","scores":[],"winner":null,{padding}"turns":[{turns}]}}]}}"#
            ))
        };
        assert!(read(10_000, 7, 0).is_ok() && read(1, 500, 0).is_ok());
        for (turns, rolls, padding) in [(1, 501, 0), (20_001, 1, 0), (201, 500, 0), (1, 1, 8 << 20)]
        {
            assert!(matches!(read(turns, rolls, padding), Err(Unreadable::TooLarge(1))));
        }
    }
}
