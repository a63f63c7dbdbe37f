//! `/metrics` and `/healthz`.

use std::collections::VecDeque;
use std::sync::Arc;
use std::time::{Duration, SystemTime};

use hyper::header::CONTENT_TYPE;
use hyper::server::conn::http1;
use hyper::service::service_fn;
use hyper::{Method, Response, StatusCode};
use hyper_util::rt::TokioIo;
use prometheus_client::metrics::counter::Counter;
use prometheus_client::metrics::family::Family;
use prometheus_client::metrics::gauge::Gauge;
use prometheus_client::metrics::histogram::{Histogram, exponential_buckets};
use prometheus_client::registry::Registry;
use tokio::net::TcpListener;
use tokio::task::JoinHandle;
use tokio::time::{sleep, timeout};

use crate::host::Host;

const OPEN_METRICS: &str = "application/openmetrics-text; version=1.0.0; charset=utf-8";
const PLAIN_TEXT: &str = "text/plain; charset=utf-8";
/// Clients share the process's sockets with the players' replies, so they are few and brief.
const MOST_CLIENTS: usize = 32;
const CLIENT_LEAVES_WITHIN: Duration = Duration::from_secs(10);

type Counters = Family<[(&'static str, &'static str); 1], Counter>;

/// Its clones share their counts.
#[derive(Clone)]
pub struct Metrics {
    interactions: Counters,
    answer_time: Histogram,
    rest_errors: Counters,
    pub shards: Gauge,
    pub shards_connected: Gauge,
    live_games: Gauge,
}

impl Default for Metrics {
    fn default() -> Self {
        let (interactions, rest_errors, shards, shards_connected, live_games) = Default::default();
        let answer_time = Histogram::new(exponential_buckets(0.003, 2.0, 11));
        Self { interactions, answer_time, rest_errors, shards, shards_connected, live_games }
    }
}

impl Metrics {
    fn registry(self) -> Registry {
        let mut all = Registry::with_prefix("pigdice");
        all.register("interactions", "Interactions, by outcome", self.interactions);
        all.register("answer_seconds", "Time until Discord took a first answer", self.answer_time);
        all.register("rest_errors", "Failed calls to Discord, retries included", self.rest_errors);
        all.register("live_games", "Games and invitations that have not ended", self.live_games);
        all.register("shards", "Shards that this process serves", self.shards);
        all.register("shards_connected", "Those of them that are connected", self.shards_connected);
        all
    }

    pub fn count_interaction(&self, outcome: &'static str) {
        self.interactions.get_or_create(&[("outcome", outcome)]).inc();
    }

    pub fn count_rest_error(&self, kind: &'static str) {
        self.rest_errors.get_or_create(&[("kind", kind)]).inc();
    }

    pub fn time_answer(&self, took: Duration) {
        self.answer_time.observe(took.as_secs_f64());
    }
}

pub async fn serve(listener: TcpListener, metrics: Metrics, host: Arc<Host>) {
    if let Ok(address) = listener.local_addr() {
        tracing::info!("serving /metrics and /healthz on {address}");
    }
    let mut clients = VecDeque::<JoinHandle<()>>::new();
    loop {
        let Ok((socket, _)) = listener.accept().await else {
            sleep(Duration::from_millis(100)).await;
            continue;
        };
        // The oldest makes way, so that idle clients cannot keep a health check waiting.
        clients.retain(|client| !client.is_finished());
        if clients.len() == MOST_CLIENTS
            && let Some(oldest) = clients.pop_front()
        {
            oldest.abort();
            let _ = oldest.await;
        }
        let (metrics, host) = (metrics.clone(), host.clone());
        clients.push_back(tokio::spawn(async move {
            let routes = service_fn(|request| respond(request, &metrics, &host));
            let mut server = http1::Builder::new();
            let serving = server.keep_alive(false).serve_connection(TokioIo::new(socket), routes);
            let _ = timeout(CLIENT_LEAVES_WITHIN, serving).await;
        }));
    }
}

async fn respond(
    request: hyper::Request<hyper::body::Incoming>,
    metrics: &Metrics,
    host: &Host,
) -> hyper::http::Result<Response<String>> {
    let reads = matches!(*request.method(), Method::GET | Method::HEAD);
    let (status, kind, body) = match request.uri().path() {
        "/metrics" if reads => (StatusCode::OK, OPEN_METRICS, report(metrics, host).await),
        "/healthz" if reads => {
            let (status, text) = health(metrics, host).await;
            (status, PLAIN_TEXT, text.into())
        }
        "/metrics" | "/healthz" => (StatusCode::METHOD_NOT_ALLOWED, PLAIN_TEXT, String::new()),
        _ => (StatusCode::NOT_FOUND, PLAIN_TEXT, String::new()),
    };
    Response::builder().status(status).header(CONTENT_TYPE, kind).body(body)
}

async fn report(metrics: &Metrics, host: &Host) -> String {
    let upkeep = host.upkeep();
    let counting = timeout(Duration::from_secs(2), upkeep.count_live_games());
    if let Ok(Ok(live)) = counting.await {
        metrics.live_games.set(live.cast_signed());
    }
    let mut text = String::new();
    // Writing to a string cannot fail.
    let _ = prometheus_client::encoding::text::encode(&mut text, &metrics.clone().registry());
    text
}

async fn health(metrics: &Metrics, host: &Host) -> (StatusCode, &'static str) {
    if metrics.shards_connected.get() < metrics.shards.get().max(1) {
        return (StatusCode::SERVICE_UNAVAILABLE, "the gateway is not connected\n");
    }
    // Only a write finds a database that is locked, full or read-only.
    match host.upkeep().set_note("health", &format!("{:?}", SystemTime::now())).await {
        Ok(()) => (StatusCode::OK, "ok\n"),
        Err(_) => (StatusCode::SERVICE_UNAVAILABLE, "the database is not taking writes\n"),
    }
}
