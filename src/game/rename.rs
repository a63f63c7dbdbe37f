//! A name on a board is the one that its player last played under, in that place.

use super::pig::{Lineup, PigGame};
use super::table::Invitation;
use super::{Context, Decision, Game, Outcome, Player, Write, pig, saved, table, three_dice};

/// Gives the asker's present name to the games that a decision shows and stores. A move stores it
/// only if it has changed. A new seat always does, as no game at hand could tell.
pub(super) fn follow(cx: Context, mut decision: Decision) -> Decision {
    let (asker, place, mut is_due) = (&cx.request.player, cx.request.place, false);
    for write in &mut decision.writes {
        let (game, is_new_seat) = match write {
            Write::Saved(saved::Write::Create(game) | saved::Write::Reseat(game)) => (game, true),
            Write::Saved(saved::Write::Update(game)) => (game, false),
            _ => continue,
        };
        // Being forgotten ends games in other places too.
        is_due |= game.header().place == place && (in_game(game, asker) || is_new_seat);
    }
    if is_due {
        decision.writes.push(saved::Write::Rename { player: asker.clone(), place }.into());
    }

    match &mut decision.outcome {
        Outcome::Pig(pig::Outcome::Board { game, event, .. }) => {
            in_pig(game, asker);
            if let pig::Event::Moved { before, .. } = event {
                in_pig(before, asker);
            }
        }
        Outcome::Table(table::Outcome { invitation, event, .. }) => {
            in_invitation(invitation, asker);
            if let table::Event::Started { game, .. } = event {
                in_pig(game, asker);
            }
        }
        Outcome::ThreeDice(three_dice::Outcome::Sitting { sitting, .. }) => {
            among([&mut sitting.player], asker);
        }
        _ => {}
    }
    decision
}

fn in_game(game: &mut Game, asker: &Player) -> bool {
    match game {
        Game::Pig(game) => in_pig(game, asker),
        Game::Sitting(sitting) => among([&mut sitting.player], asker),
        Game::Invitation(invitation) => in_invitation(invitation, asker),
    }
}

fn in_pig(game: &mut PigGame, asker: &Player) -> bool {
    match &mut game.lineup {
        Lineup::Solo { player, .. } => among([player], asker),
        Lineup::Table(players) => among(players.iter_mut().flatten(), asker),
    }
}

fn in_invitation(
    Invitation { host, guests, challenged, .. }: &mut Invitation,
    asker: &Player,
) -> bool {
    among(guests.iter_mut().chain(challenged).chain([host]), asker)
}

/// Whether the asker was among them under another name.
fn among<'a>(players: impl IntoIterator<Item = &'a mut Player>, asker: &Player) -> bool {
    let outdated = players.into_iter().find(|player| player.id == asker.id && *player != asker);
    outdated.map(|player| player.name = asker.name.clone()).is_some()
}
