//! A party's rounds. A board keeps its number of lines until the last round, so that Hold stays
//! under the thumb.

use std::cmp::Reverse;
use std::time::Duration;

use super::people::{People, by_score};
use crate::features::party::buttons::Press;
use crate::features::party::{Action, PartyGame, Phase};
use crate::features::pig::view::lines::bar;
use crate::kit::view::live::Next;
use crate::kit::view::{Button, Pressable, Screen, Words, relative_time, say};
use crate::rules::party::{Hold, Round, Stage};
use crate::rules::pig::TARGET;

const LEADERS: usize = 5;
/// A longer bar would wrap the line of a long name on a phone.
const BAR_CELLS: u32 = 5;
/// While a round runs, and once it is over.
const NAMED_HOLDS: [usize; 2] = [2, 6];
/// As many as fit a line on a phone, until the round is over.
const DICE_SHOWN: usize = 9;
const MOST_DICE_SHOWN: usize = 200;
const NAMED_ABSENT: usize = 3;
/// Where a countdown does not tick, a shorter one would be over for half of the wait.
const SHORTEST_COUNTDOWN: Duration = Duration::from_secs(5);
/// The next board takes a few calls to arrive, and the countdown is not to run out before.
const TIME_TO_ARRIVE: Duration = Duration::from_millis(700);

/// The latest round, while it runs and in the pause after it.
pub fn round(words: Words, game: &PartyGame, next: Next) -> Screen {
    let (play, number) = (&game.play, game.play.rounds().len());
    let (round, is_rolling) = (&play.rounds()[number - 1], play.stage() == Stage::Rolling);
    let mut holds = round.holds.clone();
    holds.sort_by_key(|hold| Reverse((hold.after, game.guests[hold.seat].held_at)));
    holds.truncate(NAMED_HOLDS[0]);
    let (rows, asks_the_absent) = (rows(game), game.outline.asks_the_absent);
    let absent = Vec::from_iter(play.still_in().take(NAMED_ABSENT).filter(|_| asks_the_absent));
    let seats = rows.iter().chain(&absent).copied().chain(holds.iter().map(|hold| hold.seat));
    let people = People::new(words, game, seats);

    let title = match play.best_score() {
        points @ TARGET.. => format!("🏁 {}", say!(words, "party-last-round-title", points)),
        _ => title(words, number, game.guests.len()),
    };
    let players = game.guests.len() - round.holds.len();
    let who = match is_rolling {
        true if asks_the_absent => {
            let players = words.some_of(absent.iter().map(|&seat| people.name(seat)), players);
            format!("💤 {}", say!(words, "party-only-the-absent", players))
        }
        true => say!(words, "party-still-in", players),
        false if round.is_bust() => say!(words, "party-caught", players),
        false => String::new(),
    };
    let mut lines = vec![
        title,
        dice(words, round, if is_rolling { DICE_SHOWN } else { MOST_DICE_SHOWN }),
        format!("### {}", headline(words, game, round)),
        timing(words, game, next),
    ];
    lines.extend(rows.iter().map(|&seat| row(words, game, seat, people.name(seat))));
    lines.extend([who, words.small(&held(words, round, &holds, &people))]);
    lines.retain(|line| !line.is_empty());

    let button = |action| Press::OnBoard(action, game.outline.header.id, number).button(words);
    let label = say!(words, "pig-button-hold-points", points = round.stake());
    let hold = Button { label, enabled: is_rolling, ..button(Action::Hold) };
    let stay_in = asks_the_absent.then(|| button(Action::StayIn));
    Screen::public(lines.join("\n")).with([hold]).with(stay_in).with([button(Action::MyScore)])
}

/// The leaders, or in the last round the leader and the nearest who can still pass them.
fn rows(PartyGame { play, .. }: &PartyGame) -> Vec<usize> {
    let is_a_chase = play.best_score() >= TARGET && !play.is_over();
    let seats = by_score(play.scores()).into_iter().enumerate();
    let shown = seats.filter(|&(ahead, seat)| !is_a_chase || ahead == 0 || play.is_still_in(seat));
    shown.map(|(_, seat)| seat).take(LEADERS).collect()
}

fn row(
    words: Words,
    PartyGame { play, outline, .. }: &PartyGame,
    seat: usize,
    player: String,
) -> String {
    let (points, best) = (play.scores()[seat], play.best_score());
    let score = match best + 1 - points {
        _ if !play.is_still_in(seat) => say!(words, "pig-score", points, player),
        _ if best < TARGET => say!(words, "party-score-still-in", points, player),
        needed if needed <= outline.stake() => {
            say!(words, "party-score-has-enough", points, player)
        }
        needed => say!(words, "party-score-needs", points, player, needed),
    };
    format!("{} {score}", bar(points, BAR_CELLS))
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

fn headline(words: Words, game: &PartyGame, round: &Round) -> String {
    match game.outline.phase {
        Phase::Rolling => say!(words, "party-at-stake", points = round.stake()),
        _ if round.is_bust() => format!("💥 {}", say!(words, "party-bust", points = round.stake())),
        _ if round.holds.len() < game.guests.len() => {
            format!("💤 {}", say!(words, "party-the-rest-are-away"))
        }
        _ => format!("✅ {}", say!(words, "party-everyone-held")),
    }
}

/// The pace is said in words too, since a phone's countdown may not tick.
fn timing(words: Words, PartyGame { outline, .. }: &PartyGame, next: Next) -> String {
    let interval = outline.pace.interval();
    let pace = say!(words, "party-pace", seconds = interval.as_secs());
    let time = match next {
        Next::Paused => return format!("⏸️ {}", say!(words, "party-paused")),
        _ if outline.phase == Phase::Decided => return say!(words, "party-result-follows"),
        _ if interval < SHORTEST_COUNTDOWN => return pace,
        Next::At(at) => relative_time(at.plus(TIME_TO_ARRIVE).0.div_ceil(1000)),
        Next::NotKnown => "…".into(),
    };
    let countdown = match outline.phase {
        Phase::Rolling if outline.asks_the_absent => say!(words, "party-round-ends", time),
        Phase::Rolling => say!(words, "party-next-roll", time),
        _ => say!(words, "party-next-round", time),
    };
    format!("{countdown}\n{}", words.small(&pace))
}

fn held(words: Words, round: &Round, named: &[Hold], people: &People) -> String {
    let entry =
        |hold: &Hold| format!("{} +{}", people.name(hold.seat), round.stake_after(hold.after));
    match round.holds.len() {
        0 => say!(words, "party-nobody-held"),
        all => say!(words, "party-held", players = words.some_of(named.iter().map(entry), all)),
    }
}
