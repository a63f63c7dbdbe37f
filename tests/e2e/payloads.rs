//! Whatever Discord puts in the fields that pigdice does not use, a request is served.

use rand::rngs::StdRng;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use serde_json::{Value, json};

use crate::chat::{ANN, BOB, Chat, SERVER, Seen, stranger};
use crate::database::Database;
use crate::discord::{Discord, Interaction, User};

/// The ends of the paths of the fields that are used. Whatever holds one is used too.
const USED: &str = "$/id $/type $/token $/application_id $/guild_id $/channel_id /user/id /nick
    /global_name /data/name /data/custom_id /options/0/name /options/0/type /options/0/value
    /options/0/options /users/810000000000000402/id /message/content";

/// A user with everything that Discord may say of one.
fn whole_user(user: User) -> Value {
    json!({
        "id": user.id.to_string(), "username": "plain", "global_name": user.name, "discriminator": "0",
        "avatar": "0f".repeat(16), "public_flags": 64, "banner": null, "accent_color": 255,
        "avatar_decoration_data": { "asset": "1e".repeat(16), "sku_id": "77", "expires_at": null },
        "collectibles": { "nameplate": { "sku_id": "78", "asset": "a/b/", "label": "", "palette": "sky" } },
        "primary_guild": { "identity_guild_id": "79", "identity_enabled": true, "tag": "PIG", "badge": "2d".repeat(16) },
    })
}

fn whole_member(nick: &str) -> Value {
    json!({
        "nick": nick, "roles": ["80"], "joined_at": "2026-01-01T00:00:00.123000+00:00", "flags": 0,
        "deaf": false, "mute": false, "pending": false, "avatar": "3c".repeat(16), "premium_since": null,
        "communication_disabled_until": null, "permissions": "2048",
    })
}

/// The test server's payload, filled out with what it leaves away.
fn whole_payload(chat: &Chat, interaction: &Interaction) -> Value {
    let mut payload = interaction.payload(&chat.discord.world());
    if interaction.guild.is_some() {
        payload["member"] = whole_member("Nick");
        payload["member"]["user"] = whole_user(interaction.user);
        payload["guild"] =
            json!({ "id": SERVER.to_string(), "locale": "de", "features": ["NEWS"] });
        payload["guild_locale"] = "de".into();
    } else {
        payload["user"] = whole_user(interaction.user);
    }
    if !payload["data"]["resolved"].is_null() {
        let id = BOB.id.to_string();
        payload["data"]["resolved"] =
            json!({ "users": { &id: whole_user(BOB) }, "members": { &id: whole_member("Bobby") } });
    }
    if interaction.message.is_some() {
        let button = json!({ "type": 2, "id": 2, "style": 1, "label": "Roll", "custom_id": "x" });
        payload["message"]["components"] = json!([{ "type": 1, "id": 1, "components": [button] }]);
        payload["message"]["flags"] = 0.into();
    }
    payload["channel"] = json!({ "id": "300", "type": 0, "name": "games", "permissions": "2048" });
    payload["entitlements"] = json!([{ "id": "81", "sku_id": "82", "application_id": "100", "type": 8, "deleted": false }]);
    payload
}

/// Gathers the paths of the unused fields below `path`, and says whether any there is used.
fn gather_unused(value: &Value, path: &str, unused: &mut Vec<String>) -> bool {
    let inside: Vec<_> = match value {
        Value::Object(fields) => fields.iter().map(|(key, value)| (key.clone(), value)).collect(),
        Value::Array(items) => (0..).map(|index| format!("{index}")).zip(items).collect(),
        _ => vec![],
    };
    let mut used = USED.split_whitespace().any(|end| format!("${path}").ends_with(end));
    for (key, value) in inside {
        used |= gather_unused(value, &format!("{path}/{key}"), unused);
    }
    unused.extend((!used).then(|| path.to_owned()));
    used
}

/// `None` drops the field.
type Damage = (String, Option<Value>);

fn damage(payload: &mut Value, (path, value): &Damage) {
    let (parent, key) = path.rsplit_once('/').unwrap();
    match (value, payload.pointer_mut(parent)) {
        (None, Some(Value::Object(fields))) => drop(fields.remove(key)),
        (None, Some(Value::Array(items))) => items.clear(),
        (Some(value), _) => {
            payload.pointer_mut(path).into_iter().for_each(|it| *it = value.clone())
        }
        _ => {}
    }
}

