//! Every HTTP call to Discord, with time-outs and retries.
//!
//! serenity's client is not used for these: it has no time-outs, makes all follow-ups wait in one
//! queue, keeps a bucket for every interaction, and logs their tokens.

use std::time::Duration;

use backon::{ExponentialBuilder, Retryable};
use reqwest::header::{AUTHORIZATION, DATE};
use reqwest::multipart::{Form, Part};
use reqwest::{Client, Method, RequestBuilder};
use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::Value;
use serenity::constants::USER_AGENT;
use tokio::time::Instant;
use url::Url;

use super::api_error::read;
use super::block::Block;
use super::clock::Clock;
use super::monitor::Metrics;
use super::{ApiError, Token, code};
use crate::kit::view::File;

const DISCORD: &str = "https://discord.com";
/// Shorter than the wait for a post's answer, so that a line that is down is not taken for a call
/// that may have arrived.
const CONNECT_WITHIN: Duration = Duration::from_millis(3500);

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
    /// If it is refused as already acknowledged, that counts as success.
    Harmless,

    /// It posts again, so there is a second try only when the first surely had no effect.
    Duplicates,
}

impl Effort {
    pub fn within(limit: Duration, second_try: SecondTry) -> Self {
        Self { each_try: limit / 3, until: Instant::now() + limit, second_try }
    }

    pub fn usual() -> Self {
        Self::within(Duration::from_secs(15), SecondTry::Harmless)
    }

    /// For a caller that keeps its own count.
    pub fn once(limit: Duration) -> Self {
        Self { until: Instant::now(), ..Self::within(limit, SecondTry::Harmless) }
    }
}

type Route<'a> = (Method, &'a str);
/// With the body of Discord's reply.
pub type Called = Result<Vec<u8>, ApiError>;

pub struct Api {
    pub(super) client: Client,
    base: String,
    pub(super) token: Token,
    pub(super) block: Block,
    /// On the calls that use the bot's token.
    global_limit: Block,
    pub(super) clock: Clock,
    pub(super) metrics: Metrics,
}

impl Api {
    pub fn new(url: Option<&Url>, token: Token) -> Self {
        let build = |system_roots| {
            let builder = Client::builder()
                .user_agent(USER_AGENT)
                .connect_timeout(CONNECT_WITHIN)
                .redirect(reqwest::redirect::Policy::none())
                .tls_built_in_native_certs(system_roots)
                .pool_max_idle_per_host(128);
            // A host who names the API's address means that address, not a system proxy's.
            if url.is_some() { builder.no_proxy() } else { builder }.build()
        };
        let client = build(true).or_else(|_| build(false));
        let client = client.expect("rustls and its built-in roots need nothing from the system");
        let origin = url.map_or(DISCORD, |url| url.as_str().trim_end_matches('/'));
        let (block, global_limit, clock, metrics) = Default::default();
        Self {
            client,
            base: format!("{origin}/api/v10"),
            token,
            block,
            global_limit,
            clock,
            metrics,
        }
    }

    pub(super) fn is_discords_own(&self) -> bool {
        self.base.strip_prefix(DISCORD).is_some_and(|rest| rest.starts_with('/'))
    }

    pub(super) async fn get<T: DeserializeOwned>(&self, path: &str) -> Result<T, ApiError> {
        let body = self.as_bot((Method::GET, path), None::<()>, Effort::usual()).await?;
        serde_json::from_slice(&body).map_err(|_| ApiError::lost("the reply was not Discord's"))
    }

    /// Only for what Discord will not make twice, since it is tried again.
    pub(super) async fn store(&self, route: Route<'_>, body: Value) -> Result<Value, ApiError> {
        let stored = self.as_bot(route, Some(body), Effort::usual()).await?;
        Ok(serde_json::from_slice(&stored).unwrap_or_default())
    }

    pub(super) async fn as_bot(
        &self,
        route: Route<'_>,
        body: Option<impl Serialize>,
        effort: Effort,
    ) -> Called {
        let token = format!("Bot {}", self.token.expose());
        let fill = |request| fill(request, &body, &[]).header(AUTHORIZATION, &token);
        self.call(route, effort, Some(&self.global_limit), fill).await
    }

