//! The chance to win over a game.

use crate::coach::{Grade, Review, Roll, Slip};
use crate::view::drawing::EncodingError;
use crate::view::drawing::chart::{BLUE, Chart, GREEN, ORANGE, RED, WHITE, YELLOW};
use crate::view::language::{Words, say};

fn marked(review: &Review) -> impl DoubleEndedIterator<Item = &Slip> {
    review.slips.iter().filter(|slip| slip.grade() > Grade::Slight)
}

pub fn legend(words: Words) -> String {
    words.small(&say!(words, "pig-chart-legend"))
}

pub fn alt_text(words: Words, review: &Review) -> String {
    let before_the_end = &review.timeline[..review.timeline.len().saturating_sub(1)];
    let extreme = |pick: fn(f64, f64) -> f64| {
        words.percent(before_the_end.iter().copied().fold(review.opening, pick))
    };
    let (opening, lowest, highest) =
        (words.percent(review.opening), extreme(f64::min), extreme(f64::max));
    let end = words.percent(review.timeline.last().copied().unwrap_or_default());
    say!(words, "pig-chart", opening, lowest, highest, end, moves = marked(review).count())
}

/// `key_roll` is the one that the text tells of.
pub fn chart(review: &Review, key_roll: Option<&Roll>) -> Result<Vec<u8>, EncodingError> {
    let across = |step: usize| step as f32 / review.timeline.len().saturating_sub(1).max(1) as f32;
    let at = |step: usize| (across(step), review.timeline[step] as f32);
    let edges = Vec::from_iter(review.rounds.iter().copied().map(across).chain([1.0]));
    let mut chart = Chart::new(&edges, "%");
    chart.line(&Vec::from_iter((0..review.timeline.len()).map(at)), BLUE);
    if let Some(roll) = key_roll {
        chart.line(&[at(roll.step - 1), at(roll.step)], GREEN);
    }
    for bust in review.rolls.iter().filter(|roll| roll.face.is_bust()) {
        chart.cross(at(bust.step), if bust.by_player { WHITE } else { BLUE });
    }
    for slip in marked(review).rev() {
        // Size tells the grades apart too, for those who cannot tell the colours.
        let (radius, colour) = match slip.grade() {
            Grade::Blunder => (15.0, RED),
            Grade::Mistake => (11.5, ORANGE),
            _ => (8.0, YELLOW),
        };
        chart.dot(at(slip.step - 1), radius, colour);
    }
    chart.png()
}
