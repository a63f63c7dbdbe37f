//! The limits on follow-ups and edits, as people have measured them.

use std::time::{Duration, Instant};

use super::{Route, World};

const CALLS_OF_A_TOKEN: (usize, Duration) = (5, Duration::from_secs(2));
const FOLLOW_UPS_IN_A_CHANNEL: (usize, Duration) = (30, Duration::from_secs(60));

impl World {
    /// Counts a call, or says how long it has to wait.
    pub(super) fn ration(&mut self, route: Route, interaction: u64) -> Option<Duration> {
        if !matches!(route, Route::FollowUp | Route::Original) {
            return None;
        }
        let channel = self.exchanges.get(&interaction)?.interaction.channel;
        let in_channel = (route == Route::FollowUp).then_some((channel, FOLLOW_UPS_IN_A_CHANNEL));
        let buckets = || in_channel.into_iter().chain([(interaction, CALLS_OF_A_TOKEN)]);
        let waits = buckets().filter_map(|(bucket, (most, within))| {
            let oldest = self.rationed.get(&bucket)?.iter().nth_back(most - 1)?;
            within.checked_sub(oldest.elapsed())
        });
        let wait = waits.max();
        match wait {
            Some(_) => self.over_ration += 1,
            None => buckets().for_each(|(bucket, _)| {
                self.rationed.entry(bucket).or_default().push(Instant::now())
            }),
        }
        wait
    }
}
