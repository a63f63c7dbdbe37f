//! A `postgres://` URL, which alone says how the bot connects.
//!
//! tokio-postgres parses it. Only the TLS options, which it would refuse, are taken out first, and
//! the hosts, so that each can be tried and checked by itself.

use std::error::Error;
use std::fmt;
use std::net::IpAddr;

use percent_encoding::percent_decode_str;
use tokio_postgres::Config;
use tokio_postgres::config::{Host, SslMode, TargetSessionAttrs};

use super::tls::{Checking, Files, is_private};

const USUAL_PORT: u16 = 5432;
const MALFORMED: &str = "it must look like postgres://user:password@host/database; in the password write # as %23, / as %2F, ? as %3F and @ as %40";

/// libpq's variables that guard a connection or say where it leads, besides all that begin `PGSSL`.
const UNREAD_SAFEGUARDS: [&str; 6] = [
    "PGCHANNELBINDING",
    "PGGSSENCMODE",
    "PGREQUIREAUTH",
    "PGREQUIREPEER",
    "PGREQUIRESSL",
    "PGSERVICE",
];

/// Has no `Debug`, and its `Display` leaves out the password.
#[derive(Clone, PartialEq)]
pub struct ConnectionUrl {
    /// One for each host. Never empty.
    pub(super) hosts: Vec<(Config, Checking)>,
    pub(super) files: Files,
}

impl ConnectionUrl {
    pub fn parse(url: &str) -> Result<Self, String> {
        let (_, url) = url.split_once("://").ok_or(MALFORMED)?;
        let (login, rest) = url.split_at(url.find('@').map_or(0, |at| at + 1));
        // A stray delimiter would push part of a password into a place where it shows.
        if login.contains(['/', '?']) || rest.contains('@') || url.contains('#') {
            return Err(MALFORMED.into());
        }
        let (address, query) = rest.split_once('?').unwrap_or((rest, ""));
        let (authority, database) = address.split_once('/').unwrap_or((address, ""));

        let (mut mode, mut files, mut places, mut others) =
            (None, Files::default(), vec![], vec![]);
        for option in query.split('&').filter(|option| !option.is_empty()) {
            let (name, value) = option.split_once('=').unwrap_or((option, ""));
            let value = Some(percent_decode_str(value).decode_utf8_lossy().into_owned());
            match name {
                "sslmode" => mode = value,
                "sslrootcert" => files.authority = value,
                "sslcert" => files.certificate = value,
                "sslkey" => files.key = value,
                "host" | "hostaddr" | "port" => places.push(option),
                _ if option.contains('=') => others.push(option),
                _ => return Err(format!("its option {name} has no value. Remove it")),
            }
        }
        let shared = config(&format!("{login}/{database}"), &others)?;
        let hosts = each_host(&config(authority, &places)?, shared)?.into_iter();
        let hosts = hosts.map(|host| secure(host, mode.as_deref(), files.authority.as_deref()));
        Ok(Self { hosts: hosts.collect::<Result<_, _>>()?, files })
    }

    /// The name under which a bot's connections show at the server.
    pub fn application_name(&self) -> String {
        self.hosts[0].0.get_application_name().unwrap_or_default().into()
    }

    /// For a connection that is not to be taken for a running bot's.
    pub fn for_a_task(&self) -> Self {
        let (name, mut url) = (format!("{} task", self.application_name()), self.clone());
        for (host, _) in &mut url.hosts {
            host.application_name(&name);
        }
        url
    }

