//! The settings: from the environment, else from `.env`. An empty one counts as not set.

use std::error::Error;
use std::net::{SocketAddr, ToSocketAddrs};
use std::num::NonZeroU64;

use clap::{CommandFactory, Parser};
use tracing_subscriber::filter::Targets;
use url::Url;

use super::env_file::{self, Entries, Entry};
use super::{Exit, logging};
use crate::discord::{Shards, Token};
use crate::kit::settings::Messages;
use crate::store::{self, Location};

const MOST_SHARDS: u32 = 4096;

#[derive(Parser)]
#[command(no_binary_name = true, rename_all = "SCREAMING_SNAKE_CASE")]
pub struct Settings {
    /// The bot's token
    #[arg(long, env)]
    pub discord_token: Option<Token>,
    /// The one server in which to register the commands
    #[arg(long, env, value_parser = guild)]
    pub discord_guild_id: Option<NonZeroU64>,
    /// A relay or a test server in place of Discord
    #[arg(long, env, value_parser = api_url)]
    pub discord_api_url: Option<Url>,
    /// sqlite://pigdice.db, or a postgres:// URL
    #[arg(long, env)]
    pub database_url: Option<Location>,
    /// How much a game posts: roll, turn, board or private
    #[arg(long, env, value_parser = messages)]
    pub pig_messages: Option<Messages>,
    /// The number of shards in all
    #[arg(long, env, value_parser = shard_count)]
    shard_count: Option<u32>,
    /// Those that this process serves, as in 0-1
    #[arg(long, env, value_parser = shard_ids)]
    shard_ids: Option<ShardIds>,
    /// Where to serve /metrics and /healthz
    #[arg(long, env, value_parser = address)]
    pub metrics_addr: Option<SocketAddr>,
    /// How much is logged
    #[arg(long, env, value_parser = logging::levels)]
    pub rust_log: Option<Targets>,
}

/// In order.
type ShardIds = Vec<u32>;

/// Everything that is wrong, each in a line that names its setting.
pub struct BadSettings(pub Vec<String>);

impl From<BadSettings> for Exit {
    fn from(BadSettings(problems): BadSettings) -> Self {
        Self::Wrong(problems.join("\npigdice: "))
    }
}

impl From<String> for BadSettings {
    fn from(problem: String) -> Self {
        Self(vec![problem])
    }
}

impl Settings {
    pub fn load() -> Result<Self, BadSettings> {
        let settings = Self::read(|_| true)?;
        match settings.shard_ids.as_ref().and_then(|ids| ids.last()) {
            Some(&last) if last >= settings.shard_count.unwrap_or(0) => Err(format!(
                "SHARD_IDS needs a SHARD_COUNT above {last}, the same in every process"
            ))?,
            _ => Ok(settings),
        }
    }

    /// For the commands that need nothing else, and so should not fail on anything else.
    pub fn database_only() -> Result<Location, BadSettings> {
        Ok(Self::read(|name| name == "DATABASE_URL")?.database())
    }

    pub fn database(&self) -> Location {
        self.database_url.clone().unwrap_or_else(|| Location::File("pigdice.db".into()))
    }

    /// Whether a start would make a new database that nobody has asked for by name.
    pub async fn would_begin_anew(&self) -> bool {
        self.database_url.is_none() && store::is_blank(&self.database()).await
    }

    pub fn shards(&self) -> Shards {
        Shards { count: self.shard_count, ids: self.shard_ids.clone() }
    }

    /// For `--help`.
    pub fn describe() -> String {
        let line = |it: &clap::Arg| Some(format!("\n  {:18}{}", it.get_long()?, it.get_help()?));
        let lines: String = Self::command().get_arguments().filter_map(line).collect();
        format!("Settings, from the environment or from .env in the working folder:{lines}")
    }

