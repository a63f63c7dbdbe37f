//! Hints and reviews.

use super::markup::{Markup, Markup::Discord, chance, count, percent};
use super::{Audience, File, Screen, chart};
use crate::coach::{COMPUTER, Grade, PLAYER, Review, Slip};
use crate::game::PigGame;
use crate::rules::pig::Pig;
use crate::solver::{Choice, Level, Odds, Position};

/// How many moves a review names.
pub const COSTLIEST: usize = 3;

pub fn hint(at: Position, odds: Odds, level: Level) -> Screen {
    let footnote = match level {
        Level::Perfect => {
            "Each hint costs one percentage point on the skill leaderboard. Asking again before you move is free."
        }
        _ => {
            "These chances assume a perfect opponent, so yours are better. Hints cost one percentage point on the skill leaderboard, which counts only games against perfect."
        }
    };
    Screen::private(format!("{}\n{}", advice(Discord, at, odds), Discord.small(footnote)))
}

pub fn advice(markup: Markup, at: Position, odds: Odds) -> String {
    let (hold, verdict) = match (odds.hold, odds.best()) {
        (None, _) => ("not allowed before the first roll".into(), "Roll."),
        (Some(hold), Choice::Roll) => (chance(hold), "Roll is better."),
        (Some(hold), Choice::Hold) => (chance(hold), "Hold is better."),
    };
    let (verdict, position, roll) = (markup.bold(verdict), position(at), chance(odds.roll));
    format!(
        "{verdict} At {position}, your chance to win is:\n- after Roll: {roll}\n- after Hold: {hold}"
    )
}

pub fn review(to: &Audience, game: &PigGame, review: &Review) -> Screen {
    let text = review_text(Discord, game.level().unwrap_or_default(), &game.pig, review);
    let picture = to.may_attach.then(|| chart(review).ok()).flatten();
    let file =
        picture.map(|bytes| File { name: "review.png".into(), alt_text: alt_text(review), bytes });
    Screen { files: file.into_iter().collect(), ..Screen::private(text) }
}

pub fn review_text(markup: Markup, level: Level, game: &Pig, review: &Review) -> String {
    let (own, theirs) = (game.score(PLAYER), game.score(COMPUTER));
    let result = if review.won { "beat" } else { "lost to" };
    let mut lines = vec![
        markup.bold(verdict(review)),
        format!(
            "You {result} the computer ({level}), {own} to {theirs}. Your chance to win began at {}, and was moved by:",
            percent(review.opening),
        ),
        format!("- the dice: {}", signed(review.luck)),
        format!("- your moves: {}", signed(-review.player_cost)),
        format!("- the computer's moves: {}", signed(review.computer_cost)),
        markup.bold(if review.slips.is_empty() {
            "Every move you made was the best one."
        } else {
            "Your costliest moves"
        }),
    ];
    let named = (1..).zip(review.slips.iter().take(COSTLIEST));
    lines.extend(named.map(|(number, slip)| format!("{number}. {}", describe(slip))));
    lines.join("\n")
}

fn verdict(review: &Review) -> &'static str {
    let sound = review.slips.iter().all(|slip| slip.grade() < Grade::Mistake);
    let gave_up = review.slips.first().is_some_and(|slip| slip.chose.is_none());
    match review.won {
        true if review.computer_cost - review.player_cost > review.luck => {
            "You won by skill more than by luck."
        }
        true if sound => "You played well, and the dice did the rest.",
        true => "Luck won you this one, in spite of your mistakes.",
        false if review.player_cost > -review.luck && gave_up => {
            "You gave up a game that the dice had not lost yet."
        }
        false if review.player_cost > -review.luck => "Your moves cost you more than bad luck did.",
        false if sound => "You played well, and lost to bad luck.",
        false => "Bad luck cost you more than your mistakes did.",
    }
}

fn describe(slip: &Slip) -> String {
    let made = match slip.chose {
        Some(Choice::Roll) => "rolled",
        Some(Choice::Hold) => "held",
        None => "gave up",
    };
    let better = if slip.better == Choice::Roll { "Roll" } else { "Hold" };
    let grade = match slip.grade() {
        Grade::Blunder => ", a blunder",
        Grade::Mistake => ", a mistake",
        Grade::Inaccuracy => ", an inaccuracy",
        Grade::Slight => "",
    };
    let cost = if slip.cost < 0.001 { "under 0.1%".into() } else { percent(slip.cost) };
    format!(
        "Turn {}, at {}: you {made}, but {better} was better. It cost {cost}{grade}.",
        slip.turn,
        position(slip.at)
    )
}

fn position(at: Position) -> String {
    format!("{} to {} with a turn total of {}", at.mine, at.theirs, at.turn_total)
}

fn signed(fraction: f64) -> String {
    match fraction {
        ..=-0.0005 => format!("-{}", percent(-fraction)),
        0.0005.. => format!("+{}", percent(fraction)),
        _ => "0.0%".into(),
    }
}

fn alt_text(review: &Review) -> String {
    let before_the_end = &review.timeline[..review.timeline.len().saturating_sub(1)];
    let extreme = |pick: fn(f64, f64) -> f64| {
        percent(before_the_end.iter().copied().fold(review.opening, pick))
    };
    format!(
        "Line chart of your chance to win, move by move. It starts at {}, ranges from {} to {}, and ends in a {}. It marks {} of yours that cost something.",
        percent(review.opening),
        extreme(f64::min),
        extreme(f64::max),
        if review.won { "win" } else { "loss" },
        count(chart::marked(review).count() as u64, "move"),
    )
}
