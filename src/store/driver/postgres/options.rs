//! The options of a connection, as libpq names them: from the URL, else from its usual variables.
//!
//! One that protects the connection is followed or refused. The others may be passed over.

use std::collections::HashMap;
use std::path::Path;

use super::ConnectionUrl;

/// An option, and the variable that stands in for it.
const KNOWN: [(&str, Option<&str>); 33] = [
    ("host", Some("PGHOST")),
    ("hostaddr", Some("PGHOSTADDR")),
    ("port", Some("PGPORT")),
    ("dbname", Some("PGDATABASE")),
    ("user", Some("PGUSER")),
    ("password", Some("PGPASSWORD")),
    ("passfile", Some("PGPASSFILE")),
    ("service", Some("PGSERVICE")),
    ("application_name", Some("PGAPPNAME")),
    ("options", Some("PGOPTIONS")),
    ("connect_timeout", Some("PGCONNECT_TIMEOUT")),
    ("target_session_attrs", Some("PGTARGETSESSIONATTRS")),
    ("min_protocol_version", Some("PGMINPROTOCOLVERSION")),
    ("channel_binding", Some("PGCHANNELBINDING")),
    ("require_auth", Some("PGREQUIREAUTH")),
    ("requirepeer", Some("PGREQUIREPEER")),
    ("requiressl", Some("PGREQUIRESSL")),
    ("gssencmode", Some("PGGSSENCMODE")),
    ("sslmode", Some("PGSSLMODE")),
    ("sslnegotiation", Some("PGSSLNEGOTIATION")),
    ("sslrootcert", Some("PGSSLROOTCERT")),
    ("sslcrl", Some("PGSSLCRL")),
    ("sslcrldir", Some("PGSSLCRLDIR")),
    ("sslcert", Some("PGSSLCERT")),
    ("sslcertmode", Some("PGSSLCERTMODE")),
    ("sslkey", Some("PGSSLKEY")),
    ("sslsni", Some("PGSSLSNI")),
    ("ssl_min_protocol_version", Some("PGSSLMINPROTOCOLVERSION")),
    ("ssl_max_protocol_version", Some("PGSSLMAXPROTOCOLVERSION")),
    ("ssl", None),
    ("sslpassword", None),
    ("sslcompression", None),
    ("sslkeylogfile", None),
];

const OTHER_SPELLINGS: [(&str, &str); 5] = [
    ("ssl-mode", "sslmode"),
    ("ssl-root-cert", "sslrootcert"),
    ("ssl-ca", "sslrootcert"),
    ("ssl-cert", "sslcert"),
    ("ssl-key", "sslkey"),
];

/// What cannot be followed: an option, the values of it that ask for nothing, and the cure.
const REFUSED: [(&str, &[&str], &str); 6] = [
    ("service", &[], "write that service's settings in the URL"),
    ("require_auth", &[], "channel_binding=require insists on SCRAM, over TLS"),
    ("requirepeer", &[], "keep the socket in a folder that only the server may write to"),
    ("gssencmode", &["disable", "prefer"], "encrypt with sslmode=verify-full"),
    ("sslcertmode", &["disable", "allow"], "check the server with sslmode=verify-full"),
    ("min_protocol_version", &["3.0"], "let the server accept version 3.0"),
];

