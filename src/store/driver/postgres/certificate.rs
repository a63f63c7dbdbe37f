//! Certificates that libpq accepts and the web has left behind: X.509 version 1, a server that is
//! its own authority, and a host named only as the common name. PostgreSQL's manual makes all three.

use rustls::pki_types::{ServerName, SignatureVerificationAlgorithm, UnixTime};
use x509_cert::Version;
use x509_cert::der::oid::AssociatedOid;
use x509_cert::der::oid::db::rfc4519::COMMON_NAME;
use x509_cert::der::{Decode, Encode, EncodeValue};
use x509_cert::ext::pkix::{BasicConstraints, NameConstraints, SubjectAltName};
use x509_cert::spki::AlgorithmIdentifierOwned;

type Algorithm = &'static dyn SignatureVerificationAlgorithm;

#[derive(Debug, PartialEq)]
pub(super) struct Certificate(x509_cert::Certificate);

impl Certificate {
    pub fn read(der: &[u8]) -> Option<Self> {
        x509_cert::Certificate::from_der(der).ok().map(Self)
    }

    pub fn is_in_date(&self, now: UnixTime) -> bool {
        let validity = self.0.tbs_certificate.validity;
        let [from, to] = [validity.not_before, validity.not_after].map(|it| it.to_unix_duration());
        (from.as_secs()..=to.as_secs()).contains(&now.as_secs())
    }

    pub fn is_version_1(&self) -> bool {
        self.0.tbs_certificate.version == Version::V1 && self.0.tbs_certificate.extensions.is_none()
    }

    pub fn public_key(&self) -> Option<Vec<u8>> {
        self.0.tbs_certificate.subject_public_key_info.to_der().ok()
    }

    pub fn has_signed(&self, message: &[u8], signature: &[u8], algorithms: &[Algorithm]) -> bool {
        let key = &self.0.tbs_certificate.subject_public_key_info;
        let bits = key.subject_public_key.raw_bytes();
        algorithms.iter().any(|algorithm| {
            is_same(&key.algorithm, &algorithm.public_key_alg_id())
                && algorithm.verify_signature(bits, message, signature).is_ok()
        })
    }

    pub fn has_issued(&self, Self(other): &Self, algorithms: &[Algorithm]) -> bool {
        let own = &self.0.tbs_certificate;
        let is_authority = match own.get::<BasicConstraints>() {
            Ok(Some((_, constraints))) => constraints.ca,
            _ => self.is_version_1() && own.issuer == own.subject,
        };
        let mut algorithms = algorithms.to_vec();
        algorithms.retain(|it| is_same(&other.signature_algorithm, &it.signature_alg_id()));
        let is_signed =
            |body: Vec<u8>| self.has_signed(&body, other.signature.raw_bytes(), &algorithms);
        is_authority
            && own.subject == other.tbs_certificate.issuer
            && other.tbs_certificate.to_der().is_ok_and(is_signed)
    }

    /// Whether it is an authority for some names only, which nothing in this file checks.
    pub fn limits_names(&self) -> bool {
        self.has::<NameConstraints>()
    }

    /// The common name counts only where there are no alternative names.
    pub fn has_common_name(&self, host: &ServerName) -> bool {
        let mut subject = self.0.tbs_certificate.subject.0.iter().flat_map(|part| part.0.iter());
        let Some(name) = subject.find(|part| part.oid == COMMON_NAME) else { return false };
        let host = host.to_str();
        let wildcard = host.split_once('.').map(|(_, domain)| format!("*.{domain}"));
        let fits = |host: &str| name.value.value().eq_ignore_ascii_case(host.as_bytes());
        !self.has::<SubjectAltName>() && (fits(&host) || wildcard.as_deref().is_some_and(fits))
    }

    fn has<Extension: AssociatedOid>(&self) -> bool {
        self.0.tbs_certificate.extensions.iter().flatten().any(|it| it.extn_id == Extension::OID)
    }
}

fn is_same(algorithm: &AlgorithmIdentifierOwned, encoded: &[u8]) -> bool {
    let mut own = Vec::new();
    algorithm.encode_value(&mut own).is_ok() && own == encoded
}
