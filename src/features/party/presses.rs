//! The buttons of a party. A press rests on the round and on its own player, never on the others.

use super::{Action, Event, Glance, Host, Outline, Phase, Refusal, Write, glance, opening, tell};
use crate::features::{self, stats};
use crate::kit::{Authority, Context, Decided, GameId, refuse};
use crate::rules::party::MOST_PLAYERS;

pub fn decide(cx: Context, party: GameId, round: usize, action: Action) -> Decided {
    let Some(glance) = glance(cx, party)? else { return refuse(Refusal::Gone) };
    let Glance { outline, own, .. } = glance;
    let is_host = cx.request.authority == Authority::Manager
        || own.as_ref().is_some_and(|own| Host::Guest(own.joined_by) == outline.host);
    let event = match action {
        Action::Hold => return hold(cx, glance, round),
        Action::Rules => Event::Rules,
        Action::Standings if outline.is_over() => match cx.facts.party.whole.get(party)? {
            Some(whole) => Event::Standings(whole.clone().into()),
            None => return refuse(Refusal::Gone),
        },
        Action::StayIn if !outline.is_over() && own.is_some() && !is_rolling(outline, round) => {
            Event::TooLateToStay
        }
        Action::MyScore | Action::StayIn | Action::Standings => Event::Score(glance.clone().into()),
        _ if outline.is_over() => Event::Over,
        Action::Start if is_host && outline.has_started() => Event::Silent,
        Action::Join if own.is_some() => Event::AlreadyJoined,
        _ if outline.has_started() => Event::AlreadyStarted,
        Action::Start if is_host && glance.players == 0 => Event::Score(glance.clone().into()),
        Action::Start | Action::Cancel if is_host => {
            return opening::end_the_wait(cx, party, action);
        }
        Action::Start | Action::Cancel => Event::NotHost,
        Action::Join if is_full(glance) => Event::Full,
        Action::Join => {
            let writes = [rest_on(outline)].into_iter().chain(join(cx, outline));
            return tell(cx, outline, writes.collect(), Event::Joined);
        }
    };
    only_tell(cx, glance, event)
}

/// Any press shows that its player is there.
fn only_tell(cx: Context, Glance { outline, own, .. }: &Glance, event: Event) -> Decided {
    let (party, player, round) = (outline.header.id, cx.request.player.id, outline.rounds.len());
    let writes =
        match own.as_ref().is_some_and(|own| own.pressed_round < round) && !outline.is_over() {
            true => vec![rest_on(outline), Write::Pressed { party, player, round }.into()],
            false => Vec::new(),
        };
    tell(cx, outline, writes, event)
}

fn hold(cx: Context, glance: &Glance, round: usize) -> Decided {
    let Glance { outline, own, .. } = glance;
    let earlier = own.as_ref().and_then(|own| {
        let &(_, after) = own.holds.iter().find(|(held_in, _)| *held_in == round)?;
        Some(outline.rounds.get(round - 1)?.stake_after(after))
    });
    let refusal = match earlier {
        Some(points) => Some(Event::AlreadyHeld { points }),
        None if matches!(outline.phase, Phase::Abandoned | Phase::CalledOff) => Some(Event::Over),
        None if !is_rolling(outline, round) => Some(Event::TooLate),
        None => (own.is_none() && is_full(glance)).then_some(Event::Full),
    };
    if let Some(event) = refusal {
        return only_tell(cx, glance, event);
    }
    let mut writes = vec![rest_on(outline)];
    if own.is_none() {
        writes.extend(join(cx, outline));
    }
    let (party, player, at) = (outline.header.id, cx.request.player.id, cx.request.at);
    let (after, points) = (outline.rounds[round - 1].rolls.len(), outline.stake());
    writes.push(Write::Hold { party, player, round, after, points, at }.into());
    let score = own.as_ref().map_or(0, |own| own.score) + points;
    tell(cx, outline, writes, Event::Banked { points, score, best: outline.best })
}

fn is_rolling(outline: &Outline, round: usize) -> bool {
    outline.phase == Phase::Rolling && round == outline.rounds.len()
}

fn is_full(glance: &Glance) -> bool {
    glance.players >= MOST_PLAYERS as u64
}

fn rest_on(outline: &Outline) -> features::Write {
    Write::RestOn(outline.header.version()).into()
}

pub fn join(cx: Context, outline: &Outline) -> [features::Write; 2] {
    let (party, player, request) = (outline.header.id, cx.request.player.clone(), cx.request.id);
    [
        Write::Join { party, player, request, is_late: outline.has_started() }.into(),
        stats::keep_name(cx),
    ]
}
