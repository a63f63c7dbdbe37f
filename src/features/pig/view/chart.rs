//! The chance to win over a game.

use crate::coach::{Grade, Review, Slip};
use crate::kit::view::drawing::EncodingError;
use crate::kit::view::drawing::chart::{BLUE, Chart, GREEN, ORANGE, RED, YELLOW};
use crate::kit::view::{Words, say};

fn marked(review: &Review) -> impl DoubleEndedIterator<Item = &Slip> {
    review.slips.iter().filter(|slip| slip.grade() > Grade::Slight)
}

pub fn legend(words: Words, review: &Review) -> String {
    let roll = review.key_roll.map(|roll| match roll.swing() < 0.0 {
        true => say!(words, "pig-chart-red-roll"),
        false => say!(words, "pig-chart-green-roll"),
    });
    let dots = marked(review).next().map(|_| say!(words, "pig-chart-dots"));
    words.small(
        &words.sentences([say!(words, "pig-chart-legend")].into_iter().chain(roll).chain(dots)),
    )
}

pub fn alt_text(words: Words, review: &Review) -> String {
    let before_the_end = &review.timeline[..review.timeline.len().saturating_sub(1)];
    let extreme = |pick: fn(f64, f64) -> f64| {
        words.percent(before_the_end.iter().copied().fold(review.opening, pick))
    };
    let (opening, lowest, highest) =
        (words.percent(review.opening), extreme(f64::min), extreme(f64::max));
    let end = words.percent(review.timeline.last().copied().unwrap_or_default());
    let moves = marked(review).count();
    let marks = (moves > 0).then(|| say!(words, "pig-chart-marks", moves));
    words.sentences(
        [say!(words, "pig-chart", opening, lowest, highest, end)].into_iter().chain(marks),
    )
}

pub fn chart(review: &Review) -> Result<Vec<u8>, EncodingError> {
    let across = |step: usize| step as f32 / review.timeline.len().saturating_sub(1).max(1) as f32;
    let at = |step: usize| (across(step), review.timeline[step] as f32);
    let edges = Vec::from_iter(review.rounds.iter().copied().map(across).chain([1.0]));
    let mut chart = Chart::new(&edges, "%");
    chart.line(&Vec::from_iter((0..review.timeline.len()).map(at)), BLUE);
    if let Some(roll) = review.key_roll {
        chart.highlight(
            at(roll.step - 1),
            at(roll.step),
            if roll.swing() < 0.0 { RED } else { GREEN },
        );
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
