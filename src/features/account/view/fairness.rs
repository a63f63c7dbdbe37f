//! The page that shows a player how to check their dice.

use crate::features::account::{Fairness, SlotCommitment};
use crate::kit::Kind;
use crate::kit::view::{Die, Screen, Words, say, seed};
use crate::rules::{pig, three_dice};

pub fn page(words: Words, facts: &Fairness) -> Screen {
    let mut lines =
        vec![say!(words, "account-fair-intro"), say!(words, "account-fair-commitments")];
    lines.extend(facts.commitments.iter().map(|slot| commitment(words, slot)));
    lines.push(say!(words, "account-fair-last-seed"));
    lines.push(match &facts.revealed {
        Some(game) => seed::revealed(words, game.header(), game.salt()),
        None => say!(words, "account-fair-no-seed"),
    });

    let dice = pig::Face::ALL.map(|face| Die::Pig(face.pips()));
    lines.push(match faces(words, dice, facts.pig.faces, facts.pig.computer_faces) {
        Some(([own, theirs], rows)) => say!(words, "account-fair-pig-faces", own, theirs) + &rows,
        None => say!(words, "account-fair-pig-no-faces"),
    });
    let dice = three_dice::Face::ALL.map(|face| Die::FourSided(face.pips()));
    lines.push(match faces(words, dice, facts.dice.faces, facts.dice.computer_faces) {
        Some(([own, theirs], rows)) => say!(words, "account-fair-dice-faces", own, theirs) + &rows,
        None => say!(words, "account-fair-dice-no-faces"),
    });
    lines.push(words.small(&say!(words, "account-fair-small-samples")));
    Screen::private(lines.join("\n"))
}

fn commitment(words: Words, slot: &SlotCommitment) -> String {
    let commitment = slot.commitment.to_string();
    match (slot.kind, slot.running) {
        (Kind::Solo, true) => say!(words, "account-fair-running-solo", commitment),
        (Kind::Table, true) => say!(words, "account-fair-running-table", commitment),
        (Kind::ThreeDice, true) => say!(words, "account-fair-running-sitting", commitment),
        (Kind::Solo, false) => say!(words, "account-fair-next-solo", commitment),
        (Kind::Table, false) => say!(words, "account-fair-next-table", commitment),
        (Kind::ThreeDice, false) => say!(words, "account-fair-next-sitting", commitment),
    }
}

/// How often each side should expect a face, and a row for each face. `None` before any roll.
fn faces<const N: usize>(
    words: Words,
    dice: [Die; N],
    own: [u64; N],
    theirs: [u64; N],
) -> Option<([String; 2], String)> {
    let totals = [own, theirs].map(|counts| counts.iter().sum::<u64>());
    let rows = dice.into_iter().zip(own).zip(theirs).map(|((die, own), theirs)| {
        format!("\n{}", say!(words, "account-fair-face", face = words.dice([die]), own, theirs))
    });
    let expected = totals.map(|total| words.decimal(total as f64 / N as f64, 1));
    (totals != [0, 0]).then(|| (expected, rows.collect()))
}
