//! The built program, started so that it can reach nothing but the double.

use std::ffi::OsString;
use std::io::{BufRead, BufReader};
use std::path::Path;
use std::process::{Child, Command, Stdio};
use std::sync::{Arc, Mutex};

use super::database::Database;
use super::discord::{Discord, TOKEN, eventually};

/// The binary under test. `PIGDICE_BIN` names another, such as an installed one.
pub fn binary() -> OsString {
    std::env::var_os("PIGDICE_BIN").unwrap_or_else(|| env!("CARGO_BIN_EXE_pigdice").into())
}

pub fn pigdice(folder: &Path, discord: &Discord) -> Command {
    isolated(Command::new(binary()), folder, discord)
}

pub fn isolated(mut command: Command, folder: &Path, discord: &Discord) -> Command {
    // Windows cannot open a socket without SystemRoot.
    let kept = std::env::vars_os()
        .filter(|(name, _)| name.eq_ignore_ascii_case("SystemRoot") || name == "PATH");
    command
        .env_clear()
        .envs(kept)
        .env("DISCORD_API_URL", discord.url())
        .current_dir(folder)
        .stdin(Stdio::null());
    command
}

pub fn configured(database: &Database, discord: &Discord) -> Command {
    let mut command = pigdice(database.folder.path(), discord);
    command.env("DISCORD_TOKEN", TOKEN).env("DATABASE_URL", &database.url);
    command
}

/// A running bot. Dropping it is `kill -9`.
pub struct Process {
    child: Child,
    log: Arc<Mutex<String>>,
    reader: Option<std::thread::JoinHandle<()>>,
}

impl Process {
    pub fn spawn(command: &mut Command) -> Self {
        let mut child = command.stdout(Stdio::null()).stderr(Stdio::piped()).spawn().unwrap();
        let log = Arc::new(Mutex::new(String::new()));
        let (lines, kept) = (BufReader::new(child.stderr.take().unwrap()).lines(), log.clone());
        let reader = std::thread::spawn(move || {
            lines
                .map_while(Result::ok)
                .for_each(|line| kept.lock().unwrap().push_str(&(line + "\n")));
        });
        Self { child, log, reader: Some(reader) }
    }

    /// With a console that takes nothing from it until the socket that comes with it is dropped.
    #[cfg(unix)]
    pub fn on_paused_console(command: &mut Command) -> (Self, std::os::unix::net::UnixStream) {
        use std::io::Write;

        let (mut full, unread) = std::os::unix::net::UnixStream::pair().unwrap();
        full.set_nonblocking(true).unwrap();
        while full.write(b"\n").is_ok() {}
        full.set_nonblocking(false).unwrap();
        let full = std::os::fd::OwnedFd::from(full);
        let child = command.stdout(full.try_clone().unwrap()).stderr(full).spawn().unwrap();
        (Self { child, log: Arc::default(), reader: None }, unread)
    }

    pub async fn ready(command: &mut Command) -> Self {
        let process = Self::spawn(command);
        process.logs("ready as").await;
        process
    }

    pub fn id(&self) -> u32 {
        self.child.id()
    }

    pub fn log(&self) -> String {
        self.log.lock().unwrap().clone()
    }

    pub fn count(&self, text: &str) -> usize {
        self.log.lock().unwrap().matches(text).count()
    }

    pub async fn logs(&self, text: &str) {
        eventually(&format!("a log line with {text:?}"), || (self.count(text) > 0).then_some(()))
            .await;
    }

    /// Waits for it to end by itself, and for the last of its log.
    pub async fn exit_code(&mut self) -> Option<i32> {
        let status = eventually("an exit", || self.child.try_wait().unwrap()).await;
        self.reader.take().map(std::thread::JoinHandle::join);
        status.code()
    }

    #[cfg(unix)]
    pub fn signal(&self, signal: rustix::process::Signal) {
        let id = rustix::process::Pid::from_child(&self.child);
        rustix::process::kill_process(id, signal).unwrap();
    }

    pub fn kill(&mut self) {
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        self.kill();
        if std::thread::panicking() {
            let log = self.log();
            let lines: Vec<_> = log.lines().collect();
            eprintln!(
                "The end of the bot's log:\n{}",
                lines[lines.len().saturating_sub(15)..].join("\n")
            );
        } else {
            // Discord never sees an overlong message, because the bot cuts it and logs that.
            self.reader.take().map(std::thread::JoinHandle::join);
            assert_eq!(self.count("too long for Discord"), 0, "a message was cut");
        }
    }
}
