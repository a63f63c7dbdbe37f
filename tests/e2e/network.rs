//! What stands between a host and Discord: TLS, firewalls, and a limit on open sockets.

use std::sync::Arc;

use rcgen::{BasicConstraints, CertificateParams, CertifiedIssuer, DnType, IsCa, KeyPair};
use tokio::net::{TcpListener, TcpStream};
use tokio_rustls::TlsAcceptor;
use tokio_rustls::rustls::ServerConfig;
use tokio_rustls::rustls::crypto::ring;
use tokio_rustls::rustls::pki_types::PrivatePkcs8KeyDer;

use crate::chat::{ANN, Chat};
use crate::database::Database;
use crate::discord::{Discord, Fault, Frame, Route};
use crate::process::configured;

/// Puts TLS in front of Discord. Gives the API's address, and the certificate of the authority.
async fn behind_tls(discord: &Discord) -> (String, String) {
    let mut authority = CertificateParams::default();
    authority.is_ca = IsCa::Ca(BasicConstraints::Unconstrained);
    authority.distinguished_name.push(DnType::CommonName, "Test authority");
    let authority = CertifiedIssuer::self_signed(authority, KeyPair::generate().unwrap()).unwrap();
    let (server, key) =
        (CertificateParams::new(["127.0.0.1".into()]), KeyPair::generate().unwrap());
    let chain = vec![server.unwrap().signed_by(&key, &authority).unwrap().into()];
    let key = PrivatePkcs8KeyDer::from(key.serialize_der()).into();
    #[allow(deprecated, reason = "ring lacks post-quantum keys, but is what the bot uses")]
    let config = ServerConfig::builder_with_provider(ring::default_provider().into());
    let config = config
        .with_safe_default_protocol_versions()
        .unwrap()
        .with_no_client_auth()
        .with_single_cert(chain, key);
    let acceptor = TlsAcceptor::from(Arc::new(config.unwrap()));

    let listener = TcpListener::bind("127.0.0.1:0").await.unwrap();
    let (address, port) = (listener.local_addr().unwrap(), discord.port);
    tokio::spawn(async move {
        while let Ok((client, _)) = listener.accept().await {
            let handshake = acceptor.accept(client);
            tokio::spawn(async move {
                let mut plain = TcpStream::connect(("127.0.0.1", port)).await?;
                tokio::io::copy_bidirectional(&mut handshake.await?, &mut plain).await
            });
        }
    });
    discord.world().gateway.url = Some(format!("wss://{address}/gateway"));
    (format!("https://{address}"), authority.pem())
}

fn doctor(program: &mut std::process::Command) -> (Option<i32>, String) {
    let output = program.arg("doctor").output().unwrap();
    (output.status.code(), String::from_utf8(output.stdout).unwrap())
}

#[tokio::test(flavor = "multi_thread")]
async fn the_systems_authorities_count_for_the_gateway_only_in_a_build_that_asks() {
    let (discord, database) = (Discord::start().await, Database::sqlite());
    let (url, authority) = behind_tls(&discord).await;
    std::fs::write(database.file("authority.pem"), authority).unwrap();
    let settings = [("DISCORD_API_URL", url.as_str()), ("SSL_CERT_FILE", "authority.pem")];
    let chat = Chat::launch(discord, database, &settings);
    if !cfg!(feature = "system-roots") {
        chat.bot.logs("UnknownIssuer").await;
        let (_, said) = doctor(&mut chat.program());
        assert!(said.contains("ok    token") && said.contains("--features system-roots"), "{said}");
        assert!(chat.discord.world().gateway.identifies.is_empty());
        chat.discord.world().gateway.url = None;
    }
    chat.bot.logs("ready as").await;

    let board = chat.start_known_game(ANN).await.last();
    chat.discord.world().gateway.interrupt(&Frame::Drop);
    chat.discord.until("a resume", |world| world.gateway.resumes == 1).await;
    chat.play_out(ANN, board, true).await;
    assert_eq!(chat.press(ANN, "Review").await.last().files.len(), 1);
    assert_eq!(doctor(&mut chat.program()).0, Some(0));
}

