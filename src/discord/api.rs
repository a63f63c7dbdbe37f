//! Every HTTP call to Discord, with time-outs and retries.
//!
//! serenity's client is not used for these: it has no time-outs, makes all follow-ups wait in one
//! queue, keeps a bucket for every interaction, and logs their tokens.

use std::sync::Arc;
use std::time::Duration;

use backon::{ExponentialBuilder, Retryable};
use reqwest::header::{AUTHORIZATION, DATE, RETRY_AFTER};
use reqwest::multipart::{Form, Part};
use reqwest::{Client, Method, RequestBuilder, Response, StatusCode};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json::Value;
use serenity::constants::USER_AGENT;
use tokio::time::Instant;
use url::Url;

use super::Token;
use super::block::{self, Block};
use super::clock::Clock;
use super::monitor::Metrics;
use crate::view::File;

const DISCORD: &str = "https://discord.com";

/// Discord's error codes.
pub mod code {
    pub const UNKNOWN_CHANNEL: u32 = 10003;
    pub const UNKNOWN_MESSAGE: u32 = 10008;
    pub const UNKNOWN_WEBHOOK: u32 = 10015;
    pub const UNKNOWN_INTERACTION: u32 = 10062;
    pub const TOO_MANY_OLD_EDITS: u32 = 30046;
    pub const ALREADY_ACKNOWLEDGED: u32 = 40060;
    pub const INVALID_WEBHOOK_TOKEN: u32 = 50027;
    pub const LOCKED_THREAD: u32 = 160005;
}

/// Holds no URL, since an interaction's token is part of one.
#[derive(Clone, Debug, thiserror::Error)]
pub enum ApiError {
    /// The request was never sent.
    #[error("no connection ({0})")]
    Unreachable(String),
    /// It may or may not have taken effect.
    #[error("no answer ({0})")]
    Lost(String),
    #[error("rate limited for {0:.1?}")]
    RateLimited(Duration),
    #[error(
        "Cloudflare has blocked this machine's address for too many requests to Discord, which on a shared host may be a neighbour's. Wait {} s, since trying sooner prolongs it. If it keeps happening, host the bot at another address",
        .0.as_secs()
    )]
    Blocked(Duration),
    #[error("HTTP {status}, code {code}: {message}")]
    Refused { status: u16, code: u32, message: String },
}

impl ApiError {
    pub fn has_status(&self, wanted: u16) -> bool {
        matches!(self, Self::Refused { status, .. } if *status == wanted)
    }

    pub fn has_code(&self, wanted: u32) -> bool {
        matches!(self, Self::Refused { code, .. } if *code == wanted)
    }

    /// Whether the same call might succeed later.
    pub fn is_transient(&self) -> bool {
        !matches!(self, Self::Refused { .. })
    }

    /// For a host who is waiting at the console: what happened, and what to do.
    pub fn with_advice(&self) -> String {
        match self {
            Self::Blocked(_) => self.to_string(),
            _ => format!(
                "Discord is unreachable: {self}. Check the network, and DISCORD_API_URL if it is set"
            ),
        }
    }

    fn label(&self) -> &'static str {
        match self {
            Self::Unreachable(_) => "unreachable",
            Self::Lost(_) => "lost",
            Self::RateLimited(_) | Self::Blocked(_) => "rate_limited",
            Self::Refused { .. } => "refused",
        }
    }
}

impl From<reqwest::Error> for ApiError {
    fn from(error: reqwest::Error) -> Self {
        let error = error.without_url();
        let causes =
            std::iter::successors(Some(&error as &dyn std::error::Error), |error| error.source());
        let cause = causes.last().map(ToString::to_string).unwrap_or_default();
        if error.is_connect() { Self::Unreachable(cause) } else { Self::Lost(cause) }
    }
}

/// How hard to try.
#[derive(Clone, Copy)]
pub struct Effort {
    pub each_try: Duration,
    /// No retry starts after this.
    pub until: Instant,
    pub second_try: SecondTry,
}

