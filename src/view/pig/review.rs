//! Luck and skill in a finished game.

use super::chart::{COSTLIEST, alt_text, chart};
use super::lines::level_name;
use crate::coach::{COMPUTER, Grade, PLAYER, Review, Slip};
use crate::game::pig::PigGame;
use crate::rules::pig::Pig;
use crate::solver::{Choice, Level, Position};
use crate::view::audience::Audience;
use crate::view::language::{Words, say};
use crate::view::screen::{File, Screen};
use crate::view::training;

pub fn screen(to: &Audience, game: &PigGame, review: &Review) -> Screen {
    let words = to.private_words();
    let text = text(words, game.solo_level().unwrap_or_default(), &game.pig, review);
    let picture = to.may_attach.then(|| chart(words, review).ok()).flatten();
    let file = |bytes| File { name: "review.png".into(), alt_text: alt_text(words, review), bytes };
    Screen { files: picture.into_iter().map(file).collect(), ..Screen::private(text) }
        .with([training::open_button(words)])
}

pub fn text(words: Words, level: Level, game: &Pig, review: &Review) -> String {
    let (level, own, theirs) = (level_name(words, level), game.score(PLAYER), game.score(COMPUTER));
    let result = match review.won {
        true => say!(words, "pig-review-won", level, own, theirs),
        false => say!(words, "pig-review-lost", level, own, theirs),
    };
    let opening = words.percent(review.opening);
    let [luck, yours, computers] = [review.luck, -review.player_cost, review.computer_cost]
        .map(|change| signed(words, change));
    let mut lines = vec![
        verdict(words, review),
        say!(words, "pig-review", result, opening, luck, yours, computers),
        match review.slips.is_empty() {
            true => say!(words, "pig-review-flawless"),
            false => say!(words, "pig-review-costliest"),
        },
    ];
    let named = (1..).zip(review.slips.iter().take(COSTLIEST));
    lines.extend(named.map(|(number, slip)| format!("{number}. {}", describe(words, slip))));
    lines.join("\n")
}

fn verdict(words: Words, review: &Review) -> String {
    let sound = review.slips.iter().all(|slip| slip.grade() < Grade::Mistake);
    let gave_up = review.slips.first().is_some_and(|slip| slip.chose.is_none());
    let outplayed = review.computer_cost - review.player_cost > review.luck;
    let own_fault = review.player_cost > -review.luck;
    match review.won {
        true if outplayed => say!(words, "pig-verdict-skill"),
        true if sound => say!(words, "pig-verdict-sound-win"),
        true => say!(words, "pig-verdict-lucky-win"),
        false if own_fault && gave_up => say!(words, "pig-verdict-gave-up"),
        false if own_fault => say!(words, "pig-verdict-own-loss"),
        false if sound => say!(words, "pig-verdict-sound-loss"),
        false => say!(words, "pig-verdict-unlucky-loss"),
    }
}

fn describe(words: Words, slip: &Slip) -> String {
    let grade = match slip.grade() {
        Grade::Blunder => "blunder",
        Grade::Mistake => "mistake",
        Grade::Inaccuracy => "inaccuracy",
        Grade::Slight => "slight",
    };
    let percent = match slip.cost {
        ..0.001 => say!(words, "number-under", percent = words.percent(0.001)),
        cost => words.percent(cost),
    };
    let (turn, cost) = (slip.turn, say!(words, "pig-slip-cost", grade, percent));
    let Position { mine: own, theirs, turn_total: points, .. } = slip.at;
    match (slip.chose, slip.better) {
        (Some(Choice::Roll), _) => say!(words, "pig-slip-rolled", turn, own, theirs, points, cost),
        (Some(Choice::Hold), _) => say!(words, "pig-slip-held", turn, own, theirs, points, cost),
        (_, Choice::Roll) => say!(words, "pig-slip-quit-not-roll", turn, own, theirs, points, cost),
        (_, Choice::Hold) => say!(words, "pig-slip-quit-not-hold", turn, own, theirs, points, cost),
    }
}

fn signed(words: Words, fraction: f64) -> String {
    match fraction {
        ..=-0.0005 => format!("-{}", words.percent(-fraction)),
        0.0005.. => format!("+{}", words.percent(fraction)),
        _ => words.percent(0.0),
    }
}