    /// A call on a route that an interaction's own token authorises.
    pub(super) async fn answer(
        &self,
        route: Route<'_>,
        body: Option<impl Serialize>,
        files: &[File],
        effort: Effort,
    ) -> Called {
        self.call(route, effort, None, |request| fill(request, &body, files)).await
    }

    async fn call(
        &self,
        (method, path): Route<'_>,
        effort: Effort,
        limit: Option<&Block>,
        fill: impl Fn(RequestBuilder) -> RequestBuilder,
    ) -> Called {
        let mut may_have_arrived = false;
        let try_once = || async {
            if let Some(left) = self.block.time_left() {
                return Err(ApiError::Blocked(left));
            }
            if let Some(wait) = limit.and_then(Block::time_left) {
                return Err(ApiError::RateLimited { wait, is_global: true });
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
            match result {
                Err(ApiError::Blocked(pause)) => self.block.begin(pause),
                Err(ApiError::RateLimited { wait, is_global: true }) => {
                    self.global_limit.begin(wait)
                }
                _ => {}
            }
            result.inspect_err(|error| self.metrics.count_rest_error(error.label()))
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
                backoff
                    .map(|it| error.asked_wait().unwrap_or(it))
                    .filter(|&it| Instant::now() + it < effort.until)
            })
            .notify(|error, _| may_have_arrived |= matches!(error, ApiError::Lost(_)))
            .await;
        match result {
            Err(error) if may_have_arrived => match error {
                _ if error.has_code(code::ALREADY_ACKNOWLEDGED) => Ok(Vec::new()),
                ApiError::Refused { .. } | ApiError::Lost(_) => Err(error),
                // The last try says nothing of an earlier one.
                _ => Err(ApiError::lost(format!("and then {error}"))),
            },
            result => result,
        }
    }
}

fn fill(request: RequestBuilder, body: &Option<impl Serialize>, files: &[File]) -> RequestBuilder {
    let Some(body) = body else { return request };
    if files.is_empty() {
        return request.json(body);
    }
    let mut form =
        Form::new().text("payload_json", serde_json::to_string(body).unwrap_or_default());
    for (index, File { bytes, name, .. }) in files.iter().enumerate() {
        let part = Part::stream_with_length(bytes.clone(), bytes.len() as u64);
        form = form.part(format!("files[{index}]"), part.file_name(name.clone()));
    }
    request.multipart(form)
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
        api.call((Method::POST, "/webhooks/1/t"), effort, None, listen_for_the_second)
            .await
            .unwrap();
        assert_eq!(tries.get(), 2);
    }

    #[tokio::test]
    async fn a_call_that_cannot_connect_surely_has_not_arrived() {
        // It takes the call, and never begins the handshake.
        let silent = tokio::net::TcpListener::bind("127.0.0.1:0").await.unwrap();
        let url = format!("https://{}", silent.local_addr().unwrap()).parse().unwrap();
        let (api, once) =
            (Api::new(Some(&url), "a.b.c".parse().unwrap()), Effort::once(Duration::from_secs(6)));
        let failure = api.as_bot((Method::POST, "/post"), None::<()>, once).await.unwrap_err();
        assert!(matches!(failure, ApiError::Unreachable(_)), "{failure}");
    }

    #[tokio::test]
    async fn a_global_limit_holds_back_every_call_with_the_bots_token_and_no_answer() {
        for global in [false, true] {
            let listener = tokio::net::TcpListener::bind("127.0.0.1:0").await.unwrap();
            let url = format!("http://{}", listener.local_addr().unwrap()).parse().unwrap();
            let limit = axum::Json(serde_json::json!({ "retry_after": 600, "global": global }));
            let limited = async move || (reqwest::StatusCode::TOO_MANY_REQUESTS, limit);
            let routes = axum::Router::new().route("/api/v10/limited", axum::routing::any(limited));
            tokio::spawn(async { axum::serve(listener, routes.fallback(async || ())).await });

            let (api, other) =
                (Api::new(Some(&url), "a.b.c".parse().unwrap()), (Method::GET, "/other"));
            api.get::<Value>("/limited").await.unwrap_err();
            let as_bot = api.as_bot(other.clone(), None::<()>, Effort::usual()).await;
            assert_eq!(as_bot.is_err(), global);
            api.answer(other, None::<()>, &[], Effort::usual()).await.unwrap();
        }
    }
}
