//! The settings: from the environment, else from `.env`. An empty one counts as not set.

use std::env::VarError;
use std::fmt::Display;
use std::net::{SocketAddr, ToSocketAddrs};
use std::num::NonZeroU64;

use tracing_subscriber::filter::Targets;
use url::Url;

use super::env_file::{self, Entries};
use super::{Exit, logging};
use crate::discord::{Shards, Token};
use crate::game::settings::Messages;
use crate::store::Location;

const MOST_SHARDS: u32 = 4096;

pub struct Settings {
    pub token: Option<Token>,
    pub guild: Option<NonZeroU64>,
    pub api_url: Option<Url>,
    pub database: Location,
    pub messages: Messages,
    pub shards: Shards,
    pub metrics: Option<SocketAddr>,
    pub log: Targets,
}

/// Everything that is wrong, each in a line that names its setting.
pub struct BadSettings(pub Vec<String>);

impl From<BadSettings> for Exit {
    fn from(BadSettings(problems): BadSettings) -> Self {
        Self::Wrong(problems.join("\npigdice: "))
    }
}

impl Settings {
    pub fn load() -> Result<Self, BadSettings> {
        let mut source = Source::open()?;
        let settings = Self {
            token: source.get("DISCORD_TOKEN", str::parse),
            guild: source.get("DISCORD_GUILD_ID", guild),
            api_url: source.get("DISCORD_API_URL", api_url),
            database: source.database(),
            messages: source.get("PIG_MESSAGES", messages).unwrap_or_default(),
            shards: source.shards(),
            metrics: source.get("METRICS_ADDR", address),
            log: source.get("RUST_LOG", logging::levels).unwrap_or_else(logging::default_levels),
        };
        source.finish(settings)
    }

    /// For the commands that need nothing else, and so should not fail on anything else.
    pub fn database_only() -> Result<Location, BadSettings> {
        let mut source = Source::open()?;
        let database = source.database();
        source.finish(database)
    }
}

struct Source {
    file: Entries,
    problems: Vec<String>,
}

impl Source {
    fn open() -> Result<Self, BadSettings> {
        Ok(Self { file: env_file::load().map_err(BadSettings)?, problems: Vec::new() })
    }

    fn finish<T>(self, settings: T) -> Result<T, BadSettings> {
        if self.problems.is_empty() { Ok(settings) } else { Err(BadSettings(self.problems)) }
    }

    /// A value is never quoted, since a secret may have been pasted into the wrong setting.
    fn get<T, E: Display>(
        &mut self,
        name: &str,
        parse: impl Fn(&str) -> Result<T, E>,
    ) -> Option<T> {
        let parse = |text: &str| parse(text).map_err(|why| why.to_string());
        let (parsed, origin) = match (std::env::var(name), self.file.get(name)) {
            (Err(VarError::NotUnicode(_)), _) => {
                (Err("it is not valid text".into()), "in the environment".into())
            }
            // `docker run --env-file` passes on the quotes and comments of a `.env`.
            (Ok(value), _) if as_in_file(&value) != Ok("") => (
                parse(value.trim()).or_else(|_| parse(as_in_file(&value)?)),
                "in the environment".into(),
            ),
            (_, Some(entry)) => (parse(&entry.value), format!("on .env line {}", entry.line)),
            (_, None) => return None,
        };
        parsed.map_err(|why: String| self.problems.push(format!("{name} {origin}: {why}"))).ok()
    }

    fn database(&mut self) -> Location {
        self.get("DATABASE_URL", str::parse).unwrap_or_else(|| Location::File("pigdice.db".into()))
    }

    fn shards(&mut self) -> Shards {
        let count = self.get("SHARD_COUNT", |text| {
            let count = text.parse().ok().filter(|count| (1..=MOST_SHARDS).contains(count));
            count.ok_or(format!("it must be a number from 1 to {MOST_SHARDS}"))
        });
        Shards { count, ids: self.get("SHARD_IDS", |text| shard_ids(text, count)) }
    }
}

fn as_in_file(value: &str) -> Result<&str, String> {
    env_file::unquote(value).map(|(inside, _)| inside.trim()).map_err(|why| format!("it {why}"))
}

fn guild(text: &str) -> Result<NonZeroU64, &'static str> {
    text.parse().map_err(|_| "it must be a server's id, all digits. With Developer Mode on, right-click the server and choose Copy Server ID")
}

fn api_url(text: &str) -> Result<Url, &'static str> {
    let is_origin =
        |url: &Url| url.as_str().strip_suffix('/') == Some(&url.origin().ascii_serialization());
    let url = Url::parse(text)
        .ok()
        .filter(|url| matches!(url.scheme(), "http" | "https") && is_origin(url));
    url.ok_or("it must be a scheme, host and port with no path, as in http://127.0.0.1:8080")
}

fn messages(text: &str) -> Result<Messages, &'static str> {
    text.to_ascii_lowercase().parse().map_err(|_| "it must be board, private, turn or roll")
}

fn address(text: &str) -> Result<SocketAddr, &'static str> {
    let local = || text.strip_prefix("localhost:").and_then(|_| text.to_socket_addrs().ok()?.min());
    text.parse()
        .ok()
        .or_else(local)
        .ok_or("it must be an IP address and a port, as in 127.0.0.1:9464")
}

fn shard_ids(text: &str, count: Option<u32>) -> Result<Vec<u32>, String> {
    let count = count.ok_or("it needs a valid SHARD_COUNT, the same in every process")?;
    let mut ids = Vec::new();
    for part in text.split(',') {
        let (first, last) = part.split_once('-').unwrap_or((part, part));
        match (first.trim().parse::<u32>(), last.trim().parse::<u32>()) {
            (Ok(first), Ok(last)) if first <= last && last < count => ids.extend(first..=last),
            _ => {
                return Err(format!(
                    "it must list shards from 0 to {}, as in 0-1 or 0,2",
                    count - 1
                ));
            }
        }
    }
    ids.sort_unstable();
    ids.dedup();
    Ok(ids)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn shard_ranges_include_both_ends() {
        assert_eq!(shard_ids("0-1", Some(4)), Ok(vec![0, 1]));
        assert_eq!(shard_ids("3, 1 - 2,2", Some(4)), Ok(vec![1, 2, 3]));
        for (text, count) in [("0-4", Some(4)), ("2-1", Some(4)), ("one", Some(4)), ("0", None)] {
            assert!(shard_ids(text, count).is_err(), "{text}");
        }
    }

    #[test]
    fn the_api_url_is_only_an_origin() {
        assert!(api_url("http://127.0.0.1:8080/").is_ok());
        for bad in
            ["127.0.0.1:8080", "ws://127.0.0.1", "http://127.0.0.1/api/v10", "http://u:p@127.0.0.1"]
        {
            assert!(api_url(bad).is_err(), "{bad}");
        }
    }
}
