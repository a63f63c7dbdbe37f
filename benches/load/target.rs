//! A bot under measurement, with a double of its own. The readings come from Linux's `/proc`.

use std::path::Path;
use std::process::Command;

use crate::database::Database;
use crate::discord::{Discord, TOKEN};
use crate::process::{Process, configured, isolated};

pub struct Target {
    pub process: Process,
    pub discord: Discord,
    pub database: Database,
    pub is_floor: bool,
}

impl Target {
    pub async fn pigdice(database: Database) -> Self {
        Self::pigdice_at(&database.url.clone(), database).await
    }

    /// In `board` mode a press is one call to Discord, as it is for the floor.
    pub async fn pigdice_at(url: &str, database: Database) -> Self {
        let discord = trusting_discord().await;
        let mut command = configured(&database, &discord);
        let process =
            Process::ready(command.env("DATABASE_URL", url).env("PIG_MESSAGES", "board")).await;
        Self { process, discord, database, is_floor: false }
    }

    /// Another build of pigdice.
    pub async fn rival(program: &Path, database: Database) -> Self {
        let discord = trusting_discord().await;
        let mut command = isolated(Command::new(program), database.folder.path(), &discord);
        command.env("DISCORD_TOKEN", TOKEN).env("DATABASE_URL", &database.url);
        let process = Process::ready(command.env("PIG_MESSAGES", "board")).await;
        Self { process, discord, database, is_floor: false }
    }

    pub async fn floor(commits: bool) -> Self {
        let (discord, database) = (trusting_discord().await, Database::sqlite());
        let mut command = isolated(
            Command::new(std::env::current_exe().unwrap()),
            database.folder.path(),
            &discord,
        );
        command.envs(commits.then(|| (crate::floor::COMMITS_TO, database.file("floor.db"))));
        let process =
            Process::ready(command.arg(crate::floor::ARGUMENT).env("DISCORD_TOKEN", TOKEN)).await;
        Self { process, discord, database, is_floor: true }
    }

    fn proc(&self, file: &str) -> String {
        std::fs::read_to_string(format!("/proc/{}/{file}", self.process.id()))
            .expect("this benchmark needs Linux")
    }

    pub fn megabytes(&self) -> f64 {
        let status = self.proc("status");
        let kibibytes =
            status.split("VmRSS:").nth(1).and_then(|rest| rest.split_whitespace().next()).unwrap();
        kibibytes.parse::<f64>().unwrap() * 1024.0 / 1e6
    }

    /// User and system time of all its threads, which `/proc` counts in hundredths of a second.
    pub fn cpu_milliseconds(&self) -> f64 {
        let stat = self.proc("stat");
        let fields = stat.rsplit(") ").next().unwrap().split(' ');
        fields.skip(11).take(2).map(|ticks| ticks.parse::<f64>().unwrap() * 10.0).sum()
    }
}

async fn trusting_discord() -> Discord {
    let discord = Discord::start().await;
    discord.world().trusting = true;
    discord
}
