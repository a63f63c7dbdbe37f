//! A double of Discord on 127.0.0.1: its gateway, its REST API, and its channels as people see them.

mod channels;
mod emoji;
mod gateway;
mod interaction;
mod message;
mod rations;
mod rest;

use std::collections::{BTreeMap, HashMap};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

use axum::Router;
use axum::extract::DefaultBodyLimit;
use axum::middleware::map_response_with_state;
use axum::routing::any;
use axum::serve::ListenerExt;
pub use channels::ChannelCall;
pub use gateway::{Frame, Gateway};
pub use interaction::{Exchange, Interaction, MANAGE_SERVER, USE_EXTERNAL_APPS, User};
pub use message::Message;
pub use rest::{Fault, Route};
use serde_json::{Value, json};

pub const TOKEN: &str = "MTAwMDAwMDAwMDAwMDAwMDAw.GtEsT1.made-up-for-the-double-0123456789abcd";
pub const APPLICATION: u64 = 100;

#[derive(Default)]
pub struct World {
    /// By id, which is also the order of posting.
    pub messages: BTreeMap<u64, Message>,
    /// By interaction id.
    pub exchanges: HashMap<u64, Exchange>,
    /// What the bot did that Discord forbids.
    pub violations: Vec<String>,
    /// Each is spent on the first call that it matches.
    pub faults: Vec<(Route, Fault)>,
    /// How long a call with files takes to arrive.
    pub upload_takes: Duration,
    /// By server; `None` is global.
    pub commands: HashMap<Option<u64>, Vec<Value>>,
    /// Names and pictures. At first, those of a bot that has run before.
    pub emoji: Vec<(String, Vec<u8>)>,
    pub application: Value,
    pub gateway: Gateway,
    /// Skips checking payloads, so that a benchmark measures the bot and not the double.
    pub trusting: bool,
    /// Whether it is a violation for an edit to take a roll or a commitment away.
    pub watches_edits: bool,
    pub refuses_to_delete: bool,
    /// Every message, as it stood after each change.
    pub history: Vec<Message>,
    /// Every post, edit and deletion that was asked for with the bot's token.
    pub channel_calls: Vec<ChannelCall>,
    /// The status and code with which a channel refuses all of them.
    pub closed_channels: HashMap<u64, (u16, u32)>,
    /// By how many milliseconds the dates of replies are ahead of this machine's clock.
    pub ahead: i64,
    nonces: HashMap<(u64, String), u64>,
    /// How many calls went beyond Discord's rations.
    pub over_ration: usize,
    /// By channel or by interaction, when each call that counts was made.
    rationed: HashMap<u64, Vec<Instant>>,
    last_message: u64,
}

#[derive(Clone)]
pub struct Discord {
    pub port: u16,
    world: Arc<Mutex<World>>,
}

impl Discord {
    pub async fn start() -> Self {
        let listener = tokio::net::TcpListener::bind("127.0.0.1:0").await.unwrap();
        let application = json!({ "id": APPLICATION.to_string(), "name": "Piggy", "integration_types_config": { "0": {}, "1": {} } });
        let emoji = emoji::DICE.map(|name| (name.into(), Vec::new())).into();
        let world = World { application, emoji, watches_edits: true, ..World::default() };
        let discord = Self {
            port: listener.local_addr().unwrap().port(),
            world: Arc::new(Mutex::new(world)),
        };
        let routes = Router::new()
            .route("/gateway", any(gateway::upgrade))
            .fallback(rest::serve)
            .layer(map_response_with_state(discord.clone(), rest::date))
            .layer(DefaultBodyLimit::max(25 << 20))
            .with_state(discord.clone());
        let listener = listener.tap_io(|socket| drop(socket.set_nodelay(true)));
        tokio::spawn(async move { axum::serve(listener, routes).await });
        discord
    }

    pub fn url(&self) -> String {
        format!("http://127.0.0.1:{}", self.port)
    }

    pub fn world(&self) -> MutexGuard<'_, World> {
        self.world.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// Delivers an interaction. Sending the same one again is a repeated event.
    pub fn send(&self, interaction: &Interaction) {
        let payload = interaction.payload(&self.world());
        self.send_as(interaction, payload);
    }

    /// Delivers an interaction in other words than the usual ones.
    pub fn send_as(&self, interaction: &Interaction, payload: Value) {
        let mut world = self.world();
        let exchange = Exchange::new(interaction.clone(), world.history.len());
        world.exchanges.entry(interaction.id).or_insert(exchange);
        world.gateway.dispatch(interaction.guild, &payload);
    }

    pub async fn until(&self, what: &str, holds: impl Fn(&World) -> bool) {
        eventually(what, || holds(&self.world()).then_some(())).await;
    }
}

/// The limit only keeps a broken test from hanging.
pub async fn eventually<T>(what: &str, mut look: impl FnMut() -> Option<T>) -> T {
    let began = Instant::now();
    loop {
        if let Some(found) = look() {
            return found;
        }
        assert!(began.elapsed() < Duration::from_secs(60), "never happened: {what}");
        tokio::time::sleep(Duration::from_millis(2)).await;
    }
}
