//! What a server's managers may ask.

pub mod buttons;
pub mod clearing;
pub mod commands;
pub mod store;
pub mod view;

pub use clearing::{Facts, Write};

use crate::features::daily::post::{Post, State};
use crate::features::daily::{self, Day};
use crate::kit::command::{ChannelKind, Permission};
use crate::kit::settings::{self, LanguageTag, Messages, Settings};
use crate::kit::timed::Obstacle;
use crate::kit::{Authority, Channel, Context, Decided, Decision, Manner, Place, Readers, refuse};

#[derive(Clone, Debug)]
pub enum Ask {
    Settings { messages: Choice<Messages>, language: Choice<LanguageTag>, post: Option<Switch> },
    Clear(clearing::Ask),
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
        changed: bool,
    },
    Clearing(clearing::Outcome),
}

#[derive(Clone, Debug)]
pub enum Refusal {
    NotManager,
    NotInstalled,
    Lacks(Permission),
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
        Ask::Settings { post: Some(Switch::Here { lacks: Some(it), .. }), .. } => {
            refuse(Refusal::Lacks(it))
        }
        Ask::Settings { messages, language, post } => {
            let before = cx.facts.settings;
            let messages = messages.applied_to(before.messages);
            save(cx, Settings { messages, language: language.applied_to(before.language) }, post)
        }
    }
}

fn save(cx: Context, settings: Settings, switch: Option<Switch>) -> Decided {
    let (request, today) = (cx.request, Day::of(cx.request.at));
    let (before, activity) = cx.facts.daily.post.get(request.place)?.unzip();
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
        Outcome::Settings { place: request.place, settings, usual, post, changed },
    ))
}
