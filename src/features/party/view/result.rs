//! The end of a party.

use super::board::last_dice;
use super::people::{People, by_score};
use crate::features::account::buttons::Press as AccountPress;
use crate::features::party::buttons::Press;
use crate::features::party::{Action, PartyGame};
use crate::kit::view::{Pressable, Screen, Words, say, seed};
use crate::rules::party::Stage;

/// By place: how large its line is, and its medal.
const STEPS: [&str; 3] = ["## 🥇", "### 🥈", "### 🥉"];
const NAMED_ON_A_STEP: usize = 3;

/// `with_dice` is for where the last round's message does not stay.
pub fn screen(words: Words, game: &PartyGame, with_dice: bool) -> Screen {
    let (play, id) = (&game.play, game.outline.header.id);
    let mut lines =
        Vec::from_iter(play.rounds().last().filter(|_| with_dice).map(|it| last_dice(words, it)));
    lines.push(format!("🎉 {}", say!(words, "party-over-title", players = game.guests.len())));
    match play.stage() {
        Stage::Won => lines.extend(steps(words, game)),
        Stage::Unattended => lines.push(say!(words, "party-ended-unattended")),
        Stage::TooLong => lines.push(say!(words, "party-ended-too-long")),
        _ => lines.push(say!(words, "party-ended-waiting")),
    }
    lines.extend(seed::restored(words, &game.outline.header));
    let my_score = Press::OnBoard(Action::MyScore, id, play.rounds().len() + 1);
    let presses = [Press::PlayAgain(game.outline.pace), my_score];
    Screen::public(lines.join("\n"))
        .with(presses.map(|press| press.button(words)))
        .with([AccountPress::Verify(id).button(words)])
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
