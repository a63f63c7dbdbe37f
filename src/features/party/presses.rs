//! The buttons of a party. A press rests on the round and on its own player, never on the others.

use super::{Action, Event, Glance, Outline, Phase, Refusal, Write, glance, steps, tell};
use crate::features::{self, stats};
use crate::kit::{Context, Decided, GameId, refuse};
use crate::rules::party::MOST_PLAYERS;

pub fn decide(cx: Context, party: GameId, round: usize, action: Action) -> Decided {
    let Some(glance) = glance(cx, party, action == Action::Hold)? else {
        return refuse(Refusal::Gone);
    };
    let Glance { outline, own, .. } = glance;
    let is_host = own.as_ref().is_some_and(|own| own.joined_by == outline.opened_by);
    let event = match action {
        Action::Hold => return hold(cx, glance, round),
        Action::Rules => Event::Rules,
        Action::MyScore => Event::Score(glance.clone().into()),
        _ if outline.is_over() => Event::Over,
        Action::Start if is_host && outline.has_started() => Event::Silent,
        Action::Join if own.is_some() => Event::AlreadyJoined,
        _ if outline.has_started() => Event::AlreadyStarted,
        Action::Start if is_host => return start(cx, party),
        Action::Start => Event::NotHost,
        Action::Join if is_full(glance) => Event::Full,
        Action::Join => {
            let rest = Write::RestOn(outline.header.version()).into();
            return tell(
                cx,
                outline,
                [rest].into_iter().chain(join(cx, outline)).collect(),
                Event::Joined,
            );
        }
    };
    tell(cx, outline, Vec::new(), event)
}

fn start(cx: Context, id: GameId) -> Decided {
    let Some(mut party) = cx.facts.party.whole.get(id)?.clone() else {
        return refuse(Refusal::Gone);
    };
    if party.outline.has_started() {
        return tell(cx, &party.outline, Vec::new(), Event::Silent);
    }
    // Its keeper may be gone, and this step is no sign of life from it.
    (party.outline.salt, party.outline.keeper) = (cx.request.id, None);
    let writes = steps::advance(&mut party, cx.request.at);
    tell(cx, &party.outline, writes, Event::Silent)
}

fn hold(cx: Context, glance: &Glance, round: usize) -> Decided {
    let Glance { outline, own, ahead, .. } = glance;
    let earlier = own.as_ref().and_then(|own| {
        let &(_, after) = own.holds.iter().find(|(held_in, _)| *held_in == round)?;
        Some(outline.rounds.get(round - 1)?.stake_after(after))
    });
    let refusal = match earlier {
        Some(points) => Some(Event::AlreadyHeld { points }),
        None if outline.phase == Phase::Abandoned => Some(Event::Over),
        None if outline.phase != Phase::Rolling || round != outline.rounds.len() => {
            Some(Event::TooLate)
        }
        None => (own.is_none() && is_full(glance)).then_some(Event::Full),
    };
    if let Some(event) = refusal {
        return tell(cx, outline, Vec::new(), event);
    }
    let mut writes = vec![Write::RestOn(outline.header.version()).into()];
    if own.is_none() {
        writes.extend(join(cx, outline));
    }
    let (party, player, at) = (outline.header.id, cx.request.player.clone(), cx.request.at);
    let (after, points) = (outline.rounds[round - 1].rolls.len(), outline.stake());
    writes.push(Write::Hold { party, player, round, after, points, at }.into());
    let score = own.as_ref().map_or(0, |own| own.score) + points;
    tell(cx, outline, writes, Event::Banked { points, score, place: ahead + 1 })
}

fn is_full(glance: &Glance) -> bool {
    glance.players >= MOST_PLAYERS as u64
}

pub fn join(cx: Context, outline: &Outline) -> [features::Write; 2] {
    let (party, player, request) = (outline.header.id, cx.request.player.clone(), cx.request.id);
    [Write::Join { party, player, request }.into(), stats::keep_name(cx)]
}
