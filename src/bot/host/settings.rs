//! Each server's settings as they are believed to be, so that a move needs no read for them.
//!
//! A server that is not here is believed to have chosen nothing. Every commit checks the belief, so
//! a restart, or a change by another process, costs one conflict and never a message out of place.

use dashmap::DashMap;

use crate::features::Write;
use crate::kit::settings::{self, Settings};
use crate::kit::{ChatKind, Place, Request};
use crate::store::{Result, Store};

#[derive(Default)]
pub(super) struct KnownSettings(DashMap<Place, Settings>);

impl KnownSettings {
    pub fn of(&self, request: &Request) -> Settings {
        place_of(request).and_then(|place| Some(*self.0.get(&place)?)).unwrap_or_default()
    }

    /// Reads them from the database.
    pub async fn refresh(&self, store: &Store, request: &Request) -> Result<Settings> {
        let Some(place) = place_of(request) else { return Ok(Settings::default()) };
        let stored = store.settings(place).await?;
        self.keep(place, stored);
        Ok(stored)
    }

    /// Follows a change that has been committed.
    pub fn follow(&self, writes: &[Write]) {
        for write in writes {
            if let Write::Settings(settings::Write::Save(place, saved)) = write {
                self.keep(*place, *saved);
            }
        }
    }

    fn keep(&self, place: Place, settings: Settings) {
        match settings == Settings::default() {
            true => drop(self.0.remove(&place)),
            false => drop(self.0.insert(place, settings)),
        }
    }
}

/// Puts the check of what was believed before the writes.
pub(super) fn with_check(request: &Request, believed: Settings, writes: Vec<Write>) -> Vec<Write> {
    let check = place_of(request).map(|place| settings::Write::Require(place, believed).into());
    check.into_iter().chain(writes).collect()
}

/// A DM has no settings.
fn place_of(request: &Request) -> Option<Place> {
    (request.chat == ChatKind::Server).then_some(request.place)
}
