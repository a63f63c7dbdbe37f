//! The Discord front end.

mod api;
mod api_error;
mod application;
mod block;
mod brief_clients;
mod chat;
mod clock;
mod commands;
mod emoji;
mod gateway;
mod incoming;
mod interaction;
mod localization;
mod monitor;
mod payload;
mod posters;
mod registration;
mod responder;
mod token;
mod upkeep;
mod webhook;

use std::convert::Infallible;
use std::net::SocketAddr;
use std::num::NonZeroU64;
use std::sync::Arc;

pub use api::Api;
use api::{Called, Effort, SecondTry};
pub use api_error::{ApiError, until_answered};
use api_error::{code, patient_backoff, respect_rate_limit};
pub use application::{Application, Installs};
use chat::Discord;
pub use clock::{first_id_at, machine_time};
use gateway::{Event, Identity};
pub use gateway::{Shards, probe as probe_gateway};
pub use registration::has_registered;
pub use token::Token;
use tokio::sync::{Notify, SetOnce, mpsc};
use tokio_util::sync::CancellationToken;
use tokio_util::task::AbortOnDropHandle;
use url::Url;

use crate::bot::host::Host;
use crate::kit::settings::Messages;
use crate::kit::view::{Assets, Language};

/// A process serves one application, whose ids never change once they are learnt.
static ASSETS: Assets = Assets::none();

type Bot = crate::bot::Bot<Discord>;

pub struct Config {
    pub token: Token,
    /// `None` is Discord's own.
    pub api_url: Option<Url>,
    /// The one server in which to register the commands, if they are not to be global.
    pub guild: Option<NonZeroU64>,
    /// How much is posted unless a server has chosen.
    pub messages: Messages,
    pub shards: Shards,
    pub metrics: Option<SocketAddr>,
}

/// What ends the bot. Restarting would not mend any of it.
#[derive(Debug, thiserror::Error)]
pub enum Fatal {
    #[error(
        "Discord rejected DISCORD_TOKEN{0}. Open https://discord.com/developers/applications, pick your application, press Bot and then Reset Token, and put the new token in .env"
    )]
    Token(&'static str),
    #[error("Discord closed the gateway with code {0}: {1}")]
    Closed(u16, &'static str),
    #[error("METRICS_ADDR {0} cannot be served: {1}. Choose another address, or unset it")]
    Metrics(SocketAddr, std::io::Error),
}

/// Serves players until `stop` is cancelled, and then finishes the moves under way.
pub async fn serve(config: Config, host: Arc<Host>, stop: CancellationToken) -> Result<(), Fatal> {
    let api = Api::new(config.api_url.as_ref(), config.token);
    if let Some(address) = config.metrics {
        let listener = tokio::net::TcpListener::bind(address).await;
        let listener = listener.map_err(|error| Fatal::Metrics(address, error))?;
        tokio::spawn(monitor::serve(listener, api.metrics.clone(), host.clone()));
    }

    let bot = Arc::new(Bot::new(Arc::new(Discord::new(api)), host, stop.clone()));
    let (sender, events) = mpsc::unbounded_channel();
    let (identity, reconnected) = (Arc::new(SetOnce::new()), Arc::new(Notify::new()));
    // In a task of its own, or each move would wake all that is waited for below.
    let listen =
        listen(bot.clone(), events, config.messages, identity.clone(), reconnected.clone());
    let listen = AbortOnDropHandle::new(tokio::spawn(listen));
    let announce = async {
        let identity = identity.wait().await;
        let installs = registration::register(&bot, identity.application, config.guild).await?;
        // Registering read every language, and an idle bot would keep that memory.
        Language::ENGLISH.unload();
        mimalloc::collect(true);
        let how_to_add = installs.how_to_add(identity.application, config.guild);
        tracing::info!("ready as {}. {how_to_add}", identity.name);
        std::future::pending().await
    };
    let pictures = async {
        emoji::provide(&bot.chat.api, identity.wait().await.application).await;
        std::future::pending().await
    };
    let posts = async {
        // By then Discord has said what time it is.
        identity.wait().await;
        bot.reconciler.look_for_the_unasked().await
    };
    let ended = tokio::select! {
        never = posts => match never {},
        never = pictures => never,
        never = upkeep::follow_the_time(&bot.chat.api, &reconnected) => match never {},
        ended = gateway::run(&bot.chat, config.shards, sender, &stop) => ended,
        never = listen => match never.expect("no event makes the bot panic") {},
        failed = announce => failed,
        never = upkeep::tidy_regularly(&bot) => match never {},
    };
    stop.cancel();
    bot.finish().await;
    ended
}

async fn listen(
    bot: Arc<Bot>,
    mut events: mpsc::UnboundedReceiver<Event>,
    usual_messages: Messages,
    identity: Arc<SetOnce<Identity>>,
    reconnected: Arc<Notify>,
) -> Infallible {
    let Api { block, metrics, .. } = &bot.chat.api;
    while let Some(event) = events.recv().await {
        match event {
            // It could not be answered, so it must not make a move.
            Event::Interaction { .. } if block.time_left().is_some() => {
                metrics.count_interaction("dropped")
            }
            Event::Interaction { payload, replayed } => {
                let Some(mut incoming) = incoming::read(&bot.chat, &payload, usual_messages) else {
                    continue;
                };
                incoming.may_be_late |= replayed;
                let discord = bot.chat.clone();
                bot.spawn(incoming, move |outcome| discord.api.metrics.count_interaction(outcome));
            }
            Event::Ready(ready) => drop(identity.set(ready)),
            Event::Shards(count) => drop(metrics.shards.set(count as i64)),
            Event::Connection { is_up } => {
                metrics.shards_connected.inc_by(if is_up { 1 } else { -1 });
                if is_up && identity.initialized() {
                    reconnected.notify_one();
                }
            }
        }
    }
    std::future::pending().await
}
