//! The same games in a terminal, where only what is new gets printed.

pub use crate::features::daily::view::tell as daily;
pub use crate::features::pig::view::hint::advice as odds;
use crate::features::pig::view::lines::Lines;
pub use crate::features::pig::view::review::{Opponent, Report};
use crate::features::pig::{Event as PigEvent, PigGame};
use crate::features::three_dice::{self, Event as SittingEvent};
use crate::features::{self, Outcome, refusal};
use crate::kit::verify::BadRecord;
use crate::kit::view::{Words, say};

pub fn tell(words: Words, outcome: &Outcome) -> String {
    match outcome {
        Outcome::Pig(features::pig::Outcome::Board { game, event, .. }) => pig(words, game, event),
        Outcome::Pig(features::pig::Outcome::Hint { at, odds, level }) => {
            crate::features::pig::view::hint::screen(words, *at, *odds, *level).text
        }
        Outcome::Pig(features::pig::Outcome::Review { game, review, costliest, .. }) => {
            let opponent = Opponent::Computer(game.solo_level().unwrap_or_default());
            let report = Report { game: &game.pig, opponent, hints: game.hints, review, costliest };
            format!("\n{}", report.text(words, false))
        }
        Outcome::ThreeDice(features::three_dice::Outcome::Sitting { sitting, event, .. }) => {
            let mut lines = Vec::new();
            if let SittingEvent::Opened { newcomer } = event {
                lines.push(three_dice::view::opening(words, sitting, *newcomer));
            }
            if !matches!(event, SittingEvent::Stopped) {
                lines.push(format!("\n{}", three_dice::view::latest_round(words, sitting)));
            }
            if sitting.ended {
                lines.push(format!("\n{}", three_dice::view::summary_and_seed(words, sitting)));
            }
            lines.join("\n")
        }
        Outcome::Refused(why) => refusal(words, why).text,
        _ => String::new(),
    }
}

fn pig(words: Words, game: &PigGame, event: &PigEvent) -> String {
    let pig = Lines { words, game };
    let (mut lines, turns) = (Vec::new(), game.pig.turns().len());
    match event {
        PigEvent::Opened { newcomer } => {
            lines.extend([pig.opening(*newcomer), say!(words, "terminal-how-to-answer")])
        }
        PigEvent::Moved { before } if before.pig.turns().len() == turns => {
            return pig.turn_so_far().unwrap_or_default();
        }
        PigEvent::Moved { before } => lines.extend(pig.turn(before.pig.turns().len())),
        _ => {}
    }
    lines.push(String::new());
    if game.pig.is_game_over() {
        lines.push(pig.results_and_seed());
    } else {
        lines.extend(pig.turns_from(turns.saturating_sub(1)));
        lines.push(pig.standing());
    }
    lines.join("\n")
}

/// This and [`bad_record`] are the command line's own messages, which are not translated.
pub fn verified(records: usize) -> String {
    let checked = "verified: commitments, dice, rules, the computer's choices and results.";
    match records {
        0 => "The export is valid, but holds no games.".into(),
        1 => format!("1 record {checked}"),
        _ => format!("{records} records {checked}"),
    }
}

/// `number` counts from 1. The id comes from the file, so it is quoted and cut short.
pub fn bad_record(number: usize, id: &str, why: &BadRecord) -> String {
    let id: String = id.chars().take(40).collect();
    format!("record {number} (id {id:?}): {why}")
}
