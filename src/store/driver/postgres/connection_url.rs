//! A `postgres://` URL. It is not a web address: it may name several hosts, or a user and no host.

use std::fmt;

use percent_encoding::percent_decode_str;

pub(super) const USUAL_PORT: u16 = 5432;

/// Every part as the option that it stands for, in the order written. Has no `Debug`, and its
/// `Display` leaves out the password.
#[derive(Clone, PartialEq)]
pub struct ConnectionUrl(pub(super) Vec<(String, String)>);

impl ConnectionUrl {
    /// Reads what follows `postgres:`.
    pub fn parse(text: &str) -> Option<Self> {
        let (address, query) = text.trim().split_once('?').unwrap_or((text.trim(), ""));
        let address = address.strip_prefix("//").or(address.starts_with('/').then_some(address))?;
        let (authority, database) = address.split_once('/').unwrap_or((address, ""));
        let (login, hosts) = authority.rsplit_once('@').unwrap_or(("", authority));
        let (user, password) = login.split_once(':').unwrap_or((login, ""));
        let hosts = hosts.split(',').map(host_and_port);
        let (hosts, ports): (Vec<_>, Vec<_>) = hosts.collect::<Option<_>>()?;
        let query: Vec<_> = url::form_urlencoded::parse(query.as_bytes()).into_owned().collect();
        // A stray delimiter pushes part of a password into a place where it would show.
        if text.contains('#') || database.contains('@') || query.iter().any(|o| o.0.contains('@')) {
            return None;
        }
        let parts = [
            ("host", &*hosts.join(",")),
            ("port", &ports.join(",")),
            ("dbname", database),
            ("user", user),
            ("password", password),
        ]
        .map(|(name, part)| (name.to_owned(), percent_decode_str(part).decode_utf8_lossy()))
        .map(|(name, part)| (name, part.into_owned()));
        Some(Self(parts.into_iter().filter(|(_, part)| !part.is_empty()).chain(query).collect()))
    }

    fn get(&self, name: &str) -> &str {
        self.0.iter().rfind(|(given, _)| given == name).map_or("", |(_, value)| value)
    }
}

fn host_and_port(text: &str) -> Option<(&str, &str)> {
    let (host, port) = match text.strip_prefix('[') {
        Some(bracketed) => {
            bracketed.split_once("]:").or(bracketed.strip_suffix(']').zip(Some("")))?
        }
        None => text.split_once(':').unwrap_or((text, "")),
    };
    (port.is_empty() || port.parse::<u16>().is_ok()).then_some((host, port))
}

impl fmt::Display for ConnectionUrl {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let hosts = self.get("host").split(',').zip(self.get("port").split(',').cycle());
        let hosts = hosts.map(|(host, port)| match port.parse().unwrap_or(USUAL_PORT) {
            port if host.contains(':') => format!("[{host}]:{port}"),
            port => format!("{}:{port}", host.replace('/', "%2F")),
        });
        write!(f, "postgres://{}/{}", hosts.collect::<Vec<_>>().join(","), self.get("dbname"))
    }
}
