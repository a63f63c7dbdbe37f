//! A player's finished games, in as many files and messages as they need.

use crate::features::EXPORT_SECTIONS;
use crate::kit::export::Files;
use crate::kit::view::{Audience, File, Reply, Screen, say};

const FILES_PER_MESSAGE: usize = 10;

pub fn reply(to: &Audience, Files { parts, counts }: &Files) -> Reply {
    let (words, files, mut full) = (to.private_words(), parts.len(), Vec::new());
    let filled = EXPORT_SECTIONS.iter().zip(counts).filter(|(_, count)| **count > 0);
    let mut lines = Vec::from_iter(filled.map(|(section, &count)| (section.summary)(words, count)));
    lines.extend((files > 1).then(|| say!(words, "account-export-in-parts", files)));
    let mut screen = Screen::private(lines.join("\n"));
    for (number, part) in (1..).zip(parts) {
        if screen.files.len() == FILES_PER_MESSAGE {
            full.push(screen);
            screen = Screen::private(say!(words, "account-export-continued", number, files));
        }
        let name = match files {
            1 => "pigdice.json".into(),
            _ => format!("pigdice-{number}-of-{files}.json"),
        };
        let alt_text = say!(words, "account-export-file");
        screen.files.push(File { name, alt_text, bytes: part.clone(), legend: None });
    }
    Reply::posts(full).then([screen])
}
