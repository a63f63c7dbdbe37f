//! What a URL's options do, with psql as the measure.

use std::process::{Command, Output};

use tempfile::TempDir;

use super::pgbouncer::{PgBouncer, shared_folder};
use crate::database::Database;
use crate::discord::Discord;
use crate::process::{isolated, pigdice};

/// Without extensions, as in PostgreSQL's manual, OpenSSL before 3.2 signs as X.509 version 1.
const MAKE_CERTIFICATES: &str = r#"set -e
    key="-newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes"
    own() { openssl req -x509 $key -subj /CN=$2 -keyout $1.key -out $1.crt; }
    signed() {
        openssl req $key -subj /CN=$2 -keyout $1.key |
            openssl x509 -req -CA $3.crt -CAkey $3.key -out $1.crt $4
    }
    echo subjectAltName=DNS:localhost > names
    own ca Authority
    own impostor Authority
    signed modern elsewhere ca "-extfile names"
    own alone localhost
    signed old localhost ca
    signed expired localhost ca "-days -1"
    signed forged localhost modern
    key="-newkey rsa:2048 -nodes"
    signed old_rsa localhost ca
    chmod a+r *"#;

/// A folder of certificates, which is also the working folder and the home of both programs.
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

    async fn server_with(&self, certificate: &str, protocols: &str) -> PgBouncer {
        let path = self.folder.path().join(certificate).display().to_string();
        let settings = format!(
            "client_tls_sslmode = allow\nclient_tls_protocols = {protocols}\n\
             client_tls_cert_file = {path}.crt\nclient_tls_key_file = {path}.key"
        );
        PgBouncer::before(&self.database, &settings).await
    }

    /// pigdice's attempt, once psql has shown that `connects` is right. Words of `case` in capitals
    /// are variables, and the others are added to the URL.
    #[track_caller]
    fn attempt(&self, url: &str, case: &str, connects: bool) -> Output {
        let (variables, options): (Vec<_>, Vec<_>) =
            case.split_whitespace().partition(|word| word.starts_with("PG"));
        let url = format!("{url}?{}", options.join("&"));
        let run = |command: &mut Command| {
            command.envs(variables.iter().filter_map(|variable| variable.split_once('=')));
            command.env("HOME", self.folder.path()).output().unwrap()
        };
        let mut psql = isolated(Command::new("psql"), self.folder.path(), &self.discord);
        let psql = run(psql.args(["-w", "-c", "SELECT 1", &url]));
        assert_eq!(psql.status.success(), connects, "psql, {case}: {psql:?}");
        let mut export = pigdice(self.folder.path(), &self.discord);
        run(export.args(["export", "--user", "1"]).env("DATABASE_URL", &url))
    }

    #[track_caller]
    fn connects(&self, url: &str, case: &str) {
        let output = self.attempt(url, case, true);
        assert!(output.status.success(), "{case}: {output:?}");
    }

    #[track_caller]
    fn is_refused(&self, url: &str, case: &str, cure: &str) {
        let output = self.attempt(url, case, false);
        let said = String::from_utf8_lossy(&output.stderr);
        assert!(said.contains(cure) && !said.contains("disk has room"), "{case}: {output:?}");
    }
}

const BY_NAME: &str = "host=localhost hostaddr=127.0.0.1";