#[tokio::test(flavor = "multi_thread")]
async fn an_unknown_authority_is_refused_on_both_connections() {
    let (discord, database) = (Discord::start().await, Database::sqlite());
    let (url, _) = behind_tls(&discord).await;
    for (api, check) in [(url, "token"), (discord.url(), "gateway")] {
        let (code, said) = doctor(configured(&database, &discord).env("DISCORD_API_URL", api));
        let line = said.lines().find(|line| line.starts_with(&format!("FAIL  {check}:")));
        assert!(code == Some(1) && line.is_some_and(|it| it.contains("UnknownIssuer")), "{said}");
    }
}

#[tokio::test(flavor = "multi_thread")]
async fn a_damaged_store_of_roots_is_passed_over() {
    let database = Database::sqlite();
    let damaged = "-----BEGIN CERTIFICATE-----\nAAAA\n-----END CERTIFICATE-----\n";
    std::fs::write(database.file("roots.pem"), damaged).unwrap();
    Chat::open_with(database, &[("SSL_CERT_FILE", "roots.pem")]).await;
}

#[tokio::test(flavor = "multi_thread")]
async fn doctor_names_a_network_that_passes_only_rest() {
    let (discord, database) = (Discord::start().await, Database::sqlite());
    let (code, said) = doctor(&mut configured(&database, &discord));
    assert!(code == Some(0) && said.contains("ok    gateway"), "{said}");
    assert!(discord.world().gateway.identifies.is_empty());

    // Bound but not listening, so a connection is refused.
    let closed = tokio::net::TcpSocket::new_v4().unwrap();
    closed.bind(([127, 0, 0, 1], 0).into()).unwrap();
    let refusing = format!("ws://{}", closed.local_addr().unwrap());
    for url in [Some(refusing), None] {
        discord.world().gateway.url = url;
        discord.world().gateway.slow_hellos = vec![std::time::Duration::from_hours(1)];
        let (code, said) = doctor(&mut configured(&database, &discord));
        let named = said.contains("ok    token") && said.contains("proxy or firewall");
        assert!(code == Some(1) && named, "{said}");
    }
}

#[tokio::test(flavor = "multi_thread")]
async fn a_block_by_cloudflare_is_named_and_asked_about_only_once() {
    use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

    use axum::http::StatusCode;

    static CALLS: AtomicUsize = AtomicUsize::new(0);
    let listener = TcpListener::bind("127.0.0.1:0").await.unwrap();
    let url = format!("http://{}", listener.local_addr().unwrap());
    let blocks_all = axum::Router::new().fallback(async || {
        CALLS.fetch_add(1, Relaxed);
        (StatusCode::TOO_MANY_REQUESTS, "error code: 1015")
    });
    tokio::spawn(async { axum::serve(listener, blocks_all).await });

    let chat =
        Chat::launch(Discord::start().await, Database::sqlite(), &[("DISCORD_API_URL", &url)]);
    chat.bot.logs("Trying again in").await;
    assert_eq!((chat.bot.count("Cloudflare has blocked"), CALLS.load(Relaxed)), (1, 1));
    let (code, said) = doctor(&mut chat.program());
    assert!(
        said.contains("Cloudflare has blocked") && !said.contains("Check the network"),
        "{said}"
    );
    assert_eq!((code, CALLS.load(Relaxed)), (Some(1), 2));
}

