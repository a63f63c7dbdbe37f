//! From serenity's events to ours.

use std::sync::atomic::{AtomicBool, Ordering};

use serde::{Deserialize, Serialize};
use serde_json::Value;
use serenity::all::{Context, Interaction, InteractionType, RawEventHandler, UserId};
use tokio::sync::mpsc::UnboundedSender;

use super::Identity;
use super::watch::Signal;
use crate::discord::Event;

/// Of an interaction with its message, in bytes.
const USUAL_LENGTH: usize = 4096;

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
            InteractionCreate(event) => self.pass_on(as_sent(&event.interaction)),
            Ready(event) => self.hear("READY", serde_json::to_value(event).unwrap_or_default()),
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

/// As text, which takes far less work than a tree of values.
fn as_sent(interaction: &Interaction) -> String {
    #[derive(Serialize)]
    struct Sent<'a> {
        #[serde(rename = "type")]
        kind: InteractionType,
        #[serde(flatten)]
        rest: &'a Interaction,
    }

    let sent = Sent { kind: interaction.kind(), rest: interaction };
    let user = match interaction {
        Interaction::Command(command) => Some(&command.user),
        Interaction::Component(press) => Some(&press.user),
        _ => None,
    };
    // serenity makes up a user where there was none.
    if user.is_some_and(|user| user.id == UserId::default()) {
        let mut payload = serde_json::to_value(sent).unwrap_or_default();
        payload["user"].take();
        return payload.to_string();
    }
    let mut text = Vec::with_capacity(USUAL_LENGTH);
    let _ = serde_json::to_writer(&mut text, &sent);
    String::from_utf8(text).unwrap_or_default()
}
