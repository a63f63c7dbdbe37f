//! One session of one shard: an identify, and the resumes that follow it.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use serde_json::Value;
use serenity::all::{
    Context, GatewayIntents, Http, HttpBuilder, OnlineStatus, RawEventHandler, Shard, ShardId,
    ShardInfo, ShardManager, ShardManagerOptions, ShardMessenger, ShardRunner, ShardRunnerOptions,
    UserId,
};
use tokio::sync::{Mutex, mpsc};
use tokio::time::{Instant, interval, timeout};
use tokio_util::sync::CancellationToken;

use super::watch::{Signal, Watched};
use super::{Event, Identity};
use crate::discord::{Api, Fatal};

const CONNECT_WITHIN: Duration = Duration::from_secs(20);
/// Resumes in a row that may fail before the session is given up.
const MOST_RESUMES: u32 = 3;
/// serenity looks for a request to log off twice a second.
const LOG_OFF_WITHIN: Duration = Duration::from_millis(700);

pub struct Sessions<'a> {
    api: &'a Api,
    events: mpsc::UnboundedSender<Event>,
    count: u32,
    /// A runner insists on these two. The manager has no address, so it can start nothing itself,
    /// and no call is made through `http`.
    manager: Arc<ShardManager>,
    http: Arc<Http>,
}

impl<'a> Sessions<'a> {
    pub fn new(api: &'a Api, events: mpsc::UnboundedSender<Event>, count: u32) -> Self {
        let http =
            Arc::new(HttpBuilder::new("").client(api.client()).ratelimiter_disabled(true).build());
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

    /// Gives the reason why the session ended, or `None` if it was told to stop.
    pub async fn run(
        &self,
        id: u32,
        url: String,
        stop: &CancellationToken,
    ) -> Result<Option<String>, Fatal> {
        let address = Arc::new(Mutex::new(url));
        let (info, token) =
            (ShardInfo { id: ShardId(id), total: self.count }, self.api.token().expose());
        let connecting = Shard::new(address.clone(), token, info, GatewayIntents::empty(), None);
        let shard = match stop.run_until_cancelled(timeout(CONNECT_WITHIN, connecting)).await {
            None => return Ok(None),
            Some(Ok(Ok(shard))) => shard,
            Some(Ok(Err(error))) => {
                return Ok(Some(format!("the gateway is unreachable ({error})")));
            }
            Some(Err(_)) => return Ok(Some("the gateway did not answer".into())),
        };

        let (signal, signals) = mpsc::unbounded_channel();
        let replaying = AtomicBool::new(false);
        let listener = Arc::new(Listener {
            events: self.events.clone(),
            signal: signal.clone(),
            // Behind a proxy, the address that it gave stands: READY's would be Discord's.
            resume_address: self.api.is_discords_own().then_some(address),
            replaying,
        });
        let runner = ShardRunner::new(ShardRunnerOptions {
            data: Arc::default(),
            event_handlers: Vec::new(),
            raw_event_handlers: vec![listener.clone()],
            manager: self.manager.clone(),
            shard,
            http: self.http.clone(),
        });
        let messenger = ShardMessenger::new(&runner);
        let watched = match Watched::start(runner, signal) {
            Ok(watched) => watched,
            Err(error) => return Ok(Some(format!("it got no thread ({error})"))),
        };
        let mut session = Session { id, listener, messenger, watched, signals, connected: false };
        let ended = session.supervise(stop).await;
        session.set_connected(false);
        // Ends a runner that is spinning on a dead socket, and so cannot be cancelled.
        session.messenger.set_status(OnlineStatus::Online);
        ended
    }
}

struct Session {
    id: u32,
    listener: Arc<Listener>,
    messenger: ShardMessenger,
    watched: Watched,
    signals: mpsc::UnboundedReceiver<Signal>,
    connected: bool,
}

impl Session {
    async fn supervise(&mut self, stop: &CancellationToken) -> Result<Option<String>, Fatal> {
        let (mut since, mut resumes) = (Instant::now(), 0);
        let mut checks = interval(Duration::from_secs(1));
        checks.set_missed_tick_behavior(tokio::time::MissedTickBehavior::Delay);
        let why = loop {
            tokio::select! {
                Some(signal) = self.signals.recv() => match signal {
                    Signal::Connected => {
                        (since, resumes) = (Instant::now(), 0);
                        self.set_connected(true);
                        tracing::info!("shard {} is connected", self.id);
                    }
                    Signal::Resuming if resumes == MOST_RESUMES => break "its session cannot be resumed",
                    Signal::Resuming => {
                        (since, resumes) = (Instant::now(), resumes + 1);
                        self.listener.replaying.store(true, Ordering::Relaxed);
                        self.set_connected(false);
                        tracing::info!("shard {} lost its connection, and is resuming", self.id);
                    }
                    Signal::Ended => break "its session ended",
                    Signal::Fatal(fatal) => return Err(fatal),
                },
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
                    self.messenger.shutdown_clean();
                    let _ = timeout(LOG_OFF_WITHIN, self.signals.recv()).await;
                    return Ok(None);
                }
            }
        };
        Ok(Some(why.into()))
    }

    fn set_connected(&mut self, connected: bool) {
        if std::mem::replace(&mut self.connected, connected) != connected {
            let _ = self.listener.events.send(if connected {
                Event::ShardUp
            } else {
                Event::ShardDown
            });
        }
    }
}

struct Listener {
    events: mpsc::UnboundedSender<Event>,
    signal: mpsc::UnboundedSender<Signal>,
    /// Where serenity connects to resume.
    resume_address: Option<Arc<Mutex<String>>>,
    replaying: AtomicBool,
}

/// The raw handler also gets the events that serenity cannot parse.
#[serenity::async_trait]
impl RawEventHandler for Listener {
    async fn raw_event(&self, _: Context, event: serenity::all::Event) {
        use serenity::all::Event::{InteractionCreate, Ready, Resumed, Unknown};

        let payload = match event {
            Ready(event) => {
                if let Some(address) = &self.resume_address {
                    *address.lock().await = event.ready.resume_gateway_url;
                }
                let (application, name) =
                    (event.ready.application.id.get(), event.ready.user.name.clone());
                let _ = self.events.send(Event::Ready(Identity { application, name }));
                return drop(self.signal.send(Signal::Connected));
            }
            Resumed(_) => return drop(self.signal.send(Signal::Connected)),
            InteractionCreate(event) => as_sent(&event.interaction),
            Unknown(event) if event.kind == "INTERACTION_CREATE" => event.value,
            _ => return,
        };
        let replayed = self.replaying.load(Ordering::Relaxed);
        let _ = self.events.send(Event::Interaction { payload, replayed });
    }
}

/// serenity hands over Discord's JSON only when its own strict parsing fails. This undoes a parse
/// that succeeded, so that there is one way to read an interaction.
fn as_sent(interaction: &serenity::all::Interaction) -> Value {
    let mut payload = serde_json::to_value(interaction).unwrap_or_default();
    payload["type"] = u8::from(interaction.kind()).into();
    // serenity makes up a user where there was none.
    if payload["user"]["id"] == UserId::default().to_string() {
        payload["user"].take();
    }
    payload
}
