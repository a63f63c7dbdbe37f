//! The floor: a serenity bot that stores nothing and answers everything with a fixed message.
//! Given a SQLite file, it first commits one row there, as durably as pigdice does.

use std::sync::{Arc, Mutex};

use rusqlite::Connection;
use serenity::all::{
    ClientBuilder, Context, CreateInteractionResponse, CreateInteractionResponseMessage,
    EventHandler, GatewayIntents, HttpBuilder, Interaction, Ready,
};

/// The benchmark runs its own executable with this argument to get the floor.
pub const ARGUMENT: &str = "--be-the-floor";

/// The variable that names the file.
pub const COMMITS_TO: &str = "FLOOR_COMMITS_TO";

struct Floor(Option<Arc<Mutex<Connection>>>);

#[serenity::async_trait]
impl EventHandler for Floor {
    async fn ready(&self, _: Context, _: Ready) {
        eprintln!("ready as the floor");
    }

    async fn interaction_create(&self, context: Context, interaction: Interaction) {
        if let Some(database) = self.0.clone() {
            let id = interaction.id().get().cast_signed();
            let commit = move || {
                let database = database.lock().unwrap();
                database.prepare_cached("INSERT INTO handled VALUES (?1)")?.execute([id])
            };
            tokio::task::spawn_blocking(commit).await.unwrap().unwrap();
        }
        let answer = CreateInteractionResponse::Message(
            CreateInteractionResponseMessage::new().content("Hello"),
        );
        let _ = context
            .http
            .create_interaction_response(interaction.id(), interaction.token(), &answer, Vec::new())
            .await;
    }
}

#[tokio::main]
pub async fn main() {
    let [token, url] =
        ["DISCORD_TOKEN", "DISCORD_API_URL"].map(|name| std::env::var(name).unwrap());
    let database = std::env::var_os(COMMITS_TO).map(|file| {
        let database = Connection::open(file).unwrap();
        let setup = "PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL;
                     CREATE TABLE handled (request BIGINT PRIMARY KEY)";
        database.execute_batch(setup).unwrap();
        Arc::new(Mutex::new(database))
    });
    // serenity ignores the proxy unless its rate limiter is off.
    let http = HttpBuilder::new(token).proxy(url).ratelimiter_disabled(true).build();
    let mut client = ClientBuilder::new_with_http(http, GatewayIntents::empty())
        .event_handler(Floor(database))
        .await
        .unwrap();
    assert!(
        client.ws_url.lock().await.starts_with("ws://127.0.0.1:"),
        "serenity fell back to Discord's own gateway"
    );
    client.start().await.unwrap();
}
