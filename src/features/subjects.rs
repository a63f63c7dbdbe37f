//! The features that go on by themselves.

use crate::features::daily::{self, Day, Uptime, post};
use crate::features::{Facts, night, party};
use crate::kit::settings::Calendar;
use crate::kit::timed::{NotShown, Progress, Reached, Report, Tick, Timed, Timely};
use crate::kit::view::live::{Frame, Next};
use crate::kit::view::{Assets, Audience, Screen};
use crate::kit::{GameId, Place};
use crate::solver::Solver;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Subject {
    Party(GameId),
    DailyPost(Place),
    Night(Place),
}

/// What a subject should show.
#[derive(Debug)]
pub enum Live {
    Party(Box<party::Showing>),
    DailyPost(Box<post::Call>),
    Night(Box<night::invitation::Call>),
}

impl Timed for Tick {
    type Answer = Progress;

    fn decide(&self, facts: &Facts, solver: &Solver) -> Timely<Progress> {
        match self.subject {
            Subject::Party(id) => {
                let calendar = |place| Ok(facts.server.settings.get(place)?.calendar);
                party::keep_time(self, facts.party.whole.get(id)?.as_ref(), calendar)
            }
            Subject::DailyPost(place) => post::claim(facts, solver, place, self.at),
            Subject::Night(place) => night::invitation::claim(facts, self, place),
        }
    }
}

impl Timed for Report<'_> {
    type Answer = bool;

    fn decide(&self, facts: &Facts, _: &Solver) -> Timely<bool> {
        match self.live {
            Live::Party(showing) => Ok((party::note_shown(&showing.game, self), false)),
            Live::DailyPost(call) => post::note_fate(facts, call, self),
            Live::Night(call) => night::invitation::note_fate(facts, call, self),
        }
    }
}

impl Timed for Reached {
    type Answer = ();

    fn decide(&self, _: &Facts, _: &Solver) -> Timely<()> {
        let days =
            Day::of(self.from, Calendar::default()).zip(Day::of(self.until, Calendar::default()));
        let write = days.map(|(first, last)| daily::Write::Uptime(Uptime { first, last }).into());
        Ok((Vec::from_iter(write), ()))
    }
}

impl Live {
    /// `to` is whoever last gave the bot a message to write. Without them, only some can be shown.
    pub fn frame(
        &self,
        to: Option<&Audience>,
        assets: &'static Assets,
        next: Next,
    ) -> Option<Frame> {
        Some(match self {
            Self::Party(showing) => {
                let board = party::view::board(to?, &showing.game, next);
                Frame::Board { board, may_post_anew: showing.may_post_anew }
            }
            Self::DailyPost(call) => daily::view::post::frame(assets, call),
            Self::Night(call) => night::view::frame(assets, call),
        })
    }

    /// What they are told in private if it was not shown.
    pub fn explain(&self, to: &Audience, why: NotShown) -> Option<Screen> {
        let (Self::DailyPost(call), NotShown::Refused(obstacle)) = (self, why) else { return None };
        Some(Screen::private(daily::view::post::hindered(to.private_words(), obstacle, call.kind)))
    }
}