#[tokio::test(flavor = "multi_thread")]
async fn any_page_of_cloudflares_is_named_as_a_block() {
    let (discord, database) = (Discord::start().await, Database::sqlite());
    for (status, page) in [
        (200, "<title>Just a moment...</title><script src='/cdn-cgi/challenge-platform/x'>"),
        (401, "<title>Error | Cloudflare Access</title>"),
        (404, "<hr><center>cloudflare</center>"),
        (503, "<title>Attention Required! | Cloudflare</title>"),
        (520, "error code: 520"),
    ] {
        let listener = TcpListener::bind("127.0.0.1:0").await.unwrap();
        let address = listener.local_addr().unwrap();
        let answer = (axum::http::StatusCode::from_u16(status).unwrap(), page);
        let routes = axum::Router::new().fallback(async move || answer);
        tokio::spawn(async { axum::serve(listener, routes).await });
        discord.world().gateway.url = Some(format!("ws://{address}/"));
        for api in [format!("http://{address}"), discord.url()] {
            let (code, said) = doctor(configured(&database, &discord).env("DISCORD_API_URL", api));
            assert!(code == Some(1) && said.contains("Cloudflare has blocked"), "{status}: {said}");
        }
    }
}

#[tokio::test(flavor = "multi_thread")]
async fn during_a_block_no_call_and_no_move_is_made() {
    let chat = Chat::open(Database::sqlite()).await;
    chat.fail(Route::Callback, Fault::Refuse(429, 0), 1);
    assert_eq!(chat.say(ANN, "/dice round").await.routes(), [Route::Callback]);
    assert_eq!(chat.bot.count("Cloudflare has blocked"), 1);

    let (before, round) = (chat.fingerprint().await, chat.command(ANN, "/dice round"));
    chat.discord.send(&round);
    // Events are heard in order, so by the time that the bot would log in again,
    // the round has been dealt with.
    chat.discord.world().gateway.interrupt(&Frame::Close(Some(4009)));
    chat.bot.logs("Discord is unreachable: Cloudflare").await;
    assert!(chat.seen(&round).calls.is_empty());
    assert_eq!(chat.fingerprint().await, before);
}

/// The bot, started by a shell that has first run `ulimit` with these arguments.
#[cfg(unix)]
async fn open_limited(ulimit: &str) -> Chat {
    use crate::process::Process;

    let mut chat = Chat::open_with(Database::sqlite(), &[("METRICS_ADDR", "127.0.0.1:0")]).await;
    chat.bot.kill();
    let mut shell =
        chat.program_under("/bin/sh", &["-c", &format!("ulimit {ulimit} && exec \"$0\"")]);
    chat.bot = Process::ready(&mut shell).await;
    chat
}

#[cfg(unix)]
#[tokio::test(flavor = "multi_thread")]
async fn idle_metrics_clients_cannot_use_up_the_sockets() {
    use tokio::io::AsyncReadExt;

    let chat = open_limited("-n 128").await;
    assert_eq!(chat.bot.count("may open only 128 files"), 1);
    let log = chat.bot.log();
    let address = log.split("/healthz on ").nth(1).and_then(|rest| rest.lines().next()).unwrap();
    let mut idle = Vec::new();
    for _ in 0..150 {
        idle.push(TcpStream::connect(address).await.unwrap());
    }

    let client = reqwest::Client::builder().no_proxy().build().unwrap();
    let probe = client.get(format!("http://{address}/healthz")).send();
    let limit = std::time::Duration::from_secs(60);
    assert_eq!(tokio::time::timeout(limit, probe).await.unwrap().unwrap().status(), 200);
    let rounds = [0, 1, 2, 3].map(|n| chat.command(crate::chat::stranger(n), "/dice round"));
    for seen in chat.at_once(rounds).await {
        seen.shows("Round 1:");
    }
    // Nobody came after this one to push it out.
    let mut last = TcpStream::connect(address).await.unwrap();
    assert_eq!(tokio::time::timeout(limit, last.read(&mut [0])).await.unwrap().unwrap(), 0);
}

#[cfg(target_os = "linux")]
#[tokio::test(flavor = "multi_thread")]
async fn a_low_limit_on_open_files_is_raised() {
    let chat = open_limited("-S -n 128").await;
    let limits = std::fs::read_to_string(format!("/proc/{}/limits", chat.bot.id())).unwrap();
    let line = limits.lines().find_map(|line| line.strip_prefix("Max open files")).unwrap();
    let limits: Vec<u64> = line.split_whitespace().map_while(|word| word.parse().ok()).collect();
    assert_eq!(limits[0], limits[1].min(8192));
}
