//! A root certificate that the gateway's connection must not trust (RUSTSEC-2026-0382).
//!
//! The private keys of authorities under it are public. Our other connections refuse those keys, but
//! serenity's older TLS library does not, and cannot be given a list of roots.

const UNSAFE_ROOT: &str = "emSign ECC Root CA - G3";

/// What to tell the host, if the system trusts that root.
pub fn warning() -> Option<String> {
    let names_it = |certificate: &[u8]| {
        certificate.windows(UNSAFE_ROOT.len()).any(|part| part == UNSAFE_ROOT.as_bytes())
    };
    rustls_native_certs::load_native_certs().certs.iter().any(|root| names_it(root)).then(|| {
        format!(
            "this system trusts \"{UNSAFE_ROOT}\", under which signing keys have leaked, so someone on your network could pose as Discord and read the token. Update the system's certificates, or remove that one (on Debian or Ubuntu: sudo dpkg-reconfigure ca-certificates)"
        )
    })
}
