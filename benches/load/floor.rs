//! The floor: a serenity bot that stores nothing and answers everything with a fixed message.

use serenity::all::{
    ClientBuilder, Context, CreateInteractionResponse, CreateInteractionResponseMessage,
    EventHandler, GatewayIntents, HttpBuilder, Interaction, Ready,
};

/// The benchmark runs its own executable with this argument to get the floor.
pub const ARGUMENT: &str = "--be-the-floor";

struct Floor;

#[serenity::async_trait]
impl EventHandler for Floor {
    async fn ready(&self, _: Context, _: Ready) {
        eprintln!("ready as the floor");
    }

    async fn interaction_create(&self, context: Context, interaction: Interaction) {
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
    // serenity ignores the proxy unless its rate limiter is off.
    let http = HttpBuilder::new(token).proxy(url).ratelimiter_disabled(true).build();
    let mut client = ClientBuilder::new_with_http(http, GatewayIntents::empty())
        .event_handler(Floor)
        .await
        .unwrap();
    assert!(
        client.ws_url.lock().await.starts_with("ws://127.0.0.1:"),
        "serenity fell back to Discord's own gateway"
    );
    client.start().await.unwrap();
}
