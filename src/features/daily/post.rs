//! When the daily post is made and edited. Each call to Discord is claimed in the database first, so
//! a post has one writer among all processes, and a kill leaves a trace of what may have been sent.

use std::time::Duration;

use super::digest::{Digest, digest};
use super::{Day, Write};
use crate::features::{self, Facts};
use crate::kit::settings::LanguageTag;
use crate::kit::timed::Timed;
use crate::kit::{Channel, Moment, Pending, Place};
use crate::solver::Solver;

/// It rests after so many days on which nobody played.
pub const QUIET_DAYS: u64 = 3;
/// Also longer than a call may take, so that two never overlap.
const BETWEEN_CALLS: Duration = Duration::from_secs(10);
const LONGEST_BACKOFF: Duration = Duration::from_mins(30);
/// Discord knows a repeated post by its nonce for a few minutes.
const NONCE_LASTS: Duration = Duration::from_mins(2);

/// A server's daily post, as far as its writer changes it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Post {
    /// From 1. It grows with every change, so that of two at once only one is stored.
    pub revision: u64,
    pub is_on: bool,
    pub channel: Channel,
    /// That of the manager who turned it on.
    pub language: Option<LanguageTag>,
    /// The day of the latest post, made or not.
    pub day: Day,
    pub state: State,
    /// The latest day before `day` whose post was made.
    pub posted_before: Option<Day>,
    /// The [`Activity::changes`] that the message shows.
    pub shown: u64,
    pub not_before: Moment,
    /// In a row.
    pub failures: u64,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum State {
    Unsent,
    /// It may have been posted, at this moment or later.
    Unsure(Moment),
    Posted(u64),
    /// With its message, if it had been posted.
    Stopped(Stop, Option<u64>),
}

/// Why a day's post is not written any more.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Stop {
    ChannelGone,
    ChannelClosed,
    Deleted,
    /// Discord refused it for another reason, or never confirmed it.
    Refused,
}

/// What others change, whatever the post's revision.
#[derive(Clone, Copy, Debug)]
pub struct Activity {
    /// It grows with whatever the post would show differently.
    pub changes: u64,
    pub played_on: u64,
    pub server_language: Option<LanguageTag>,
}

/// Asks for the call that a server's post is due, and claims it.
#[derive(Clone, Copy)]
pub struct Turn {
    pub place: Place,
    pub at: Moment,
}

#[derive(Clone, Debug)]
pub struct Call {
    pub place: Place,
    pub at: Moment,
    pub channel: Channel,
    /// `None` makes the post.
    pub message: Option<u64>,
    pub language: Option<LanguageTag>,
    pub digest: Digest,
    pub changes: u64,
}

/// Tells what came of a call.
#[derive(Clone, Copy)]
pub struct Report<'a> {
    pub call: &'a Call,
    pub at: Moment,
    pub fate: Fate,
}

#[derive(Clone, Copy, Debug)]
pub enum Fate {
    Shown {
        message: u64,
    },
    /// It had no effect, and may be tried again after this.
    NotYet(Duration),
    Unknown,
    Stopped(Stop),
}

impl Activity {
    pub fn rests_on(&self, today: Day) -> bool {
        self.played_on + QUIET_DAYS < today.number()
    }
}

impl Post {
    /// `daily_post:here`. If today's post is in this channel, or was deleted, it is not made again.
    pub fn turned_on(
        before: Option<Self>,
        channel: Channel,
        language: Option<LanguageTag>,
        today: Day,
    ) -> Self {
        let fresh = Self {
            revision: before.map_or(1, |it| it.revision + 1),
            is_on: true,
            channel,
            language,
            day: today,
            state: State::Unsent,
            posted_before: before.and_then(|it| it.posted_before(today)),
            shown: 0,
            not_before: Moment(0),
            failures: 0,
        };
        let Some(same) = before.filter(|it| it.channel == channel && it.day >= today) else {
            return fresh;
        };
        let state = match same.state {
            State::Stopped(Stop::ChannelClosed | Stop::ChannelGone, message) => {
                message.map_or(State::Unsent, State::Posted)
            }
            state => state,
        };
        let not_before = if state == same.state { same.not_before } else { fresh.not_before };
        Self { revision: fresh.revision, is_on: true, language, state, not_before, ..same }
    }

