//! The log, on standard error.

use std::io::{self, IsTerminal};

use tracing::level_filters::LevelFilter;
use tracing_subscriber::filter::{Targets, filter_fn};
use tracing_subscriber::prelude::*;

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
pub fn start(levels: Targets) {
    let ours = filter_fn(|about| about.target().starts_with("pigdice"));
    let lines = tracing_subscriber::fmt::layer()
        .with_target(false)
        .log_internal_errors(false)
        .with_ansi(io::stderr().is_terminal() && cfg!(not(windows)))
        .with_writer(io::stderr);
    tracing_subscriber::registry().with(levels).with(ours).with(lines).init();
}
