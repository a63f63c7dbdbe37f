//! The end of a party.

use super::board::last_dice;
use super::people::{People, by_score};
use crate::features::account::buttons::Press as AccountPress;
use crate::features::party::buttons::Press;
use crate::features::party::{Action, PartyGame, Phase};
use crate::kit::PlayerId;
use crate::kit::view::{Button, Pressable, Screen, Words, say, seed};
use crate::rules::party::Stage;
use std::collections::BTreeSet;

/// By place: how large its line is, and its medal.
const STEPS: [&str; 3] = ["## 🥇", "### 🥈", "### 🥉"];
const NAMED_ON_A_STEP: usize = 3;
const IN_STANDINGS: usize = 20;
/// A winner who was never so far behind has made no comeback.
const COMEBACK_FROM: u32 = 15;

/// `with_dice` is for where the last round's message does not stay.
pub fn screen(words: Words, game: &PartyGame, with_dice: bool) -> Screen {
    let (play, id) = (&game.play, game.outline.header.id);
    let mut lines =
        Vec::from_iter(play.rounds().last().filter(|_| with_dice).map(|it| last_dice(words, it)));
    lines.push(format!("🎉 {}", say!(words, "party-over-title", players = game.guests.len())));
    match play.stage() {
        Stage::Won => lines.extend(
            steps(words, game)
                .into_iter()
                .chain(boldest_hold(words, game))
                .chain(comeback(words, game)),
        ),
        Stage::Unattended => lines.push(say!(words, "party-ended-unattended")),
        Stage::TooLong => lines.push(say!(words, "party-ended-too-long")),
        _ if game.outline.phase == Phase::CalledOff => {
            lines.push(say!(words, "party-ended-by-a-manager"))
        }
        _ => lines.push(say!(words, "party-ended-waiting")),
    }
    lines.extend(seed::restored(words, &game.outline.header));
    let button = |action| Press::OnBoard(action, id, play.rounds().len() + 1).button(words);
    Screen::public(lines.join("\n")).with([
        Press::PlayAgain(game.outline.pace).button(words),
        button(Action::Standings),
        Button { starts_row: true, ..button(Action::MyScore) },
        AccountPress::Verify(id).button(words),
    ])
}

/// The first twenty, and the asker.
pub fn standings(words: Words, game: &PartyGame, asker: PlayerId) -> String {
    let scores = game.play.scores();
    let is_asker = |seat: usize| game.guests[seat].player.as_ref().is_some_and(|it| it.id == asker);
    let seats = by_score(scores).into_iter().enumerate();
    let shown =
        Vec::from_iter(seats.filter(|&(index, seat)| index < IN_STANDINGS || is_asker(seat)));
    let people = People::new(words, game, shown.iter().map(|&(_, seat)| seat));
    let mut lines = vec![say!(words, "party-standings-title", players = scores.len())];
    for (index, seat) in shown {
        let place = 1 + scores.iter().filter(|&&other| other > scores[seat]).count();
        let line = format!("#{place} {} · {}", people.name(seat), scores[seat]);
        lines.extend((index > IN_STANDINGS).then(|| "…".to_owned()));
        lines.push(if is_asker(seat) { format!("**{line}**") } else { line });
    }
    lines.join("\n")
}

/// The most that anyone banked at once.
fn boldest_hold(words: Words, game: &PartyGame) -> Option<String> {
    let holds = game.play.rounds().iter().flat_map(|round| {
        round.holds.iter().map(|hold| (round.stake_after(hold.after), hold.seat))
    });
    let points = holds.clone().map(|(points, _)| points).max()?;
    let seats = BTreeSet::from_iter(holds.filter(|hold| hold.0 == points).map(|(_, seat)| seat));
    let players = some_of(words, game, &Vec::from_iter(seats));
    Some(format!("🔥 {}", say!(words, "party-boldest-hold", players, points)))
}

/// The furthest that a winner was behind after any round.
fn comeback(words: Words, game: &PartyGame) -> Option<String> {
    let (winners, mut scores, mut deficits) =
        (game.play.winners(), vec![0; game.guests.len()], Vec::new());
    for (number, round) in (1_usize..).zip(game.play.rounds()) {
        round.holds.iter().for_each(|hold| scores[hold.seat] += round.stake_after(hold.after));
        let best = scores.iter().copied().max()?;
        deficits.extend(winners.iter().map(|&seat| (best - scores[seat], number, seat)));
    }
    let (gap, round, seat) = deficits.into_iter().max().filter(|it| it.0 >= COMEBACK_FROM)?;
    let player = some_of(words, game, &[seat]);
    Some(format!("🚀 {}", say!(words, "party-comeback", player, gap, round)))
}

fn some_of(words: Words, game: &PartyGame, seats: &[usize]) -> String {
    let named = &seats[..seats.len().min(NAMED_ON_A_STEP)];
    let people = People::new(
        words,
        game,
        named.iter().copied().chain(by_score(game.play.scores()).into_iter().take(NAMED_ON_A_STEP)),
    );
    words.some_of(named.iter().map(|&seat| people.name(seat)), seats.len())
}

/// Equal scores share a place, and use up the places after it.
fn steps(words: Words, game: &PartyGame) -> Vec<String> {
    let (scores, mut steps, mut ahead) = (game.play.scores(), Vec::new(), 0);
    let seats = by_score(scores);
    for equals in seats.chunk_by(|&one, &other| scores[one] == scores[other]) {
        let Some(step) = STEPS.get(ahead).filter(|_| scores[equals[0]] > 0) else { break };
        steps.push((step, equals, &equals[..equals.len().min(NAMED_ON_A_STEP)]));
        ahead += equals.len();
    }
    let people =
        People::new(words, game, steps.iter().flat_map(|(.., named)| named.iter().copied()));
    let line = |(step, equals, named): (_, &[usize], &[usize])| {
        let names = words.some_of(named.iter().map(|&seat| people.name(seat)), equals.len());
        format!("{step} {names} · {}", scores[equals[0]])
    };
    steps.into_iter().map(line).collect()
}
