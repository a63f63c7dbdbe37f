//! Runs serenity's shard runner under observation.
//!
//! The runner reports resumes, restarts, the numbers of events and some closes only to `tracing`, so
//! its thread has a subscriber that reads those and drops the rest, tokens included. It has a thread
//! of its own because after some closes it polls the dead socket without ever yielding.
//!
//! This is a crate of its own for the build's sake. Whichever crate polls the runner compiles all of
//! serenity's parsers again, unless it is at a low `opt-level`. And cargo starts on serenity sooner
//! when one more crate waits for it.

use std::future::poll_fn;
use std::pin::pin;
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};
use std::{fmt, io};

use serenity::all::{GatewayError, ShardRunner};
use tokio::sync::mpsc::UnboundedSender;
use tokio_util::sync::{CancellationToken, DropGuard};
use tracing::field::Field;
use tracing::level_filters::LevelFilter;
use tracing::{Event, Level, Metadata, Subscriber, span};

/// What serenity logs for each fatal close code that it does not stop for.
const CLOSES: [(&str, u16); 3] =
    [("invalid shard data", 4010), ("too many guilds", 4011), ("unclean close 4012", 4012)];

/// What serenity logs for an invalid session: by opcode 9, and by a close code.
const INVALIDATIONS: [&str; 2] = ["Received session invalidation", "Invalid session."];

/// What has become of a runner.
pub enum Signal {
    /// It has a new session. The runner's event handler is to send this, and `Resumed`.
    Ready {
        /// Its id.
        session: String,
        /// The address at which to resume it.
        resume_at: String,
    },
    /// It has gone on with the old session.
    Resumed,
    /// It has lost its connection, and tries to go on with the session.
    Resuming,
    /// The session is void, unless the runner goes on to resume it.
    Invalidated,
    /// The runner has given up.
    Ended,
    /// Discord closed the connection with this code, and would do so again.
    Refused(u16),
}

/// Dropping it ends the runner.
pub struct Watched {
    /// Counts entries to and exits from the runner, so it is odd while the runner has the thread.
    steps: Arc<AtomicU64>,
    last_seen: u64,
    sequence: Arc<AtomicU64>,
    _cancel: DropGuard,
}

impl Watched {
    /// `on_heard` is called for each event, and for each answer to a heartbeat.
    pub fn start(
        mut runner: ShardRunner,
        signal: UnboundedSender<Signal>,
        on_heard: Box<dyn Fn() + Send + Sync>,
    ) -> io::Result<Self> {
        let (cancel, steps) = (CancellationToken::new(), Arc::new(AtomicU64::new(0)));
        let reader = Reader { signal: signal.clone(), sequence: Arc::default(), on_heard };
        let watched = Self {
            steps: steps.clone(),
            last_seen: 0,
            sequence: reader.sequence.clone(),
            _cancel: cancel.clone().drop_guard(),
        };
        let runtime = tokio::runtime::Handle::current();
        std::thread::Builder::new().name("shard".into()).spawn(move || {
            let _reading = tracing::subscriber::set_default(reader);
            let mut running = pin!(runner.run());
            let counted = poll_fn(|context| {
                steps.fetch_add(1, Ordering::Relaxed);
                let poll = running.as_mut().poll(context);
                steps.fetch_add(1, Ordering::Relaxed);
                poll
            });
            // Cancellation comes first, or a runner that was given up could still reconnect.
            let ended = runtime.block_on(async {
                tokio::select! { biased; () = cancel.cancelled() => None, ended = counted => Some(ended) }
            });
            let _ = signal.send(match ended {
                Some(Err(serenity::Error::Gateway(error))) => {
                    close_code(&error).map_or(Signal::Ended, Signal::Refused)
                }
                _ => Signal::Ended,
            });
        })?;
        Ok(watched)
    }

    /// The number of the last event that the runner received, or 0.
    pub fn sequence(&self) -> u64 {
        self.sequence.load(Ordering::Relaxed)
    }

    /// Whether the runner has not yielded since the last call.
    pub fn is_spinning(&mut self) -> bool {
        let steps = self.steps.load(Ordering::Relaxed);
        std::mem::replace(&mut self.last_seen, steps) == steps && steps % 2 == 1
    }
}

fn close_code(error: &GatewayError) -> Option<u16> {
    match error {
        GatewayError::InvalidAuthentication => Some(4004),
        GatewayError::InvalidGatewayIntents => Some(4013),
        GatewayError::DisallowedGatewayIntents => Some(4014),
        _ => None,
    }
}

struct Reader {
    signal: UnboundedSender<Signal>,
    sequence: Arc<AtomicU64>,
    on_heard: Box<dyn Fn() + Send + Sync>,
}

impl Subscriber for Reader {
    fn enabled(&self, about: &Metadata) -> bool {
        match about.is_span() {
            true => {
                matches!(
                    about.name(),
                    "resume" | "request_restart" | "update_manager" | "handle_gateway_dispatch"
                )
            }
            false => about.target() == "serenity::gateway::shard" && *about.level() <= Level::INFO,
        }
    }

    fn max_level_hint(&self) -> Option<LevelFilter> {
        Some(LevelFilter::INFO)
    }

    fn new_span(&self, span: &span::Attributes) -> span::Id {
        match span.metadata().name() {
            "resume" => drop(self.signal.send(Signal::Resuming)),
            "request_restart" => drop(self.signal.send(Signal::Ended)),
            // It follows the answer to each heartbeat.
            "update_manager" => (self.on_heard)(),
            _ => span.record(&mut |field: &Field, value: &dyn fmt::Debug| {
                if field.name() == "seq"
                    && let Ok(number) = format!("{value:?}").parse()
                {
                    self.sequence.store(number, Ordering::Relaxed);
                    (self.on_heard)();
                }
            }),
        }
        span::Id::from_u64(1)
    }

    fn event(&self, event: &Event) {
        event.record(&mut |_: &Field, value: &dyn fmt::Debug| {
            let text = format!("{value:?}");
            if let Some(&(_, code)) = CLOSES.iter().find(|(logged, ..)| text.contains(logged)) {
                let _ = self.signal.send(Signal::Refused(code));
            } else if INVALIDATIONS.iter().any(|logged| text.contains(logged)) {
                let _ = self.signal.send(Signal::Invalidated);
            }
        });
    }

    fn record(&self, _: &span::Id, _: &span::Record) {}
    fn record_follows_from(&self, _: &span::Id, _: &span::Id) {}
    fn enter(&self, _: &span::Id) {}
    fn exit(&self, _: &span::Id) {}
}
