//! Text files as people save them: UTF-8 or UTF-16, with a byte-order mark or none, or ANSI.

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1252};

pub fn read(path: &Path, most_megabytes: u64) -> io::Result<String> {
    let (file, limit) = (File::open(path)?, most_megabytes * 1_000_000);
    let mut bytes = Vec::new();
    // The size refuses a file at once. The count is for pipes, which have no size.
    if file.metadata()?.len() > limit
        || file.take(limit + 1).read_to_end(&mut bytes)? as u64 > limit
    {
        return Err(io::Error::other(format!("it is larger than {most_megabytes} MB")));
    }
    Ok(decode(&bytes))
}

fn decode(bytes: &[u8]) -> String {
    let (encoding, mark) = Encoding::for_bom(bytes).unwrap_or_else(|| match bytes {
        [1..=127, 0, ..] => (UTF_16LE, 0),
        [0, 1..=127, ..] => (UTF_16BE, 0),
        _ if str::from_utf8(bytes).is_ok() => (UTF_8, 0),
        _ => (WINDOWS_1252, 0),
    });
    let (text, _) = encoding.decode_without_bom_handling(&bytes[mark..]);
    // A file that was saved twice can have two marks, and DOS tools end one with Ctrl-Z.
    text.trim_start_matches('\u{feff}').trim_end_matches(['\u{1a}', '\0']).to_owned()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_encoding_gives_the_same_text() {
        let utf16 = |text: &str, to: fn(u16) -> [u8; 2]| text.encode_utf16().flat_map(to).collect();
        let saved: [Vec<u8>; 7] = [
            "A=é".into(),
            "\u{feff}A=é".into(),
            b"A=\xe9".into(),
            utf16("\u{feff}A=é", u16::to_le_bytes),
            utf16("\u{feff}A=é", u16::to_be_bytes),
            utf16("A=é", u16::to_le_bytes),
            utf16("A=é", u16::to_be_bytes),
        ];
        for bytes in saved {
            assert_eq!(decode(&bytes), "A=é", "{bytes:?}");
        }
    }
}