    /// clap is handed each value, since it knows nothing of `.env`, and its errors would quote one.
    fn read(is_wanted: impl Fn(&str) -> bool) -> Result<Self, BadSettings> {
        let (mut file, declared) = (env_file::load()?, Self::command());
        let parse = |given: &[String]| {
            let matches = declared.clone().mut_args(|it| it.env(None)).try_get_matches_from(given);
            let parsed = matches.and_then(|it| clap::FromArgMatches::from_arg_matches(&it));
            parsed.map_err(|it| it.source().map_or(it.kind().to_string(), ToString::to_string))
        };
        let (mut given, mut problems) = (Vec::new(), Vec::new());
        let names = declared.get_arguments().filter_map(|it| it.get_env()?.to_str());
        for name in names.filter(|name| is_wanted(name)) {
            let Some((value, origin)) = look_up(name, &mut file) else { continue };
            let argument = value.map(|value| [format!("--{name}={value}")]);
            match argument.and_then(|argument| parse(&argument).map(|_: Self| argument)) {
                Ok(argument) => given.extend(argument),
                Err(why) => problems.push(format!("{name} {origin}: {why}")),
            }
        }
        let settings = parse(&given)?;
        problems.extend(refuse_unread(&settings.database()).err());
        if problems.is_empty() { Ok(settings) } else { Err(BadSettings(problems)) }
    }
}

/// Fails if a variable that is meant for this database would be passed over.
pub fn refuse_unread(database: &Location) -> Result<(), String> {
    let Location::Postgres(url) = database else { return Ok(()) };
    let set = std::env::vars_os().filter(|(_, value)| !value.is_empty());
    let names = set.filter_map(|(name, _)| name.into_string().ok());
    url.refuse_unread(names.chain(env_file::load()?.into_keys()))
}

/// A setting's value, and where it is from.
fn look_up(name: &str, file: &mut Entries) -> Option<(Result<String, String>, String)> {
    let value = std::env::var_os(name).unwrap_or_default();
    match value.to_str().ok_or("it is not valid text").and_then(as_docker_leaves_it) {
        Ok("") => {
            file.remove(name).map(|Entry { value, line }| (value, format!("on .env line {line}")))
        }
        value => Some((value.map(Into::into).map_err(Into::into), "in the environment".into())),
    }
}

/// `docker run --env-file` passes on the quotes and comments of a `.env`.
fn as_docker_leaves_it(value: &str) -> Result<&str, &'static str> {
    let value = value.trim();
    if env_file::without_comment(value) != value {
        return Err(
            "it ends in a # comment, as docker run --env-file leaves one. Move the comment to a line of its own",
        );
    }
    let unquoted = |quote| value.strip_prefix(quote)?.strip_suffix(quote);
    Ok(unquoted('"').or(unquoted('\'')).unwrap_or(value).trim())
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

fn shard_count(text: &str) -> Result<u32, String> {
    let count = text.parse().ok().filter(|count| (1..=MOST_SHARDS).contains(count));
    count.ok_or(format!("it must be a number from 1 to {MOST_SHARDS}"))
}

fn shard_ids(text: &str) -> Result<ShardIds, &'static str> {
    let mut ids = std::collections::BTreeSet::new();
    for part in text.split(',') {
        let (first, last) = part.split_once('-').unwrap_or((part, part));
        match (first.trim().parse::<u32>(), last.trim().parse::<u32>()) {
            (Ok(first), Ok(last)) if first <= last && last < MOST_SHARDS => {
                ids.extend(first..=last)
            }
            _ => return Err("it must list shards, as in 0-1 or 0,2"),
        }
    }
    Ok(ids.into_iter().collect())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn shard_ranges_include_both_ends() {
        assert_eq!(shard_ids("0-1"), Ok(vec![0, 1]));
        assert_eq!(shard_ids("3, 1 - 2,2"), Ok(vec![1, 2, 3]));
        for text in ["0-4096", "2-1", "one"] {
            assert!(shard_ids(text).is_err(), "{text}");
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
