//! What a URL's options do.

use std::process::Command;

use tempfile::TempDir;

use super::pgbouncer::{PgBouncer, shared_folder};
use crate::database::Database;
use crate::discord::Discord;
use crate::process::pigdice;

const MAKE_CERTIFICATES: &str = r#"set -e
    key="-newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes"
    names=subjectAltName=DNS:db.example.com
    own() { openssl req -x509 $key -subj /CN=$1 -keyout $1.key -out $1.crt -addext $names; }
    signed() {
        openssl req $key -subj /CN=$1 -keyout $1.key |
            openssl x509 -req -CA ca.crt -CAkey ca.key -out $1.crt -extfile names $2
    }
    echo $names > names
    own ca
    own impostor
    signed server
    signed expired "-days -1"
    openssl x509 -in impostor.crt -signkey impostor.key -days -1 -out old_impostor.crt
    cp impostor.key old_impostor.key
    chmod a+r *"#;

/// A folder of certificates, which is also the program's working folder and its home.
struct Client {
    folder: TempDir,
    discord: Discord,
    database: Database,
}

impl Client {
    async fn new() -> Self {
        let folder = shared_folder();
        let made = Command::new("sh").args(["-c", MAKE_CERTIFICATES]).current_dir(&folder).output();
        assert!(made.as_ref().unwrap().status.success(), "{made:?}");
        Self { folder, discord: Discord::start().await, database: Database::postgres().await }
    }

    async fn server_with(&self, certificate: &str) -> PgBouncer {
        let path = self.folder.path().join(certificate).display().to_string();
        let settings = format!(
            "client_tls_sslmode = allow\nclient_tls_cert_file = {path}.crt\nclient_tls_key_file = {path}.key"
        );
        PgBouncer::before(&self.database, &settings).await
    }

    /// Words of `case` in capitals are variables, and the others are added to the URL.
    fn attempt(&self, url: &str, case: &str) -> (Option<i32>, String) {
        let (variables, options): (Vec<_>, Vec<_>) =
            case.split_whitespace().partition(|word| word.starts_with(char::is_uppercase));
        let output = pigdice(self.folder.path(), &self.discord)
            .args(["export", "--user", "1"])
            .envs(variables.iter().filter_map(|variable| variable.split_once('=')))
            .env("HOME", self.folder.path())
            .env("DATABASE_URL", format!("{url}?{}", options.join("&")))
            .output()
            .unwrap();
        (output.status.code(), String::from_utf8(output.stderr).unwrap())
    }

    #[track_caller]
    fn connects(&self, url: &str, case: &str) {
        assert_eq!(self.attempt(url, case), (Some(0), String::new()), "{case}");
    }

    #[track_caller]
    fn is_refused(&self, url: &str, case: &str, cure: &str) {
        let (code, said) = self.attempt(url, case);
        assert!(code == Some(2) && said.contains(cure), "{case}: {said}");
    }

    /// The same server under a name of the internet's, which is never looked up.
    fn by_public_name(&self, server: &PgBouncer, case: &str) -> (String, String) {
        let url = server.url.as_str().replace("127.0.0.1", "db.example.com");
        (url, format!("hostaddr=127.0.0.1 {case}"))
    }
}

#[tokio::test(flavor = "multi_thread")]
#[ignore = "needs openssl, pgbouncer, and a PostgreSQL server at PIGDICE_TEST_POSTGRES"]
async fn a_server_on_the_internet_is_checked_unless_the_url_says_otherwise() {
    let client = Client::new().await;
    let plain = PgBouncer::before(&client.database, "").await;
    let [good, impostor] =
        [client.server_with("server").await, client.server_with("impostor").await];
    let [expired, old_impostor] =
        [client.server_with("expired").await, client.server_with("old_impostor").await];
    for (server, case, cure) in [
        (&plain, "", Some("sslmode=disable")),
        (&plain, "sslmode=disable", None),
        (&good, "", Some("sslrootcert=FILE")),
        (&good, "SSL_CERT_FILE=ca.crt", None),
        (&good, "sslrootcert=ca.crt", None),
        (&good, "SSL_CERT_FILE=ca.crt sslrootcert=impostor.crt", Some("invalid peer certificate")),
        (&expired, "sslrootcert=ca.crt", Some("Expired")),
        (&impostor, "sslrootcert=ca.crt", Some("invalid peer certificate")),
        (&impostor, "sslmode=require", None),
        (&impostor, "sslrootcert=impostor.crt", None),
        (&old_impostor, "sslrootcert=old_impostor.crt", Some("Expired")),
    ] {
        let (url, case) = client.by_public_name(server, case);
        match cure {
            Some(cure) => client.is_refused(&url, &case, cure),
            None => client.connects(&url, &case),
        }
    }
    for near in [plain, impostor] {
        client.connects(near.url.as_str(), "");
    }
}

