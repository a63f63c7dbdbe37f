//! The rounds and the summary of Three Dice.

use std::cmp::Ordering;

use super::markup::{Markup, Markup::Discord, count};
use super::pages::{DICE_IN_A_LINE, dice_rules};
use super::{Audience, Button, Press, Reply, Screen};
use crate::fair::Commitment;
use crate::game::sitting::MOST_ROUNDS;
use crate::game::{Sitting, SittingEvent};
use crate::rules::three_dice::{Face, Hand, Outcome, Score};

pub fn reply(
    to: &Audience,
    sitting: &Sitting,
    event: SittingEvent,
    next: Option<Commitment>,
) -> Reply {
    let round = latest_round(Discord, sitting);
    let (mut lines, retires_button) = match event {
        SittingEvent::Opened { newcomer } => {
            (vec![opening(Discord, sitting, newcomer), round], false)
        }
        SittingEvent::Stale if sitting.header.revision == 0 => {
            (vec![opening(Discord, sitting, false), round], true)
        }
        SittingEvent::Stale => (vec![round], true),
        SittingEvent::Played { .. } | SittingEvent::AlreadyRunning => (vec![round], false),
        SittingEvent::Stopped => (vec![], to.press.is_some()),
    };
    // A button cannot play on from a round that was never shown, but a command can.
    if let (SittingEvent::Played { .. }, None) = (event, to.press) {
        lines.extend(previous_round(sitting));
    }
    let buttons = if sitting.ended {
        lines.push(summary(Discord, sitting));
        lines.push(Discord.revealed(&sitting.header, &sitting.salt, next));
        vec![Button { label: "New sitting", ..Press::StartDice.button() }]
    } else {
        vec![
            Press::NextRound(sitting.header.pin()).button(),
            Press::Stop(sitting.header.id).button(),
        ]
    };

    let reply = if retires_button { Reply::remove_buttons() } else { Reply::posts([]) };
    let note =
        "Your sitting was already under way, so the lucky word was not used. `/dice stop` ends it.";
    let unused = matches!(event, SittingEvent::Played { unused_lucky: true });
    reply
        .then([Screen::public(lines.join("\n")).with(buttons)])
        .then(unused.then(|| Screen::private(note)))
}

pub fn opening(markup: Markup, sitting: &Sitting, in_full: bool) -> String {
    let rules = match in_full {
        true => dice_rules(markup),
        false => format!("{} {DICE_IN_A_LINE}", markup.bold("Three Dice.")),
    };
    format!("{rules}\n{}", markup.commitment(&sitting.header))
}

pub fn latest_round(markup: Markup, sitting: &Sitting) -> String {
    let round = sitting.round(sitting.score.rounds().saturating_sub(1));
    let name = markup.name(&sitting.player.name);
    let side = |computer, who: &str, dice: [Face; 3]| {
        let faces = markup.faces(dice.map(Face::pips));
        format!("{}{who} {faces} {}", markup.icon(computer), describe(Hand::of(dice)))
    };
    let verb = match round.outcome() {
        Outcome::Win => "wins",
        Outcome::Tie => "ties",
        Outcome::Loss => "loses",
    };
    format!(
        "{}\n{}\n{} {}. Round {}: {}.",
        side(true, "Computer", round.computer),
        side(false, &name, round.player),
        markup.bold(&format!("{name} {verb}:")),
        reason(Hand::of(round.player), Hand::of(round.computer)),
        sitting.score.rounds(),
        tally(sitting.score),
    )
}

fn previous_round(sitting: &Sitting) -> Option<String> {
    let round = sitting.round(sitting.score.rounds().checked_sub(2)?);
    let digits = |dice: [Face; 3]| dice.map(|face| face.pips().to_string()).join("-");
    let (theirs, own) = (digits(round.computer), digits(round.player));
    let result = match round.outcome() {
        Outcome::Win => "a win",
        Outcome::Tie => "a tie",
        Outcome::Loss => "a loss",
    };
    Some(
        Discord.small(&format!(
            "The round before was {result}: the computer's {theirs} against {own}."
        )),
    )
}

pub fn summary(markup: Markup, sitting: &Sitting) -> String {
    let (name, rounds) = (markup.name(&sitting.player.name), sitting.score.rounds());
    let line = format!("{name} played {}: {}.", count(rounds, "round"), tally(sitting.score));
    let limit =
        if rounds >= MOST_ROUNDS { " That is the most that one sitting holds." } else { "" };
    markup.bold(&line) + limit
}

pub fn tally(Score { won, tied, lost }: Score) -> String {
    format!("{won} won, {tied} tied, {lost} lost")
}

fn describe(hand: Hand) -> String {
    match hand {
        Hand::Triple(face) => format!("Triple of {}s", face.pips()),
        Hand::Straight { low: Face::Two } => "Low Straight".into(),
        Hand::Straight { .. } => "High Straight".into(),
        Hand::Pair { of, .. } => format!("Pair of {}s", of.pips()),
        Hand::Junk => "Junk".into(),
    }
}

fn reason(one: Hand, other: Hand) -> String {
    let kind = |hand| match hand {
        Hand::Triple(_) => "a Triple",
        Hand::Straight { .. } => "a Straight",
        Hand::Pair { .. } => "a Pair",
        Hand::Junk => "Junk",
    };
    match (one.cmp(&other), one.max(other), one.min(other)) {
        (Ordering::Equal, Hand::Junk, _) => "Junk ties Junk".into(),
        (Ordering::Equal, ..) => "the hands are equal".into(),
        (_, Hand::Pair { of: a, .. }, Hand::Pair { of: b, .. }) if a == b => {
            "the same Pair, so the higher odd die decides".into()
        }
        (_, high, low) if kind(high) == kind(low) => format!("{} beats a lower one", kind(high)),
        (_, high, low) => format!("{} beats {}", kind(high), kind(low)),
    }
}
