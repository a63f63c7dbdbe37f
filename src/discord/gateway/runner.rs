//! One run of serenity's shard runner: an identify or a resume, and the resumes that it makes itself.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use pigdice_shard_watch::{Signal, Watched};
use serde_json::json;
use serenity::all::{
    GatewayEvent, GatewayIntents, Http, HttpBuilder, OnlineStatus, Shard, ShardId, ShardInfo,
    ShardManager, ShardManagerOptions, ShardMessenger, ShardRunner, ShardRunnerMessage,
    ShardRunnerOptions,
};
use tokio::sync::{Mutex, mpsc};
use tokio::time::{Instant, interval, timeout};
use tokio_util::sync::CancellationToken;

use super::listener::Listener;
use super::{CONNECT_WITHIN, ShardLine, Turn, block_behind};
use crate::discord::{Api, Event, Fatal};

/// Resumes in a row that may fail before the session is given up.
const MOST_RESUMES: u32 = 3;
/// serenity looks for a request to log off twice a second.
const LOG_OFF_WITHIN: Duration = Duration::from_millis(700);
/// Discord allows a connection 120 commands a minute.
const BETWEEN_PROBES: Duration = Duration::from_millis(900);
const HEARTBEAT: u8 = 1;
/// The close code that shows the bot as offline at once.
const END_SESSION: u16 = 1000;

/// What outlives a runner, so that the next one can resume.
#[derive(Default)]
pub struct Session {
    /// Where serenity connects.
    address: Arc<Mutex<String>>,
    /// `None` before READY.
    id: Option<String>,
    /// The number of the last event.
    sequence: u64,
    failed_resumes: u32,
    invalidated: bool,
}

impl Session {
    pub fn can_resume(&self) -> bool {
        self.id.is_some() && !self.invalidated && self.failed_resumes < MOST_RESUMES
    }

    /// serenity has no way to set a shard's session but a READY. A shard that is then greeted with
    /// Hello connects once more, and resumes.
    fn restore(&self, shard: &mut Shard) {
        let ready = json!({
            "v": 10, "session_id": self.id, "resume_gateway_url": "", "guilds": [],
            "user": { "id": "1", "username": "" }, "application": { "id": "1", "flags": 0 },
        });
        let ready = serde_json::from_value(ready).map(serenity::all::Event::Ready);
        let event = ready.map(|ready| GatewayEvent::Dispatch(self.sequence, ready));
        let _ = shard.handle_event(&event.map_err(Into::into));
    }
}

pub struct Runners<'a> {
    api: &'a Api,
    events: mpsc::UnboundedSender<Event>,
    count: u32,
    /// A runner insists on these two. The manager has no address, so it can start nothing itself,
    /// and no call is made through `http`.
    manager: Arc<ShardManager>,
    http: Arc<Http>,
}

impl<'a> Runners<'a> {
    pub fn new(api: &'a Api, events: mpsc::UnboundedSender<Event>, count: u32) -> Self {
        let http = Arc::new(
            HttpBuilder::new("").client(api.client.clone()).ratelimiter_disabled(true).build(),
        );
        let (manager, _) = ShardManager::new(ShardManagerOptions {
            data: Arc::default(),
            event_handlers: Vec::new(),
            raw_event_handlers: Vec::new(),
            shard_index: 0,
            shard_init: 0,
            shard_total: count,
            ws_url: Arc::default(),
            http: http.clone(),
            intents: GatewayIntents::empty(),
            presence: None,
        });
        Self { api, events, count, manager, http }
    }

    /// Begins a new session if given a turn to identify, and otherwise resumes. Gives the reason
    /// why the runner ended, or `None` if it was told to stop.
    pub async fn run(
        &self,
        (id, line): (u32, &Arc<ShardLine>),
        session: &mut Session,
        turn: Option<Turn<'_>>,
        stop: &CancellationToken,
    ) -> Result<Option<String>, Fatal> {
        match &turn {
            Some(turn) => {
                *session =
                    Session { address: Arc::new(turn.url.clone().into()), ..Session::default() }
            }
            None => session.failed_resumes += 1,
        }
        let info = ShardInfo { id: ShardId(id), total: self.count };
        let (address, token) = (session.address.clone(), self.api.token.expose());
        let connecting = Shard::new(address, token, info, GatewayIntents::empty(), None);
        let mut shard = match stop.run_until_cancelled(timeout(CONNECT_WITHIN, connecting)).await {
            None => return Ok(None),
            Some(Ok(Ok(shard))) => shard,
            Some(Ok(Err(error))) => {
                if let serenity::Error::Tungstenite(failure) = &error
                    && let Some(blocked) = block_behind(failure)
                {
                    return Ok(Some(blocked.to_string()));
                }
                return Ok(Some(format!("the gateway is unreachable ({error})")));
            }
            Some(Err(_)) => return Ok(Some("the gateway did not answer".into())),
        };
        if turn.is_none() {
            session.restore(&mut shard);
        }

        let (signal, signals) = mpsc::unbounded_channel();
        let (events, replaying) = (self.events.clone(), AtomicBool::new(turn.is_none()));
        let listener = Arc::new(Listener { events, signal: signal.clone(), replaying });
        let runner = ShardRunner::new(ShardRunnerOptions {
            data: Arc::default(),
            event_handlers: Vec::new(),
            raw_event_handlers: vec![listener.clone()],
            manager: self.manager.clone(),
            shard,
            http: self.http.clone(),
        });
        let messenger = ShardMessenger::new(&runner);
        let its_line = line.clone();
        let watched = match Watched::start(runner, signal, Box::new(move || its_line.hear())) {
            Ok(watched) => watched,
            Err(error) => return Ok(Some(format!("it got no thread ({error})"))),
        };
        let (api, connected) = (self.api, false);
        let mut running =
            Running { shard: info, line, api, listener, messenger, watched, signals, connected };
        let ended = running.supervise(session, turn, stop).await;
        running.set_connected(false);
        session.sequence = session.sequence.max(running.watched.sequence());
        // Ends a runner that is spinning on a dead socket, and so cannot be cancelled.
        running.messenger.set_status(OnlineStatus::Online);
        ended
    }
}

