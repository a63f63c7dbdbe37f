//! The gateway: identifies, resumes, heartbeats and dispatches.

use std::collections::VecDeque;
use std::time::{Duration, Instant};

use axum::extract::ws::{CloseFrame, Message, Utf8Bytes, WebSocket};
use axum::extract::{State, WebSocketUpgrade};
use axum::response::Response;
use serde_json::{Value, json};
use tokio::sync::mpsc::{self, UnboundedSender};

use super::{APPLICATION, Discord, TOKEN};

/// The events that a session keeps for a resume.
const KEPT_EVENTS: usize = 1000;

#[derive(Clone)]
pub enum Frame {
    Json(Value),
    Text(Utf8Bytes),
    Close(Option<u16>),
    /// The connection ends without a word.
    Drop,
    /// The connection stays open, but nothing passes any more.
    Silence,
}

pub struct Gateway {
    pub identifies: Vec<[u64; 2]>,
    pub identified_at: Vec<Instant>,
    pub resumes: usize,
    /// The codes with which the bot has closed its connections.
    pub closes: Vec<u16>,
    pub remaining: u32,
    pub max_concurrency: u32,
    pub heartbeat_ms: u64,
    pub ignores_heartbeats: bool,
    /// How long each of the next connections waits for its Hello.
    pub slow_hellos: Vec<Duration>,
    /// The close code with which an identify is answered.
    pub rejects: Option<u16>,
    /// The bot's own user.
    pub profile: Value,
    /// The address to give out, if not the server's own.
    pub url: Option<String>,
    sessions: Vec<Session>,
}

#[derive(Default)]
struct Session {
    shard: [u64; 2],
    sequence: u64,
    socket: Option<UnboundedSender<Frame>>,
    events: VecDeque<(u64, Utf8Bytes)>,
    void: bool,
}

impl Default for Gateway {
    fn default() -> Self {
        Self {
            identifies: vec![],
            identified_at: vec![],
            resumes: 0,
            closes: vec![],
            remaining: 1000,
            max_concurrency: 16,
            heartbeat_ms: 41_250,
            ignores_heartbeats: false,
            slow_hellos: vec![],
            rejects: None,
            profile: json!({ "id": APPLICATION.to_string(), "username": "Piggy", "bot": true }),
            url: None,
            sessions: vec![],
        }
    }
}

impl Session {
    fn dispatch(&mut self, kind: &str, data: &Value) {
        self.sequence += 1;
        let data = serde_json::to_string(data).unwrap();
        let event = format!(r#"{{"op":0,"s":{},"t":"{kind}","d":{data}}}"#, self.sequence);
        let event = Utf8Bytes::from(event);
        if self.events.len() == KEPT_EVENTS {
            self.events.pop_front();
        }
        self.events.push_back((self.sequence, event.clone()));
        self.socket.iter().for_each(|socket| drop(socket.send(Frame::Text(event.clone()))));
    }
}

impl Gateway {
    /// Every session of the right shard gets it, at once or when it resumes.
    pub(super) fn dispatch(&mut self, guild: Option<u64>, interaction: &Value) {
        for session in &mut self.sessions {
            if (guild.unwrap_or(0) >> 22) % session.shard[1] == session.shard[0] {
                session.dispatch("INTERACTION_CREATE", interaction);
            }
        }
    }

    /// Sends this as the last frame of every connection.
    pub fn interrupt(&mut self, frame: &Frame) {
        for session in &mut self.sessions {
            session.void |= match frame {
                Frame::Json(frame) => frame["op"] == 9 && frame["d"] == false,
                frame => matches!(frame, Frame::Close(Some(4007 | 4009))),
            };
            session.socket.take().map(|socket| socket.send(frame.clone()));
        }
    }

    /// Voids every session without telling the bot.
    pub fn forget_sessions(&mut self) {
        self.sessions.iter_mut().for_each(|session| session.void = true);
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
            1 => (!self.ignores_heartbeats).then(|| Frame::Json(json!({ "op": 11 }))),
            2 | 6 if !authorised => Some(Frame::Close(Some(4004))),
            2 if data["intents"] != 0 => Some(Frame::Close(Some(4014))),
            2 => {
                let shard = [data["shard"][0].as_u64()?, data["shard"][1].as_u64()?];
                self.identifies.push(shard);
                self.identified_at.push(Instant::now());
                self.remaining -= 1;
                if self.rejects.is_some() {
                    return Some(Frame::Close(self.rejects));
                }
                let mut session =
                    Session { shard, socket: Some(socket.clone()), ..Session::default() };
                session.dispatch(
                    "READY",
                    &json!({
                        "v": 10, "user": self.profile, "guilds": [],
                        "session_id": self.sessions.len().to_string(), "shard": shard,
                        // Nothing listens there: with DISCORD_API_URL set, the bot must not use it.
                        "resume_gateway_url": "ws://127.0.0.1:1",
                        "application": { "id": APPLICATION.to_string(), "flags": 0 },
                    }),
                );
                self.sessions.push(session);
                None
            }
            6 => {
                self.resumes += 1;
                let session =
                    self.sessions.get_mut(data["session_id"].as_str()?.parse::<usize>().ok()?)?;
                if session.void {
                    return Some(Frame::Json(json!({ "op": 9, "d": false })));
                }
                session.socket = Some(socket.clone());
                let last = data["seq"].as_u64()?;
                for (_, missed) in session.events.iter().filter(|(number, _)| *number > last) {
                    let _ = socket.send(Frame::Text(missed.clone()));
                }
                session.dispatch("RESUMED", &json!({}));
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
    let delay = discord.world().gateway.slow_hellos.pop();
    tokio::time::sleep(delay.unwrap_or_default()).await;
    socket.send(Message::text(hello.to_string())).await?;
    loop {
        tokio::select! {
            Some(frame) = frames.recv() => match frame {
                Frame::Json(value) => socket.send(Message::text(value.to_string())).await?,
                Frame::Text(text) => socket.send(Message::Text(text)).await?,
                Frame::Close(code) => socket.send(Message::Close(code.map(|code| CloseFrame { code, reason: "".into() }))).await?,
                Frame::Drop => return Ok(()),
                Frame::Silence => std::future::pending().await,
            },
            received = socket.recv() => match received.transpose()? {
                Some(Message::Text(text)) => {
                    let frame = serde_json::from_str(&text).expect("the bot sends JSON");
                    if let Some(reply) = discord.world().gateway.receive(&frame, &outbox) {
                        let _ = outbox.send(reply);
                    }
                }
                Some(Message::Close(Some(close))) => discord.world().gateway.closes.push(close.code),
                Some(_) => {}
                None => return Ok(()),
            },
        }
    }
}