/// What a second try does if the first one did arrive.
#[derive(Clone, Copy, PartialEq)]
pub enum SecondTry {
    Harmless,
    /// It is refused as already acknowledged, which then counts as success.
    Refused,
    /// It posts again, so there is a second try only when the first surely had no effect.
    Duplicates,
}

impl Effort {
    pub fn within(limit: Duration, second_try: SecondTry) -> Self {
        Self { each_try: limit / 3, until: Instant::now() + limit, second_try }
    }
}

pub struct Api {
    client: Client,
    base: String,
    token: Token,
    block: Block,
    pub(super) clock: Arc<Clock>,
    metrics: Option<Arc<Metrics>>,
}

impl Api {
    pub fn new(url: Option<&Url>, token: Token) -> Self {
        let build = |system_roots| {
            let builder = Client::builder()
                .user_agent(USER_AGENT)
                .redirect(reqwest::redirect::Policy::none())
                .tls_built_in_native_certs(system_roots)
                .pool_max_idle_per_host(128);
            // A host who names the API's address means that address, not a system proxy's.
            if url.is_some() { builder.no_proxy() } else { builder }.build()
        };
        let client = build(true).or_else(|_| build(false));
        let client = client.expect("rustls and its built-in roots need nothing from the system");
        let origin = url.map_or(DISCORD, |url| url.as_str().trim_end_matches('/'));
        Self {
            client,
            base: format!("{origin}/api/v10"),
            token,
            block: Block::default(),
            clock: Arc::default(),
            metrics: None,
        }
    }

    pub(super) fn counted_in(self, metrics: Arc<Metrics>) -> Self {
        Self { metrics: Some(metrics), ..self }
    }

    pub(super) fn client(&self) -> Client {
        self.client.clone()
    }

    pub(super) fn token(&self) -> &Token {
        &self.token
    }

    pub(super) fn is_discords_own(&self) -> bool {
        self.base.strip_prefix(DISCORD).is_some_and(|rest| rest.starts_with('/'))
    }

    pub(super) fn is_blocked(&self) -> bool {
        self.block.time_left().is_some()
    }

    pub(super) async fn get<T: DeserializeOwned>(&self, path: &str) -> Result<T, ApiError> {
        let body = self.as_bot(Method::GET, path, |request| request).await?;
        serde_json::from_slice(&body)
            .map_err(|_| ApiError::Lost("the reply was not Discord's".into()))
    }

    pub(super) async fn put(&self, path: &str, body: &impl Serialize) -> Result<Value, ApiError> {
        let stored = self.as_bot(Method::PUT, path, |request| request.json(body)).await?;
        Ok(serde_json::from_slice(&stored).unwrap_or_default())
    }

    /// Only for what Discord will not make twice, since it is tried again.
    pub(super) async fn post(&self, path: &str, body: &impl Serialize) -> Result<Value, ApiError> {
        let made = self.as_bot(Method::POST, path, |request| request.json(body)).await?;
        Ok(serde_json::from_slice(&made).unwrap_or_default())
    }

    /// Edits a message in a channel, or with no body deletes it.
    pub(super) async fn change_message(
        &self,
        channel: u64,
        message: u64,
        body: Option<impl Serialize>,
    ) -> Result<(), ApiError> {
        let path = format!("/channels/{channel}/messages/{message}");
        let changed = match body {
            Some(body) => self.as_bot(Method::PATCH, &path, |request| request.json(&body)).await,
            None => self.as_bot(Method::DELETE, &path, |request| request).await,
        };
        changed.map(drop)
    }

    /// One try, for a caller that keeps its own count.
    pub(super) async fn once(
        &self,
        (method, path): (Method, &str),
        body: &impl Serialize,
        within: Duration,
    ) -> Result<Vec<u8>, ApiError> {
        let effort =
            Effort { until: Instant::now(), ..Effort::within(within, SecondTry::Harmless) };
        self.call(method, path, effort, |request| self.authorised(request.json(body))).await
    }

