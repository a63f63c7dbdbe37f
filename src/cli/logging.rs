//! The log, on standard error. A thread of its own writes it, because a console can be paused.

use std::io::{self, IsTerminal, Write};
use std::sync::mpsc;
use std::time::Duration;

use tracing::level_filters::LevelFilter;
use tracing_appender::non_blocking::{NonBlockingBuilder, WorkerGuard};
use tracing_subscriber::filter::{Targets, filter_fn};
use tracing_subscriber::prelude::*;

/// So many lines wait for a paused console, and later ones are dropped.
const MOST_LINES_WAITING: usize = 4_000;
const FLUSH_WITHIN: Duration = Duration::from_millis(400);

/// Dropping it writes the last lines.
pub struct Log(Option<WorkerGuard>);

impl Drop for Log {
    fn drop(&mut self) {
        // The guard has a time limit too, but then complains on the same console.
        let guard = self.0.take();
        write_within(FLUSH_WITHIN, || drop(guard));
    }
}

/// Stops waiting for `write` after `limit`, so that the program can end.
pub fn write_within(limit: Duration, write: impl FnOnce() + Send + 'static) {
    let (written, wait) = mpsc::channel();
    let _ = std::thread::Builder::new().spawn(move || {
        write();
        written.send(())
    });
    let _ = wait.recv_timeout(limit);
}

pub fn default_levels() -> Targets {
    Targets::new().with_default(LevelFilter::INFO)
}

pub fn levels(text: &str) -> Result<Targets, &'static str> {
    // Any other bare word would be taken for the name of a module, and hide a misspelt level.
    let is_clear = |part: &str| {
        part.contains('=') || part.starts_with("pigdice") || part.parse::<LevelFilter>().is_ok()
    };
    let levels = text.parse::<Targets>().ok().filter(|_| text.split(',').all(is_clear));
    let levels = levels.ok_or(
        "it must be error, warn, info, debug or trace, or a list such as warn,pigdice=debug",
    )?;
    let default = levels.default_level().unwrap_or(LevelFilter::INFO);
    Ok(levels.with_default(default))
}

/// Only pigdice's own lines pass, at any level: its libraries log tokens and queries.
pub fn start(levels: Targets) -> Log {
    let queue = NonBlockingBuilder::default().buffered_lines_limit(MOST_LINES_WAITING);
    let (writer, guard) = queue.thread_name("log").finish(io::stderr());
    let panics = writer.clone();
    std::panic::set_hook(Box::new(move |panic| {
        let _ = panics.clone().write_all(format!("pigdice {panic}\n").as_bytes());
    }));

    let ours = filter_fn(|about| about.target().starts_with("pigdice"));
    let lines = tracing_subscriber::fmt::layer()
        .with_target(false)
        .log_internal_errors(false)
        .with_ansi(io::stderr().is_terminal() && cfg!(not(windows)))
        .with_writer(writer);
    tracing_subscriber::registry().with(levels).with(ours).with(lines).init();
    Log(Some(guard))
}
