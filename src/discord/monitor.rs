//! `/metrics` and `/healthz`.

use std::sync::Arc;
use std::time::{Duration, SystemTime};

use axum::Router;
use axum::extract::State;
use axum::http::{StatusCode, header};
use axum::response::IntoResponse;
use axum::routing::get;
use prometheus_client::metrics::counter::Counter;
use prometheus_client::metrics::family::Family;
use prometheus_client::metrics::gauge::Gauge;
use prometheus_client::metrics::histogram::{Histogram, exponential_buckets};
use prometheus_client::registry::Registry;
use tokio::net::TcpListener;

use crate::host::Host;

const OPEN_METRICS: &str = "application/openmetrics-text; version=1.0.0; charset=utf-8";

type Counters = Family<[(&'static str, &'static str); 1], Counter>;

pub struct Metrics {
    registry: Registry,
    interactions: Counters,
    answer_time: Histogram,
    rest_errors: Counters,
    live_games: Gauge,
    pub shards: Gauge,
    pub shards_connected: Gauge,
}

impl Default for Metrics {
    fn default() -> Self {
        let mut registry = Registry::with_prefix("pigdice");
        let [interactions, rest_errors] = std::array::from_fn(|_| Counters::default());
        let [live_games, shards, shards_connected] = std::array::from_fn(|_| Gauge::default());
        let answer_time = Histogram::new(exponential_buckets(0.003, 2.0, 11));
        registry.register("interactions", "Interactions, by outcome", interactions.clone());
        registry.register(
            "answer_seconds",
            "Time until Discord accepted the first answer",
            answer_time.clone(),
        );
        registry.register(
            "rest_errors",
            "Failed calls to Discord, retries included",
            rest_errors.clone(),
        );
        registry.register(
            "live_games",
            "Games, sittings and invitations in the database that have not ended",
            live_games.clone(),
        );
        registry.register("shards", "Shards that this process serves", shards.clone());
        registry.register(
            "shards_connected",
            "Those of them that are connected",
            shards_connected.clone(),
        );
        Self {
            registry,
            interactions,
            answer_time,
            rest_errors,
            live_games,
            shards,
            shards_connected,
        }
    }
}

impl Metrics {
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

type Watched = State<(Arc<Metrics>, Arc<Host>)>;

pub async fn serve(listener: TcpListener, metrics: Arc<Metrics>, host: Arc<Host>) {
    if let Ok(address) = listener.local_addr() {
        tracing::info!("serving /metrics and /healthz on {address}");
    }
    let routes = Router::new().route("/metrics", get(report)).route("/healthz", get(health));
    if let Err(error) = axum::serve(listener, routes.with_state((metrics, host))).await {
        tracing::error!("metrics are no longer served: {error}");
    }
}

async fn report(State((metrics, host)): Watched) -> impl IntoResponse {
    let upkeep = host.upkeep();
    let counting = tokio::time::timeout(Duration::from_secs(2), upkeep.count_live_games());
    if let Ok(Ok(live)) = counting.await {
        metrics.live_games.set(live.cast_signed());
    }
    let mut text = String::new();
    match prometheus_client::encoding::text::encode(&mut text, &metrics.registry) {
        Ok(()) => Ok(([(header::CONTENT_TYPE, OPEN_METRICS)], text)),
        Err(_) => Err(StatusCode::INTERNAL_SERVER_ERROR),
    }
}

async fn health(State((metrics, host)): Watched) -> (StatusCode, &'static str) {
    if metrics.shards_connected.get() < metrics.shards.get().max(1) {
        return (StatusCode::SERVICE_UNAVAILABLE, "the gateway is not connected\n");
    }
    // Only a write finds a database that is locked, full or read-only.
    match host.upkeep().set_note("health", &format!("{:?}", SystemTime::now())).await {
        Ok(()) => (StatusCode::OK, "ok\n"),
        Err(_) => (StatusCode::SERVICE_UNAVAILABLE, "the database is not taking writes\n"),
    }
}
