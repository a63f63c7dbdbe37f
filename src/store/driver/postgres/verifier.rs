//! Whether a server is who it says. rustls decides, unless the certificate is of an older form and
//! comes from the authority that `sslrootcert` names.

use rustls::client::danger::{HandshakeSignatureValid, ServerCertVerified, ServerCertVerifier};
use rustls::client::{verify_server_cert_signed_by_trust_anchor, verify_server_name};
use rustls::crypto::{self, WebPkiSupportedAlgorithms};
use rustls::pki_types::{CertificateDer, ServerName, UnixTime};
use rustls::server::ParsedCertificate;
use rustls::{CertificateError, DigitallySignedStruct, Error, RootCertStore, SignatureScheme};

use super::certificate::Certificate;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Checking {
    Nothing,
    Authority,
    AuthorityAndName,
}

#[derive(Debug)]
pub(super) struct Verifier {
    checking: Checking,
    roots: RootCertStore,
    /// Those of `sslrootcert`. Empty if the public authorities are trusted.
    named: Vec<Certificate>,
    algorithms: WebPkiSupportedAlgorithms,
}

impl Verifier {
    /// Trusts the `named` certificates alone, or else the public authorities.
    pub fn new(
        checking: Checking,
        named: Option<Vec<CertificateDer<'static>>>,
        algorithms: WebPkiSupportedAlgorithms,
    ) -> Self {
        let mut roots = RootCertStore::empty();
        if named.is_none() && checking != Checking::Nothing {
            roots.extend(webpki_roots::TLS_SERVER_ROOTS.iter().cloned());
            roots.add_parsable_certificates(rustls_native_certs::load_native_certs().certs);
        }
        let mut in_date = named.unwrap_or_default();
        in_date
            .retain(|der| Certificate::read(der).is_none_or(|it| it.is_in_date(UnixTime::now())));
        let named = in_date.iter().filter_map(|der| Certificate::read(der)).collect();
        roots.add_parsable_certificates(in_date);
        Self { checking, roots, named, algorithms }
    }

    fn is_named_or_issued_by_one(&self, certificate: &Certificate) -> bool {
        let has_issued = |named: &Certificate| {
            !named.limits_names() && named.has_issued(certificate, self.algorithms.all)
        };
        self.named.contains(certificate)
            || (certificate.is_version_1() && self.named.iter().any(has_issued))
    }

    fn trusts_common_names(&self, chain: &[CertificateDer]) -> bool {
        let is_unlimited = |der| Certificate::read(der).is_some_and(|it| !it.limits_names());
        !self.named.is_empty()
            && !self.named.iter().any(Certificate::limits_names)
            && chain.iter().all(|der| is_unlimited(der))
    }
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
        let parsed = || ParsedCertificate::try_from(der);
        let certificate = Certificate::read(der).filter(|it| it.is_in_date(now));
        let certificate = certificate.as_ref();
        if self.checking != Checking::Nothing
            && !certificate.is_some_and(|it| self.is_named_or_issued_by_one(it))
        {
            let parsed = parsed().map_err(|_| CertificateError::UnknownIssuer)?;
            verify_server_cert_signed_by_trust_anchor(
                &parsed,
                &self.roots,
                chain,
                now,
                self.algorithms.all,
            )?;
        }
        if self.checking == Checking::AuthorityAndName
            && !(certificate.is_some_and(|it| it.has_common_name(name))
                && self.trusts_common_names(chain))
        {
            verify_server_name(&parsed().map_err(|_| CertificateError::NotValidForName)?, name)?;
        }
        Ok(ServerCertVerified::assertion())
    }

    fn verify_tls12_signature(
        &self,
        message: &[u8],
        der: &CertificateDer,
        signed: &DigitallySignedStruct,
    ) -> Result<HandshakeSignatureValid, Error> {
        let Some(certificate) = Certificate::read(der).filter(Certificate::is_version_1) else {
            return crypto::verify_tls12_signature(message, der, signed, &self.algorithms);
        };
        let is_signed = self.algorithms.mapping.iter().any(|(scheme, algorithms)| {
            *scheme == signed.scheme
                && certificate.has_signed(message, signed.signature(), algorithms)
        });
        is_signed
            .then(HandshakeSignatureValid::assertion)
            .ok_or(CertificateError::BadSignature.into())
    }

    fn verify_tls13_signature(
        &self,
        message: &[u8],
        der: &CertificateDer,
        signed: &DigitallySignedStruct,
    ) -> Result<HandshakeSignatureValid, Error> {
        match Certificate::read(der)
            .filter(Certificate::is_version_1)
            .and_then(|it| it.public_key())
        {
            Some(key) => crypto::verify_tls13_signature_with_raw_key(
                message,
                &key.into(),
                signed,
                &self.algorithms,
            ),
            None => crypto::verify_tls13_signature(message, der, signed, &self.algorithms),
        }
    }

    fn supported_verify_schemes(&self) -> Vec<SignatureScheme> {
        self.algorithms.supported_schemes()
    }
}
