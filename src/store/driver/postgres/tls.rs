//! Encryption, with as much checking of the server as `sslmode` asks for.

use std::sync::Arc;

use rustls::pki_types::pem::PemObject;
use rustls::pki_types::{CertificateDer, PrivateKeyDer};
use rustls::{ClientConfig, SupportedProtocolVersion, crypto, version};
use tokio_postgres::config::SslMode;
use tokio_postgres_rustls::MakeRustlsConnect;

use super::options::{Options, warn_unless_private};
use super::verifier::{Checking, Verifier};

pub(super) fn read(options: &Options) -> Result<(SslMode, MakeRustlsConnect), String> {
    let authority = options.file("sslrootcert", "root.crt");
    let (mode, checking) = mode(options, authority.as_deref())?;
    let mut named = None;
    if checking != Checking::Nothing {
        if options.file("sslcrl", "root.crl").is_some() || options.get("sslcrldir").is_some() {
            return Err("pigdice cannot check revoked certificates: remove sslcrl, sslcrldir and ~/.postgresql/root.crl, and name the server's own certificate in sslrootcert".into());
        }
        let file = authority.filter(|file| file != "system");
        named = file.map(|file| read_pem("sslrootcert", &file)).transpose()?;
    }
    #[allow(deprecated, reason = "the other provider is a second large C library to build")]
    let provider = crypto::ring::default_provider();
    let algorithms = provider.signature_verification_algorithms;
    let builder = ClientConfig::builder_with_provider(provider.into())
        .with_protocol_versions(&versions(options)?)
        .map_err(|_| "allow TLSv1.2 or TLSv1.3 in ssl_max_protocol_version")?
        .dangerous()
        .with_custom_certificate_verifier(Arc::new(Verifier::new(checking, named, algorithms)));
    let mut config = match identity(options)? {
        Some((chain, key)) => builder
            .with_client_auth_cert(chain, key)
            .map_err(|error| format!("sslcert and sslkey cannot be used: {error}"))?,
        None => builder.with_no_client_auth(),
    };
    config.enable_sni = options.choice("sslsni", &[("1", true), ("0", false)])?.unwrap_or(true);
    Ok((mode, MakeRustlsConnect::new(config)))
}

fn mode(options: &Options, authority: Option<&str>) -> Result<(SslMode, Checking), String> {
    let is_system = authority == Some("system");
    // A public authority vouches for anyone's own name, so without the name it proves nothing.
    let is_public = is_system || authority.is_none();
    let verify_ca = if is_public { Checking::AuthorityAndName } else { Checking::Authority };
    let require = if authority.is_some() { verify_ca } else { Checking::Nothing };
    let modes = [
        ("disable", (SslMode::Disable, Checking::Nothing)),
        ("allow", (SslMode::Disable, Checking::Nothing)),
        ("prefer", (SslMode::Prefer, Checking::Nothing)),
        ("require", (SslMode::Require, require)),
        ("verify-ca", (SslMode::Require, verify_ca)),
        ("verify-full", (SslMode::Require, Checking::AuthorityAndName)),
    ];
    let usual = if is_system || options.get("requiressl").is_some_and(|on| on.starts_with('1')) {
        (SslMode::Require, require)
    } else {
        (SslMode::Prefer, Checking::Nothing)
    };
    let (mode, checking) = options.choice("sslmode", &modes)?.unwrap_or(usual);
    if mode != SslMode::Require && (is_system || options.get("sslnegotiation") == Some("direct")) {
        return Err("sslmode is too weak for sslrootcert=system or sslnegotiation=direct: use sslmode=verify-full".into());
    }
    Ok((mode, checking))
}

fn versions(options: &Options) -> Result<Vec<&'static SupportedProtocolVersion>, String> {
    let minors = [("TLSv1", 0), ("TLSv1.1", 1), ("TLSv1.2", 2), ("TLSv1.3", 3)];
    let allowed = options.choice("ssl_min_protocol_version", &minors)?.unwrap_or(2)
        ..=options.choice("ssl_max_protocol_version", &minors)?.unwrap_or(3);
    let known = [(3, &version::TLS13), (2, &version::TLS12)].into_iter();
    Ok(known.filter_map(|(minor, version)| allowed.contains(&minor).then_some(version)).collect())
}

type Identity = (Vec<CertificateDer<'static>>, PrivateKeyDer<'static>);

/// The certificate and key with which the bot proves who it is.
fn identity(options: &Options) -> Result<Option<Identity>, String> {
    let is_wanted = options.get("sslcertmode") != Some("disable");
    let Some(chain) = options.file("sslcert", "postgresql.crt").filter(|_| is_wanted) else {
        return Ok(None);
    };
    let key = options.file("sslkey", "postgresql.key");
    let key = key.ok_or("sslcert has no key: add sslkey, or sslcertmode=disable")?;
    warn_unless_private("sslkey", key.as_ref());
    let key = read_pem("sslkey", &key)?.pop();
    let key =
        key.ok_or("sslkey holds no key, or one with a password: decrypt it with `openssl pkey`")?;
    Ok(Some((read_pem("sslcert", &chain)?, key)))
}

/// `source` is a file's name, or the text itself.
fn read_pem<T: PemObject>(option: &str, source: &str) -> Result<Vec<T>, String> {
    let text = match source.trim_start().starts_with("-----BEGIN") {
        true => source.into(),
        false => {
            std::fs::read(source).map_err(|error| format!("{option} cannot be read: {error}"))?
        }
    };
    T::pem_slice_iter(&text).collect::<Result<_, _>>().map_err(|_| format!("{option} is not PEM"))
}
