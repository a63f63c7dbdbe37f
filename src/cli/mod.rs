//! Arguments, settings and wiring.

mod args;
mod daily;
mod data;
mod doctor;
mod env_file;
mod forget;
mod logging;
mod offline;
mod output;
mod private;
mod serve;
mod settings;
mod setup;
mod signals;
mod text;
mod trial;

use std::fmt::Display;
use std::io::{self, Write};
use std::process::ExitCode;
use std::time::Duration;

use args::{Args, Command};
use clap::Parser;

/// How long the reason for an early end waits for a paused console.
const EXPLAIN_WITHIN: Duration = Duration::from_secs(4);

/// Why the program ends early, in words that say what to do.
#[derive(Debug)]
enum Exit {
    Failed(String),
    /// Wrong usage or settings: restarting will not help.
    Wrong(String),
}

impl From<io::Error> for Exit {
    fn from(error: io::Error) -> Self {
        Self::Failed(error.to_string())
    }
}

type Ended = Result<(), Exit>;

/// The whole program.
pub fn main() -> ExitCode {
    let (code, message) = match run(Args::parse().command) {
        Ok(()) => return ExitCode::SUCCESS,
        Err(Exit::Failed(message)) => (1, message),
        Err(Exit::Wrong(message)) => (2, message),
    };
    logging::write_within(EXPLAIN_WITHIN, move || {
        drop(writeln!(io::stderr(), "pigdice: {message}"))
    });
    ExitCode::from(code)
}

fn run(command: Option<Command>) -> Ended {
    match command {
        None => serve::serve(),
        Some(Command::Try(args)) => block_on(trial::try_in_a_browser(args))?,
        Some(Command::Play(play)) => block_on(offline::play(play))?,
        Some(Command::Daily(args)) => block_on(daily::daily(args))?,
        Some(Command::Odds(odds)) => offline::odds(&odds),
        Some(Command::Review { file, json, chart, language }) => {
            offline::review(&file, json, chart.as_deref(), language)
        }
        Some(Command::Verify { file }) => offline::verify(&file),
        Some(Command::Export { user }) => block_on(data::export(user))?,
        Some(Command::Forget { user }) => block_on(forget::forget(user))?,
        Some(Command::Doctor) => block_on(doctor::doctor())?,
        Some(Command::Backup { dest }) => block_on(data::backup(&dest))?,
        Some(Command::Restore { file }) => block_on(data::restore(&file))?,
    }
}

/// One thread is the faster here: a move is little work, and waking another thread is more.
fn runtime() -> io::Result<tokio::runtime::Runtime> {
    tokio::runtime::Builder::new_current_thread().enable_all().build()
}

fn block_on<T>(work: impl Future<Output = T>) -> io::Result<T> {
    let runtime = runtime()?;
    let done = runtime.block_on(work);
    // Dropping the runtime would wait for whatever is stuck, such as a name lookup.
    runtime.shutdown_background();
    Ok(done)
}

/// Unlike `println!`, does not panic when the reader has gone.
fn say(line: impl Display) -> Ended {
    Ok(writeln!(io::stdout(), "{line}")?)
}