#[tokio::test(flavor = "multi_thread")]
#[ignore = "needs openssl, pgbouncer, and a PostgreSQL server at PIGDICE_TEST_POSTGRES"]
async fn each_sslmode_checks_what_it_says() {
    let client = Client::new().await;
    let server = client.server_with("server").await;
    let url = server.url.as_str();
    client.connects(url, "sslmode=require");
    client.connects(url, "sslmode=verify-ca sslrootcert=ca.crt");
    for (case, cure) in [
        ("sslmode=require sslrootcert=impostor.crt", "invalid peer certificate"),
        ("sslmode=verify-full sslrootcert=ca.crt", "for the host in the URL"),
        // The system trusts the authority, and so anyone whom it has given a certificate.
        ("SSL_CERT_FILE=ca.crt sslmode=verify-ca", "for the host in the URL"),
        ("SSL_CERT_FILE=ca.crt sslrootcert=system", "for the host in the URL"),
        ("sslrootcert=missing.crt", "sslrootcert cannot be read"),
        ("sslmode=", "must be one of"),
    ] {
        client.is_refused(url, case, cure);
    }
}

#[tokio::test(flavor = "multi_thread")]
#[ignore = "needs openssl, pgbouncer, and a PostgreSQL server at PIGDICE_TEST_POSTGRES"]
async fn a_server_that_asks_for_a_certificate_is_shown_sslcert() {
    let client = Client::new().await;
    let folder = client.folder.path().display();
    let settings = format!(
        "client_tls_sslmode = verify-full\nclient_tls_ca_file = {folder}/ca.crt\n\
         client_tls_cert_file = {folder}/server.crt\nclient_tls_key_file = {folder}/server.key"
    );
    let server = PgBouncer::before(&client.database, &settings).await;
    client.connects(server.url.as_str(), "sslcert=server.crt sslkey=server.key");
    client.is_refused(server.url.as_str(), "sslcert=server.crt", "go together");
    assert_ne!(client.attempt(server.url.as_str(), "").0, Some(0));
}

#[tokio::test(flavor = "multi_thread")]
#[ignore = "needs openssl, pgbouncer, and a PostgreSQL server with TLS at PIGDICE_TEST_POSTGRES"]
async fn no_safeguard_is_passed_over_in_silence() {
    let client = Client::new().await;
    let (url, home) = (&client.database.url, client.folder.path());
    client.connects(url, "sslmode=require channel_binding=require");
    let plain = PgBouncer::before(&client.database, "").await;
    for case in ["channel_binding=require", "sslmode=require"] {
        client.is_refused(plain.url.as_str(), case, "must offer what sslmode and channel_binding");
    }
    for name in ["PGSSLMODE", "PGSSLROOTCERT", "PGCHANNELBINDING", "PGOPTIONS"] {
        client.is_refused(url, &format!("{name}=x"), &format!("{name} is set"));
    }

    std::fs::create_dir(home.join(".postgresql")).unwrap();
    std::fs::copy(home.join("impostor.crt"), home.join(".postgresql/root.crt")).unwrap();
    client.is_refused(url, "sslmode=require", "root.crt");
    std::fs::write(home.join(".env"), "PGSSLMODE=verify-full").unwrap();
    client.is_refused(url, "", "PGSSLMODE is set");
}

#[tokio::test(flavor = "multi_thread")]
#[ignore = "needs openssl, pgbouncer, and a PostgreSQL server at PIGDICE_TEST_POSTGRES"]
async fn a_url_may_name_a_socket_or_several_hosts() {
    let client = Client::new().await;
    let server = PgBouncer::before(&client.database, "").await;
    let (port, database) = (server.url.port().unwrap(), server.url.path());
    let socket = format!("host={} port={port} sslmode=require", server.folder.path().display());
    client.connects(&format!("postgresql://user:pw@{database}"), &socket);

    // It takes the call, and never says a word.
    let frozen = std::net::TcpListener::bind("127.0.0.1:0").unwrap();
    let hosts = format!("{},127.0.0.1:{port}", frozen.local_addr().unwrap());
    client.connects(&format!("postgresql://user:pw@{hosts}{database}"), "connect_timeout=2");
}
