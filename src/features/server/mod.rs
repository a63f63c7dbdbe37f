//! What a server's managers may ask.

pub mod buttons;
pub mod clearing;
pub mod commands;
pub mod store;
pub mod view;

pub use clearing::Write;
use jiff::civil::Time;

use crate::features::daily::post::{Post, State};
use crate::features::daily::{self, Day};
use crate::features::night;
use crate::kit::command::{ChannelKind, Permission};
use crate::kit::settings::{self, Calendar, LanguageTag, Messages, Settings};
use crate::kit::timed::Obstacle;
use crate::kit::{
    Authority, Channel, Context, Decided, Decision, Lookup, Manner, Moment, Place, Readers, Zone,
    refuse,
};

#[derive(Clone, Debug)]
pub enum Ask {
    Settings(Changes),
    HourOutOfRange,
    Clear(clearing::Ask),
}

#[derive(Clone, Debug)]
pub struct Changes {
    pub messages: Choice<Messages>,
    pub language: Choice<LanguageTag>,
    /// As it was typed.
    pub zone: Option<String>,
    pub day_turns_at: Option<Time>,
    pub post: Option<Switch>,
}

#[derive(Default)]
pub struct Facts {
    pub question: Lookup<(Place, clearing::Question), clearing::Status>,
    /// For what goes on by itself, and for another place than the request's.
    pub settings: Lookup<Place, Settings>,
}

impl Ask {
    pub fn manner(&self) -> Manner {
        Manner::for_readers(Readers::Asker)
    }
}

/// What is to become of the daily post.
#[derive(Clone, Copy, Debug)]
pub enum Switch {
    Here { lacks: Option<Permission>, kind: ChannelKind },
    Off,
}

/// The daily post of a server that has it on.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct PostStatus {
    pub channel: Channel,
    pub is_resting: bool,
    pub is_deleted: bool,
    pub obstacle: Option<(Obstacle, ChannelKind)>,
}

/// What is to become of one setting.
#[derive(Clone, Copy, Debug)]
pub enum Choice<T> {
    Keep,
    Default,
    Set(T),
}

impl<T> Choice<T> {
    fn applied_to(self, stored: Option<T>) -> Option<T> {
        match self {
            Self::Keep => stored,
            Self::Default => None,
            Self::Set(value) => Some(value),
        }
    }
}

#[derive(Clone, Debug)]
pub enum Outcome {
    /// `usual` is the host's choice, which holds where the server has made none.
    Settings {
        place: Place,
        settings: Settings,
        usual: Messages,
        post: Option<PostStatus>,
        night: Option<night::Status>,
        changed: bool,
        now: Moment,
    },
    Clearing(clearing::Outcome),
}

#[derive(Clone, Debug)]
pub enum Refusal {
    NotManager,
    NotInstalled,
    Lacks(Permission),
    HourOutOfRange,
    /// With the nearest.
    UnknownZone(Vec<Zone>),
}

/// The right is checked for every ask, buttons included: a server can open the command to anyone.
pub fn refusal_of_others(cx: Context) -> Option<Refusal> {
    match cx.request.authority {
        Authority::NotInstalled => Some(Refusal::NotInstalled),
        Authority::Member => Some(Refusal::NotManager),
        Authority::Manager => None,
    }
}

pub fn decide(cx: Context, ask: &Ask) -> Decided {
    if let Some(why) = refusal_of_others(cx) {
        return refuse(why);
    }
    match *ask {
        Ask::Clear(ref ask) => clearing::decide(cx, ask),
        Ask::HourOutOfRange => refuse(Refusal::HourOutOfRange),
        Ask::Settings(Changes { post: Some(Switch::Here { lacks: Some(it), .. }), .. }) => {
            refuse(Refusal::Lacks(it))
        }
        Ask::Settings(Changes { messages, language, ref zone, day_turns_at, post }) => {
            let before = cx.facts.settings;
            let zone = match zone.as_deref().map(str::trim) {
                None => Ok(before.calendar.zone),
                Some(typed) if typed.eq_ignore_ascii_case("default") => Ok(Zone::UTC),
                Some(typed) => Zone::find(typed, cx.request.at),
            };
            let turns_at = day_turns_at.unwrap_or(before.calendar.turns_at);
            let (messages, language) =
                (messages.applied_to(before.messages), language.applied_to(before.language));
            match zone {
                Ok(zone) => save(
                    cx,
                    Settings { messages, language, calendar: Calendar { zone, turns_at } },
                    post,
                ),
                Err(nearest) => refuse(Refusal::UnknownZone(nearest)),
            }
        }
    }
}

fn save(cx: Context, settings: Settings, switch: Option<Switch>) -> Decided {
    let (request, today) = (cx.request, Day::of(cx.request.at, settings.calendar));
    let (stored, night) =
        (cx.facts.daily.post.get(request.place), cx.facts.night.night.get(request.place));
    let ((before, activity), night) =
        (stored?.unzip(), night?.and_then(|it| it.status(settings.calendar.zone, request.at)));
    // Saved even if nothing changes, so that the commit proves what the answer shows.
    let mut writes = vec![settings::Write::Save(request.place, settings).into()];
    let mut is_resting = activity.zip(today).is_some_and(|(it, today)| it.rests_on(today));
    let switched = match (switch, today) {
        (None, _) => None,
        (Some(Switch::Off), _) => before.map(Post::turned_off),
        (Some(Switch::Here { .. }), None) => return refuse(daily::Refusal::BeforeFirstDay),
        (Some(Switch::Here { kind, .. }), Some(today)) => {
            Some(Post::turned_on(before, (request.channel, kind), request.language, today))
        }
    };
    if let Some(post) = switched {
        writes.push(daily::Write::Post(request.place, post).into());
        writes.push(daily::Write::WakePost(request.place, post.day).into());
        is_resting = false;
    }
    if settings.calendar != cx.calendar() {
        writes.push(daily::Write::LookAtPost(request.place).into());
        writes.push(night::Write::LookAgain(request.place).into());
    }
    let status = |post: Option<Post>| {
        post.filter(|it| it.is_on).map(|it| {
            let (is_deleted, obstacle) =
                (it.state == State::Deleted, it.obstacle.zip(Some(it.kind)));
            PostStatus { channel: it.channel, is_resting, is_deleted, obstacle }
        })
    };
    let (post, usual) = (status(switched.or(before)), request.usual_messages);
    let changed = settings != cx.facts.settings || post != status(before);
    Ok(Decision::new(
        writes,
        Outcome::Settings {
            place: request.place,
            settings,
            usual,
            post,
            night,
            changed,
            now: request.at,
        },
    ))
}
