//! Text files, of a bounded size.

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

pub struct Text {
    /// Bytes that could not be decoded are U+FFFD here.
    pub decoded: String,
    pub is_whole: bool,
}

/// Reads UTF-8, or UTF-16 if a byte-order mark says so.
pub fn read(path: &Path, most_megabytes: u64) -> io::Result<Text> {
    let (file, limit) = (File::open(path)?, most_megabytes * 1_000_000);
    let mut bytes = Vec::new();
    // The size refuses a file at once. The count is for pipes, which have no size.
    if file.metadata()?.len() > limit
        || file.take(limit + 1).read_to_end(&mut bytes)? as u64 > limit
    {
        return Err(io::Error::other(format!("it is larger than {most_megabytes} MB")));
    }
    let (decoded, _, had_errors) = encoding_rs::UTF_8.decode(&bytes);
    if decoded.contains('\0') {
        return Err(io::Error::other(NOT_UTF_8));
    }
    Ok(Text { decoded: decoded.into_owned(), is_whole: !had_errors })
}

pub const NOT_UTF_8: &str = "it is not UTF-8 text. Save the file as UTF-8";
