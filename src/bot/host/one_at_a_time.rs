//! Lets one request of each player through at a time. Revisions keep the games right without it,
//! but a burst from one player would then fill the writer's batches with conflicts.

use std::sync::Arc;

use dashmap::DashMap;
use tokio::sync::{Mutex, OwnedMutexGuard};

use crate::kit::PlayerId;

#[derive(Default)]
pub(super) struct OneAtATime(DashMap<PlayerId, Arc<Mutex<()>>>);

pub(super) struct Turn<'a> {
    players: &'a OneAtATime,
    player: PlayerId,
    held: Option<OwnedMutexGuard<()>>,
}

impl OneAtATime {
    pub async fn enter(&self, player: PlayerId) -> Turn<'_> {
        // Made before the wait, so that giving up on it tidies the map too.
        let mut turn = Turn { players: self, player, held: None };
        let lane = self.0.entry(player).or_default().clone();
        turn.held = Some(lane.lock_owned().await);
        turn
    }

    /// Whether a request of this player's is under way.
    pub fn has(&self, player: PlayerId) -> bool {
        self.0.contains_key(&player)
    }
}

impl Drop for Turn<'_> {
    fn drop(&mut self) {
        self.held = None;
        self.players.0.remove_if(&self.player, |_, lane| Arc::strong_count(lane) == 1);
    }
}

#[cfg(test)]
mod tests {
    use futures_util::FutureExt;

    use super::*;

    #[tokio::test]
    async fn holds_up_only_the_same_player_and_keeps_nothing() {
        let players = OneAtATime::default();
        let first = players.enter(PlayerId(1)).await;
        assert!(players.enter(PlayerId(1)).now_or_never().is_none());
        assert!(players.enter(PlayerId(2)).now_or_never().is_some());
        drop(first);
        assert!(players.0.is_empty());
    }
}
