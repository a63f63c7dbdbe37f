//! The same games in a terminal, where only what is new gets printed.

use super::markup::{Markup::Plain, count};
use super::pig_lines::Lines;
use super::{coaching, dice, refusal};
use crate::coach::Review;
use crate::game::record::Record;
use crate::game::verify::Flaw;
use crate::game::{Outcome, PigEvent, PigGame, SittingEvent};
use crate::rules::pig::Pig;
use crate::solver::{Level, Odds, Position};

pub const ROLL_AGAIN: &str = "Roll again? [y/n] ";
pub const PLAY_AGAIN: &str = "Play again? [y/n] ";
pub const YES_OR_NO: &str = "Please answer y or n.";
pub const END_OF_INPUT: &str = "No more input, so this game ends here. Thanks for playing!";

pub fn tell(outcome: &Outcome) -> String {
    match outcome {
        Outcome::Pig { game, event, .. } => pig(game, event),
        Outcome::Sitting { sitting, event, .. } => {
            let mut lines = Vec::new();
            if let SittingEvent::Opened { newcomer } = event {
                lines.push(dice::opening(Plain, sitting, *newcomer));
            }
            if !matches!(event, SittingEvent::Stopped) {
                lines.push(format!("\n{}", dice::latest_round(Plain, sitting)));
            }
            if sitting.ended {
                lines.push(format!("\n{}", dice::summary(Plain, sitting)));
                lines.push(Plain.revealed(&sitting.header, &sitting.salt, None));
            }
            lines.join("\n")
        }
        Outcome::Refused(why) => refusal::text(why),
        _ => String::new(),
    }
}

fn pig(game: &PigGame, event: &PigEvent) -> String {
    let words = Lines { game, markup: Plain };
    let (mut lines, turns) = (Vec::new(), game.pig.turns().len());
    match event {
        PigEvent::Opened { newcomer } => lines.push(words.opening(*newcomer)),
        PigEvent::Moved { before } if before.pig.turns().len() == turns => {
            return words.turn_so_far().unwrap_or_default();
        }
        PigEvent::Moved { before } => lines.extend(words.turn(before.pig.turns().len())),
        _ => {}
    }
    lines.push(String::new());
    if game.pig.is_game_over() {
        lines.extend([words.show_results(), Plain.revealed(&game.header, &game.salt, None)]);
    } else {
        lines.extend(words.turns_from(turns.saturating_sub(1)));
        lines.push(words.standing());
    }
    lines.join("\n")
}

pub fn odds(at: Position, odds: Odds) -> String {
    coaching::advice(Plain, at, odds)
}

pub fn review(level: Level, game: &Pig, review: &Review) -> String {
    coaching::review_text(Plain, level, game, review)
}

pub fn verified(records: usize) -> String {
    match records {
        0 => "The export is valid, but holds no games.".into(),
        _ => format!(
            "{} verified: commitments, dice, rules, the computer's choices and results.",
            count(records as u64, "record")
        ),
    }
}

/// `number` counts from 1. The id comes from the file, so it is quoted and cut short.
pub fn flawed(number: usize, record: &Record, flaw: &Flaw) -> String {
    let id: String = record.id().chars().take(40).collect();
    format!("record {number} (id {id:?}): {flaw}")
}
