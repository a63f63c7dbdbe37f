//! The message of a duel or an open table, before play.

use super::markup::Markup::Discord;
use super::markup::list;
use super::{Audience, Press, Reply, Screen, board};
use crate::game::invitation::lapses_at;
use crate::game::{Invitation, InvitationEvent, Response};

pub fn reply(to: &Audience, invitation: &Invitation, event: &InvitationEvent) -> Reply {
    let (header, host) = (&invitation.header, Discord.name(&invitation.host.name));
    let closed = |why: &str| {
        let (commitment, seed) = (Discord.commitment(header), Discord.revealed(header, "", None));
        Reply::replace(Screen::public(format!(
            "{}\n{why}\n{commitment}\n{seed}",
            title(invitation)
        )))
    };
    match event {
        _ if matches!(to.press, Some(Press::StandUp(_))) => {
            Reply::replace(Screen::private("You left that table, and are free to join another."))
        }
        InvitationEvent::Opened { ping } => {
            let ping = invitation.challenged.as_ref().filter(|_| *ping).map(|player| player.id);
            Screen { ping, ..open(invitation) }.into()
        }
        InvitationEvent::SeatsChanged => Reply::replace(open(invitation)),
        InvitationEvent::Started { game, newcomer } => {
            let text =
                format!("{}\nThe game is on.\n{}", title(invitation), Discord.commitment(header));
            Reply::replace(Screen::public(text)).then([board::opening(game, *newcomer)])
        }
        InvitationEvent::Declined => closed(&format!("{} declined.", Discord.name(&to.asker.name))),
        InvitationEvent::Withdrawn => closed(&format!("{host} withdrew the invitation.")),
        InvitationEvent::Lapsed => {
            closed("The invitation lapsed. `/pig challenge` opens a new one.")
        }
    }
}

fn title(invitation: &Invitation) -> String {
    let host = Discord.name(&invitation.host.name);
    Discord.bold(&match &invitation.challenged {
        Some(player) => format!("{host} challenges {} to Pig", Discord.name(&player.name)),
        None => format!("{host} opens a table of Pig for 2 to 6"),
    })
}

fn open(invitation: &Invitation) -> Screen {
    let button = |response| Press::Respond(response, invitation.header.id).button();
    let (body, buttons) = match &invitation.challenged {
        Some(player) => (
            format!("<@{}>, will you play?", player.id.0),
            vec![button(Response::Accept), button(Response::Decline)],
        ),
        None => {
            let names: Vec<_> =
                invitation.seated().map(|player| Discord.name(&player.name)).collect();
            let body =
                format!("Seated: {}. Once there are two, anyone seated may start.", list(&names));
            (body, vec![button(Response::Join), button(Response::Leave), button(Response::Start)])
        }
    };
    let lapses = lapses_at(invitation).0 / 1000;
    let commitment = Discord.commitment(&invitation.header);
    Screen::public(format!(
        "{}\n{body} The invitation lapses <t:{lapses}:R>.\n{commitment}",
        title(invitation)
    ))
    .with(buttons)
    .with([button(Response::Withdraw)])
}
