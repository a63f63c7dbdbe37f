//! Where the database is.

use std::path::PathBuf;
use std::{fmt, str::FromStr};

use percent_encoding::percent_decode_str;

use super::driver::ConnectionUrl;
use crate::fair::Entropy;
use crate::kit::GameId;

/// Has no `Debug`, and its `Display` leaves out the password.
#[derive(Clone, PartialEq)]
pub enum Location {
    File(PathBuf),
    /// Shared, under this name, by the connections of one process.
    Memory(GameId),
    Postgres(ConnectionUrl),
}

#[derive(Debug, PartialEq, thiserror::Error)]
pub enum BadLocation {
    #[error("it must start with sqlite:// or postgres://, as in sqlite://pigdice.db")]
    Scheme,
    #[error("it must name a file, as in sqlite://pigdice.db, or every game would be lost on exit")]
    NoFile,
    #[error("pigdice sets SQLite's options itself, so remove the ? and what follows it")]
    SqliteOptions,
    #[error("{0}")]
    Postgres(String),
}

impl FromStr for Location {
    type Err = BadLocation;

    fn from_str(text: &str) -> Result<Self, BadLocation> {
        match text.split_once(':') {
            Some(("sqlite", rest)) => match rest.strip_prefix("//").unwrap_or(rest) {
                "" | ":memory:" => Err(BadLocation::NoFile),
                path if path.contains('?') => Err(BadLocation::SqliteOptions),
                path => {
                    Ok(Self::File(percent_decode_str(path).decode_utf8_lossy().as_ref().into()))
                }
            },
            Some(("postgres" | "postgresql", _)) => {
                ConnectionUrl::parse(text).map(Self::Postgres).map_err(BadLocation::Postgres)
            }
            _ => Err(BadLocation::Scheme),
        }
    }
}

impl fmt::Display for Location {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::File(path) => {
                std::path::absolute(path).as_deref().unwrap_or(path).display().fmt(f)
            }
            Self::Memory(_) => f.write_str("memory"),
            Self::Postgres(url) => url.fmt(f),
        }
    }
}

impl Location {
    /// A new, empty database that lasts as long as its store.
    pub fn memory() -> Self {
        Self::Memory(GameId::new(Entropy::SYSTEM))
    }

    pub fn is_postgres(&self) -> bool {
        matches!(self, Self::Postgres(_))
    }

    /// Whether this is a file that has yet to be created.
    pub fn is_missing(&self) -> bool {
        matches!(self, Self::File(path) if !path.exists())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_sqlite_url_is_a_path_on_any_system() {
        for (url, path) in [
            ("sqlite://pigdice.db", "pigdice.db"),
            ("sqlite:pigdice.db", "pigdice.db"),
            ("sqlite:///var/lib/my%20games/pig.db", "/var/lib/my games/pig.db"),
            (r"sqlite://C:\new games\pig.db", r"C:\new games\pig.db"),
        ] {
            assert!(url.parse() == Ok(Location::File(path.into())), "{url}");
        }
        assert_eq!("pigdice.db".parse::<Location>().err(), Some(BadLocation::Scheme));
        assert_eq!("sqlite::memory:".parse::<Location>().err(), Some(BadLocation::NoFile));
    }

    #[test]
    fn a_postgres_url_may_name_a_socket_or_several_hosts() {
        for (url, shown) in [
            ("postgresql://pig:pw@/games?host=/run/pg", "postgres://%2Frun%2Fpg:5432/games"),
            ("postgres://pig:p%40w@a:1,[::1],c:3/games", "postgres://a:1,[::1]:5432,c:3/games"),
            ("postgres:///games?host=a&host=b&port=7", "postgres://a:7,b:7/games"),
        ] {
            assert_eq!(url.parse::<Location>().unwrap().to_string(), shown);
        }
    }

    #[test]
    fn no_password_is_ever_shown() {
        let location: Location = "postgres://pig:s3cret@db/games?password=s3cret".parse().unwrap();
        assert_eq!(location.to_string(), "postgres://db:5432/games");
        for password in ["12/s3cret", "12#s3cret", "12?s3cret", "s3/cret", "12@s3cret"] {
            let url = format!("postgres://pig:{password}@db/games");
            let refusal = url.parse::<Location>().err().unwrap().to_string();
            assert!(refusal.contains("%23") && !refusal.contains("cret"), "{refusal}");
        }
    }
}