    /// Refuses whatever libpq would heed beside this URL, if passing it over could do harm unseen.
    pub fn refuse_unread(&self, mut variables: impl Iterator<Item = String>) -> Result<(), String> {
        let first = &self.hosts[0].0;
        let matters = |name: &String| match name.as_str() {
            "PGDATABASE" => first.get_dbname().is_none(),
            "PGOPTIONS" => first.get_options().is_none(),
            name => name.starts_with("PGSSL") || UNREAD_SAFEGUARDS.contains(&name),
        };
        if let Some(name) = variables.find(matters) {
            return Err(format!(
                "{name} is set, but pigdice reads only the URL. Unset it, and say the same there, as in ?sslmode=verify-full"
            ));
        }
        let is_unchecked = |(host, checking): &(Config, Checking)| {
            (host.get_ssl_mode(), *checking) == (SslMode::Require, Checking::Nothing)
        };
        let authority = std::env::home_dir().map(|home| home.join(".postgresql/root.crt"));
        match authority.filter(|file| self.hosts.iter().any(is_unchecked) && file.exists()) {
            Some(file) => Err(format!(
                "pigdice would not check the server against {}. Name that file in the URL, as sslrootcert, or move it away",
                file.display()
            )),
            None => Ok(()),
        }
    }
}

fn config(address: &str, options: &[&str]) -> Result<Config, String> {
    let parsed = format!("postgres://{address}?{}", options.join("&")).parse();
    parsed.map_err(|error: tokio_postgres::Error| {
        let why = error.source().map_or(error.to_string(), ToString::to_string);
        format!("it has an {why}. Remove that. TLS is set with sslmode, sslrootcert, sslcert, sslkey and channel_binding")
    })
}

fn each_host(places: &Config, mut shared: Config) -> Result<Vec<Config>, String> {
    let (names, addresses, ports) =
        (places.get_hosts(), places.get_hostaddrs(), places.get_ports());
    let count = names.len().max(addresses.len());
    let fits = |length| length == 0 || length == count;
    if count == 0 {
        return Err("it names no host. For a socket, add ?host=/var/run/postgresql".into());
    }
    if !fits(names.len()) || !fits(addresses.len()) || !(fits(ports.len()) || ports.len() == 1) {
        return Err("it must give each server's host, hostaddr and port once".into());
    }
    // Of several hosts, only the one that takes writes can serve a game.
    if count > 1 {
        shared.target_session_attrs(TargetSessionAttrs::ReadWrite);
    }
    if shared.get_application_name().is_none() {
        shared.application_name("pigdice");
    }
    let one = |index: usize| {
        let mut config = shared.clone();
        config.host(names.get(index).map_or_else(|| addresses[index].to_string(), name_of));
        config.port(ports.get(index).or(ports.first()).copied().unwrap_or(USUAL_PORT));
        addresses.get(index).map(|&address| config.hostaddr(address));
        config
    };
    Ok((0..count).map(one).collect())
}

fn name_of(host: &Host) -> String {
    match host {
        Host::Tcp(name) => name.clone(),
        #[cfg(unix)]
        Host::Unix(folder) => folder.display().to_string(),
    }
}

fn secure(
    mut host: Config,
    mode: Option<&str>,
    authority: Option<&str>,
) -> Result<(Config, Checking), String> {
    let is_socket = !matches!(host.get_hosts(), [Host::Tcp(_)]) && host.get_hostaddrs().is_empty();
    let addresses = host.get_hostaddrs().iter().map(IpAddr::to_string);
    let is_near = host.get_hosts().iter().map(name_of).chain(addresses).all(|it| is_private(&it));
    let usual = match authority {
        None if is_near => "prefer",
        Some(_) if is_near => "verify-ca",
        _ => "verify-full",
    };
    // A public authority vouches for anyone's own name, so without the name it proves nothing.
    let is_public = authority.is_none_or(|file| file == "system");
    let (mode, checking) = match mode.unwrap_or(usual) {
        "disable" | "prefer" if authority == Some("system") => {
            return Err("its sslmode is too weak for sslrootcert=system. Use verify-full".into());
        }
        "disable" => (SslMode::Disable, Checking::Nothing),
        "prefer" => (SslMode::Prefer, Checking::Nothing),
        "require" if authority.is_none() => (SslMode::Require, Checking::Nothing),
        "require" | "verify-ca" if !is_public => (SslMode::Require, Checking::Authority),
        "require" | "verify-ca" | "verify-full" => (SslMode::Require, Checking::AuthorityAndName),
        _ => {
            return Err(
                "its sslmode must be one of disable, prefer, require, verify-ca and verify-full"
                    .into(),
            );
        }
    };
    // A socket never leaves the machine, and the server offers no TLS on it.
    host.ssl_mode(if is_socket { SslMode::Disable } else { mode });
    Ok((host, checking))
}

