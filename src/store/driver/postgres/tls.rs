//! Encryption, with as much checking of the server as `sslmode` asks for.

use std::sync::Arc;

use rustls::client::danger::{HandshakeSignatureValid, ServerCertVerified, ServerCertVerifier};
use rustls::client::{verify_server_cert_signed_by_trust_anchor, verify_server_name};
use rustls::crypto::{self, WebPkiSupportedAlgorithms};
use rustls::pki_types::pem::PemObject;
use rustls::pki_types::{CertificateDer, PrivateKeyDer, ServerName, UnixTime};
use rustls::server::ParsedCertificate;
use rustls::{ClientConfig, DigitallySignedStruct, Error, RootCertStore, SignatureScheme};
use tokio_postgres_rustls::MakeRustlsConnect;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Checking {
    Nothing,
    Authority,
    AuthorityAndName,
}

/// `authority` is a file of certificates to trust as well, and `identity` a certificate and a key.
pub(super) fn connector(
    checking: Checking,
    authority: Option<&str>,
    identity: Option<(&str, &str)>,
) -> Result<MakeRustlsConnect, String> {
    let mut roots = RootCertStore::empty();
    if checking != Checking::Nothing {
        roots.extend(webpki_roots::TLS_SERVER_ROOTS.iter().cloned());
        roots.add_parsable_certificates(rustls_native_certs::load_native_certs().certs);
        if let Some(file) = authority.filter(|&file| file != "system") {
            roots.add_parsable_certificates(read_pem("sslrootcert", file)?);
        }
    }
    #[allow(deprecated, reason = "the other provider is a second large C library to build")]
    let provider = crypto::ring::default_provider();
    let algorithms = provider.signature_verification_algorithms;
    let builder = ClientConfig::builder_with_provider(provider.into())
        .with_safe_default_protocol_versions()
        .map_err(|error| error.to_string())?
        .dangerous()
        .with_custom_certificate_verifier(Arc::new(Verifier { checking, roots, algorithms }));
    let Some((certificate, key)) = identity else {
        return Ok(MakeRustlsConnect::new(builder.with_no_client_auth()));
    };
    let key: PrivateKeyDer = read_pem("sslkey", key)?.pop().ok_or("sslkey holds no key")?;
    let config = builder.with_client_auth_cert(read_pem("sslcert", certificate)?, key);
    config.map(MakeRustlsConnect::new).map_err(|error| format!("sslkey cannot be used: {error}"))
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

#[derive(Debug)]
struct Verifier {
    checking: Checking,
    roots: RootCertStore,
    algorithms: WebPkiSupportedAlgorithms,
}

impl ServerCertVerifier for Verifier {
    fn verify_server_cert(
        &self,
        certificate: &CertificateDer,
        chain: &[CertificateDer],
        name: &ServerName,
        _ocsp: &[u8],
        now: UnixTime,
    ) -> Result<ServerCertVerified, Error> {
        if self.checking != Checking::Nothing {
            let (parsed, known) = (ParsedCertificate::try_from(certificate)?, self.algorithms.all);
            verify_server_cert_signed_by_trust_anchor(&parsed, &self.roots, chain, now, known)?;
            if self.checking == Checking::AuthorityAndName {
                verify_server_name(&parsed, name)?;
            }
        }
        Ok(ServerCertVerified::assertion())
    }

    fn verify_tls12_signature(
        &self,
        message: &[u8],
        certificate: &CertificateDer,
        signed: &DigitallySignedStruct,
    ) -> Result<HandshakeSignatureValid, Error> {
        crypto::verify_tls12_signature(message, certificate, signed, &self.algorithms)
    }

    fn verify_tls13_signature(
        &self,
        message: &[u8],
        certificate: &CertificateDer,
        signed: &DigitallySignedStruct,
    ) -> Result<HandshakeSignatureValid, Error> {
        crypto::verify_tls13_signature(message, certificate, signed, &self.algorithms)
    }

    fn supported_verify_schemes(&self) -> Vec<SignatureScheme> {
        self.algorithms.supported_schemes()
    }
}
