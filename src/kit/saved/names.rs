//! A name on a board is the one that its player last played under, in that place.

use super::Lineup;
use crate::features::{Facts, Write};
use crate::kit::{Game, Player, Request, saved};

/// Gives the asker's present name to the games that have been read here.
pub fn bring_up_to_date(facts: &mut Facts, request: &Request) {
    let games = facts.saved.game.values_mut().chain(facts.saved.running.values_mut()).flatten();
    for player in games.filter(|game| game.header().place == request.place).flat_map(people) {
        if player.id == request.player.id && *player != request.player {
            player.name = request.player.name.clone();
            facts.had_an_old_name = true;
        }
    }
}

/// A move stores the name only if it has changed. A new seat always does, as no game at hand could tell.
pub fn rename(facts: &Facts, request: &Request, writes: &[Write]) -> Option<Write> {
    let is_due = writes.iter().any(|write| match write {
        // Being forgotten ends games in other places too.
        Write::Saved(saved::Write::Create(game) | saved::Write::Reseat(game)) => {
            game.header().place == request.place
        }
        Write::Saved(saved::Write::Update(_)) => facts.had_an_old_name,
        _ => false,
    });
    is_due.then(|| {
        saved::Write::Rename { player: request.player.clone(), place: request.place }.into()
    })
}

fn people(game: &mut Game) -> Vec<&mut Player> {
    match game {
        Game::Pig(game) => match &mut game.lineup {
            Lineup::Solo { player, .. } => vec![player],
            Lineup::Table(players) => players.iter_mut().flatten().collect(),
        },
        Game::Sitting(sitting) => vec![&mut sitting.player],
        Game::Invitation(it) => {
            it.guests.iter_mut().chain(&mut it.challenged).chain([&mut it.host]).collect()
        }
    }
}
