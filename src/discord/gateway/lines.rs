//! How each shard's connection stands, for anyone to read at any time.

use std::sync::{Arc, OnceLock};

use parking_lot::Mutex;
use tokio::sync::Notify;
use tokio::time::Instant;

use crate::bot::Line;
use crate::kit::Place;

/// By shard. Those that another process serves are `None`.
#[derive(Default)]
pub struct Lines(OnceLock<Vec<Option<Arc<ShardLine>>>>);

pub struct ShardLine {
    state: Mutex<Line>,
    /// Asks for a heartbeat out of turn, which Discord answers at once.
    pub probe_wanted: Notify,
}

impl Lines {
    pub(super) fn open(&self, count: u32, served: &[u32]) -> Vec<(u32, Arc<ShardLine>)> {
        let line = || {
            let state = Line { up_since: None, heard_at: Instant::now() }.into();
            Arc::new(ShardLine { state, probe_wanted: Notify::new() })
        };
        let all =
            self.0.get_or_init(|| (0..count).map(|id| served.contains(&id).then(line)).collect());
        (0..).zip(all).filter_map(|(id, line)| Some((id, line.clone()?))).collect()
    }

    /// Whatever is outside a server comes by the first shard.
    pub fn of(&self, server: Option<Place>) -> Option<&ShardLine> {
        let all = self.0.get()?;
        all[(server.map_or(0, |it| it.0 >> 22) % all.len() as u64) as usize].as_deref()
    }

    pub fn any_up_since(&self) -> Option<Instant> {
        self.0.get()?.iter().flatten().filter_map(|line| line.read().up_since).min()
    }
}

impl ShardLine {
    pub fn read(&self) -> Line {
        *self.state.lock()
    }

    pub(super) fn set_up(&self, is_up: bool) {
        self.state.lock().up_since = is_up.then(Instant::now);
    }

    pub(super) fn hear(&self) {
        self.state.lock().heard_at = Instant::now();
    }
}
