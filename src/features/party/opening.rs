//! Opening a party, starting it early and calling it off.

use super::{
    Action, Event, Glance, Guest, Host, Notice, Outline, Pace, PartyGame, Phase, Refusal, Write,
    glance_here, presses, steps, tell,
};
use crate::features::server;
use crate::kit::{ChatKind, Context, Decided, GameId, refuse};

pub fn open(cx: Context, pace: Option<Pace>, notice: Option<Notice>) -> Decided {
    if cx.request.chat == ChatKind::WithBot {
        return refuse(Refusal::NobodyHere);
    }
    if cx.request.replies_private {
        return refuse(Refusal::RepliesArePrivate);
    }
    match glance_here(cx)? {
        None => invite(cx, pace.unwrap_or(Pace::USUAL), notice.unwrap_or(Notice::USUAL)),
        Some(running) if cx.request.by_button => {
            presses::decide(cx, running.outline.header.id, 0, Action::Join)
        }
        Some(running) => show_again(cx, running, pace.is_some() || notice.is_some()),
    }
}

fn invite(cx: Context, pace: Pace, notice: Notice) -> Decided {
    let outline = Outline::new(cx.new_header(None), pace, notice, Host::Guest(cx.request.id));
    let mut writes = vec![Write::Create(outline.clone()).into()];
    writes.extend(presses::join(cx, &outline));
    let host = Guest::new(cx.request.player.clone(), cx.request.id);
    let game =
        PartyGame::new(outline.clone(), vec![host]).expect("one player makes a party").into();
    tell(cx, &outline, writes, Event::Board { game, ignores_options: false })
}

fn show_again(cx: Context, Glance { outline, .. }: &Glance, ignores_options: bool) -> Decided {
    let salt = (!outline.has_started())
        .then(|| Write::Salt(outline.header.version(), cx.request.id).into());
    let Some(party) = cx.facts.party.whole.get(outline.header.id)? else {
        return refuse(Refusal::Gone);
    };
    tell(
        cx,
        outline,
        Vec::from_iter(salt),
        Event::Board { game: party.clone().into(), ignores_options },
    )
}

/// **Start** or **Cancel**, from someone who may press them.
pub fn end_the_wait(cx: Context, id: GameId, action: Action) -> Decided {
    let Some(mut party) = cx.facts.party.whole.get(id)?.clone() else {
        return refuse(Refusal::Gone);
    };
    let writes = match action {
        _ if !party.outline.is_inviting() => Vec::new(),
        Action::Cancel => steps::break_off(&mut party, Phase::CalledOff, cx.request.at),
        _ => {
            // Its keeper may be gone, and this step is no sign of life from it.
            (party.outline.salt, party.outline.keeper) = (cx.request.id, None);
            steps::advance(&mut party, cx.request.at)
        }
    };
    tell(cx, &party.outline, writes, Event::Silent)
}

pub fn stop(cx: Context) -> Decided {
    if let Some(why) = server::refusal_of_others(cx) {
        return refuse(why);
    }
    let id = *cx.facts.party.in_channel.get(cx.request.channel)?;
    let party = id.map(|id| cx.facts.party.whole.get(id)).transpose()?.cloned().flatten();
    let Some(mut party) = party.filter(|it| !it.outline.is_over()) else {
        return refuse(Refusal::NoneHere);
    };
    let writes = steps::break_off(&mut party, Phase::CalledOff, cx.request.at);
    tell(cx, &party.outline, writes, Event::Stopped)
}
