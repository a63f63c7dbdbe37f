//! The gateway: identifies, resumes, heartbeats and dispatches.

use axum::extract::ws::{CloseFrame, Message, WebSocket};
use axum::extract::{State, WebSocketUpgrade};
use axum::response::Response;
use serde_json::{Value, json};
use tokio::sync::mpsc::{self, UnboundedSender};

use super::{APPLICATION, Discord, TOKEN};

#[derive(Clone)]
pub enum Frame {
    Json(Value),
    Close(Option<u16>),
    /// The connection ends without a word.
    Drop,
}

pub struct Gateway {
    pub identifies: Vec<[u64; 2]>,
    pub resumes: usize,
    pub remaining: u32,
    pub heartbeat_ms: u64,
    pub acks_heartbeats: bool,
    /// The close code with which an identify is answered.
    pub rejects: Option<u16>,
    sessions: Vec<Session>,
}

struct Session {
    shard: [u64; 2],
    sequence: u64,
    socket: Option<UnboundedSender<Frame>>,
    missed: Vec<Value>,
}

impl Default for Gateway {
    fn default() -> Self {
        Self {
            identifies: vec![],
            resumes: 0,
            remaining: 1000,
            heartbeat_ms: 41_250,
            acks_heartbeats: true,
            rejects: None,
            sessions: vec![],
        }
    }
}

impl Session {
    fn dispatch(&mut self, kind: &str, data: Value) {
        let Some(socket) = self.socket.as_ref().filter(|socket| !socket.is_closed()) else {
            return self.missed.push(data);
        };
        self.sequence += 1;
        let mut event = json!({ "op": 0, "s": self.sequence, "t": kind });
        event["d"] = data;
        let _ = socket.send(Frame::Json(event));
    }
}

impl Gateway {
    /// Every session of the right shard gets it, at once or when it resumes.
    pub(super) fn dispatch(&mut self, guild: Option<u64>, interaction: Value) {
        for session in &mut self.sessions {
            if (guild.unwrap_or(0) >> 22) % session.shard[1] == session.shard[0] {
                session.dispatch("INTERACTION_CREATE", interaction.clone());
            }
        }
    }

    /// Sends this as the last frame of every connection.
    pub fn interrupt(&mut self, frame: &Frame) {
        for socket in self.sessions.iter_mut().filter_map(|session| session.socket.take()) {
            let _ = socket.send(frame.clone());
        }
    }

    pub fn connected(&self) -> usize {
        self.sessions
            .iter()
            .filter(|session| session.socket.as_ref().is_some_and(|socket| !socket.is_closed()))
            .count()
    }

    fn receive(&mut self, frame: &Value, socket: &UnboundedSender<Frame>) -> Option<Frame> {
        let data = &frame["d"];
        let authorised =
            data["token"].as_str().is_some_and(|token| token.trim_start_matches("Bot ") == TOKEN);
        match frame["op"].as_u64()? {
            1 => self.acks_heartbeats.then(|| Frame::Json(json!({ "op": 11 }))),
            2 | 6 if !authorised => Some(Frame::Close(Some(4004))),
            2 if data["intents"] != 0 => Some(Frame::Close(Some(4014))),
            2 => {
                let shard = [data["shard"][0].as_u64()?, data["shard"][1].as_u64()?];
                self.identifies.push(shard);
                self.remaining -= 1;
                if self.rejects.is_some() {
                    return Some(Frame::Close(self.rejects));
                }
                let mut session =
                    Session { shard, sequence: 0, socket: Some(socket.clone()), missed: vec![] };
                session.dispatch("READY", json!({
                    "v": 10, "user": { "id": APPLICATION.to_string(), "username": "Piggy", "bot": true }, "guilds": [],
                    "session_id": self.sessions.len().to_string(), "shard": shard,
                    // Nothing listens there: with DISCORD_API_URL set, the bot must not use it.
                    "resume_gateway_url": "ws://127.0.0.1:1",
                    "application": { "id": APPLICATION.to_string(), "flags": 0 },
                }));
                self.sessions.push(session);
                None
            }
            6 => {
                self.resumes += 1;
                let session =
                    self.sessions.get_mut(data["session_id"].as_str()?.parse::<usize>().ok()?)?;
                session.socket = Some(socket.clone());
                for missed in std::mem::take(&mut session.missed) {
                    session.dispatch("INTERACTION_CREATE", missed);
                }
                session.dispatch("RESUMED", json!({}));
                None
            }
            _ => None,
        }
    }
}

pub(super) async fn upgrade(State(discord): State<Discord>, upgrade: WebSocketUpgrade) -> Response {
    upgrade.on_upgrade(|socket| async move {
        let _ = converse(discord, socket).await;
    })
}

async fn converse(discord: Discord, mut socket: WebSocket) -> Result<(), axum::Error> {
    let (outbox, mut frames) = mpsc::unbounded_channel();
    let hello =
        json!({ "op": 10, "d": { "heartbeat_interval": discord.world().gateway.heartbeat_ms } });
    socket.send(Message::text(hello.to_string())).await?;
    loop {
        tokio::select! {
            Some(frame) = frames.recv() => match frame {
                Frame::Json(value) => socket.send(Message::text(value.to_string())).await?,
                Frame::Close(code) => socket.send(Message::Close(code.map(|code| CloseFrame { code, reason: "".into() }))).await?,
                Frame::Drop => return Ok(()),
            },
            received = socket.recv() => match received.transpose()? {
                Some(Message::Text(text)) => {
                    let frame = serde_json::from_str(&text).expect("the bot sends JSON");
                    if let Some(reply) = discord.world().gateway.receive(&frame, &outbox) {
                        let _ = outbox.send(reply);
                    }
                }
                Some(_) => {}
                None => return Ok(()),
            },
        }
    }
}
