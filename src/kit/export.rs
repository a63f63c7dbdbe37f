//! Writing an export record by record, so that none has to be held whole.

use bytes::Bytes;
use serde::Serialize;

use super::record::{DailyRecord, FORMAT, Record, TrainingRecord};
use crate::features::party::PartyRecord;

/// Discord takes 25 MiB in one request. This also bounds what an export holds in memory.
const MOST_BYTES: usize = 24 << 20;
const LISTS: [&str; 4] = ["games", "parties", "daily", "training"];

/// They must come in the order of their lists.
#[derive(Serialize)]
#[serde(untagged)]
pub enum Entry {
    Game(Record),
    Party(PartyRecord),
    Daily(DailyRecord),
    Training(TrainingRecord),
}

impl Entry {
    /// An index into [`LISTS`].
    fn list(&self) -> usize {
        match self {
            Self::Game(_) => 0,
            Self::Party(_) => 1,
            Self::Daily(_) => 2,
            Self::Training(_) => 3,
        }
    }
}

/// Gives the text of one file piece by piece, a record to a line.
#[derive(Clone, Copy, Default)]
pub struct Writer {
    lists_begun: usize,
}

impl Writer {
    pub fn add(&mut self, entry: &Entry) -> String {
        let json = serde_json::to_string(entry).expect("a record holds only what JSON can");
        let is_first = entry.list() >= self.lists_begun;
        let before = if is_first { self.begin_lists(entry.list() + 1) } else { ",".into() };
        format!("{before}\n{json}")
    }

    pub fn end(mut self) -> String {
        self.begin_lists(LISTS.len()) + "\n]}\n"
    }

    fn begin_lists(&mut self, count: usize) -> String {
        let beginning = |list| match list {
            0 => format!("{{\"format\": {FORMAT}, \"{}\": [", LISTS[list]),
            _ => format!("\n], \"{}\": [", LISTS[list]),
        };
        (std::mem::replace(&mut self.lists_begun, count)..count).map(beginning).collect()
    }
}

/// An export as files that each stand alone.
#[derive(Clone, Debug, Default)]
pub struct Files {
    pub parts: Vec<Bytes>,
    /// Of games, parties, days and training's records.
    pub counts: [usize; LISTS.len()],
}

/// Fills files that fit a limit, unless one record does not.
pub struct Splitter {
    limit: usize,
    files: Files,
    writer: Writer,
    part: Vec<u8>,
    bytes: usize,
}

impl Splitter {
    pub fn new(limit: usize) -> Self {
        let (files, writer, part, bytes) = Default::default();
        Self { limit, files, writer, part, bytes }
    }

    /// `false` once it is too large for a chat.
    pub fn add(&mut self, entry: &Entry) -> bool {
        let (before, mut text) = (self.writer, self.writer.add(entry));
        if !self.part.is_empty()
            && self.part.len() + text.len() + self.writer.end().len() > self.limit
        {
            self.writer = before;
            self.end_part();
            text = self.writer.add(entry);
        }
        self.files.counts[entry.list()] += 1;
        self.bytes += text.len();
        self.part.extend(text.bytes());
        self.bytes <= MOST_BYTES
    }

    pub fn finish(mut self) -> Files {
        if !self.part.is_empty() {
            self.end_part();
        }
        self.files
    }

    fn end_part(&mut self) {
        self.part.extend(std::mem::take(&mut self.writer).end().bytes());
        self.files.parts.push(std::mem::take(&mut self.part).into());
    }
}
