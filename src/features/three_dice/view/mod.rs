//! The rounds and the summary of Three Dice.

mod posting;

use super::buttons::Press;
use super::{MOST_ROUNDS, Outcome, Refusal, Sitting};
use crate::fair::Commitment;
use crate::features::account::buttons::Press as AccountPress;
use crate::kit::view::{Audience, Button, Die, Pressable, Reply, Screen, Words, say, seed};
use crate::rules::three_dice::{Face, Hand, Outcome as RoundResult, Round, Score};

pub fn reply(to: &Audience, outcome: &Outcome) -> Reply {
    match outcome {
        Outcome::Sitting { sitting, event, next, offers_daily } => {
            posting::reply(to, sitting, *event, *next, *offers_daily)
        }
        Outcome::Rules => Screen::private(rules(to.private_words())).into(),
    }
}

pub fn refusal(words: Words, refusal: &Refusal) -> Screen {
    let offer_dice =
        |text| Screen::private(text).with([Press::Start { private: false }.button(words)]);
    match refusal {
        Refusal::NotYours => offer_dice(say!(words, "request-not-yours")),
        Refusal::Gone => offer_dice(say!(words, "request-gone")),
        Refusal::NoSitting { last: None } => offer_dice(say!(words, "three-dice-no-sitting")),
        Refusal::NoSitting { last: Some(sitting) } => {
            let summary = summary_and_seed(words, sitting);
            offer_dice([say!(words, "three-dice-no-sitting-but-last"), summary].join("\n"))
        }
    }
}

/// The buttons under a round, or under the summary once the sitting has ended.
fn buttons(words: Words, sitting: &Sitting) -> Vec<Button> {
    if sitting.ended {
        let label = say!(words, "three-dice-button-new-sitting");
        return vec![
            Button { label, ..Press::Start { private: sitting.header.private }.button(words) },
            AccountPress::Verify(sitting.header.id).button(words),
        ];
    }
    let presses = [Press::NextRound(sitting.header.version()), Press::Stop(sitting.header.id)];
    presses.map(|press| press.button(words)).into()
}

fn rules(words: Words) -> String {
    say!(words, "three-dice-rules")
}

pub fn opening(words: Words, sitting: &Sitting, in_full: bool) -> String {
    let rules = if in_full { rules(words) } else { say!(words, "three-dice-rules-short") };
    format!("{rules}\n{}", seed::commitment(words, &sitting.header))
}

pub fn latest_round(words: Words, sitting: &Sitting) -> String {
    let (round, Score { won, tied, lost }) = (sitting.score.rounds(), sitting.score);
    let (dice, player) =
        (sitting.round(round.saturating_sub(1)), &words.name(&sitting.player.name));
    let side = |computer, name: &str, dice: [Face; 3]| {
        let (faces, hand) = (
            words.dice(dice.map(|face| Die::FourSided(face.pips()))),
            describe(words, Hand::of(dice)),
        );
        words.with_icon(computer, &[name, &faces, &hand].join(" "))
    };
    let (result, reason) = (result(&dice), reason(words, &dice));
    let lines = [
        side(true, &say!(words, "three-dice-computer"), dice.computer),
        side(false, player, dice.player),
        say!(words, "three-dice-result", result, player, reason, round, won, tied, lost),
    ];
    lines.join("\n")
}

fn previous_round(words: Words, sitting: &Sitting) -> Option<String> {
    let round = sitting.round(sitting.score.rounds().checked_sub(2)?);
    let digits = |dice: [Face; 3]| dice.map(|face| face.pips().to_string()).join("-");
    let (result, theirs, own) = (result(&round), digits(round.computer), digits(round.player));
    Some(words.small(&say!(words, "three-dice-round-before", result, theirs, own)))
}

/// How a sitting that has ended went, and the commitment of the next.
pub fn summary(words: Words, sitting: &Sitting, next: Option<Commitment>) -> String {
    let (rounds, Score { won, tied, lost }) = (sitting.score.rounds(), sitting.score);
    let player = words.name(&sitting.player.name);
    let mut summary = say!(words, "three-dice-summary", player, rounds, won, tied, lost);
    if rounds >= MOST_ROUNDS {
        summary = say!(words, "three-dice-at-limit", summary);
    }
    next.iter().fold(summary, |text, &next| format!("{text}\n{}", seed::next(words, next)))
}

pub fn summary_and_seed(words: Words, sitting: &Sitting) -> String {
    let seed = seed::revealed(words, &sitting.header, &sitting.salt);
    format!("{}\n{seed}", summary(words, sitting, None))
}

/// A message's `$result`.
fn result(round: &Round) -> &'static str {
    match round.outcome() {
        RoundResult::Win => "win",
        RoundResult::Tie => "tie",
        RoundResult::Loss => "loss",
    }
}

fn describe(words: Words, hand: Hand) -> String {
    match hand {
        Hand::Triple(face) => say!(words, "three-dice-triple", face = face.pips()),
        Hand::Straight { low: Face::Two } => say!(words, "three-dice-low-straight"),
        Hand::Straight { .. } => say!(words, "three-dice-high-straight"),
        Hand::Pair { of, .. } => say!(words, "three-dice-pair", face = of.pips()),
        Hand::Junk => say!(words, "three-dice-junk"),
    }
}

fn reason(words: Words, round: &Round) -> String {
    use Hand::{Junk, Pair, Straight, Triple};
    let (one, other) = (Hand::of(round.player), Hand::of(round.computer));
    match (one.max(other), one.min(other)) {
        (Junk, _) => say!(words, "three-dice-junk-ties"),
        _ if one == other => say!(words, "three-dice-equal"),
        (Triple(_), Triple(_)) => say!(words, "three-dice-higher-triple"),
        (Triple(_), Straight { .. }) => say!(words, "three-dice-triple-over-straight"),
        (Triple(_), Pair { .. }) => say!(words, "three-dice-triple-over-pair"),
        (Triple(_), Junk) => say!(words, "three-dice-triple-over-junk"),
        (Straight { .. }, Pair { .. }) => say!(words, "three-dice-straight-over-pair"),
        (Straight { .. }, Junk) => say!(words, "three-dice-straight-over-junk"),
        (Straight { .. }, _) => say!(words, "three-dice-higher-straight"),
        (Pair { of: a, .. }, Pair { of: b, .. }) if a == b => {
            say!(words, "three-dice-higher-odd-die")
        }
        (Pair { .. }, Junk) => say!(words, "three-dice-pair-over-junk"),
        (Pair { .. }, _) => say!(words, "three-dice-higher-pair"),
    }
}
