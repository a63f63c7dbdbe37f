//! A player's finished games, in as many files and messages as they need.

use crate::game::account::Played;
use crate::game::record;
use crate::view::{Audience, File, Reply, Screen, say};

const FILES_PER_MESSAGE: usize = 10;
/// Discord takes 25 MiB in one request.
const BYTES_PER_MESSAGE: usize = 24 << 20;

pub fn reply(to: &Audience, played: &Played) -> Reply {
    let export = played.export();
    let (parties, daily) = (export.parties.len(), &export.daily);
    let parts = record::write_parts(&export, to.file_limit.min(BYTES_PER_MESSAGE));
    let (words, games, files) = (to.private_words(), export.games.len(), parts.len());
    let mut full = Vec::new();
    let lines = [
        (games > 0).then(|| say!(words, "account-export", games)),
        (parties > 0).then(|| say!(words, "account-export-parties", parties)),
        (!daily.is_empty()).then(|| say!(words, "account-export-daily", days = daily.len())),
        (!export.training.is_empty()).then(|| say!(words, "account-export-training")),
        (files > 1).then(|| say!(words, "account-export-in-parts", files)),
    ];
    let mut screen = Screen::private(lines.into_iter().flatten().collect::<Vec<_>>().join("\n"));
    for (number, part) in (1..).zip(parts) {
        let count = screen.files.len();
        let bytes = screen.files.iter().map(|file| file.bytes.len()).sum::<usize>() + part.len();
        if count == FILES_PER_MESSAGE || (bytes > BYTES_PER_MESSAGE && count > 0) {
            full.push(screen);
            screen = Screen::private(say!(words, "account-export-continued", number, files));
        }
        let name = match files {
            1 => "pigdice.json".into(),
            _ => format!("pigdice-{number}-of-{files}.json"),
        };
        let alt_text = say!(words, "account-export-file");
        screen.files.push(File { name, alt_text, bytes: part.into_bytes(), legend: None });
    }
    Reply::posts(full).then([screen])
}