impl fmt::Display for ConnectionUrl {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let hosts = self.hosts.iter().map(|(host, _)| {
            match (name_of(&host.get_hosts()[0]), host.get_ports()[0]) {
                (name, port) if name.contains(':') && !name.contains('/') => {
                    format!("[{name}]:{port}")
                }
                (name, port) => format!("{}:{port}", name.replace('/', "%2F")),
            }
        });
        let database = self.hosts[0].0.get_dbname().unwrap_or_default();
        write!(f, "postgres://{}/{database}", hosts.collect::<Vec<_>>().join(","))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn checks(hosts_and_options: &str) -> Vec<Checking> {
        let url = ConnectionUrl::parse(&format!("postgres://u:p@{hosts_and_options}")).unwrap();
        url.hosts.into_iter().map(|(_, checking)| checking).collect()
    }

    #[test]
    fn with_no_sslmode_only_a_host_on_the_internet_is_checked() {
        let near = "localhost,127.0.0.1,[::1],db,10.0.0.5,172.16.0.1,192.168.1.2,100.64.0.1,[fd00::1],\
                    nas.local,postgres.railway.internal,Host.Docker.Internal.";
        assert_eq!(checks(near), [Checking::Nothing; 12]);
        let far = "db.example.com,8.8.8.8,134744072,172.32.0.1,[2001:db8::1],[::ffff:8.8.8.8],local.net,dblocal.io";
        assert_eq!(checks(far), [Checking::AuthorityAndName; 8]);
        for hidden in ["db?hostaddr=8.8.8.8", "?hostaddr=8.8.8.8", "?host=db.example.com"] {
            assert_eq!(checks(hidden), [Checking::AuthorityAndName], "{hidden}");
        }
        assert_eq!(checks("db.example.com?sslmode=require"), [Checking::Nothing]);
        assert_eq!(checks("db?sslrootcert=ca.pem"), [Checking::Authority]);
    }

    #[test]
    fn an_option_that_is_not_followed_is_refused_by_name() {
        for name in
            ["sslmod", "ssl", "sslcrl", "require_auth", "gssencmode", "passfile", "pgbouncer"]
        {
            for option in [format!("{name}=1"), name.into()] {
                let refused =
                    ConnectionUrl::parse(&format!("postgres://u:s3cret@db/games?{option}"));
                let why = refused.err().unwrap();
                assert!(why.contains(name) && !why.contains("s3cret"), "{why}");
            }
        }
    }

    #[test]
    fn the_urls_of_hosted_databases_are_read() {
        for url in [
            "postgresql://u:p@ep-a-1-pooler.eu.aws.neon.tech/neondb?sslmode=require&channel_binding=require",
            "postgresql://postgres.abc:p@aws-0-eu.pooler.supabase.com:5432/postgres",
            "postgres://u:p@c1.cluster-a.us-east-1.rds.amazonaws.com:5432/d1",
            "postgresql://postgres:p@postgres.railway.internal:5432/railway",
            "postgresql://u:p@/games?host=/cloudsql/project:region:instance",
        ] {
            let railways = ["PGHOST", "PGPORT", "PGUSER", "PGPASSWORD", "PGDATABASE", "PGDATA"];
            let url = ConnectionUrl::parse(url).unwrap();
            assert_eq!(url.refuse_unread(railways.map(String::from).into_iter()), Ok(()));
        }
    }
}