    pub fn turned_off(self) -> Self {
        Self { revision: self.revision + 1, is_on: false, ..self }
    }

    fn posted_before(&self, day: Day) -> Option<Day> {
        let was_made = matches!(self.state, State::Posted(_) | State::Stopped(_, Some(_)));
        if was_made && self.day < day { Some(self.day) } else { self.posted_before }
    }

    fn saved(self, place: Place) -> Vec<features::Write> {
        vec![Write::Post(place, Self { revision: self.revision + 1, ..self }).into()]
    }
}

impl Timed for Turn {
    type Answer = Option<Call>;

    fn decide(
        &self,
        facts: &Facts,
        solver: &Solver,
    ) -> Result<(Vec<features::Write>, Option<Call>), Pending> {
        let (Self { place, at }, idle) = (*self, Ok((Vec::new(), None)));
        let stored = facts.daily.post.get(place)?.filter(|(post, _)| post.is_on);
        let Some(((mut post, activity), today)) = stored.zip(Day::of(at)) else { return idle };
        if post.day < today && !activity.rests_on(today) {
            let (state, posted_before) = (State::Unsent, post.posted_before(today));
            post = Post { day: today, state, posted_before, failures: 0, ..post };
        } else if post.day != today || at < post.not_before {
            return idle;
        }
        let message = match post.state {
            State::Unsent => {
                (post.state, post.shown) = (State::Unsure(at), activity.changes);
                None
            }
            State::Unsure(since) if at.since(since) <= NONCE_LASTS => None,
            State::Unsure(_) => {
                return Ok((
                    Post { state: State::Stopped(Stop::Refused, None), ..post }.saved(place),
                    None,
                ));
            }
            State::Posted(message) if post.shown < activity.changes => Some(message),
            State::Posted(_) | State::Stopped(..) => return idle,
        };
        let is_first_of_month = post.posted_before.is_none_or(|it| !it.is_in_month_of(today));
        let call = Call {
            place,
            at,
            channel: post.channel,
            message,
            language: activity.server_language.or(post.language),
            digest: digest(facts, solver, (place, today), is_first_of_month)?,
            changes: activity.changes,
        };
        Ok((Post { not_before: at.plus(BETWEEN_CALLS), ..post }.saved(place), Some(call)))
    }
}

impl Timed for Report<'_> {
    type Answer = ();

    fn decide(&self, facts: &Facts, _: &Solver) -> Result<(Vec<features::Write>, ()), Pending> {
        let Self { call, at, fate } = *self;
        let stored = facts.daily.post.get(call.place)?.map(|(post, _)| post);
        let is_same = |post: &Post| (post.channel, post.day) == (call.channel, call.digest.day);
        let Some(mut post) = stored.filter(is_same) else { return Ok((Vec::new(), ())) };
        let mut wait = LONGEST_BACKOFF.min(BETWEEN_CALLS * (1 << post.failures.min(8)));
        post.failures += 1;
        match fate {
            Fate::Shown { message } => {
                // A repeated post is answered with the first one, which showed what was claimed then.
                post.shown = call.message.map_or(post.shown, |_| call.changes);
                (post.state, post.failures, wait) = (State::Posted(message), 0, BETWEEN_CALLS);
            }
            Fate::NotYet(at_least) => {
                wait = wait.max(at_least);
                if post.state == State::Unsure(call.at) {
                    post.state = State::Unsent;
                }
            }
            Fate::Unknown => {}
            Fate::Stopped(why) => post.state = State::Stopped(why, call.message),
        }
        Ok((Post { not_before: at.plus(wait), ..post }.saved(call.place), ()))
    }
}