pub(super) struct Options(HashMap<&'static str, String>);

impl Options {
    pub fn gather(
        url: &ConnectionUrl,
        variable: impl Fn(&str) -> Option<String>,
    ) -> Result<Self, String> {
        let set = KNOWN.iter().filter_map(|&(name, stand_in)| Some((name, variable(stand_in?)?)));
        let mut given: HashMap<_, _> = set.collect();
        for (key, value) in &url.0 {
            if let Some(setting) = key.strip_prefix("options[").and_then(|it| it.strip_suffix(']'))
            {
                *given.entry("options").or_default() += &format!(" -c {setting}={value}");
                continue;
            }
            match (known_name(key)?, value.as_str()) {
                (None, _) | (Some("ssl"), "false" | "0") => {}
                (Some("options"), _) => {
                    *given.entry("options").or_default() += &format!(" {value}")
                }
                (Some("ssl" | "requiressl"), "true" | "1") => {
                    let mode = given.entry("sslmode").or_default();
                    if !mode.to_lowercase().starts_with("verify") {
                        *mode = "require".into();
                    }
                }
                (Some("ssl"), _) => drop(given.insert("sslmode", value.clone())),
                (Some(name), _) => drop(given.insert(name, value.clone())),
            }
        }
        let options = Self(given);
        for (name, harmless, cure) in REFUSED {
            if options.get(name).is_some_and(|value| !harmless.contains(&value)) {
                return Err(format!(
                    "pigdice cannot do what {} asks. Remove it: {cure}",
                    both(name)
                ));
            }
        }
        Ok(options)
    }

    pub fn get(&self, name: &str) -> Option<&str> {
        self.0.get(name).map(String::as_str).filter(|value| !value.is_empty())
    }

    /// What the option's value stands for. An empty one is refused, as a blank that was not filled.
    pub fn choice<T: Copy>(&self, name: &str, values: &[(&str, T)]) -> Result<Option<T>, String> {
        let Some(given) = self.0.get(name) else { return Ok(None) };
        let chosen = values.iter().find(|(value, _)| value.eq_ignore_ascii_case(given));
        chosen.map(|&(_, meaning)| Some(meaning)).ok_or_else(|| {
            let values: Vec<_> = values.iter().map(|&(value, _)| value).collect();
            format!("{} must be one of {}", both(name), values.join(", "))
        })
    }

    /// The file that an option names, or else libpq's `usual` one if that exists.
    pub fn file(&self, name: &str, usual: &str) -> Option<String> {
        self.get(name).map(str::to_owned).or_else(|| {
            let folder = match cfg!(windows) {
                true => Path::new(&std::env::var_os("APPDATA")?).join("postgresql"),
                false => std::env::home_dir()?.join(".postgresql"),
            };
            let path = folder.join(usual);
            path.exists().then(|| path.to_string_lossy().into_owned())
        })
    }
}

/// Hosted databases add options of their own, which are left out unless they look like a safeguard.
/// No message quotes one: it may be the rest of a password that holds an `&`.
fn known_name(key: &str) -> Result<Option<&'static str>, String> {
    let key = OTHER_SPELLINGS.iter().find(|(other, _)| *other == key).map_or(key, |(_, name)| name);
    let names = || KNOWN.iter().map(|&(name, _)| name);
    if let Some(name) = names().find(|&name| name == key) {
        return Ok(Some(name));
    }
    let key = key.to_lowercase();
    let is_safeguard =
        |name: &str| ["ssl", "gss", "require", "channel"].iter().any(|it| name.starts_with(it));
    let is_close = |name: &&str| is_safeguard(name) && strsim::osa_distance(name, &key) <= 1;
    match names().find(is_close) {
        Some(name) => Err(format!("the URL misspells {name}")),
        None if key.starts_with("ssl") => Err(
            "the URL has an ssl option that PostgreSQL does not know: use sslmode and sslrootcert"
                .into(),
        ),
        None => Ok(None),
    }
}

/// An option and its variable, since either may have set it.
fn both(name: &str) -> String {
    match KNOWN.iter().find(|(known, _)| *known == name) {
        Some((_, Some(variable))) => format!("{name} (or {variable})"),
        _ => name.into(),
    }
}

/// libpq will not use such a file, but a container's secrets often come like that.
pub(super) fn warn_unless_private(what: &str, path: &Path) {
    #[cfg(unix)]
    let is_shared = |file| std::os::unix::fs::MetadataExt::mode(&file) & 0o007 != 0;
    #[cfg(not(unix))]
    let is_shared = |_| false;
    if path.metadata().is_ok_and(is_shared) {
        tracing::warn!("other users may read {what}: run chmod 600 {}", path.display());
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn gather(url: &str, variables: &[(&str, &str)]) -> Result<Options, String> {
        let variable = |name: &str| variables.iter().find(|it| it.0 == name).map(|it| it.1.into());
        Options::gather(&ConnectionUrl::parse(url).unwrap(), variable)
    }

    #[test]
    fn the_url_wins_over_the_variables_and_unknown_options_are_left_out() {
        let url = "//pig:a%40b@[::1]/games?ssl-mode=require&options[search_path]=pig&pool=1";
        let options = gather(url, &[("PGUSER", "other"), ("PGPORT", "6432")]).unwrap();
        let expected = [
            ("dbname", "games"),
            ("host", "::1"),
            ("options", " -c search_path=pig"),
            ("password", "a@b"),
            ("port", "6432"),
            ("sslmode", "require"),
            ("user", "pig"),
        ];
        assert_eq!(options.0, expected.map(|(name, value)| (name, value.to_owned())).into());
    }

    #[test]
    fn a_safeguard_that_cannot_be_followed_is_refused_by_name() {
        for (option, variable, value) in [
            ("service", "PGSERVICE", "games"),
            ("require_auth", "PGREQUIREAUTH", "scram-sha-256"),
            ("requirepeer", "PGREQUIREPEER", "postgres"),
            ("gssencmode", "PGGSSENCMODE", "require"),
            ("sslcertmode", "PGSSLCERTMODE", "require"),
            ("min_protocol_version", "PGMINPROTOCOLVERSION", "3.2"),
        ] {
            let in_url = gather(&format!("//db?{option}={value}"), &[]);
            for refused in [in_url, gather("//db", &[(variable, value)])] {
                assert!(refused.err().unwrap().contains(&format!("{option} (or {variable})")));
            }
        }
        assert!(gather("//db?gssencmode=disable&sslcompression=0&gsslib=sspi", &[]).is_ok());
    }

    #[test]
    fn a_misspelt_safeguard_is_not_passed_over() {
        for key in ["sslmod", "sslMode", "slsmode", "channelBinding", "sslaccept"] {
            assert!(gather(&format!("//db?{key}=require"), &[]).is_err(), "{key}");
        }
    }
}
