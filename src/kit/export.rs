//! Writing an export record by record, so that none has to be held whole.

use bytes::Bytes;
use serde::Serialize;

use super::record::FORMAT;
use super::view::{Words, say};
use crate::features::EXPORT_SECTIONS;

/// Discord takes 25 MiB in one request. This also bounds what an export holds in memory.
const MOST_BYTES: usize = 24 << 20;

/// One of an export's lists.
pub struct Section {
    pub name: &'static str,
    /// What a player is told, if it has so many records.
    pub summary: fn(Words, usize) -> String,
}

/// One record. They must come in the order of their sections.
pub struct Entry {
    /// An index into [`EXPORT_SECTIONS`].
    section: usize,
    json: String,
}

impl Section {
    pub const GAMES: Self =
        Self { name: "games", summary: |words, games| say!(words, "account-export", games) };

    pub fn entry(&self, record: &impl Serialize) -> Entry {
        let section = EXPORT_SECTIONS.iter().position(|it| it.name == self.name);
        let json = serde_json::to_string(record).expect("a record holds only what JSON can");
        Entry { section: section.expect("every section is in the list of features"), json }
    }
}

/// Gives the text of one file piece by piece, a record to a line.
#[derive(Clone, Copy, Default)]
pub struct Writer {
    lists_begun: usize,
}

impl Writer {
    pub fn add(&mut self, entry: &Entry) -> String {
        let is_first = entry.section >= self.lists_begun;
        let before = if is_first { self.begin_lists(entry.section + 1) } else { ",".into() };
        format!("{before}\n{}", entry.json)
    }

    pub fn end(mut self) -> String {
        self.begin_lists(EXPORT_SECTIONS.len()) + "\n]}\n"
    }

    fn begin_lists(&mut self, count: usize) -> String {
        let beginning = |list| match list {
            0 => format!("{{\"format\": {FORMAT}, \"{}\": [", EXPORT_SECTIONS[list].name),
            _ => format!("\n], \"{}\": [", EXPORT_SECTIONS[list].name),
        };
        (std::mem::replace(&mut self.lists_begun, count)..count).map(beginning).collect()
    }
}

/// An export as files that each stand alone.
#[derive(Clone, Debug, Default)]
pub struct Files {
    pub parts: Vec<Bytes>,
    /// Of the records in each section.
    pub counts: [usize; EXPORT_SECTIONS.len()],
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
        self.files.counts[entry.section] += 1;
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
