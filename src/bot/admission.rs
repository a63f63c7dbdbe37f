//! Which interactions are served: not repeats, not floods, and not more at once than is bounded.

use std::collections::{HashMap, HashSet, VecDeque};
use std::time::Duration;

use parking_lot::Mutex;
use tokio::sync::{Semaphore, SemaphorePermit};
use tokio::time::Instant;

use crate::kit::{NotServed, PlayerId, RequestId};

/// A player may send a burst, and from then on one request in each `PER_REQUEST`.
const BURST: u32 = 300;
const PER_REQUEST: Duration = Duration::from_millis(50);
const MOST_SERVED: usize = 1024;
/// A refusal is a call to Discord too, so they have a bound of their own.
const MOST_REFUSED: usize = 1024;
/// The store catches a repeat of a move, however late. This spares a second answer to the rest.
const REMEMBERED: usize = 4096;

/// Each holds its files in memory until it is uploaded. Others wait their turn.
const MOST_EXPORTS: usize = 4;

pub struct Admission {
    recent: Mutex<(HashSet<RequestId>, VecDeque<RequestId>)>,
    /// When each player will have a whole burst again.
    rested: Mutex<HashMap<PlayerId, Instant>>,
    served: Semaphore,
    refused: Semaphore,
    exporting: Mutex<HashSet<PlayerId>>,
    exports: Semaphore,
}

/// The right to make and upload one export.
pub struct ExportTurn<'a> {
    admission: &'a Admission,
    player: PlayerId,
    permit: Option<SemaphorePermit<'a>>,
}

impl Drop for ExportTurn<'_> {
    fn drop(&mut self) {
        self.admission.exporting.lock().remove(&self.player);
    }
}

pub enum Verdict<'a> {
    Serve(SemaphorePermit<'a>),
    Refuse(NotServed, SemaphorePermit<'a>),
    Repeat,
    /// There is not even room to say "busy".
    Overrun,
}

impl Default for Admission {
    fn default() -> Self {
        let (recent, rested, exporting) = Default::default();
        let [served, refused, exports] =
            [MOST_SERVED, MOST_REFUSED, MOST_EXPORTS].map(Semaphore::new);
        Self { recent, rested, served, refused, exporting, exports }
    }
}

impl Admission {
    pub fn judge(&self, id: RequestId, player: Option<PlayerId>) -> Verdict<'_> {
        if !self.is_new(id) {
            return Verdict::Repeat;
        }
        let refusal = if player.is_some_and(|player| self.is_flooding(player, Instant::now())) {
            NotServed::Flooding
        } else if let Ok(permit) = self.served.try_acquire() {
            return Verdict::Serve(permit);
        } else {
            NotServed::Busy
        };
        let permit = self.refused.try_acquire();
        permit.map_or(Verdict::Overrun, |permit| Verdict::Refuse(refusal, permit))
    }

    pub async fn export_turn(&self, player: PlayerId) -> Result<ExportTurn<'_>, NotServed> {
        if !self.exporting.lock().insert(player) {
            return Err(NotServed::StillExporting);
        }
        let mut turn = ExportTurn { admission: self, player, permit: None };
        turn.permit = self.exports.acquire().await.ok();
        Ok(turn)
    }

    /// The request that arrived last.
    pub fn latest(&self) -> Option<RequestId> {
        self.recent.lock().1.back().copied()
    }

    /// Drops the counts of players who have gone quiet.
    pub fn tidy(&self) {
        let (mut rested, now) = (self.rested.lock(), Instant::now());
        rested.retain(|_, at| *at > now);
        rested.shrink_to_fit();
    }

    fn is_flooding(&self, player: PlayerId, now: Instant) -> bool {
        let mut rested = self.rested.lock();
        let at = rested.entry(player).or_insert(now);
        let later = now.max(*at) + PER_REQUEST;
        let flooding = later > now + PER_REQUEST * BURST;
        if !flooding {
            *at = later;
        }
        flooding
    }

    fn is_new(&self, id: RequestId) -> bool {
        let (known, order) = &mut *self.recent.lock();
        if !known.insert(id) {
            return false;
        }
        if order.len() == REMEMBERED
            && let Some(oldest) = order.pop_front()
        {
            known.remove(&oldest);
        }
        order.push_back(id);
        true
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn work_in_flight_is_bounded_and_so_are_refusals() {
        let admission = Admission::default();
        let judge = |id| admission.judge(RequestId(id), Some(PlayerId(id)));
        let mut held: Vec<_> = (0..(MOST_SERVED + MOST_REFUSED) as u64).map(judge).collect();
        assert!(matches!(held[MOST_SERVED - 1], Verdict::Serve(_)));
        assert!(matches!(held[MOST_SERVED], Verdict::Refuse(NotServed::Busy, _)));
        assert!(matches!(judge(9_000), Verdict::Overrun));
        held.clear();
        assert!(matches!(judge(9_001), Verdict::Serve(_)));
    }

    #[test]
    fn a_player_gets_a_burst_and_then_twenty_a_second() {
        let (admission, start) = (Admission::default(), Instant::now());
        let allowed = |seconds| {
            let now = start + Duration::from_secs(seconds);
            (0..1000).filter(|_| !admission.is_flooding(PlayerId(1), now)).count()
        };
        assert_eq!([0, 1, 3, 600].map(allowed), [300, 20, 40, 300]);
    }

    #[test]
    fn only_so_many_exports_are_made_at_once() {
        let admission = Admission::default();
        let turn =
            |player| futures_util::FutureExt::now_or_never(admission.export_turn(PlayerId(player)));
        let mut held: Vec<_> = (0..MOST_EXPORTS as u64).map(turn).collect();
        assert!(held.iter().all(|turn| matches!(turn, Some(Ok(_)))) && turn(9).is_none());
        held.pop();
        assert!(matches!(turn(9), Some(Ok(_))));
    }

    #[test]
    fn only_so_many_ids_are_remembered() {
        let admission = Admission::default();
        assert!((0..=REMEMBERED as u64).all(|id| admission.is_new(RequestId(id))));
        assert!(!admission.is_new(RequestId(1)));
        assert!(admission.is_new(RequestId(0)));
    }
}
