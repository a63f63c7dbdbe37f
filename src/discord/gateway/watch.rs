//! Runs serenity's shard runner under observation.
//!
//! The runner reports resumes, restarts and close codes 4010 to 4012 only to `tracing`, so its
//! thread has a subscriber that reads those and drops the rest, tokens included. It has a thread of
//! its own because after some closes it polls the dead socket without ever yielding.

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

use crate::discord::Fatal;

const UPGRADE: &str =
    "it refuses the API version or the intents that this pigdice uses. Upgrade pigdice";

/// What serenity logs for each fatal close code that it does not stop for.
const CLOSES: [(&str, u16, &str); 3] = [
    (
        "invalid shard data",
        4010,
        "the shard is invalid. Check SHARD_COUNT and SHARD_IDS, or unset both",
    ),
    ("too many guilds", 4011, "more shards are required. Raise SHARD_COUNT, or unset it"),
    ("unclean close 4012", 4012, UPGRADE),
];

pub enum Signal {
    Connected,
    Resuming,
    /// Only a new identify can go on from here.
    Ended,
    Fatal(Fatal),
}

/// Dropping it ends the runner.
pub struct Watched {
    /// Counts entries to and exits from the runner, so it is odd while the runner has the thread.
    steps: Arc<AtomicU64>,
    last_seen: u64,
    _cancel: DropGuard,
}

impl Watched {
    pub fn start(mut runner: ShardRunner, signal: UnboundedSender<Signal>) -> io::Result<Self> {
        let (cancel, steps) = (CancellationToken::new(), Arc::new(AtomicU64::new(0)));
        let watched =
            Self { steps: steps.clone(), last_seen: 0, _cancel: cancel.clone().drop_guard() };
        let runtime = tokio::runtime::Handle::current();
        std::thread::Builder::new().name("shard".into()).spawn(move || {
            let _reading = tracing::subscriber::set_default(Reader(signal.clone()));
            let mut running = pin!(runner.run());
            let counted = poll_fn(|context| {
                steps.fetch_add(1, Ordering::Relaxed);
                let poll = running.as_mut().poll(context);
                steps.fetch_add(1, Ordering::Relaxed);
                poll
            });
            // Cancellation comes first: by then the runtime may be gone, and the runner would panic.
            let ended = runtime.block_on(async {
                tokio::select! { biased; () = cancel.cancelled() => None, ended = counted => Some(ended) }
            });
            let _ = signal.send(match ended {
                Some(Err(serenity::Error::Gateway(error))) => {
                    fatal(&error).map_or(Signal::Ended, Signal::Fatal)
                }
                _ => Signal::Ended,
            });
        })?;
        Ok(watched)
    }

    /// Whether the runner has not yielded since the last call.
    pub fn is_spinning(&mut self) -> bool {
        let steps = self.steps.load(Ordering::Relaxed);
        std::mem::replace(&mut self.last_seen, steps) == steps && steps % 2 == 1
    }
}

fn fatal(error: &GatewayError) -> Option<Fatal> {
    match error {
        GatewayError::InvalidAuthentication => Some(Fatal::Token(" (gateway close code 4004)")),
        GatewayError::InvalidGatewayIntents => Some(Fatal::Closed(4013, UPGRADE)),
        GatewayError::DisallowedGatewayIntents => Some(Fatal::Closed(4014, UPGRADE)),
        _ => None,
    }
}

struct Reader(UnboundedSender<Signal>);

impl Subscriber for Reader {
    fn enabled(&self, about: &Metadata) -> bool {
        match about.is_span() {
            true => matches!(about.name(), "resume" | "request_restart"),
            false => about.target() == "serenity::gateway::shard" && *about.level() <= Level::WARN,
        }
    }

    fn max_level_hint(&self) -> Option<LevelFilter> {
        Some(LevelFilter::INFO)
    }

    fn new_span(&self, span: &span::Attributes) -> span::Id {
        let _ = self.0.send(if span.metadata().name() == "resume" {
            Signal::Resuming
        } else {
            Signal::Ended
        });
        span::Id::from_u64(1)
    }

    fn event(&self, event: &Event) {
        event.record(&mut |_: &Field, value: &dyn fmt::Debug| {
            let text = format!("{value:?}");
            if let Some(&(_, code, cure)) = CLOSES.iter().find(|(logged, ..)| text.contains(logged))
            {
                let _ = self.0.send(Signal::Fatal(Fatal::Closed(code, cure)));
            }
        });
    }

    fn record(&self, _: &span::Id, _: &span::Record) {}
    fn record_follows_from(&self, _: &span::Id, _: &span::Id) {}
    fn enter(&self, _: &span::Id) {}
    fn exit(&self, _: &span::Id) {}
}
