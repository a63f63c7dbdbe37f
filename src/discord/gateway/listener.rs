//! From serenity's events to ours.

use std::sync::atomic::{AtomicBool, Ordering};

use pigdice_shard_watch::Signal;
use serde::Deserialize;
use serde_json::Value;
use serenity::all::{Context, RawEventHandler};
use tokio::sync::mpsc::UnboundedSender;

use super::{Identity, as_sent};
use crate::discord::Event;

pub struct Listener {
    pub events: UnboundedSender<Event>,
    pub signal: UnboundedSender<Signal>,
    pub replaying: AtomicBool,
}

/// serenity hands over Discord's JSON only when its own strict parsing fails. A parse that
/// succeeded is undone, so that there is one way to read each event.
#[serenity::async_trait]
impl RawEventHandler for Listener {
    async fn raw_event(&self, _: Context, event: serenity::all::Event) {
        use serenity::all::Event::{InteractionCreate, Ready, Resumed, Unknown};

        match event {
            InteractionCreate(event) => {
                self.pass_on(as_sent::interaction(&event.interaction).unwrap_or_default())
            }
            Ready(event) => self.hear("READY", as_sent::ready(&event.ready)),
            Resumed(_) => self.hear("RESUMED", Value::Null),
            Unknown(event) => self.hear(&event.kind, event.value),
            _ => {}
        }
    }
}

impl Listener {
    fn pass_on(&self, payload: String) {
        let replayed = self.replaying.load(Ordering::Relaxed);
        let _ = self.events.send(Event::Interaction { payload, replayed });
    }

    fn hear(&self, kind: &str, payload: Value) {
        match kind {
            "INTERACTION_CREATE" => self.pass_on(payload.to_string()),
            "READY" => {
                let text = |field| String::deserialize(field).unwrap_or_default();
                let _ = self.signal.send(Signal::Ready {
                    session: text(&payload["session_id"]),
                    resume_at: text(&payload["resume_gateway_url"]),
                });
                let name = text(&payload["user"]["username"]);
                match text(&payload["application"]["id"]).parse() {
                    Ok(application) => {
                        drop(self.events.send(Event::Ready(Identity { application, name })))
                    }
                    Err(_) => tracing::error!("READY could not be read: it has no application.id"),
                }
            }
            "RESUMED" => drop(self.signal.send(Signal::Resumed)),
            _ => {}
        }
    }
}
