//! When the daily post is made and edited. It is tried until its day ends. Each call is claimed in
//! the database first, so a post has one writer among all processes.

use std::time::Duration;

use super::digest::{Digest, digest};
use super::{Day, Write};
use crate::features::subjects::Live;
use crate::features::{self, Facts};
use crate::kit::command::ChannelKind;
use crate::kit::settings::{LanguageTag, Settings};
use crate::kit::timed::{BETWEEN_CALLS, NONCE_LASTS, NotShown, Obstacle, Progress, Report, Timely};
use crate::kit::view::live::Address;
use crate::kit::{Channel, Moment, Place};
use crate::solver::Solver;

/// It rests after so many days on which nobody played.
const QUIET_DAYS: u64 = 3;
/// Refused calls count against the host's address.
const AFTER_A_REFUSAL: Duration = Duration::from_mins(30);

/// A server's daily post, as far as its writer changes it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Post {
    /// From 1. It grows with every change, so that of two at once only one is stored.
    pub revision: u64,
    pub is_on: bool,
    pub channel: Channel,
    pub kind: ChannelKind,
    /// That of the manager who turned it on.
    pub language: Option<LanguageTag>,
    /// The day of the latest post, made or not.
    pub day: Day,
    pub state: State,
    /// Why the latest call was refused, if it was.
    pub obstacle: Option<Obstacle>,
    /// The latest day before `day` whose post was made.
    pub posted_before: Option<Day>,
    /// The [`Activity::changes`] that the message is known to show.
    pub shown: u64,
    pub not_before: Moment,
    /// When it is next looked at for a new day.
    pub turns_at: Moment,
    /// Since the last call that is known to have arrived.
    pub tries: u64,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum State {
    /// As far as is known. The number tells its nonce from those of the day's earlier posts.
    Unsent(u64),
    Posted(u64),
    /// It was asked for again, or never seen to arrive, so it is made anew if its message is gone.
    Doubted(u64),
    Deleted,
}

/// What others change, whatever the post's revision.
#[derive(Clone, Copy, Debug)]
pub struct Activity {
    /// It grows with whatever the post would show differently.
    pub changes: u64,
    pub played_on: u64,
}

#[derive(Clone, Debug)]
pub struct Call {
    pub place: Place,
    pub channel: Channel,
    pub kind: ChannelKind,
    pub state: State,
    pub language: Option<LanguageTag>,
    pub digest: Digest,
    pub changes: u64,
}

impl Call {
    pub fn address(&self) -> Address {
        let (channel, day) = (self.channel, self.digest.day.number());
        let edition = match self.state {
            State::Posted(id) | State::Doubted(id) => return Address::Message { channel, id },
            State::Unsent(edition) => edition,
            State::Deleted => 0,
        };
        Address::NewPost {
            channel,
            nonce: format!("{:x}-{day}", channel.0 ^ (edition << 32)),
            ping: None,
        }
    }
}

impl Activity {
    pub fn rests_on(&self, today: Day) -> bool {
        self.played_on + QUIET_DAYS < today.number()
    }
}

impl Post {
    /// `daily_post:here`. If today's post is still in this channel, it is not made again.
    pub fn turned_on(
        before: Option<Self>,
        (channel, kind): (Channel, ChannelKind),
        language: Option<LanguageTag>,
        today: Day,
    ) -> Self {
        let revision = before.map_or(1, |it| it.revision + 1);
        let same = before.filter(|it| it.channel == channel && it.day >= today);
        let state = match same.map(|it| it.state) {
            Some(State::Posted(id) | State::Doubted(id)) => State::Doubted(id),
            Some(unsent @ State::Unsent(_)) => unsent,
            Some(State::Deleted) | None => State::Unsent(revision),
        };
        let day = same.map_or(today, |it| it.day);
        Self {
            revision,
            is_on: true,
            channel,
            kind,
            language,
            day,
            state,
            obstacle: None,
            posted_before: before.and_then(|it| it.posted_before(day)),
            shown: 0,
            not_before: Moment(0),
            turns_at: Moment(0),
            tries: same.map_or(0, |it| it.tries.min(1)),
        }
    }

