//! A player's dice and data: the fairness page, exports and deletion.

use super::markup::{Markup::Discord, count};
use super::{File, Press, Screen};
use crate::game::record::{self, Record};
use crate::game::{Fairness, Game, Kind, PlayerId, Pledge};
use crate::rules::{pig, three_dice};

/// As many seeds as are sure to fit one message.
const MOST_SEEDS: usize = 12;
const FILES_PER_MESSAGE: usize = 10;
/// Discord takes 25 MiB in one request.
const BYTES_PER_MESSAGE: usize = 24 << 20;

pub fn fairness(facts: &Fairness) -> Screen {
    let mut lines = vec![
        "**Dice that you can check**".to_owned(),
        "All of a game's dice follow from a secret seed and a salt. Before play you see the seed's SHA-256, its commitment. The salt comes later: your `lucky` word, or an id from Discord. At the end the seed is revealed, and `pigdice verify` can check every roll in your `/pigdice export`.".into(),
        "**Your commitments here**".into(),
    ];
    lines.extend(facts.commitments.iter().map(|Pledge { kind, running, commitment }| {
        let game = match kind {
            Kind::Pig => "Pig game",
            Kind::Table => "table",
            Kind::Dice => "Three Dice sitting",
        };
        format!("- {} {game}: {commitment}", if *running { "Running" } else { "Next" })
    }));
    lines.push("**Your last revealed seed here**".into());
    lines.push(match &facts.revealed {
        Some(game) => Discord.revealed(game.header(), game.salt(), None),
        None => "None yet: a seed is revealed when its game ends.".into(),
    });
    let (pig, dice) = (&facts.pig, &facts.dice);
    lines.extend(faces(
        "Pig",
        &pig::Face::ALL.map(pig::Face::pips),
        &pig.faces,
        &pig.computer_faces,
    ));
    let pips = three_dice::Face::ALL.map(three_dice::Face::pips);
    lines.extend(faces("Three Dice", &pips, &dice.faces, &dice.computer_faces));
    lines.push(Discord.small(
        "Small samples prove little: in 60 rolls of a fair Pig die, 5 to 16 of a face is normal. The commitments are the proof.",
    ));
    Screen::private(lines.join("\n"))
}

fn faces(game: &str, pips: &[u8], own: &[u64], computer: &[u64]) -> Vec<String> {
    if own.iter().chain(computer).all(|&rolled| rolled == 0) {
        return vec![format!("**{game} faces:** none rolled yet.")];
    }
    let expected = |counts: &[u64]| counts.iter().sum::<u64>() as f64 / counts.len() as f64;
    let heading = format!(
        "**{game} faces** (expected of each: you {:.1}, computer {:.1})",
        expected(own),
        expected(computer)
    );
    let counts = pips.iter().zip(own.iter().zip(computer));
    let lines = counts.map(|(&pips, (own, theirs))| {
        format!("{} you {own}, computer {theirs}", Discord.faces([pips]))
    });
    std::iter::once(heading).chain(lines).collect()
}

pub fn export(games: &[Game], file_limit: usize) -> Vec<Screen> {
    let records: Vec<_> = games.iter().filter_map(Record::of).collect();
    let parts = record::write_parts(&records, file_limit.min(BYTES_PER_MESSAGE));
    let total = parts.len();
    let mut intro = format!(
        "Your {}. `pigdice verify FILE` checks every roll.",
        count(records.len() as u64, "finished game")
    );
    if total > 1 {
        intro += &format!(" They come in {total} files, each of which stands alone.");
    }

    let mut screens = vec![Screen::private(intro)];
    let mut files: Vec<File> = Vec::new();
    for (number, part) in (1..).zip(parts) {
        let bytes = files.iter().map(|file| file.bytes.len()).sum::<usize>() + part.len();
        if files.len() == FILES_PER_MESSAGE || (bytes > BYTES_PER_MESSAGE && !files.is_empty()) {
            attach(&mut screens, std::mem::take(&mut files));
            screens.push(Screen::private(format!(
                "Your games, continued from file {number} of {total}."
            )));
        }
        let name = if total == 1 {
            "pigdice.json".into()
        } else {
            format!("pigdice-{number}-of-{total}.json")
        };
        files.push(File {
            name,
            alt_text: "Your finished games, as JSON".into(),
            bytes: part.into_bytes(),
        });
    }
    attach(&mut screens, files);
    screens
}

fn attach(screens: &mut [Screen], files: Vec<File>) {
    if let Some(latest) = screens.last_mut() {
        latest.files = files;
    }
}

pub fn forget_question(player: PlayerId) -> Screen {
    let text = "Delete all your data, in every server and DM? This quits your running games and erases your id, name, games and tallies for good. Tables that you played at keep an anonymous seat. `/pigdice export` saves your games first.";
    Screen::private(text).with([Press::Delete(player), Press::Cancel].map(Press::button))
}

pub fn forgotten(erased: &[Game]) -> Screen {
    let mut text = String::from(
        "Your id, name, games and tallies are deleted. If you play again, you start afresh.",
    );
    if !erased.is_empty() {
        text += " These were the seeds of your running games:";
    }
    for game in erased.iter().take(MOST_SEEDS) {
        text += &format!("\n{}", Discord.revealed(game.header(), game.salt(), None));
    }
    Screen::private(text)
}
