//! Game night: a party at a set time, to which the bot invites by itself.

pub mod commands;
pub mod invitation;
mod schedule;
pub mod store;
pub mod view;

pub use schedule::{Days, Schedule};

use crate::features::party::Pace;
use crate::features::server;
use crate::kit::command::{ChannelKind, Permission, Unmentionable};
use crate::kit::settings::LanguageTag;
use crate::kit::timed::Obstacle;
use crate::kit::{
    Channel, Context, Decided, Decision, Lookup, Manner, Moment, Place, Readers, Role, Zone, refuse,
};

/// It rests after so many nights in a row to which nobody came.
const MOST_EMPTY_NIGHTS: u64 = 4;

#[derive(Clone, Debug)]
pub enum Ask {
    Plan { schedule: Schedule, role: Option<Role>, pace: Pace, kind: ChannelKind },
    Misplan(Refusal),
    Off,
}

impl Ask {
    pub fn manner(&self) -> Manner {
        Manner::for_readers(Readers::Asker)
    }
}

/// What a manager has chosen.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Plan {
    pub schedule: Schedule,
    pub role: Option<Role>,
    pub pace: Pace,
    pub channel: Channel,
    pub kind: ChannelKind,
    /// The manager's own.
    pub language: Option<LanguageTag>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Night {
    /// From 1. It grows with every change, so that of two at once only one is stored.
    pub revision: u64,
    pub is_on: bool,
    pub plan: Plan,
    /// Of the latest night to which people were invited.
    pub last_start: Moment,
    /// `None` if nothing is to come.
    pub look_at: Option<Moment>,
    /// In a row.
    pub empty_nights: u64,
    /// Why the latest invitation was refused, if it was.
    pub obstacle: Option<Obstacle>,
    pub invitation: Option<invitation::Invitation>,
}

/// A game night that is on, as its managers are shown it.
#[derive(Clone, Copy, Debug)]
pub struct Status {
    pub plan: Plan,
    /// `None` while it rests.
    pub next: Option<Moment>,
    pub obstacle: Option<Obstacle>,
}

#[derive(Clone, Debug)]
pub struct Outcome {
    pub place: Place,
    pub status: Option<Status>,
    pub zone: Zone,
}

#[derive(Clone, Copy, Debug)]
pub enum Refusal {
    UnreadableTime,
    PaceOutOfRange,
    Role(Unmentionable),
    Lacks(Permission),
}

#[derive(Clone, Debug)]
pub enum Write {
    /// If the stored revision is one less.
    Save(Place, Night),
    /// A party has started in the server, which ends a rest.
    Wake(Place),
    /// Its time may have moved, since the zone has changed.
    LookAgain(Place),
}

#[derive(Default)]
pub struct Facts {
    pub night: Lookup<Place, Option<Night>>,
}

impl Night {
    /// The next night to which people have yet to be invited.
    fn next_start(&self, zone: Zone, now: Moment) -> Option<Moment> {
        let after = self.last_start.max(now.plus(invitation::SHORTEST_NOTICE));
        let is_awake = self.is_on && self.empty_nights < MOST_EMPTY_NIGHTS;
        self.plan.schedule.first_after(after, zone).filter(|_| is_awake)
    }

    pub fn status(&self, zone: Zone, now: Moment) -> Option<Status> {
        let invited_to =
            self.plan.schedule.first_after(now, zone).filter(|&it| it == self.last_start);
        let next = invited_to.filter(|_| self.invitation.is_some()).or(self.next_start(zone, now));
        self.is_on.then_some(Status { plan: self.plan, next, obstacle: self.obstacle })
    }

    fn saved(self, place: Place) -> crate::features::Write {
        Write::Save(place, Self { revision: self.revision + 1, ..self }).into()
    }
}

pub fn decide(cx: Context, ask: &Ask) -> Decided {
    if let Some(why) = server::refusal_of_others(cx) {
        return refuse(why);
    }
    let (request, zone) = (cx.request, cx.calendar().zone);
    let before = *cx.facts.night.night.get(request.place)?;
    let night = match *ask {
        Ask::Misplan(why) => return refuse(why),
        Ask::Off => before.map(|night| Night { is_on: false, ..night }),
        Ask::Plan { schedule, role, pace, kind } => {
            let (channel, language) = (request.channel, request.language);
            // An invitation that was refused has reached nobody, so its night may be tried again.
            let invited = before.filter(|it| it.obstacle.is_none());
            Some(Night {
                revision: before.map_or(0, |it| it.revision),
                is_on: true,
                plan: Plan { schedule, role, pace, channel, kind, language },
                last_start: invited.map_or(Moment(0), |it| it.last_start),
                look_at: Some(Moment(0)),
                empty_nights: 0,
                obstacle: None,
                invitation: before.and_then(|it| it.invitation),
            })
        }
    };
    let (place, status) = (request.place, night.and_then(|it| it.status(zone, request.at)));
    Ok(Decision::new(
        Vec::from_iter(night.map(|it| it.saved(place))),
        Outcome { place, status, zone },
    ))
}