    pub fn turned_off(self) -> Self {
        Self { revision: self.revision + 1, is_on: false, ..self }
    }

    fn posted_before(&self, day: Day) -> Option<Day> {
        let was_made = !matches!(self.state, State::Unsent(_));
        if was_made && self.day < day { Some(self.day) } else { self.posted_before }
    }

    fn saved(self, place: Place) -> Vec<features::Write> {
        vec![Write::Post(place, Self { revision: self.revision + 1, ..self }).into()]
    }
}

/// Claims the call that a server's post is due, if there is one.
pub fn claim(facts: &Facts, solver: &Solver, place: Place, at: Moment) -> Timely<Progress> {
    let (stored, settings) = (facts.daily.post.get(place), facts.server.settings.get(place));
    let (stored, Settings { language, calendar, .. }) =
        (stored?.filter(|(post, _)| post.is_on), *settings?);
    let Some(((before, activity), today)) = stored.zip(Day::of(at, calendar)) else {
        return Ok(Default::default());
    };
    let mut post = Post { turns_at: today.end(calendar), ..before };
    if post.day < today && !activity.rests_on(today) {
        let (state, posted_before) = (State::Unsent(0), post.posted_before(today));
        post = Post { day: today, state, posted_before, not_before: at, tries: 0, ..post };
    }
    let is_behind = match post.state {
        State::Unsent(_) | State::Doubted(_) => true,
        State::Posted(_) => post.shown < activity.changes,
        State::Deleted => false,
    };
    // It is resting, or the calendar was put back after its date was posted.
    if post.day != today {
        post.not_before = post.turns_at;
    }
    if !is_behind || at < post.not_before {
        return Ok((
            if post == before { Vec::new() } else { post.saved(place) },
            Progress::default(),
        ));
    }
    let is_first_of_month = post.posted_before.is_none_or(|it| it.month() != today.month());
    let call = Call {
        place,
        channel: post.channel,
        kind: post.kind,
        state: post.state,
        language: language.or(post.language),
        digest: digest(facts, solver, (place, today), is_first_of_month)?,
        changes: activity.changes,
    };
    let claimed = Post { not_before: at.plus(BETWEEN_CALLS), tries: post.tries + 1, ..post };
    Ok((claimed.saved(place), Progress { shows: Some(Live::DailyPost(call.into())), wait: None }))
}

/// Its answer is whether another call is due at once.
pub fn note_fate(facts: &Facts, call: &Call, report: &Report) -> Timely<bool> {
    let stored = facts.daily.post.get(call.place)?.map(|(post, _)| post);
    let is_same = |post: &Post| (post.channel, post.day) == (call.channel, call.digest.day);
    let Some(mut post) = stored.filter(is_same) else { return Ok((Vec::new(), false)) };
    let backoff = NONCE_LASTS.min(BETWEEN_CALLS * (1 << post.tries.saturating_sub(1).min(8)));
    post.obstacle = None;
    let wait = match (report.fate, post.state) {
        (Ok(Some(message)), _) => {
            // A repeated post is answered with the first, which may show less, or have been deleted.
            let may_be_older = matches!(call.state, State::Unsent(_)) && post.tries > 1;
            post.state =
                if may_be_older { State::Doubted(message) } else { State::Posted(message) };
            (post.shown, post.tries) = (call.changes, 0);
            BETWEEN_CALLS
        }
        (Err(NotShown::MessageGone), State::Doubted(_)) => {
            (post.state, post.tries) = (State::Unsent(post.revision), 0);
            Duration::ZERO
        }
        (Err(NotShown::MessageGone), State::Posted(_)) => {
            post.state = State::Deleted;
            BETWEEN_CALLS
        }
        (Err(NotShown::Refused(obstacle)), _) => {
            post.obstacle = Some(obstacle);
            AFTER_A_REFUSAL
        }
        (Err(NotShown::NotYet(at_least)), _) => backoff.max(at_least),
        _ => backoff,
    };
    Ok((Post { not_before: report.at.plus(wait), ..post }.saved(call.place), wait.is_zero()))
}
