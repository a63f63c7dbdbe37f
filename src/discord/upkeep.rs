//! Keeps memory and the database from growing with the number of interactions served, and finishes
//! what was broken off.

use std::convert::Infallible;
use std::time::Duration;

use tokio::sync::Notify;
use tokio::time::timeout;

use super::clock::{first_id_at, machine_time, time_of};
use super::{Api, Application, Bot};
use crate::kit::{Moment, RequestId};

/// Far longer than an interaction can be answered, or a ping is remembered.
const KEEP_MARKS_FOR: Duration = Duration::from_hours(1);
const ASK_TIME_EVERY: Duration = Duration::from_mins(5);

pub async fn tidy_regularly(bot: &Bot) -> Infallible {
    let (clock, mut pruned) = (&bot.chat.api.clock, None);
    loop {
        for _ in 0..5 {
            let _ = bot.host.finish_unfinished(first_id_at(clock.now()), clock.now()).await;
            tokio::time::sleep(Duration::from_mins(1)).await;
            bot.admission.tidy();
            bot.chat.posters.drop_expired();
            if let Some(latest) = bot.admission.latest().filter(|&it| Some(it) != pruned) {
                let before = too_old_to_matter(latest, machine_time());
                let _ = bot.reconciler.end_neglected(time_of(latest).min(clock.now())).await;
                let done = bot.host.upkeep().prune(first_id_at(before), before).await;
                pruned = done.ok().map(|()| latest);
            }
        }
        bot.host.drop_idle_games();
    }
}

/// Every reply has the date. A host that has slept learns it so, without waiting for a player.
pub async fn follow_the_time(api: &Api, reconnected: &Notify) -> Infallible {
    loop {
        let _ = timeout(ASK_TIME_EVERY, reconnected.notified()).await;
        let _ = Application::fetch(api).await;
    }
}

/// Either the latest id or this machine's clock may be far ahead, so the earlier of them counts.
fn too_old_to_matter(latest: RequestId, clock: Moment) -> Moment {
    Moment(time_of(latest).min(clock).0.saturating_sub(KEEP_MARKS_FOR.as_millis() as u64))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn neither_an_id_nor_a_clock_a_year_ahead_prunes_recent_marks() {
        let (now, year) = (Duration::from_hours(500_000), Duration::from_hours(365 * 24));
        for (id_at, clock) in [(now + year, now), (now, now + year)] {
            let (id, clock) = (first_id_at(Moment(0).plus(id_at)), Moment(0).plus(clock));
            assert_eq!(too_old_to_matter(id, clock), Moment(0).plus(now - KEEP_MARKS_FOR));
        }
    }
}
