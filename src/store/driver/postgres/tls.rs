//! Encryption, and how far the server is checked.

use std::net::Ipv4Addr;
use std::sync::Arc;

use rustls::client::danger::{HandshakeSignatureValid, ServerCertVerified, ServerCertVerifier};
use rustls::client::{verify_server_cert_signed_by_trust_anchor, verify_server_name};
use rustls::crypto::{self, WebPkiSupportedAlgorithms};
use rustls::pki_types::pem::PemObject;
use rustls::pki_types::{CertificateDer, PrivateKeyDer, ServerName, UnixTime};
use rustls::server::ParsedCertificate;
use rustls::{
    CertificateError, ClientConfig, DigitallySignedStruct, Error, RootCertStore, SignatureScheme,
};
use tokio_postgres_rustls::MakeRustlsConnect;
use url::Host;

/// The endings of names that the internet does not have.
const PRIVATE_DOMAINS: [&str; 9] =
    ["localhost", "local", "localdomain", "internal", "lan", "home", "home.arpa", "svc", "flycast"];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Checking {
    Nothing,
    Authority,
    AuthorityAndName,
}

/// What `sslrootcert`, `sslcert` and `sslkey` name.
#[derive(Clone, Default, PartialEq)]
pub(super) struct Files {
    pub authority: Option<String>,
    pub certificate: Option<String>,
    pub key: Option<String>,
}

/// It goes by the name as written, since whoever could pose as the server could also forge the
/// address that its name leads to.
pub(super) fn is_private(host: &str) -> bool {
    let is_near = |address: Ipv4Addr| {
        let is_carriers = matches!(address.octets(), [100, 64..128, ..] | [0, 0, 0, 0]);
        address.is_loopback() || address.is_private() || address.is_link_local() || is_carriers
    };
    match Host::parse(host).or_else(|_| Host::parse(&format!("[{host}]"))) {
        Ok(Host::Ipv4(address)) => is_near(address),
        Ok(Host::Ipv6(address)) => address.to_ipv4_mapped().map_or(
            address.is_loopback() || address.is_unique_local() || address.is_unicast_link_local(),
            is_near,
        ),
        Ok(Host::Domain(name)) => {
            let name = name.trim_end_matches('.');
            !name.contains('.')
                || PRIVATE_DOMAINS.iter().any(|it| name.ends_with(&format!(".{it}")))
        }
        Err(_) => host.starts_with('/'),
    }
}

pub(super) fn connector(files: &Files, checking: Checking) -> Result<MakeRustlsConnect, String> {
    let (mut roots, mut named) = (RootCertStore::empty(), Vec::new());
    match files.authority.as_deref() {
        _ if checking == Checking::Nothing => {}
        None | Some("system") => {
            roots.extend(webpki_roots::TLS_SERVER_ROOTS.iter().cloned());
            roots.add_parsable_certificates(rustls_native_certs::load_native_certs().certs);
        }
        Some(file) => named = read_pem("sslrootcert", file)?,
    }
    roots.add_parsable_certificates(named.clone());
    #[allow(deprecated, reason = "the other provider is a second large C library to build")]
    let provider = crypto::ring::default_provider();
    let algorithms = provider.signature_verification_algorithms;
    let builder = ClientConfig::builder_with_provider(provider.into())
        .with_safe_default_protocol_versions()
        .map_err(|error| error.to_string())?
        .dangerous()
        .with_custom_certificate_verifier(Arc::new(Verifier {
            checking,
            roots,
            named,
            algorithms,
        }));
    let mut config = match (&files.certificate, &files.key) {
        (None, None) => builder.with_no_client_auth(),
        (Some(chain), Some(key)) => {
            let key: PrivateKeyDer = read_pem("sslkey", key)?.remove(0);
            let config = builder.with_client_auth_cert(read_pem("sslcert", chain)?, key);
            config.map_err(|error| format!("sslcert and sslkey cannot be used: {error}"))?
        }
        _ => return Err("sslcert and sslkey go together".into()),
    };
    // `sslnegotiation=direct` needs it.
    config.alpn_protocols = vec![b"postgresql".into()];
    Ok(MakeRustlsConnect::new(config))
}

/// Gives at least one.
fn read_pem<T: PemObject>(option: &str, file: &str) -> Result<Vec<T>, String> {
    let all = T::pem_file_iter(file).and_then(Iterator::collect::<Result<Vec<_>, _>>);
    match all.map_err(|error| format!("{option} cannot be read: {error}"))? {
        all if all.is_empty() => Err(format!("{option} must be a PEM file, with no password")),
        all => Ok(all),
    }
}

/// rustls's own always checks both the authority and the name.
#[derive(Debug)]
struct Verifier {
    checking: Checking,
    roots: RootCertStore,
    /// Those of `sslrootcert`.
    named: Vec<CertificateDer<'static>>,
    algorithms: WebPkiSupportedAlgorithms,
}

impl ServerCertVerifier for Verifier {
    fn verify_server_cert(
        &self,
        der: &CertificateDer,
        chain: &[CertificateDer],
        name: &ServerName,
        _ocsp: &[u8],
        now: UnixTime,
    ) -> Result<ServerCertVerified, Error> {
        let (parsed, all) = (ParsedCertificate::try_from(der)?, self.algorithms.all);
        if self.checking != Checking::Nothing {
            match verify_server_cert_signed_by_trust_anchor(&parsed, &self.roots, chain, now, all) {
                // A server that is its own authority, and is in date.
                Err(Error::InvalidCertificate(CertificateError::Other(_)))
                    if self.named.contains(der) => {}
                checked => checked?,
            }
        }
        if self.checking == Checking::AuthorityAndName {
            verify_server_name(&parsed, name)?;
        }
        Ok(ServerCertVerified::assertion())
    }

    fn verify_tls12_signature(
        &self,
        message: &[u8],
        der: &CertificateDer,
        signed: &DigitallySignedStruct,
    ) -> Result<HandshakeSignatureValid, Error> {
        crypto::verify_tls12_signature(message, der, signed, &self.algorithms)
    }

    fn verify_tls13_signature(
        &self,
        message: &[u8],
        der: &CertificateDer,
        signed: &DigitallySignedStruct,
    ) -> Result<HandshakeSignatureValid, Error> {
        crypto::verify_tls13_signature(message, der, signed, &self.algorithms)
    }

    fn supported_verify_schemes(&self) -> Vec<SignatureScheme> {
        self.algorithms.supported_schemes()
    }
}