struct Running<'a> {
    shard: ShardInfo,
    line: &'a ShardLine,
    api: &'a Api,
    listener: Arc<Listener>,
    messenger: ShardMessenger,
    watched: Watched,
    signals: mpsc::UnboundedReceiver<Signal>,
    connected: bool,
}

impl Running<'_> {
    async fn supervise(
        &mut self,
        session: &mut Session,
        mut turn: Option<Turn<'_>>,
        stop: &CancellationToken,
    ) -> Result<Option<String>, Fatal> {
        let (mut since, mut may_probe_at) = (Instant::now(), Instant::now());
        let mut checks = interval(Duration::from_secs(1));
        checks.set_missed_tick_behavior(tokio::time::MissedTickBehavior::Delay);
        let why = loop {
            tokio::select! {
                Some(signal) = self.signals.recv() => {
                    since = Instant::now();
                    match signal {
                        Signal::Ready { session: id, resume_at } => {
                            drop(turn.take());
                            session.id = Some(id);
                            // Behind a proxy, the address that it gave stands: this one is Discord's.
                            if self.api.is_discords_own() {
                                *session.address.lock().await = resume_at;
                            }
                            self.set_connected(true);
                        }
                        Signal::Resumed => {
                            session.failed_resumes = 0;
                            self.set_connected(true);
                        }
                        Signal::Resuming if session.failed_resumes > MOST_RESUMES => {
                            break "its session cannot be resumed";
                        }
                        Signal::Resuming => {
                            (session.failed_resumes, session.invalidated) = (session.failed_resumes + 1, false);
                            self.listener.replaying.store(true, Ordering::Relaxed);
                            self.set_connected(false);
                            tracing::info!("shard {} lost its connection, and is resuming", self.shard.id);
                        }
                        Signal::Invalidated => session.invalidated = true,
                        Signal::Ended if session.invalidated => break "its session ended",
                        Signal::Ended => break "its connection went silent or broke",
                        Signal::Refused(code) => return Err(explain(code)),
                    }
                }
                () = self.line.probe_wanted.notified(), if self.connected && may_probe_at <= Instant::now() => {
                    may_probe_at = Instant::now() + BETWEEN_PROBES;
                    let sequence = session.sequence.max(self.watched.sequence());
                    self.messenger.websocket_message(json!({ "op": HEARTBEAT, "d": sequence }).to_string().into());
                }
                _ = checks.tick() => match self.connected {
                    _ if self.watched.is_spinning() => break "its connection closed",
                    false if since.elapsed() > CONNECT_WITHIN => break "Discord did not say that it was ready",
                    // Each event has its own task, so the last replayed ones may start after RESUMED.
                    true if since.elapsed() > Duration::from_secs(1) => {
                        self.listener.replaying.store(false, Ordering::Relaxed);
                    }
                    _ => {}
                },
                () = stop.cancelled() => {
                    let _ = timeout(LOG_OFF_WITHIN, self.log_off()).await;
                    return Ok(None);
                }
            }
        };
        Ok(Some(why.into()))
    }

    /// serenity's `shutdown_clean` only closes the socket, which its runner then opens again.
    async fn log_off(&mut self) {
        self.messenger
            .send_to_shard(ShardRunnerMessage::Shutdown(ShardId(self.shard.id.0), END_SESSION));
        while !matches!(self.signals.recv().await, None | Some(Signal::Ended)) {}
    }

    fn set_connected(&mut self, connected: bool) {
        if std::mem::replace(&mut self.connected, connected) == connected {
            return;
        }
        if connected {
            tracing::info!("shard {} is connected", self.shard.id);
        }
        self.line.set_up(connected);
        let _ = self.listener.events.send(Event::Connection { is_up: connected });
    }
}

fn explain(close_code: u16) -> Fatal {
    let cure = match close_code {
        4004 => return Fatal::Token(" (gateway close code 4004)"),
        4010 => "the shard is invalid. Check SHARD_COUNT and SHARD_IDS, or unset both",
        4011 => "more shards are required. Raise SHARD_COUNT, or unset it",
        _ => "it refuses the API version or the intents that this pigdice uses. Upgrade pigdice",
    };
    Fatal::Closed(close_code, cure)
}
