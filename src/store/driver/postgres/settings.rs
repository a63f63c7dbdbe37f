//! How to connect: from the URL, else from PostgreSQL's usual variables and password file.

use std::collections::HashMap;
use std::path::PathBuf;

use percent_encoding::percent_decode_str;
use tokio_postgres::Config;
use tokio_postgres::config::SslMode;
use tokio_postgres_rustls::MakeRustlsConnect;
use url::Url;

use super::tls::{self, Checking};

/// An option of the URL, its other spellings, and the variable that stands in for it.
const OPTIONS: [(&str, &[&str], &str); 12] = [
    ("host", &[], "PGHOST"),
    ("hostaddr", &[], "PGHOSTADDR"),
    ("port", &[], "PGPORT"),
    ("dbname", &[], "PGDATABASE"),
    ("user", &[], "PGUSER"),
    ("password", &[], "PGPASSWORD"),
    ("application_name", &[], "PGAPPNAME"),
    ("options", &[], "PGOPTIONS"),
    ("sslmode", &["ssl-mode"], "PGSSLMODE"),
    ("sslrootcert", &["ssl-root-cert", "ssl-ca"], "PGSSLROOTCERT"),
    ("sslcert", &["ssl-cert"], "PGSSLCERT"),
    ("sslkey", &["ssl-key"], "PGSSLKEY"),
];

/// Where a server on this machine may have its socket, if no host is named.
const SOCKET_FOLDERS: [&str; 3] = ["/var/run/postgresql", "/private/tmp", "/tmp"];

pub(super) fn read(url: &Url) -> Result<(Config, MakeRustlsConnect), String> {
    let given = gather(url, |variable| std::env::var(variable).ok());
    let get = |name: &str| given.get(name).map(String::as_str);
    let wrong = |name: &str| format!("the URL's {name} is not valid");

    let port = get("port").map_or(Ok(5432), str::parse).map_err(|_| wrong("port"))?;
    let has_socket = |folder: &&str| PathBuf::from(format!("{folder}/.s.PGSQL.{port}")).exists();
    let host = get("host").or_else(|| SOCKET_FOLDERS.into_iter().find(has_socket));
    let host = host.unwrap_or("localhost");
    let (mode, checking) = match get("sslmode").unwrap_or("prefer").to_lowercase().as_str() {
        "disable" | "allow" => (SslMode::Disable, Checking::Nothing),
        "prefer" => (SslMode::Prefer, Checking::Nothing),
        "require" => (SslMode::Require, Checking::Nothing),
        "verify-ca" => (SslMode::Require, Checking::Authority),
        "verify-full" => (SslMode::Require, Checking::AuthorityAndName),
        _ => return Err(wrong("sslmode")),
    };

    let mut config = Config::new();
    config.host(host).port(port).ssl_mode(mode);
    if let Some(address) = get("hostaddr") {
        config.hostaddr(address.parse().map_err(|_| wrong("hostaddr"))?);
    }
    get("dbname").map(|name| config.dbname(name));
    get("user").map(|user| config.user(user));
    get("application_name").map(|name| config.application_name(name));
    get("options").map(|options| config.options(options));
    let login = [host, &port.to_string(), get("dbname").unwrap_or(""), get("user").unwrap_or("")];
    let password = get("password").map(str::to_owned).or_else(|| saved_password(login));
    password.map(|password| config.password(password));

    let identity = get("sslcert").zip(get("sslkey"));
    Ok((config, tls::connector(checking, get("sslrootcert"), identity)?))
}

/// An option that is not known is left out: hosted databases add some of their own.
fn gather(url: &Url, variable: impl Fn(&str) -> Option<String>) -> HashMap<&'static str, String> {
    let mut given: HashMap<_, _> = OPTIONS
        .iter()
        .filter_map(|(name, _, standing_in)| Some((*name, variable(standing_in)?)))
        .collect();
    let port = url.port().map(|port| port.to_string()).unwrap_or_default();
    for (name, part) in [
        ("host", url.host_str().unwrap_or_default().trim_matches(['[', ']'])),
        ("port", &port),
        ("dbname", url.path().trim_start_matches('/')),
        ("user", url.username()),
        ("password", url.password().unwrap_or_default()),
    ] {
        if !part.is_empty() {
            given.insert(name, percent_decode_str(part).decode_utf8_lossy().into());
        }
    }
    for (key, value) in url.query_pairs() {
        let setting = key.strip_prefix("options[").and_then(|rest| rest.strip_suffix(']'));
        let known =
            OPTIONS.iter().find(|(name, others, _)| *name == key || others.contains(&&*key));
        match (setting, known) {
            (Some(setting), _) => {
                *given.entry("options").or_default() += &format!(" -c {setting}={value}")
            }
            (_, Some(("options", ..))) => {
                *given.entry("options").or_default() += &format!(" {value}")
            }
            (_, Some((name, ..))) => drop(given.insert(name, value.into())),
            (None, None) => {}
        }
    }
    given
}

fn saved_password(login: [&str; 4]) -> Option<String> {
    let in_home = || Some(std::env::home_dir()?.join(".pgpass"));
    let path = std::env::var_os("PGPASSFILE").map(PathBuf::from).or_else(in_home)?;
    password_in(&std::fs::read_to_string(path).ok()?, login)
}

/// A line is `host:port:database:user:password`, where `*` stands for anything.
fn password_in(file: &str, login: [&str; 4]) -> Option<String> {
    file.lines().find_map(|line| {
        let (mut fields, mut characters) = (vec![String::new()], line.chars());
        while let Some(character) = characters.next() {
            match character {
                ':' if fields.len() <= login.len() => fields.push(String::new()),
                '\\' => fields.last_mut()?.extend(characters.next()),
                _ => fields.last_mut()?.push(character),
            }
        }
        let fits = fields.iter().zip(login).all(|(field, part)| field == "*" || field == part);
        fields.into_iter().nth(login.len()).filter(|_| fits)
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_url_wins_over_the_variables_and_unknown_options_are_left_out() {
        let url =
            "postgres://pig:a%40b@[::1]/games?ssl-mode=require&options[search_path]=pig&pool=1";
        let variable = |name: &str| ["PGUSER", "PGPORT"].contains(&name).then(|| "6432".to_owned());
        let mut given: Vec<_> = gather(&url.parse().unwrap(), variable).into_iter().collect();
        given.sort();
        let expected = [
            ("dbname", "games"),
            ("host", "::1"),
            ("options", " -c search_path=pig"),
            ("password", "a@b"),
            ("port", "6432"),
            ("sslmode", "require"),
            ("user", "pig"),
        ];
        assert_eq!(given, expected.map(|(name, value)| (name, value.to_owned())));
    }

    #[test]
    fn the_first_fitting_line_of_a_password_file_counts() {
        let file = "db:5432:other:pig:no\ndb:*\ndb:*:*:pig:a\\:b:c\n*:*:*:*:late";
        assert_eq!(password_in(file, ["db", "5432", "games", "pig"]).as_deref(), Some("a:b:c"));
    }
}
