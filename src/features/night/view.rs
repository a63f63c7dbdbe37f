//! What managers are told of a game night, and the invitation as the bot posts it.

use super::invitation::Call;
use super::{Days, Outcome, Plan, Refusal, Status};
use crate::features::party::view::invitation;
use crate::features::server;
use crate::features::subjects::Subject;
use crate::kit::Zone;
use crate::kit::command::Unmentionable;
use crate::kit::view::live::{Address, Frame, Link, Next, Via};
use crate::kit::view::{
    Assets, Audience, Language, Reply, Screen, Words, channel_link, date_and_time, role_mention,
    say,
};

pub fn reply(to: &Audience, &Outcome { place, status, zone }: &Outcome) -> Reply {
    let words = to.private_words();
    let mut lines = vec![status_lines(words, status)];
    if status.is_some() {
        lines.push(say!(words, "night-invitation-comes"));
        lines.extend((zone == Zone::UTC).then(|| say!(words, "night-is-in-utc")));
    }
    let link = Some(Link { subject: Subject::Night(place), via: Via::Beside });
    Reply { link, ..Screen::private(lines.join("\n")).into() }
}

pub fn status_lines(words: Words, status: Option<Status>) -> String {
    let Some(Status { plan, next, obstacle }) = status else { return say!(words, "night-off") };
    let Plan { schedule, role, channel, kind, .. } = plan;
    let (days, time) =
        (days_name(words, schedule.days), schedule.time.strftime("%H:%M").to_string());
    let mut lines = vec![say!(words, "night-on", days, time, channel = channel_link(channel))];
    lines.push(match next {
        Some(start) => say!(words, "night-next", time = date_and_time(start.0 / 1000)),
        None if obstacle.is_some() => say!(words, "night-resting-refused"),
        None => say!(words, "night-resting"),
    });
    lines.extend(role.map(|role| say!(words, "night-pings", role = role_mention(role))));
    lines.extend(obstacle.map(|obstacle| {
        server::view::cause(words, obstacle, kind)
            .unwrap_or_else(|| say!(words, "night-channel-gone"))
    }));
    lines.join("\n")
}

pub fn days_name(words: Words, days: Days) -> String {
    say!(words, "night-days", days = days.to_string())
}

pub fn refusal(words: Words, why: &Refusal) -> Screen {
    Screen::private(match *why {
        Refusal::UnreadableTime => say!(words, "night-unreadable-time"),
        Refusal::PaceOutOfRange => say!(words, "party-pace-out-of-range"),
        Refusal::Role(Unmentionable::Everyone) => say!(words, "night-not-everyone"),
        Refusal::Role(Unmentionable::Closed) => say!(words, "night-role-closed"),
        Refusal::Lacks(permission) => server::view::lacks(words, permission),
    })
}

/// The bot edits it only if its party has not started on time.
pub fn frame(assets: &'static Assets, Call { game, invitation, language }: &Call) -> Frame {
    let words = language.map_or(Language::ENGLISH, Language::from).for_discord().with(assets);
    let (channel, ping) = (game.outline.header.channel, game.outline.host.role());
    let (address, next) = match invitation.message {
        Some(id) => (Address::Message { channel, id }, Next::Paused),
        None => (
            Address::NewPost { channel, nonce: invitation.party.to_string(), ping },
            Next::NotKnown,
        ),
    };
    let screen = match game.outline.is_inviting() {
        true => invitation::open(words, game, next),
        false => Screen::public(invitation::closed(words, game)),
    };
    Frame::Unasked(address, screen)
}
