//! Which language each message is in, from the interaction through the database to the reply.

use std::sync::atomic::{AtomicU64, Ordering};

use serde_json::{Value, json};

use super::incoming;
use super::interaction::Payload;
use crate::game::settings::Messages;
use crate::host::tests::host_in_memory;
use crate::host::{Host, Open};
use crate::view::{self, Screen};

/// A manager whose Discord is in this locale asks for something, and sees this first.
async fn ask(host: &Host, (player, locale): (&str, &str), data: Value) -> Screen {
    static SECONDS: AtomicU64 = AtomicU64::new(0);
    let id = (SECONDS.fetch_add(5, Ordering::Relaxed) * 1000) << 22;
    let payload = json!({
        "type": if data["custom_id"].is_null() { 2 } else { 3 }, "id": id.to_string(), "token": "t",
        "application_id": "1", "guild_id": "2", "channel_id": "3", "locale": locale, "data": data,
        "member": { "user": { "id": player, "username": "Ann" }, "permissions": "32" },
    });
    let (request, to) = incoming::read(Payload::Json(payload.to_string()), Messages::Turn)
        .unwrap()
        .request
        .unwrap();
    let outcome = host.handle(&request, &Open).await.unwrap();
    let reply = view::reply(&to.under(host.settings(&request)), &outcome);
    reply.edit.unwrap_or_else(|| reply.posts[0].clone())
}

fn command(name: &str, subcommand: &str, options: Value) -> Value {
    json!({ "name": name, "options": [{ "name": subcommand, "type": 1, "options": options }] })
}

fn set_language(tag: &str) -> Value {
    command("pigadmin", "settings", json!([{ "name": "language", "type": 3, "value": tag }]))
}

fn is_english(screen: &Screen) -> bool {
    match screen.buttons[0].label.as_str() {
        "Roll" | "Join" => true,
        "Ĵeti" | "Aliĝi" => false,
        other => panic!("{other}"),
    }
}

#[tokio::test]
async fn a_public_game_is_in_the_servers_language_or_else_in_its_starters() {
    let (host, english, other) = (host_in_memory().await, ("7", "en-GB"), ("8", "eo"));
    let table = ask(&host, other, command("pig", "challenge", json!([]))).await;
    let press = |button: usize| json!({ "custom_id": table.buttons[button].press.to_string() });
    assert!(!is_english(&table) && !is_english(&ask(&host, english, press(0)).await));

    ask(&host, other, set_language("en")).await;
    assert!(is_english(&ask(&host, ("9", "eo"), press(0)).await));
    let start = command("pig", "start", json!([]));
    assert!(is_english(&ask(&host, other, start.clone()).await));
    ask(&host, other, set_language("default")).await;
    assert!(!is_english(&ask(&host, ("8", "en-US"), start).await));
}

#[tokio::test]
async fn what_only_the_asker_sees_is_in_their_language() {
    let host = host_in_memory().await;
    let settings = ask(&host, ("7", "en-US"), set_language("eo")).await.text;
    assert!(settings.contains("Esperanto") && settings.contains("turn: a message"), "{settings}");
    let start = command("pig", "start", json!([{ "name": "private", "type": 5, "value": true }]));
    assert!(is_english(&ask(&host, ("7", "en-US"), start.clone()).await));
    assert!(!is_english(&ask(&host, ("7", "eo"), start).await));
    assert!(!is_english(&ask(&host, ("8", "en-US"), command("pig", "start", json!([]))).await));
}
