//! Notes the days on which players could reach the bot, so that the others count against nobody.

use tokio::time::Instant;

use super::Reconciler;
use crate::bot::Chat;
use crate::kit::Moment;
use crate::kit::timed::Reached;

const MILLISECONDS_A_DAY: u64 = 86_400_000;

#[derive(Default)]
pub(super) struct Noted {
    /// When the present stretch began, by a request's time, which is surer than any guess before it.
    began: Option<(Instant, Moment)>,
    /// The first and last day.
    stored: Option<[u64; 2]>,
}

impl<C: Chat> Reconciler<C> {
    /// It stores something once a day. `heard` is the time of a request that has just come.
    pub async fn note_reach(&self, heard: Option<Moment>) {
        let Some(since) = self.chat.reachable_since().or(heard.map(|_| Instant::now())) else {
            return;
        };
        let until = heard.unwrap_or_else(|| self.chat.now());
        let (from, stored) = {
            let (mut noted, guess) = (self.reach.lock(), until.minus(since.elapsed()));
            noted.began = noted.began.filter(|it| it.0 == since).or(heard.map(|_| (since, guess)));
            (noted.began.map_or(guess, |it| it.1), noted.stored)
        };
        let days = [from, until].map(|moment| moment.0 / MILLISECONDS_A_DAY);
        let is_new = stored.is_none_or(|[first, last]| days[0] < first || last < days[1]);
        if is_new && self.host.handle_timed(&Reached { from, until }).await.is_ok() {
            self.reach.lock().stored = Some(days);
            self.more_may_be_due.notify_one();
        }
    }
}
