//! What a party keeps secret, and whom it waits for.

use std::collections::BTreeMap;
use std::time::Duration;

use super::members::Server;
use super::promises::has_button;
use super::world::World;
use crate::features::party::{self, PartyRecord, Phase};
use crate::features::{Ask, account};
use crate::kit::view::Pressable;
use crate::store::sql;

/// Between two dice a board reads the same, however it was posted, and so does **My score**.
pub fn holds_are_secret(world: &World, server: &Server) -> usize {
    let peeks = std::mem::take(&mut *server.peeks.lock());
    for (first, second) in &peeks {
        assert_eq!(first, second, "My score gave away a Hold");
    }
    // That takes a name off the board.
    if server
        .asked
        .lock()
        .iter()
        .any(|(it, _)| matches!(it.ask, Ask::Account(account::Ask::ConfirmForget(_))))
    {
        return peeks.len();
    }
    let (state, mut first_seen) = (world.state(), BTreeMap::new());
    let boards = state
        .history
        .iter()
        .map(|it| &it.0)
        .filter(|it| it.channel == server.channel && has_button(it, "party:hold"));
    for board in boards {
        // Its buttons tell the round, the stake and the language.
        let buttons =
            Vec::from_iter(board.screen.buttons.iter().map(|it| (it.press.id(), it.label.clone())));
        let lines = board.screen.text.lines();
        let but_for_timing = Vec::from_iter(
            lines.clone().take(3).chain(lines.skip_while(|it| !it.starts_with(['▰', '▱']))),
        );
        assert_eq!(
            *first_seen.entry(buttons).or_insert(but_for_timing.clone()),
            but_for_timing,
            "a board gave away a Hold"
        );
    }
    peeks.len()
}

/// Every party verifies, and no round left anyone behind who was not offered **Stay in**.
pub async fn the_absent_were_asked(world: &World, server: &Server) -> usize {
    let query = "SELECT id FROM parties WHERE channel = $1 AND opened_at > $2 AND rolls <> ''";
    let today = world.now().minus(Duration::from_hours(2));
    let mut absences = 0;
    for id in world.store.values(sql!(query, server.channel, today)).await.unwrap() {
        let game = party::store::whole(&world.store, id).await.unwrap().unwrap();
        assert_eq!(PartyRecord::of(&game, server.member(1)).unwrap().verify(), Ok(()));
        let rounds = game.play.rounds();
        let ended = rounds.len().saturating_sub(usize::from(game.outline.phase != Phase::Finished));
        for (number, round) in (1..).zip(&rounds[..ended]).filter(|(_, it)| !it.is_bust()) {
            let mut from_the_start = game.guests.iter().enumerate().filter(|(_, it)| !it.came_late);
            if from_the_start.any(|(seat, _)| round.holds.iter().all(|hold| hold.seat != seat)) {
                let (state, stay_in) = (world.state(), format!("party:stay:{id}:{number}"));
                assert!(
                    state.history.iter().any(|it| has_button(&it.0, &stay_in)),
                    "{stay_in} was never offered"
                );
                absences += 1;
            }
        }
    }
    absences
}