    /// A call on a route that an interaction's own token authorises.
    pub(super) async fn answer(
        &self,
        (method, path): (Method, &str),
        body: Option<&impl Serialize>,
        files: &[File],
        effort: Effort,
    ) -> Result<Vec<u8>, ApiError> {
        let fill = |request: RequestBuilder| match (body, files) {
            (None, _) => request,
            (Some(body), []) => request.json(body),
            (Some(body), _) => request.multipart(form(body, files)),
        };
        self.call(method, path, effort, fill).await
    }

    async fn as_bot(
        &self,
        method: Method,
        path: &str,
        fill: impl Fn(RequestBuilder) -> RequestBuilder,
    ) -> Result<Vec<u8>, ApiError> {
        let effort = Effort::within(Duration::from_secs(15), SecondTry::Harmless);
        self.call(method, path, effort, |request| self.authorised(fill(request))).await
    }

    fn authorised(&self, request: RequestBuilder) -> RequestBuilder {
        request.header(AUTHORIZATION, format!("Bot {}", self.token.expose()))
    }

    async fn call(
        &self,
        method: Method,
        path: &str,
        effort: Effort,
        fill: impl Fn(RequestBuilder) -> RequestBuilder,
    ) -> Result<Vec<u8>, ApiError> {
        let mut may_have_arrived = false;
        let try_once = || async {
            if let Some(left) = self.block.time_left() {
                return Err(ApiError::Blocked(left));
            }
            let request = self.client.request(method.clone(), format!("{}{path}", self.base));
            // Giving up early is only for the sake of another try.
            let is_last = Instant::now() + effort.each_try >= effort.until;
            let patience = if is_last { effort.each_try * 3 } else { effort.each_try };
            let result = match fill(request).timeout(patience).send().await {
                Ok(response) => {
                    self.clock.guess(response.headers().get(DATE).and_then(|it| it.to_str().ok()));
                    read(response).await
                }
                Err(error) => Err(error.into()),
            };
            if let Err(ApiError::Blocked(pause)) = result {
                self.block.begin(pause);
            }
            if let (Err(error), Some(metrics)) = (&result, &self.metrics) {
                metrics.count_rest_error(error.label());
            }
            result
        };
        let backoff =
            ExponentialBuilder::new().with_min_delay(Duration::from_millis(80)).with_max_times(3);
        let result = try_once
            .retry(backoff)
            .when(|error| match error {
                ApiError::Lost(_) => effort.second_try != SecondTry::Duplicates,
                _ => error.is_transient(),
            })
            .adjust(|error, backoff| {
                let wait = backoff.map(|backoff| match error {
                    ApiError::RateLimited(wait) | ApiError::Blocked(wait) => *wait,
                    _ => backoff,
                });
                wait.filter(|&wait| Instant::now() + wait < effort.until)
            })
            .notify(|error, _| may_have_arrived |= matches!(error, ApiError::Lost(_)))
            .await;
        match result {
            Err(error)
                if may_have_arrived
                    && effort.second_try == SecondTry::Refused
                    && error.has_code(code::ALREADY_ACKNOWLEDGED) =>
            {
                Ok(Vec::new())
            }
            // The last try says nothing of an earlier one.
            Err(
                error
                @ (ApiError::Unreachable(_) | ApiError::RateLimited(_) | ApiError::Blocked(_)),
            ) if may_have_arrived => Err(ApiError::Lost(format!("and then {error}"))),
            result => result,
        }
    }
}

fn form(body: &impl Serialize, files: &[File]) -> Form {
    let form = Form::new().text("payload_json", serde_json::to_string(body).unwrap_or_default());
    files.iter().enumerate().fold(form, |form, (index, file)| {
        form.part(
            format!("files[{index}]"),
            Part::bytes(file.bytes.clone()).file_name(file.name.clone()),
        )
    })
}

