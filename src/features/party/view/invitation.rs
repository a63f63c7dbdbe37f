//! The invitation to a party.

use super::people::People;
use crate::features::party::buttons::Press;
use crate::features::party::{Action, Host, PartyGame, Phase};
use crate::kit::view::live::Next;
use crate::kit::view::{
    Pressable, Screen, Words, relative_time, role_mention, say, seed, time_of_day,
};

const NAMED: usize = 8;

pub fn open(words: Words, game: &PartyGame, next: Next) -> Screen {
    // The latest to join are named, so that everyone sees their own name appear.
    let count = game.guests.len();
    let seats = count.saturating_sub(NAMED)..count;
    let people = People::new(words, game, seats.clone());
    let joined = (count > 0).then(|| {
        let players = words.some_of(seats.map(|seat| people.name(seat)), count);
        say!(words, "party-invitation-joined", players)
    });
    let start = game.outline.starts_at().0 / 1000;
    let time = relative_time(start);
    let status = match (next, game.outline.host) {
        (Next::Paused, _) => say!(words, "party-paused"),
        (_, Host::Night(_)) => say!(words, "night-starts", hour = time_of_day(start), time),
        (_, Host::Guest(_)) => say!(words, "party-invitation-starts", time),
    };
    let button = |action| Press::OnBoard(action, game.outline.header.id, 0).button(words);
    Screen::public(text(words, game, joined.into_iter().chain([status])))
        .with([Action::Join, Action::Start, Action::Cancel, Action::Rules].map(button))
}

pub fn closed(words: Words, game @ PartyGame { outline, guests, .. }: &PartyGame) -> String {
    let status = match outline.phase {
        _ if outline.has_started() => Some(say!(words, "party-invitation-started")),
        _ if guests.is_empty() && outline.header.moved_at >= outline.starts_at() => {
            Some(say!(words, "night-nobody-came"))
        }
        Phase::CalledOff => Some(say!(words, "party-called-off")),
        _ => None,
    };
    text(words, game, status)
}

fn text(words: Words, game: &PartyGame, status: impl IntoIterator<Item = String>) -> String {
    let title = match game.outline.host {
        Host::Night(None) => say!(words, "night-title"),
        Host::Night(Some(role)) => format!("{} {}", role_mention(role), say!(words, "night-title")),
        Host::Guest(_) => {
            let host = game.host().and_then(|host| host.player.as_ref());
            let host =
                host.map_or_else(|| say!(words, "pig-forgotten-player"), |it| words.name(&it.name));
            say!(words, "party-invitation-title", host)
        }
    };
    let mut lines = vec![format!("🎉 {title}"), say!(words, "party-invitation-rules")];
    lines.extend(status);
    lines.push(seed::commitment(words, &game.outline.header));
    lines.join("\n")
}
