//! Keeps every shard connected, without ever using up the day's identifies.
//!
//! serenity speaks the protocol. Its `Client` is not used to supervise, because it falls back to
//! Discord's own address, identifies without counting, and loops on three fatal close codes.

mod as_sent;
mod lines;
mod listener;
mod runner;

use std::sync::Arc;
use std::time::Duration;

use backon::BackoffBuilder;
use futures_util::StreamExt;
use futures_util::future::try_join_all;
pub use lines::Lines;
use lines::ShardLine;
use runner::{Runners, Session};
use serde::Deserialize;
use serde_json::Value;
use serenity::constants::GATEWAY_VERSION;
use tokio::sync::mpsc::UnboundedSender;
use tokio::sync::{Mutex, MutexGuard};
use tokio::time::{Instant, sleep, sleep_until, timeout};
use tokio_tungstenite::tungstenite;
use tokio_util::sync::CancellationToken;

use super::{Api, ApiError, Discord, Fatal, api_error, patient_backoff, until_answered};

/// Discord resets the token of a bot that uses its last identify, so this many are left alone.
const SPARE_IDENTIFIES: u32 = 20;
const BETWEEN_IDENTIFIES: Duration = Duration::from_secs(5);
const CONNECT_WITHIN: Duration = Duration::from_secs(20);
/// A runner that lasted this long was no sign of trouble.
const STEADY: Duration = Duration::from_mins(5);

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Shards {
    /// `None` is the count that Discord recommends.
    pub count: Option<u32>,
    /// `None` is all of them.
    pub ids: Option<Vec<u32>>,
}

/// All that the rest of the bot hears of the gateway.
pub enum Event {
    /// This process serves so many shards.
    Shards(usize),
    /// Who the bot is. It comes again with every new session.
    Ready(Identity),
    /// A shard has connected, or lost its connection.
    Connection { is_up: bool },
    /// `replayed` is whether it may have waited out a break in the connection.
    Interaction { payload: String, replayed: bool },
}

pub struct Identity {
    pub application: u64,
    pub name: String,
}

#[derive(Deserialize)]
struct Gateway {
    url: String,
    shards: u32,
    session_start_limit: StartLimit,
}

#[derive(Deserialize)]
struct StartLimit {
    remaining: u32,
    /// In milliseconds.
    reset_after: u64,
    max_concurrency: u32,
}

/// Runs until `stop` is cancelled, or until Discord will not have the bot.
pub async fn run(
    Discord { api, lines, .. }: &Discord,
    shards: Shards,
    events: UnboundedSender<Event>,
    stop: &CancellationToken,
) -> Result<(), Fatal> {
    let Some(gateway) = stop.run_until_cancelled(ask(api)).await.transpose()? else {
        return Ok(());
    };
    let count = shards.count.unwrap_or(gateway.shards).max(1);
    let ids = shards.ids.unwrap_or_else(|| (0..count).collect());
    let _ = events.send(Event::Shards(ids.len()));

    let lanes = gateway.session_start_limit.max_concurrency.clamp(1, count);
    let lanes: Vec<_> = (0..lanes).map(|_| Mutex::new(Instant::now())).collect();
    let runners = &Runners::new(api, events, count);
    let keep_up = |(id, line): (u32, Arc<ShardLine>)| {
        let lane = &lanes[id as usize % lanes.len()];
        async move {
            let mut waits = patient_backoff().with_max_delay(STEADY).build();
            let mut session = Session::default();
            loop {
                let mut turn = None;
                if !session.can_resume() {
                    let Some(given) = stop.run_until_cancelled(wait_for_turn(api, lane)).await
                    else {
                        break;
                    };
                    turn = Some(given?);
                }
                let began = Instant::now();
                let Some(why) = runners.run((id, &line), &mut session, turn, stop).await? else {
                    break;
                };
                if began.elapsed() >= STEADY {
                    waits = patient_backoff().with_max_delay(STEADY).build();
                }
                let wait = waits.next().unwrap_or(STEADY);
                tracing::warn!("shard {id} is disconnected: {why}. Trying again in {wait:.0?}");
                stop.run_until_cancelled(sleep(wait)).await;
            }
            Ok(())
        }
    };
    try_join_all(lines.open(count, &ids).into_iter().map(keep_up)).await.map(drop)
}

/// Connects as a shard does and waits for Hello, but spends no identify.
pub async fn probe(api: &Api) -> Result<(), String> {
    let Gateway { url, .. } = api.get("/gateway/bot").await.map_err(|error| error.with_advice())?;
    let greeting = async {
        let address = url::Url::parse(&format!("{url}?v={GATEWAY_VERSION}"))?;
        let (mut socket, _) = tokio_tungstenite::connect_async(address).await?;
        let frame = socket.next().await.ok_or("it closed the connection")??;
        let is_hello =
            serde_json::from_slice(&frame.into_data()).is_ok_and(|it: Value| it["op"] == 10);
        Ok::<_, Box<dyn std::error::Error>>(is_hello.then_some(()).ok_or("it did not say Hello")?)
    };
    let greeted = timeout(CONNECT_WITHIN / 2, greeting).await.unwrap_or(Err("no answer".into()));
    greeted.map_err(|why| {
        if let Some(blocked) = why.downcast_ref().and_then(block_behind) {
            return blocked.to_string();
        }
        format!(
            "{url} cannot be opened ({why}). A proxy or firewall may be passing only ordinary web requests. The bot needs a direct WebSocket connection, which ignores HTTPS_PROXY. If your network inspects TLS, build pigdice with --features system-roots"
        )
    })
}

/// Cloudflare stands in front of the gateway too.
fn block_behind(failure: &tungstenite::Error) -> Option<ApiError> {
    let tungstenite::Error::Http(reply) = failure else { return None };
    api_error::cloudflares(reply.status(), None, reply.body().as_deref()?)
}

async fn ask(api: &Api) -> Result<Gateway, Fatal> {
    until_answered(|| api.get("/gateway/bot")).await
}

/// A shard's turn to identify. It is kept until Discord has answered, since a slow connection could
/// otherwise deliver this identify at the same moment as the next.
struct Turn<'a> {
    url: String,
    next: MutexGuard<'a, Instant>,
}

impl Drop for Turn<'_> {
    fn drop(&mut self) {
        *self.next = Instant::now() + BETWEEN_IDENTIFIES;
    }
}

/// `lane` holds when the next identify may be sent.
async fn wait_for_turn<'a>(api: &Api, lane: &'a Mutex<Instant>) -> Result<Turn<'a>, Fatal> {
    let next = lane.lock().await;
    sleep_until(*next).await;
    loop {
        // Discord's count also covers earlier runs and other processes.
        let Gateway { url, session_start_limit: limit, .. } = ask(api).await?;
        if limit.remaining > SPARE_IDENTIFIES {
            return Ok(Turn { url, next });
        }
        let wait = Duration::from_millis(limit.reset_after)
            .clamp(Duration::from_secs(1), Duration::from_hours(1));
        tracing::warn!(
            "only {} of today's identifies remain, so the bot waits {wait:.0?} and asks again",
            limit.remaining
        );
        sleep(wait).await;
    }
}
