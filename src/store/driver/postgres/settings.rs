//! Which hosts to try, and how to log in to each.

use std::path::Path;
use std::time::Duration;

use tokio_postgres::Config;
use tokio_postgres::config::{ChannelBinding, SslMode, TargetSessionAttrs};
use tokio_postgres_rustls::MakeRustlsConnect;

use super::connection_url::{ConnectionUrl, USUAL_PORT};
use super::options::Options;
use super::{password_file, tls};

/// Long enough for a serverless database to wake.
const LOG_IN_WITHIN: Duration = Duration::from_secs(15);
/// Even a sleeping database takes the call at once. An address that does not is given up early.
const REACH_WITHIN: Duration = Duration::from_secs(3);
/// Stands for no limit, which `connect_timeout=0` asks for.
const LONGEST_TIMEOUT: Duration = Duration::from_hours(24);

/// Where a server on this machine may have its socket, if no host is named.
const SOCKET_FOLDERS: [&str; 3] = ["/var/run/postgresql", "/private/tmp", "/tmp"];

pub(super) struct Settings {
    pub hosts: Vec<Config>,
    pub tls: MakeRustlsConnect,
    /// For each host.
    pub connect_within: Duration,
}

impl Settings {
    pub fn read(url: &ConnectionUrl) -> Result<Self, String> {
        let variable = |name: &str| Some(std::env::var_os(name)?.to_string_lossy().into_owned());
        let options = Options::gather(url, variable)?;
        let (mode, tls) = tls::read(&options)?;
        let timeout = connect_timeout(&options)?;

        let list = |name| options.get(name).map_or(Vec::new(), |list| list.split(',').collect());
        let [names, addresses, ports] = ["host", "hostaddr", "port"].map(list);
        let count = names.len().max(addresses.len()).max(1);
        let fits = |list: &[&str]| list.is_empty() || list.len() == count;
        if !(fits(&names) && fits(&addresses) && (fits(&ports) || ports.len() == 1)) {
            return Err("host, hostaddr and port must list the same number of servers".into());
        }
        let mut shared = login(&options, count)?;
        shared.ssl_mode(mode).connect_timeout(timeout.unwrap_or(REACH_WITHIN));
        let hosts = (0..count).map(|index| {
            let parts =
                [names.get(index), addresses.get(index), ports.get(index).or(ports.first())];
            let parts = parts.map(|part| part.copied().filter(|part| !part.is_empty()));
            for_host(shared.clone(), parts, &options)
        });
        let hosts = hosts.collect::<Result<_, _>>()?;
        Ok(Self { hosts, tls, connect_within: timeout.unwrap_or(LOG_IN_WITHIN) })
    }
}

fn connect_timeout(options: &Options) -> Result<Option<Duration>, String> {
    let Some(seconds) = options.get("connect_timeout") else { return Ok(None) };
    match seconds.trim().parse::<i32>() {
        Ok(..=0) => Ok(Some(LONGEST_TIMEOUT)),
        Ok(seconds) => Ok(Some(Duration::from_secs(seconds.unsigned_abs().into()))),
        Err(_) => Err("connect_timeout must be a whole number of seconds".into()),
    }
}

/// What is the same for every host.
fn login(options: &Options, hosts: usize) -> Result<Config, String> {
    use {ChannelBinding as Binding, TargetSessionAttrs as Target};

    let mut config = Config::new();
    options.get("dbname").map(|name| config.dbname(name));
    options.get("user").map(|user| config.user(user));
    options.get("application_name").map(|name| config.application_name(name));
    options.get("options").map(|options| config.options(options));
    let bindings =
        [("disable", Binding::Disable), ("prefer", Binding::Prefer), ("require", Binding::Require)];
    options.choice("channel_binding", &bindings)?.map(|binding| config.channel_binding(binding));
    // Of several hosts, only the one that takes writes can serve a game.
    let any = if hosts > 1 { Target::ReadWrite } else { Target::Any };
    let targets = [
        ("any", any),
        ("read-write", Target::ReadWrite),
        ("primary", Target::ReadWrite),
        ("read-only", Target::ReadOnly),
        ("standby", Target::ReadOnly),
        ("prefer-standby", Target::Any),
    ];
    config.target_session_attrs(options.choice("target_session_attrs", &targets)?.unwrap_or(any));
    Ok(config)
}

fn for_host(
    mut config: Config,
    [name, address, port]: [Option<&str>; 3],
    options: &Options,
) -> Result<Config, String> {
    let port = port.map_or(Ok(USUAL_PORT), str::parse).map_err(|_| "port must be a number")?;
    let has_socket = |folder: &&str| Path::new(&format!("{folder}/.s.PGSQL.{port}")).exists();
    let host = name.or(address).or_else(|| SOCKET_FOLDERS.into_iter().find(has_socket));
    let host = host.unwrap_or("localhost");
    config.host(host).port(port);
    if let Some(address) = address {
        config.hostaddr(address.parse().map_err(|_| "hostaddr must be an IP address")?);
    } else if cfg!(unix) && host.starts_with('/') {
        // A socket never leaves the machine, and the server offers no TLS on it.
        config.ssl_mode(SslMode::Disable);
    }
    let [database, user] = ["dbname", "user"].map(|name| options.get(name).unwrap_or(""));
    let saved = || password_file::password_for([host, &port.to_string(), database, user], options);
    options.get("password").map(str::to_owned).or_else(saved).map(|it| config.password(it));
    Ok(config)
}
