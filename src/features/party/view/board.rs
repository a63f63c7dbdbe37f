//! The invitation to a party, and its rounds. A round's board keeps its number of lines, so that
//! Hold stays under the thumb.

use std::cmp::Reverse;
use std::time::Duration;

use super::people::{People, by_score};
use crate::features::party::buttons::Press;
use crate::features::party::{Action, PartyGame};
use crate::features::pig::view::lines::bar;
use crate::kit::view::live::Next;
use crate::kit::view::{Button, Pressable, Screen, Words, relative_time, say, seed};
use crate::rules::party::{Hold, Round, Stage};
use crate::rules::pig::TARGET;

const NAMED_ON_INVITATION: usize = 8;
const LEADERS: usize = 5;
/// A longer bar would wrap the line of a long name on a phone.
const BAR_CELLS: u32 = 5;
/// While a round runs, and once it is over.
const NAMED_HOLDS: [usize; 2] = [2, 6];
/// As many as fit a line on a phone, until the round is over.
const DICE_SHOWN: usize = 9;
const MOST_DICE_SHOWN: usize = 200;
/// The countdown runs ahead of the roll, so that a press at its last moment still arrives.
const HEAD_START: Duration = Duration::from_secs(1);

pub fn invitation(words: Words, game: &PartyGame, next: Next) -> Screen {
    // The latest to join are named, so that everyone sees their own name appear.
    let players = game.guests.len();
    let seats = players.saturating_sub(NAMED_ON_INVITATION)..players;
    let people = People::new(words, game, seats.clone());
    let players = words.some_of(seats.map(|seat| people.name(seat)), players);
    let time = relative_time(game.outline.starts_at().0 / 1000);
    let status = match next {
        Next::Paused => say!(words, "party-paused"),
        _ => say!(words, "party-invitation-starts", time),
    };
    let text =
        invitation_text(words, game, [say!(words, "party-invitation-joined", players), status]);
    let button = |action| Press::OnBoard(action, game.outline.header.id, 0).button(words);
    Screen::public(text).with([Action::Join, Action::Start, Action::Rules].map(button))
}

pub fn closed_invitation(words: Words, game: &PartyGame) -> String {
    invitation_text(
        words,
        game,
        game.outline.has_started().then(|| say!(words, "party-invitation-started")),
    )
}

fn invitation_text(
    words: Words,
    game: &PartyGame,
    status: impl IntoIterator<Item = String>,
) -> String {
    let host = game.host().and_then(|host| host.player.as_ref());
    let host = host.map_or_else(|| say!(words, "pig-forgotten-player"), |it| words.name(&it.name));
    let mut lines = vec![
        format!("🎉 {}", say!(words, "party-invitation-title", host)),
        say!(words, "party-invitation-rules"),
    ];
    lines.extend(status);
    lines.push(seed::commitment(words, &game.outline.header));
    lines.join("\n")
}

/// The latest round, while it runs and in the pause after it.
pub fn round(words: Words, game: &PartyGame, next: Next) -> Screen {
    let (play, number) = (&game.play, game.play.rounds().len());
    let (round, is_rolling) = (&play.rounds()[number - 1], play.stage() == Stage::Rolling);
    let leaders = &by_score(play.scores())[..game.guests.len().min(LEADERS)];
    let mut holds = round.holds.clone();
    holds.sort_by_key(|hold| Reverse((hold.after, game.guests[hold.seat].held_at)));
    holds.truncate(NAMED_HOLDS[0]);
    let seats = leaders.iter().copied().chain(holds.iter().map(|hold| hold.seat));
    let (people, best) = (People::new(words, game, seats), play.best_score());

    let title = match best {
        TARGET.. => format!("🏁 {}", say!(words, "party-last-round-title", points = best)),
        _ => title(words, number, game.guests.len()),
    };
    let players = game.guests.len() - round.holds.len();
    let (headline, who) = match is_rolling {
        true => (
            say!(words, "party-at-stake", points = round.stake()),
            say!(words, "party-still-in", players),
        ),
        false if round.is_bust() => (ending(words, round), say!(words, "party-caught", players)),
        false => (ending(words, round), String::new()),
    };
    let mut lines = vec![
        title,
        dice(words, round, if is_rolling { DICE_SHOWN } else { MOST_DICE_SHOWN }),
        format!("### {headline}"),
        countdown(words, next, is_rolling),
    ];
    lines.extend(leaders.iter().map(|&seat| {
        let (player, points) = (people.name(seat), play.scores()[seat]);
        let score = match play.is_still_in(seat) {
            false => say!(words, "pig-score", points, player),
            true if best < TARGET => say!(words, "party-score-still-in", points, player),
            true => say!(words, "party-score-needs", points, player, needed = best + 1 - points),
        };
        format!("{} {score}", bar(points, BAR_CELLS))
    }));
    lines.extend([who, words.small(&held(words, round, &holds, &people))]);
    lines.retain(|line| !line.is_empty());

    let button = |action| Press::OnBoard(action, game.outline.header.id, number).button(words);
    let label = say!(words, "pig-button-hold-points", points = round.stake());
    let hold = Button { label, enabled: is_rolling, ..button(Action::Hold) };
    Screen::public(lines.join("\n")).with([hold, button(Action::MyScore)])
}

/// What stays of an earlier round: all its dice, and who got out with the most.
pub fn finished_round(words: Words, game: &PartyGame, number: usize) -> String {
    let round = &game.play.rounds()[number - 1];
    let best = Vec::from_iter(round.holds.iter().rev().take(NAMED_HOLDS[1]).copied());
    let people = People::new(words, game, best.iter().map(|hold| hold.seat));
    let lines = [
        title(words, number, game.guests.len()),
        last_dice(words, round),
        held(words, round, &best, &people),
    ];
    lines.join("\n")
}

/// All of a round's dice, and its 1 if it had one.
pub fn last_dice(words: Words, round: &Round) -> String {
    let dice = dice(words, round, MOST_DICE_SHOWN);
    if round.is_bust() { format!("{dice} 💥") } else { dice }
}

fn title(words: Words, round: usize, players: usize) -> String {
    format!("🎉 {}", say!(words, "party-round-title", round, players))
}

fn dice(words: Words, round: &Round, most: usize) -> String {
    let hidden = round.rolls.len().saturating_sub(most);
    let faces = words.faces(round.rolls[hidden..].iter().map(|face| face.pips()));
    if hidden > 0 { format!("… {faces}") } else { faces }
}

fn ending(words: Words, round: &Round) -> String {
    match round.is_bust() {
        true => format!("💥 {}", say!(words, "party-bust", points = round.stake())),
        false => format!("✅ {}", say!(words, "party-everyone-held")),
    }
}

fn countdown(words: Words, next: Next, is_rolling: bool) -> String {
    let time = match next {
        Next::Paused => return format!("⏸️ {}", say!(words, "party-paused")),
        Next::At(at) => relative_time(at.0.saturating_sub(HEAD_START.as_millis() as u64) / 1000),
        Next::NotKnown => "…".into(),
    };
    match is_rolling {
        true => say!(words, "party-next-roll", time),
        false => say!(words, "party-next-round", time),
    }
}

fn held(words: Words, round: &Round, named: &[Hold], people: &People) -> String {
    let entry =
        |hold: &Hold| format!("{} +{}", people.name(hold.seat), round.stake_after(hold.after));
    match round.holds.len() {
        0 => say!(words, "party-nobody-held"),
        all => say!(words, "party-held", players = words.some_of(named.iter().map(entry), all)),
    }
}
