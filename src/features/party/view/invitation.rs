//! The invitation to a party.

use super::people::People;
use crate::features::party::buttons::Press;
use crate::features::party::{Action, PartyGame, Phase};
use crate::kit::view::live::Next;
use crate::kit::view::{Pressable, Screen, Words, relative_time, say, seed};

const NAMED: usize = 8;

pub fn open(words: Words, game: &PartyGame, next: Next) -> Screen {
    // The latest to join are named, so that everyone sees their own name appear.
    let players = game.guests.len();
    let seats = players.saturating_sub(NAMED)..players;
    let people = People::new(words, game, seats.clone());
    let players = words.some_of(seats.map(|seat| people.name(seat)), players);
    let time = relative_time(game.outline.starts_at().0 / 1000);
    let status = match next {
        Next::Paused => say!(words, "party-paused"),
        _ => say!(words, "party-invitation-starts", time),
    };
    let shown = text(words, game, [say!(words, "party-invitation-joined", players), status]);
    let button = |action| Press::OnBoard(action, game.outline.header.id, 0).button(words);
    Screen::public(shown)
        .with([Action::Join, Action::Start, Action::Cancel, Action::Rules].map(button))
}

pub fn closed(words: Words, game: &PartyGame) -> String {
    let status = match game.outline.phase {
        _ if game.outline.has_started() => Some(say!(words, "party-invitation-started")),
        Phase::CalledOff => Some(say!(words, "party-called-off")),
        _ => None,
    };
    text(words, game, status)
}

fn text(words: Words, game: &PartyGame, status: impl IntoIterator<Item = String>) -> String {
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