/// Each field is dropped, nulled and garbled alone, and then some are damaged together.
fn plan(fields: &[String]) -> Vec<Vec<Damage>> {
    let garbage = json!(["", "é", "0", -1, 99, 1.5, u64::MAX, true, [], [[]], {}, { "id": 0 }]);
    let mut random = StdRng::seed_from_u64(1);
    let mut alone = Vec::new();
    for field in fields {
        let garbled = garbage.as_array().unwrap().choose(&mut random).cloned();
        alone.extend([None, Some(Value::Null), garbled].map(|value| (field.clone(), value)));
    }
    let mut several = || {
        let count = random.random_range(2..12);
        alone.sample(&mut random, count).cloned().collect()
    };
    let together: Vec<_> = (0..40).map(|_| several()).collect();
    alone.into_iter().map(|damage| vec![damage]).chain(together).collect()
}

async fn send(chat: &Chat, interaction: &Interaction, payload: Value) -> Seen {
    chat.discord.send_as(interaction, payload);
    chat.bot.logs(&format!("interaction done id={}", interaction.id)).await;
    chat.seen(interaction)
}

/// `ask` is given a number that differs each time, so that no one player floods.
async fn assert_served(chat: &Chat, within: &str, answer: &str, ask: impl Fn(u64) -> Interaction) {
    let mut fields = Vec::new();
    gather_unused(&whole_payload(chat, &ask(0)), "", &mut fields);
    fields.retain(|field| field.starts_with(within));
    assert!(fields.len() > 20, "{fields:?}");
    for (number, damages) in (0..).zip([vec![]].into_iter().chain(plan(&fields))) {
        let interaction = ask(number);
        let mut payload = whole_payload(chat, &interaction);
        damages.iter().for_each(|it| damage(&mut payload, it));
        let text = send(chat, &interaction, payload).await.text();
        assert!(text.contains(answer), "after {damages:?}: {text}");
    }
}

#[tokio::test(flavor = "multi_thread")]
async fn no_unused_field_stops_a_request() {
    let chat = Chat::open(Database::sqlite()).await;
    let stats = |number| chat.command(stranger(number), "/pig stats");
    assert_served(&chat, "", "Bobby", |number| stats(number).naming(BOB, false)).await;
    let in_a_dm = |number| {
        Interaction::command(User { name: "Mika", ..stranger(number) }, None, 301, "/pig stats")
    };
    assert_served(&chat, "", "Mika", in_a_dm).await;
    for no_options in [None, Some(Value::Null)] {
        let bare = chat.command(ANN, "/pig rules");
        let mut payload = whole_payload(&chat, &bare);
        damage(&mut payload, &("/data/options/0/options".into(), no_options));
        send(&chat, &bare, payload).await.whispers("100");
    }
    let board = chat.start_known_game(ANN).await.last();
    assert_served(&chat, "/message", "after Roll", |_| chat.click(ANN, &board, "Hint")).await;
}

#[tokio::test(flavor = "multi_thread")]
async fn the_log_names_the_field_that_could_not_be_read() {
    let chat = Chat::open(Database::sqlite()).await;
    for (path, value, named) in [
        ("/channel_id", None, "channel_id"),
        ("/guild_id", Some(json!("s3cret")), "guild_id"),
        ("/member/user/id", None, "member.user.id"),
        ("/data/name", None, "data.name"),
        ("/data/options/0/name", Some(json!(7)), "data.options[0].name"),
        ("/data/resolved", None, "data.resolved.users"),
        ("/type", Some(json!(4)), "type"),
    ] {
        let interaction = chat.command(ANN, "/pig stats").naming(BOB, false);
        let mut payload = whole_payload(&chat, &interaction);
        damage(&mut payload, &(path.into(), value));
        send(&chat, &interaction, payload).await.whispers("could not read");
        assert_eq!(chat.bot.count(&format!("could not be read: {named} is")), 1, "{named}");
    }
    assert_eq!(chat.bot.count("s3cret"), 0);
}

#[tokio::test(flavor = "multi_thread")]
async fn an_odd_profile_of_the_bots_own_does_not_keep_it_from_starting() {
    let discord = Discord::start().await;
    discord.world().gateway.profile["avatar"] = "short".into();
    let chat = Chat::launch(discord, Database::sqlite(), &[]);
    chat.bot.logs("ready as Piggy").await;
    chat.say(ANN, "/dice round").await.shows("Round 1:");
}
