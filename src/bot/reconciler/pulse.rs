//! Notices that the process has been frozen, as by a paused container, and so has answered nobody.

use std::convert::Infallible;
use std::time::Duration;

use parking_lot::Mutex;
use tokio::time::{Instant, sleep};

const BEAT_EVERY: Duration = Duration::from_millis(500);
const LONGEST_GAP: Duration = Duration::from_secs(2);

/// The last beat, and since when none has been missed.
pub struct Pulse(Mutex<(Instant, Instant)>);

impl Pulse {
    pub fn new() -> Self {
        Self(Mutex::new((Instant::now(), Instant::now())))
    }

    pub async fn keep_beating(&self) -> Infallible {
        loop {
            sleep(BEAT_EVERY).await;
            self.steady_since();
        }
    }

    pub fn steady_since(&self) -> Instant {
        let (beat, since) = &mut *self.0.lock();
        if std::mem::replace(beat, Instant::now()).elapsed() > LONGEST_GAP {
            *since = *beat;
        }
        *since
    }
}
