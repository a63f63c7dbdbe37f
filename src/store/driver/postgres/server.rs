//! The server, at whichever of its hosts answers.

use std::sync::Arc;
use std::sync::atomic::{AtomicU64, AtomicUsize, Ordering::Relaxed};
use std::time::Duration;

use tokio::time::{sleep, timeout};
use tokio_postgres::Config;
use tokio_postgres_rustls::MakeRustlsConnect;

use super::activity::LastLook;
use super::{ConnectionUrl, Session, tls};
use crate::store::{Cause, DriverError, DriverResult};

/// Long enough for a serverless database to wake.
const LOG_IN_WITHIN: Duration = Duration::from_secs(15);
/// Even a sleeping database takes the call at once. An address that does not is given up early.
const REACH_WITHIN: Duration = Duration::from_secs(3);
const WHILE_STARTING_ASK_EVERY: Duration = Duration::from_millis(250);
/// After this much silence, the server is asked whether it is still working.
const ASK_AFTER: Duration = Duration::from_secs(1);

type Host = (Config, MakeRustlsConnect);

pub struct Server {
    hosts: Vec<Host>,
    /// For each host.
    connect_within: Duration,
    /// Tried first, so that a host that has gone silent is waited for only once.
    last_good_host: AtomicUsize,
    /// Grows whenever a connection proves dead. After a failover they all are, so those opened
    /// earlier are replaced without waiting for each to prove it.
    pub(super) generation: AtomicU64,
    pub(super) last_look: LastLook,
}

impl Server {
    pub fn at(url: &ConnectionUrl) -> DriverResult<Arc<Self>> {
        let (chosen, mut hosts) = (url.hosts[0].0.get_connect_timeout().copied(), Vec::new());
        for (mut config, checking) in url.hosts.clone() {
            config.connect_timeout(chosen.unwrap_or(REACH_WITHIN));
            let tls = tls::connector(&url.files, checking).map_err(|it| Cause::Denied.error(it))?;
            hosts.push((config, tls));
        }
        let connect_within = chosen.unwrap_or(LOG_IN_WITHIN);
        let (last_good_host, generation, last_look) = Default::default();
        Ok(Arc::new(Self { hosts, connect_within, last_good_host, generation, last_look }))
    }

    pub async fn connect(&self) -> DriverResult<Session> {
        let hosts = &self.hosts;
        let in_turn = hosts.iter().enumerate().cycle().skip(self.last_good_host.load(Relaxed));
        let mut failure = Cause::Denied.error("no host is named");
        for (tried, (index, host)) in (1..=hosts.len()).zip(in_turn) {
            let opened = timeout(self.connect_within, self.open(host, tried == hosts.len()));
            failure = match opened.await {
                Ok(Ok(session)) => {
                    self.last_good_host.store(index, Relaxed);
                    return Ok(session);
                }
                Ok(Err(error)) if error.cause == Cause::Denied => return Err(error),
                Ok(Err(error)) => Cause::Unreachable.error(error),
                Err(_) => self.too_slow(),
            };
        }
        Err(failure)
    }

    /// A host that is still starting is waited for, if there is no other left to try.
    async fn open(&self, (config, tls): &Host, is_last: bool) -> DriverResult<Session> {
        loop {
            match Session::open(config, tls.clone()).await {
                Err(error) if error.cause == Cause::Starting && is_last => {}
                opened => return opened,
            }
            sleep(WHILE_STARTING_ASK_EVERY).await;
        }
    }

    /// Gives a step that is part of connecting as long as all of the hosts may take.
    pub(super) async fn unless_slow_to_connect<T>(
        &self,
        step: impl Future<Output = DriverResult<T>>,
    ) -> DriverResult<T> {
        let longest = self.connect_within * self.hosts.len() as u32;
        timeout(longest, step).await.map_err(|_| self.too_slow())?
    }

    fn too_slow(&self) -> DriverError {
        let limit = self.connect_within;
        Cause::Unreachable
            .error(format_args!("connecting took longer than connect_timeout, {limit:?}"))
    }

    /// Waits for an answer for as long as the server is working on it. To give up sooner would lose
    /// the answer, and leave a connection behind at the server each time.
    pub(super) async fn unless_dead<T>(
        &self,
        session: &Session,
        answer: impl Future<Output = T>,
    ) -> DriverResult<T> {
        let generation = self.generation.load(Relaxed);
        let death = async {
            sleep(ASK_AFTER).await;
            Box::pin(self.until_not_serving(session)).await;
        };
        tokio::select! {
            biased;
            answer = answer => Ok(answer),
            () = death => {
                session.give_up();
                self.generation.fetch_max(generation + 1, Relaxed);
                Err(Cause::NoAnswer.error("the connection to the database went silent"))
            }
        }
    }
}
