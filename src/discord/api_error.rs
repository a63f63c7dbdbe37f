//! What can go wrong with a call to Discord, and how long to wait after it.

use std::time::Duration;

use backon::{ExponentialBuilder, Retryable};
use reqwest::header::RETRY_AFTER;
use reqwest::{Response, StatusCode};
use serde::Deserialize;
use serde_json::Value;

use super::{Fatal, block};
use crate::kit::timed::{NotShown, Obstacle};

/// Discord's error codes.
pub mod code {
    pub const UNKNOWN_CHANNEL: u32 = 10003;
    pub const UNKNOWN_MESSAGE: u32 = 10008;
    pub const UNKNOWN_WEBHOOK: u32 = 10015;
    pub const UNKNOWN_INTERACTION: u32 = 10062;
    pub const ALREADY_ACKNOWLEDGED: u32 = 40060;
    pub const INVALID_WEBHOOK_TOKEN: u32 = 50027;
    pub const NO_ACCESS: u32 = 50001;
    pub const ARCHIVED_THREAD: u32 = 50083;
    pub const LOCKED_THREAD: u32 = 160005;
    pub const AUTOMOD: u32 = 200000;
}

/// Holds no URL, since an interaction's token is part of one.
#[derive(Clone, Debug, thiserror::Error)]
pub enum ApiError {
    /// The request was never sent.
    #[error("no connection ({0})")]
    Unreachable(String),
    /// It may or may not have taken effect.
    #[error("{0}")]
    Lost(Loss),
    /// A global limit is on every call that uses the bot's token.
    #[error("rate limited for {wait:.1?}")]
    RateLimited { wait: Duration, is_global: bool },
    #[error(
        "Cloudflare has blocked this machine's address for too many requests to Discord, which on a shared host may be a neighbour's. Wait {} s, since trying sooner prolongs it. If it keeps happening, host the bot at another address",
        .0.as_secs()
    )]
    Blocked(Duration),
    #[error("HTTP {status}, code {code}: {message}")]
    Refused { status: u16, code: u32, message: String },
}

#[derive(Clone, Debug, thiserror::Error)]
pub enum Loss {
    #[error("no answer ({0})")]
    Silence(String),
    #[error(
        "Cloudflare has blocked the request, with a page of its own in place of Discord's answer (HTTP {0}). If that lasts, and discordstatus.com shows no trouble, host the bot at another address"
    )]
    Cloudflare(u16),
}

impl ApiError {
    pub fn lost(cause: impl ToString) -> Self {
        Self::Lost(Loss::Silence(cause.to_string()))
    }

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

    /// How long Discord wants no more of it.
    pub fn asked_wait(&self) -> Option<Duration> {
        if let Self::RateLimited { wait, .. } | Self::Blocked(wait) = *self {
            Some(wait)
        } else {
            None
        }
    }

    /// For a host who is waiting at the console: what happened, and what to do.
    pub fn with_advice(&self) -> String {
        match self {
            Self::Blocked(_) | Self::Lost(Loss::Cloudflare(_)) => self.to_string(),
            _ => format!(
                "Discord is unreachable: {self}. Check the network, and DISCORD_API_URL if it is set"
            ),
        }
    }

    pub(super) fn label(&self) -> &'static str {
        match self {
            Self::Unreachable(_) => "unreachable",
            Self::Lost(_) => "lost",
            Self::RateLimited { .. } | Self::Blocked(_) => "rate_limited",
            Self::Refused { .. } => "refused",
        }
    }
}

impl From<ApiError> for NotShown {
    fn from(failure: ApiError) -> Self {
        let (status, code) = match failure {
            ApiError::Refused { status, code, .. } => (status, code),
            ApiError::Lost(_) => return Self::Unknown,
            _ => return Self::NotYet(failure.asked_wait().unwrap_or_default()),
        };
        Self::Refused(match code {
            code::UNKNOWN_MESSAGE => return Self::MessageGone,
            code::ALREADY_ACKNOWLEDGED => return Self::AnsweredByAnother,
            // Anyone's next message there opens it again.
            code::ARCHIVED_THREAD => return Self::NotYet(Duration::ZERO),
            code::UNKNOWN_CHANNEL => Obstacle::ChannelGone,
            code::NO_ACCESS => Obstacle::NoAccess,
            code::LOCKED_THREAD => Obstacle::Locked,
            code::AUTOMOD => Obstacle::Filtered,
            _ if status == 403 => Obstacle::MayNotWrite,
            _ => Obstacle::Other,
        })
    }
}

impl From<reqwest::Error> for ApiError {
    fn from(error: reqwest::Error) -> Self {
        let error = error.without_url();
        let causes =
            std::iter::successors(Some(&error as &dyn std::error::Error), |error| error.source());
        let cause = causes.last().map(ToString::to_string).unwrap_or_default();
        if error.is_connect() { Self::Unreachable(cause) } else { Self::lost(cause) }
    }
}

/// The body of a success.
pub async fn read(response: Response) -> Result<Vec<u8>, ApiError> {
    #[derive(Default, Deserialize)]
    #[serde(default)]
    struct ErrorBody {
        code: u32,
        message: String,
        retry_after: Option<f64>,
        global: bool,
        errors: Value,
    }

    let status = response.status();
    let header =
        response.headers().get(RETRY_AFTER).and_then(|value| value.to_str().ok()?.parse().ok());
    let has_global_header = response.headers().contains_key("x-ratelimit-global");
    let body = response.bytes().await?;
    if let Some(blocked) = cloudflares(status, header, &body) {
        return Err(blocked);
    }
    if status.is_success() {
        return Ok(body.into());
    }
    let ErrorBody { code, message, retry_after, global, errors } =
        serde_json::from_slice(&body).unwrap_or_default();
    Err(match status {
        StatusCode::TOO_MANY_REQUESTS => {
            let seconds = retry_after.or(header).unwrap_or(1.0).clamp(0.0, 86_400.0);
            let wait = Duration::try_from_secs_f64(seconds).unwrap_or(Duration::from_secs(1));
            ApiError::RateLimited { wait, is_global: global || has_global_header }
        }
        _ if status.is_server_error() => ApiError::lost(format!("HTTP {}", status.as_u16())),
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

/// The failure that a reply stands for, if it is Cloudflare's own.
pub fn cloudflares(status: StatusCode, retry_after: Option<f64>, body: &[u8]) -> Option<ApiError> {
    let loss = Loss::Cloudflare(status.as_u16());
    block::is_cloudflares(status, body).then(|| match block::pause_after(status, retry_after) {
        Some(pause) => ApiError::Blocked(pause),
        // The message can still go without its files.
        None if status == StatusCode::PAYLOAD_TOO_LARGE => {
            ApiError::Refused { status: status.as_u16(), code: 0, message: loss.to_string() }
        }
        None => ApiError::Lost(loss),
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
    backoff.map(|backoff| backoff.max(error.asked_wait().unwrap_or_default()))
}

/// Tries until Discord answers, or rejects the token.
pub async fn until_answered<T, Call: Future<Output = Result<T, ApiError>>>(
    call: impl FnMut() -> Call,
) -> Result<T, Fatal> {
    call.retry(patient_backoff())
        .when(|failure| !failure.has_status(401))
        .adjust(respect_rate_limit)
        .notify(|failure, wait| {
            tracing::warn!("Discord is unreachable: {failure}. Trying again in {wait:.0?}")
        })
        .await
        .map_err(|_| Fatal::Token(""))
}
