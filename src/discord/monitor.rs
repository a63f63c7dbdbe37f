//! `/metrics` and `/healthz`.

use std::sync::Arc;
use std::time::{Duration, SystemTime};

use axum::Router;
use axum::extract::State;
use axum::http::StatusCode;
use axum::http::header::{CONNECTION, CONTENT_TYPE};
use axum::middleware::map_response;
use axum::response::{IntoResponse, Response};
use axum::routing::get;
use prometheus_client::metrics::counter::Counter;
use prometheus_client::metrics::family::Family;
use prometheus_client::metrics::gauge::Gauge;
use prometheus_client::metrics::histogram::{Histogram, exponential_buckets};
use prometheus_client::registry::Registry;
use tokio::net::TcpListener;
use tokio::sync::Mutex;
use tokio::time::{Instant, timeout};

use super::brief_clients::BriefClients;
use crate::bot::host::Host;

const OPEN_METRICS: &str = "application/openmetrics-text; version=1.0.0; charset=utf-8";
/// Anyone may ask for the health, and a trial is a write that is synced to disk.
const BETWEEN_TRIALS: Duration = Duration::from_secs(5);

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

struct Pages {
    metrics: Metrics,
    host: Arc<Host>,
    /// When the database was last tried, and whether it took the write.
    last_trial: Mutex<Option<(Instant, bool)>>,
}

pub async fn serve(listener: TcpListener, metrics: Metrics, host: Arc<Host>) {
    if let Ok(address) = listener.local_addr() {
        tracing::info!("serving /metrics and /healthz on {address}");
    }
    // A connection that was kept open could be cut off in the middle of a later answer.
    let close = async |response: Response| ([(CONNECTION, "close")], response);
    let routes = Router::new().route("/metrics", get(report)).route("/healthz", get(health));
    let routes = routes.layer(map_response(close));
    let pages = Arc::new(Pages { metrics, host, last_trial: Mutex::default() });
    let _ = axum::serve(BriefClients::of(listener), routes.with_state(pages)).await;
}

async fn report(State(pages): State<Arc<Pages>>) -> impl IntoResponse {
    let (metrics, upkeep) = (pages.metrics.clone(), pages.host.upkeep());
    if let Ok(Ok(live)) = timeout(Duration::from_secs(2), upkeep.count_live_games()).await {
        metrics.live_games.set(live.cast_signed());
    }
    let mut text = String::new();
    // Writing to a string cannot fail.
    let _ = prometheus_client::encoding::text::encode(&mut text, &metrics.registry());
    ([(CONTENT_TYPE, OPEN_METRICS)], text)
}

async fn health(State(pages): State<Arc<Pages>>) -> (StatusCode, &'static str) {
    if pages.metrics.shards_connected.get() < pages.metrics.shards.get().max(1) {
        return (StatusCode::SERVICE_UNAVAILABLE, "the gateway is not connected\n");
    }
    // In a task of its own, or a client that hangs up would leave its trial unnoted.
    match tokio::spawn(takes_writes(pages)).await {
        Ok(true) => (StatusCode::OK, "ok\n"),
        _ => (StatusCode::SERVICE_UNAVAILABLE, "the database is not taking writes\n"),
    }
}

/// Only a write finds a database that is locked, full or read-only.
async fn takes_writes(pages: Arc<Pages>) -> bool {
    let mut last = pages.last_trial.lock().await;
    if let Some((_, took_it)) = last.filter(|(at, _)| at.elapsed() < BETWEEN_TRIALS) {
        return took_it;
    }
    let trial = pages.host.upkeep().set_note("health", &format!("{:?}", SystemTime::now())).await;
    *last = Some((Instant::now(), trial.is_ok()));
    trial.is_ok()
}