#[tokio::test(flavor = "multi_thread")]
#[ignore = "needs openssl, psql, pgbouncer, and a PostgreSQL server at PIGDICE_TEST_POSTGRES"]
async fn a_named_authority_is_the_only_one_and_is_always_checked() {
    let client = Client::new().await;
    let server = client.server_with("modern", "tlsv1.2").await;
    let url = server.url.as_str();
    client.connects(url, "sslmode=require");
    client.connects(url, "sslmode=require sslrootcert=ca.crt");
    client.connects(url, &format!("sslmode=verify-full sslrootcert=ca.crt {BY_NAME}"));
    for (case, cure) in [
        ("sslmode=require sslrootcert=impostor.crt", "sslrootcert"),
        ("PGSSLMODE=require PGSSLROOTCERT=impostor.crt", "sslrootcert"),
        ("sslmode=verify-full sslrootcert=ca.crt", "for the host in the URL"),
        ("sslmode=require ssl_min_protocol_version=TLSv1.3", "version of TLS"),
        ("sslmode=", "must be one of"),
    ] {
        client.is_refused(url, case, cure);
    }

    // Here the system trusts the authority, and so anyone whom it has given a certificate.
    for query in
        ["sslmode=verify-ca&sslrootcert=impostor.crt", "sslmode=verify-ca", "sslrootcert=system"]
    {
        let mut export = pigdice(client.folder.path(), &client.discord);
        export.args(["export", "--user", "1"]).env("SSL_CERT_FILE", "ca.crt");
        let said = export.env("DATABASE_URL", format!("{url}?{query}")).output().unwrap().stderr;
        assert!(String::from_utf8_lossy(&said).contains("invalid peer certificate"), "{query}");
    }

    let home = client.folder.path();
    std::fs::create_dir(home.join(".postgresql")).unwrap();
    std::fs::copy(home.join("impostor.crt"), home.join(".postgresql/root.crt")).unwrap();
    client.is_refused(url, "sslmode=require", "sslrootcert");
    client.is_refused(url, "sslmode=verify-ca sslrootcert=ca.crt sslcrldir=.", "remove sslcrl");
}

#[tokio::test(flavor = "multi_thread")]
#[ignore = "needs openssl, psql, pgbouncer, and a PostgreSQL server with TLS at PIGDICE_TEST_POSTGRES"]
async fn every_way_to_insist_on_encryption_insists() {
    let client = Client::new().await;
    client.connects(&client.database.url, "sslmode=require channel_binding=require");
    client.is_refused(&client.database.url, "sslmode=disable channel_binding=require", "binding");
    let plain = PgBouncer::before(&client.database, "").await;
    client.connects(plain.url.as_str(), "");
    for case in [
        "channel_binding=require",
        "PGCHANNELBINDING=require",
        "sslmode=require",
        "ssl=true",
        "requiressl=1",
        "PGREQUIRESSL=1",
    ] {
        client.is_refused(plain.url.as_str(), case, "must offer what sslmode and channel_binding");
    }
}

#[tokio::test(flavor = "multi_thread")]
#[ignore = "needs openssl, psql, pgbouncer, and a PostgreSQL server at PIGDICE_TEST_POSTGRES"]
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

#[tokio::test(flavor = "multi_thread")]
#[ignore = "needs openssl, psql, pgbouncer, and a PostgreSQL server at PIGDICE_TEST_POSTGRES"]
async fn the_certificates_of_postgresqls_manual_work_and_are_checked() {
    let client = Client::new().await;
    let full = |authority| format!("sslmode=verify-full sslrootcert={authority}.crt {BY_NAME}");
    for (certificate, authority) in [("old", "ca"), ("old_rsa", "ca"), ("alone", "alone")] {
        for protocol in ["tlsv1.2", "tlsv1.3"] {
            let server = client.server_with(certificate, protocol).await;
            let url = server.url.as_str();
            client.connects(url, "");
            client.connects(url, &full(authority));
            client.is_refused(url, &full("impostor"), "invalid peer certificate");
            let other_name = format!("sslmode=verify-full sslrootcert={authority}.crt");
            client.is_refused(url, &other_name, "invalid peer certificate");
        }
    }
    // `modern` is no authority, and its common name is outranked by its alternative one.
    for (certificate, case) in [
        ("expired", full("ca")),
        ("forged", "sslmode=verify-ca sslrootcert=modern.crt".into()),
        ("modern", full("ca").replace("localhost", "elsewhere")),
    ] {
        let server = client.server_with(certificate, "tlsv1.3").await;
        client.is_refused(server.url.as_str(), &case, "invalid peer certificate");
    }
}
