//! What a player may ask about their own dice and data.

use super::{
    Context, Decision, DiceTally, Fairness, Game, InvitationEvent, Kind, Outcome, PigTally, Pledge,
    Slot, Write, invitation, pig_play, table,
};

/// Lists the commitments of the asker's games here, first fixing any next seed that is not fixed.
pub fn fairness(
    cx: Context,
    slots: Vec<(Kind, Slot)>,
    revealed: Option<Game>,
    (pig, dice): (PigTally, DiceTally),
) -> Decision {
    let mut writes = Vec::new();
    let mut commitments = Vec::new();
    for (kind, slot) in slots {
        let seed = match (&slot.live, slot.next_seed) {
            (Some(game), _) => game.header().seed,
            (None, Some(seed)) => seed,
            (None, None) if kind == Kind::Table => continue,
            (None, None) => {
                let seed = cx.entropy.seed();
                writes.push(Write::Promise { slot: cx.request.slot(kind), seed });
                seed
            }
        };
        let (running, commitment) = (slot.live.is_some(), seed.commitment());
        commitments.push(Pledge { kind, running, commitment });
    }
    let revealed = revealed.filter(Game::is_over);
    let fairness = Fairness { commitments, revealed, pig, dice };
    Decision { writes, outcome: Outcome::Fairness(Box::new(fairness)) }
}

/// Takes the asker out of every table and invitation that names them, then erases them.
pub fn forget(cx: Context, unfinished: Vec<Game>) -> Decision {
    let (own, tables): (Vec<_>, Vec<_>) =
        unfinished.into_iter().partition(|game| game.kind() != Kind::Table);
    let id = cx.request.player.id;
    let leave = |game: Game| match (table::expire(cx, &game), game) {
        (Some(expiry), _) => expiry.writes,
        (None, Game::Pig(table)) => pig_play::give_up(cx, table).writes,
        (None, Game::Invitation(open)) if open.challenged.is_some() => {
            invitation::close(open, InvitationEvent::Withdrawn).writes
        }
        (None, Game::Invitation(open)) => invitation::leave(open, id).writes,
        (None, Game::Sitting(_)) => Vec::new(),
    };
    let writes = tables.into_iter().flat_map(leave).chain([Write::Forget(id)]).collect();
    Decision { writes, outcome: Outcome::Forgotten(own) }
}
