//! `pigdice try`, as a running program.

use std::io::{BufRead, BufReader};
use std::process::{Child, Command, Stdio};

use tempfile::TempDir;

pub struct Trial {
    pub program: Child,
    /// Its folder, its home and its place for temporary files.
    pub folder: TempDir,
    /// It ends with a slash.
    pub address: String,
}

impl Trial {
    /// In a folder whose `.env` would stop the bot.
    pub fn start() -> Self {
        let folder = TempDir::new().unwrap();
        std::fs::write(folder.path().join(".env"), "DATABASE_URL=nonsense").unwrap();
        let mut command = Command::new(env!("CARGO_BIN_EXE_pigdice"));
        command.args(["try", "--no-open"]).current_dir(&folder).stdout(Stdio::piped());
        let mut program =
            command.envs(["HOME", "TMPDIR"].map(|it| (it, folder.path()))).spawn().unwrap();
        let mut lines = BufReader::new(program.stdout.as_mut().unwrap()).lines();
        let address = lines.next().unwrap().unwrap();
        assert!(address.starts_with("http://127.0.0.1:"), "{address}");
        Self { program, folder, address }
    }
}

impl Drop for Trial {
    fn drop(&mut self) {
        let _ = self.program.kill();
        let _ = self.program.wait();
    }
}
