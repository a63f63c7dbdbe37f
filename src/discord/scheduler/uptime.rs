//! Notes the days on which this process ran, so that those on which none did break no streak.

use super::Scheduler;
use crate::features::daily::{Day, Uptime};
use crate::kit::Moment;

#[derive(Default)]
pub(super) struct Noted {
    /// By an interaction's id, which is surer than any guess before it.
    started_at: Option<Moment>,
    stored: Option<Uptime>,
}

impl Scheduler {
    /// It stores something once a day. `heard` is the time of an interaction that has just come.
    pub async fn note_uptime(&self, heard: Option<Moment>) {
        let now = heard.unwrap_or_else(|| self.api.clock.now());
        let (started_at, stored) = {
            let (mut noted, guess) = (self.uptime.lock(), self.started_at(now));
            noted.started_at = noted.started_at.or(heard.map(|_| guess));
            (noted.started_at.unwrap_or(guess), noted.stored)
        };
        let Some((first, last)) = Day::of(started_at).zip(Day::of(now)) else { return };
        let is_new = stored.is_none_or(|stored| first < stored.first || stored.last < last);
        if is_new && self.host.handle_timed(&Uptime { first, last }).await.is_ok() {
            self.uptime.lock().stored = Some(Uptime { first, last });
            self.posts_may_be_due.notify_one();
        }
    }
}
