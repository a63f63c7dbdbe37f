//! Cloudflare, which stands in front of Discord, blocks an address that sends too many bad
//! requests. Each call during a block is another, so the bot makes none for a while.

use std::time::Duration;

use parking_lot::Mutex;
use reqwest::StatusCode;
use serde_json::Value;
use tokio::time::Instant;

/// For a block that does not say how long it lasts.
const USUAL_PAUSE: Duration = Duration::from_mins(1);
const LONGEST_PAUSE: Duration = Duration::from_hours(1);

/// A time in which no call is made.
#[derive(Default)]
pub struct Block {
    until: Mutex<Option<Instant>>,
}

impl Block {
    pub fn begin(&self, pause: Duration) {
        let mut until = self.until.lock();
        *until = until.max(Some(Instant::now() + pause));
    }

    /// When the latest one ends, or has ended.
    pub fn until(&self) -> Option<Instant> {
        *self.until.lock()
    }

    pub fn time_left(&self) -> Option<Duration> {
        self.until()?.checked_duration_since(Instant::now())
    }
}

/// Whether a reply is Cloudflare's own, and no answer of Discord's.
pub fn is_cloudflares(status: StatusCode, body: &[u8]) -> bool {
    if status.is_success() && matches!(body.first(), None | Some(b'{' | b'[')) {
        return false;
    }
    let error = serde_json::from_slice::<Value>(body).unwrap_or_default();
    if let Some(code) = error["code"].as_u64() {
        return status == StatusCode::TOO_MANY_REQUESTS
            && code == 0
            && error["retry_after"].is_null();
    }
    let page = String::from_utf8_lossy(body).to_lowercase();
    ["cloudflare", "cdn-cgi", "error code: ", "error 1015"].iter().any(|sign| page.contains(sign))
}

/// How long to make no calls after such a reply. `retry_after` is the header's seconds. Only these
/// two statuses count against the address, and any other may be over with the next call.
pub fn pause_after(status: StatusCode, retry_after: Option<f64>) -> Option<Duration> {
    let asked = retry_after.and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
    matches!(status.as_u16(), 403 | 429)
        .then(|| asked.unwrap_or(USUAL_PAUSE).clamp(Duration::from_secs(1), LONGEST_PAUSE))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_block_is_told_from_an_ordinary_refusal() {
        for (status, retry_after, body, seconds) in [
            (429, Some(600.0), "error code: 1015", Some(600)),
            (429, Some(1e12), "<title>Access denied | Cloudflare</title>", Some(3600)),
            (429, Some(f64::NAN), r#"{"code": 0, "message": "You are being blocked"}"#, Some(60)),
            (403, None, "<title>Attention Required! | Cloudflare</title>", Some(60)),
            (429, Some(2.0), r#"{"code": 0, "retry_after": 1.1015}"#, None),
            (429, Some(2.0), "<h1>Too Many Requests</h1> nginx", None),
            (403, None, r#"{"code": 0, "message": "403: Forbidden"}"#, None),
            (502, None, "<h1>Bad Gateway</h1> cloudflare", None),
        ] {
            let status = status.try_into().unwrap();
            let pause = pause_after(status, retry_after)
                .filter(|_| is_cloudflares(status, body.as_bytes()));
            assert_eq!(pause, seconds.map(Duration::from_secs), "{body}");
        }
    }
}
