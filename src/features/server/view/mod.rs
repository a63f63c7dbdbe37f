//! The answers to a server's managers, which nobody else sees.

mod clearing;

use super::{Outcome, PostStatus, Refusal};
use crate::features::daily::view::post::hindered;
use crate::features::night;
use crate::features::subjects::Subject;
use crate::kit::Moment;
use crate::kit::command::{ChannelKind, Permission};
use crate::kit::settings::{Calendar, Messages, Settings};
use crate::kit::timed::Obstacle;
use crate::kit::view::live::{Link, Via};
use crate::kit::view::{Audience, Language, Reply, Screen, Words, channel_link, say};

pub fn reply(to: &Audience, outcome: &Outcome) -> Reply {
    let words = to.private_words();
    match *outcome {
        Outcome::Settings { place, settings, usual, post, night, changed, now } => {
            let lines = [
                settings_lines(words, settings, usual, changed),
                day_line(words, settings.calendar, now),
                post_lines(words, post),
                night::view::status_lines(words, night),
            ];
            let link = Some(Link { subject: Subject::DailyPost(place), via: Via::Beside });
            Reply { link, ..Screen::private(lines.join("\n")).into() }
        }
        Outcome::Clearing(ref outcome) => clearing::reply(words, outcome),
    }
}

pub fn refusal(words: Words, refusal: &Refusal) -> Screen {
    Screen::private(match refusal {
        Refusal::NotManager => say!(words, "server-not-manager"),
        Refusal::NotInstalled => say!(words, "server-not-installed"),
        Refusal::HourOutOfRange => say!(words, "server-hour-out-of-range"),
        Refusal::UnknownZone(nearest) => {
            let nearest = Vec::from_iter(nearest.iter().map(|zone| format!("`{zone}`"))).join(", ");
            say!(words, "server-unknown-zone", nearest)
        }
        Refusal::Lacks(permission) => lacks(words, *permission),
    })
}

pub fn lacks(words: Words, permission: Permission) -> String {
    match permission {
        Permission::View => say!(words, "server-post-needs-view"),
        Permission::Send => say!(words, "server-post-needs-send"),
        Permission::SendInThreads => say!(words, "server-post-needs-thread"),
    }
}

/// Why the bot cannot post unasked, and the cure. `None` if the channel is gone.
pub fn cause(words: Words, obstacle: Obstacle, kind: ChannelKind) -> Option<String> {
    use Obstacle::{ChannelGone, Filtered, Locked, MayNotWrite, NoAccess, Other};
    Some(match (obstacle, kind) {
        (ChannelGone, _) => return None,
        (NoAccess, ChannelKind::PrivateThread) => say!(words, "server-post-private-thread"),
        (NoAccess | MayNotWrite, ChannelKind::Voice) => say!(words, "server-post-voice"),
        (NoAccess, _) => words
            .sentences([say!(words, "server-post-closed"), say!(words, "server-post-no-member")]),
        (MayNotWrite, _) => say!(words, "server-post-closed"),
        (Locked, _) => say!(words, "server-post-locked"),
        (Filtered, _) => say!(words, "server-post-filtered"),
        (Other, _) => say!(words, "server-post-refused"),
    })
}

/// What a mode does, after its name.
pub fn describe_messages(words: Words, messages: Messages) -> String {
    match messages {
        Messages::Roll => say!(words, "server-mode-roll"),
        Messages::Turn => say!(words, "server-mode-turn"),
        Messages::Board => say!(words, "server-mode-board"),
        Messages::Private => say!(words, "server-mode-private"),
    }
}

fn settings_lines(words: Words, settings: Settings, usual: Messages, changed: bool) -> String {
    let mode = describe_messages(words, settings.messages.unwrap_or(usual));
    let lines = [
        match changed {
            true => say!(words, "server-settings-saved"),
            false => say!(words, "server-settings-title"),
        },
        match settings.messages {
            Some(_) => say!(words, "server-messages-chosen", mode),
            None => say!(words, "server-messages-default", mode),
        },
        match settings.language.map(Language::from) {
            Some(it) => say!(words, "server-language-chosen", name = it.name(), tag = it.tag()),
            None => say!(words, "server-language-default"),
        },
    ];
    lines.join("\n")
}

fn day_line(words: Words, Calendar { zone, turns_at }: Calendar, now: Moment) -> String {
    let [hour, now] =
        [turns_at, zone.local(now).time()].map(|time| time.strftime("%H:%M").to_string());
    say!(words, "server-day", hour, zone = format!("`{zone}`"), now)
}

fn post_lines(words: Words, post: Option<PostStatus>) -> String {
    let Some(post) = post else { return say!(words, "server-post-off") };
    let line = say!(words, "server-post-on", channel = channel_link(post.channel));
    let note = match post.obstacle {
        Some((obstacle, kind)) => hindered(words, obstacle, kind),
        None if post.is_resting => say!(words, "server-post-resting"),
        None if post.is_deleted => say!(words, "server-post-deleted"),
        None => return line,
    };
    format!("{line}\n{note}")
}