async fn read(response: Response) -> Result<Vec<u8>, ApiError> {
    #[derive(Default, Deserialize)]
    #[serde(default)]
    struct ErrorBody {
        code: u32,
        message: String,
        retry_after: Option<f64>,
        errors: Value,
    }

    let status = response.status();
    let header =
        response.headers().get(RETRY_AFTER).and_then(|value| value.to_str().ok()?.parse().ok());
    let body = response.bytes().await?;
    if status.is_success() {
        return Ok(body.into());
    }
    if let Some(pause) = block::pause_after(status, header, &body) {
        return Err(ApiError::Blocked(pause));
    }
    let ErrorBody { code, message, retry_after, errors } =
        serde_json::from_slice(&body).unwrap_or_default();
    Err(match status {
        StatusCode::TOO_MANY_REQUESTS => {
            let seconds = retry_after.or(header).unwrap_or(1.0).clamp(0.0, 86_400.0);
            ApiError::RateLimited(
                Duration::try_from_secs_f64(seconds).unwrap_or(Duration::from_secs(1)),
            )
        }
        _ if status.is_server_error() => ApiError::Lost(format!("HTTP {}", status.as_u16())),
        _ => {
            let mut parts = vec![message];
            list_fields(&errors, "", &mut parts);
            // A proxy's message could echo the URL, and so a token.
            parts.retain(|part| part.len() < 300 && !part.contains(['/', '\n']));
            parts.truncate(6);
            ApiError::Refused { status: status.as_u16(), code, message: parts.join("; ") }
        }
    })
}

/// Discord says what is wrong with a body in a tree of the same shape, under `_errors`.
fn list_fields(errors: &Value, path: &str, found: &mut Vec<String>) {
    for (key, inner) in errors.as_object().into_iter().flatten() {
        let messages =
            inner.as_array().into_iter().flatten().filter_map(|it| it["message"].as_str());
        found.extend(messages.map(|message| format!("at body{path}: {message}")));
        list_fields(inner, &format!("{path}.{key}"), found);
    }
}

/// The waits between tries at something that the bot cannot do without.
pub fn patient_backoff() -> ExponentialBuilder {
    ExponentialBuilder::new().with_max_delay(Duration::from_secs(60)).without_max_times()
}

/// Lengthens a wait to what a rate limit asks for.
pub fn respect_rate_limit(error: &ApiError, backoff: Option<Duration>) -> Option<Duration> {
    match error {
        ApiError::RateLimited(wait) | ApiError::Blocked(wait) => {
            backoff.map(|backoff| backoff.max(*wait))
        }
        _ => backoff,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[tokio::test]
    async fn a_follow_up_that_never_connected_is_tried_again() {
        // Bound but not yet listening, so the first try is refused.
        let socket = tokio::net::TcpSocket::new_v4().unwrap();
        socket.bind(([127, 0, 0, 1], 0).into()).unwrap();
        let url = format!("http://{}", socket.local_addr().unwrap()).parse().unwrap();
        let api = Api::new(Some(&url), "a.b.c".parse().unwrap());

        let (tries, socket) = (std::cell::Cell::new(0), std::cell::Cell::new(Some(socket)));
        let listen_for_the_second = |request| {
            if tries.replace(tries.get() + 1) == 1 {
                let listener = socket.take().unwrap().listen(1).unwrap();
                let accept_all = axum::Router::new().fallback(async || ());
                tokio::spawn(async { axum::serve(listener, accept_all).await });
            }
            request
        };
        let effort = Effort::within(Duration::from_secs(60), SecondTry::Duplicates);
        api.call(Method::POST, "/webhooks/1/token", effort, listen_for_the_second).await.unwrap();
        assert_eq!(tries.get(), 2);
    }
}
