//! The server, at whichever of its hosts answers.

use std::sync::Arc;
use std::sync::atomic::{AtomicU64, AtomicUsize, Ordering::Relaxed};
use std::time::Duration;

use tokio::time::{sleep, timeout};
use tokio_postgres::Config;

use super::settings::Settings;
use super::{ConnectionUrl, Session};
use crate::store::driver::{Cause, DriverResult};

const WHILE_STARTING_ASK_EVERY: Duration = Duration::from_millis(250);

pub struct Server {
    settings: Settings,
    /// Tried first, so that a host that has gone silent is waited for only once.
    last_good_host: AtomicUsize,
    /// Grows whenever a connection goes silent. After a failover they all are, so those opened
    /// earlier are replaced without waiting for each to prove it.
    pub(super) generation: AtomicU64,
}

impl Server {
    pub fn at(url: &ConnectionUrl) -> DriverResult<Arc<Self>> {
        let settings = Settings::read(url).map_err(|why| Cause::Denied.error(why))?;
        Ok(Arc::new(Self { settings, last_good_host: 0.into(), generation: 0.into() }))
    }

    pub async fn connect(&self) -> DriverResult<Session> {
        let hosts = &self.settings.hosts;
        let in_turn = hosts.iter().enumerate().cycle().skip(self.last_good_host.load(Relaxed));
        let mut failure = Cause::Denied.error("no host is named");
        for (tried, (index, host)) in (1..=hosts.len()).zip(in_turn) {
            let opened =
                timeout(self.settings.connect_within, self.open(host, tried == hosts.len()));
            failure = match opened.await {
                Ok(Ok(session)) => {
                    self.last_good_host.store(index, Relaxed);
                    return Ok(session);
                }
                Ok(Err(error)) if error.cause == Cause::Denied => return Err(error),
                Ok(Err(error)) => Cause::Unreachable.error(error),
                Err(_) => Cause::Unreachable.error("connecting took longer than connect_timeout"),
            };
        }
        Err(failure)
    }

    /// A host that is still starting is waited for, if there is no other left to try.
    async fn open(&self, host: &Config, is_last: bool) -> DriverResult<Session> {
        loop {
            match Session::open(host, self.settings.tls.clone()).await {
                Err(error) if error.cause == Cause::Starting && is_last => {}
                opened => return opened,
            }
            sleep(WHILE_STARTING_ASK_EVERY).await;
        }
    }

    pub(super) fn longest_connect(&self) -> Duration {
        self.settings.connect_within * self.settings.hosts.len() as u32
    }
}
