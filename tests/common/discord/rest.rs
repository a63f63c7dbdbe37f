//! The REST API, with its one-answer and three-second rules, and faults on request.

use std::time::{Duration, Instant, UNIX_EPOCH};

use axum::Json;
use axum::extract::{FromRequest, Multipart, Request, State};
use axum::http::StatusCode;
use axum::response::{IntoResponse, Response};
use serde_json::{Value, json};
use twilight_model::application::command::Command;

use super::message::{Uploads, validate};
use super::{APPLICATION, ChannelCall, Discord, Message, TOKEN, World};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Route {
    Callback,
    FollowUp,
    /// A change, with an interaction's token, of its first answer or of one of its follow-ups.
    Original,
    /// A post or a change of a message with the bot's token.
    InChannel,
    /// An overwrite of the commands.
    Register,
    ListEmoji,
    UploadEmoji,
    /// Any other call that is made with the bot's token.
    AsBot,
}

#[derive(Clone, Copy, Debug)]
pub enum Fault {
    /// An HTTP status and Discord's error code.
    Refuse(u16, u32),
    /// "Invalid Form Body", over the first command's description.
    Invalid,
    RateLimit(f64),
    Hang,
    DropBefore,
    /// The call takes effect, but its answer is lost.
    DropAfter,
    /// The call takes effect, and its answer comes this much later.
    Slow(Duration),
    /// The call takes effect only this much later.
    Late(Duration),
}

pub(super) type Answer = Result<Value, (u16, u32)>;

pub(super) async fn serve(State(discord): State<Discord>, request: Request) -> Response {
    let (method, path) = (request.method().to_string(), request.uri().path().to_owned());
    let wants_translations = request.uri().query() == Some("with_localizations=true");
    let authorised = request
        .headers()
        .get("authorization")
        .is_some_and(|given| *given == format!("Bot {TOKEN}"));
    let Some((body, uploads)) = read(request).await else {
        return StatusCode::BAD_REQUEST.into_response();
    };
    let path: Vec<_> = path.trim_start_matches("/api/v10/").split('/').collect();
    let (route, token) = match path[..] {
        ["interactions", _, token, "callback"] => (Route::Callback, token),
        ["webhooks", _, token] => (Route::FollowUp, token),
        ["webhooks", _, token, "messages", _] => (Route::Original, token),
        ["channels", ..] => (Route::InChannel, ""),
        [.., "commands"] if method == "PUT" => (Route::Register, ""),
        [.., "emojis"] if method == "GET" => (Route::ListEmoji, ""),
        [.., "emojis"] => (Route::UploadEmoji, ""),
        _ => (Route::AsBot, ""),
    };
    let id = token.strip_prefix("interaction-secret-").and_then(|id| id.parse().ok()).unwrap_or(0);

    if !uploads.is_empty() {
        let takes = discord.world().upload_takes;
        tokio::time::sleep(takes).await;
    }
    if let ["channels", channel, ..] = path[..] {
        let (channel, method, at) = (channel.parse().unwrap(), method.clone(), Instant::now());
        discord.world().channel_calls.push(ChannelCall { channel, method, at });
    }
    let fault = discord.world().arrive(route, id);
    if let Some(Fault::Late(delay)) = fault {
        tokio::time::sleep(delay).await;
    }
    let answer = match fault {
        Some(Fault::Refuse(status, code)) => Err((status, code)),
        Some(Fault::RateLimit(seconds)) => {
            let body = json!({ "message": "You are being rate limited.", "retry_after": seconds, "global": false });
            return (StatusCode::TOO_MANY_REQUESTS, Json(body)).into_response();
        }
        Some(Fault::Invalid) => {
            let why = json!([{ "code": "BASE_TYPE_BAD_LENGTH", "message": "Must be between 1 and 100 in length." }]);
            let body = json!({ "code": 50035, "message": "Invalid Form Body", "errors": { "0": { "description": { "_errors": why } } } });
            return (StatusCode::BAD_REQUEST, Json(body)).into_response();
        }
        Some(Fault::Hang) => std::future::pending().await,
        Some(Fault::DropBefore) => drop_connection(),
        _ if !token.is_empty() => {
            let named = path.get(4).and_then(|message| message.parse().ok());
            discord.world().answer(route, &method, (id, named), &body, uploads)
        }
        _ if authorised => discord.world().as_bot(&method, &path, body, discord.port),
        _ => Err((401, 0)),
    };
    if let Some(Fault::Slow(delay)) = fault {
        tokio::time::sleep(delay).await;
    }
    match answer {
        _ if matches!(fault, Some(Fault::DropAfter)) => drop_connection(),
        Ok(Value::Null) => StatusCode::NO_CONTENT.into_response(),
        Ok(Value::Array(mut commands)) if method == "GET" && !wants_translations => {
            for command in commands.iter_mut().filter_map(Value::as_object_mut) {
                command.retain(|field, _| !field.ends_with("_localizations"));
            }
            Json(commands).into_response()
        }
        Ok(value) => Json(value).into_response(),
        Err((status, code)) => (
            StatusCode::from_u16(status).unwrap(),
            Json(json!({ "code": code, "message": "Refused" })),
        )
            .into_response(),
    }
}

pub(super) async fn date(State(discord): State<Discord>, mut response: Response) -> Response {
    let ahead = discord.world().ahead;
    if ahead != 0 {
        let now = (UNIX_EPOCH.elapsed().unwrap().as_millis() as i64 + ahead) as u64;
        let date = httpdate::fmt_http_date(UNIX_EPOCH + Duration::from_millis(now));
        response.headers_mut().insert("date", date.parse().unwrap());
    }
    response
}

/// Ends the connection's task, without the noise of a panic.
fn drop_connection() -> ! {
    std::panic::resume_unwind(Box::new(()))
}

async fn read(request: Request) -> Option<(Value, Uploads)> {
    if !request
        .headers()
        .get("content-type")
        .is_some_and(|kind| kind.as_bytes().starts_with(b"multipart"))
    {
        let bytes = axum::body::to_bytes(request.into_body(), usize::MAX).await.ok()?;
        return Some((serde_json::from_slice(&bytes).unwrap_or_default(), Vec::new()));
    }
    let (mut body, mut uploads) = (Value::Null, Vec::new());
    let mut parts = Multipart::from_request(request, &()).await.ok()?;
    while let Some(part) = parts.next_field().await.ok()? {
        match part.file_name().map(str::to_owned) {
            Some(name) => uploads.push((name, part.bytes().await.ok()?.to_vec())),
            None => body = serde_json::from_slice(&part.bytes().await.ok()?).ok()?,
        }
    }
    Some((body, uploads))
}

impl World {
    fn arrive(&mut self, route: Route, id: u64) -> Option<Fault> {
        if let Some(exchange) = self.exchanges.get_mut(&id) {
            exchange.calls.push((route, Instant::now()));
        }
        match self.faults.iter().position(|(planned, _)| *planned == route) {
            Some(index) => Some(self.faults.remove(index).1),
            None => self.ration(route, id).map(|wait| Fault::RateLimit(wait.as_secs_f64())),
        }
    }

    pub(super) fn violation(&mut self, what: impl std::fmt::Display, code: u32) -> Answer {
        self.violations.push(what.to_string());
        Err((400, code))
    }

    fn answer(
        &mut self,
        route: Route,
        method: &str,
        (id, named): (u64, Option<u64>),
        body: &Value,
        uploads: Uploads,
    ) -> Answer {
        let data = if route == Route::Callback { &body["data"] } else { body };
        if !self.trusting
            && let Err(why) = validate(data, &uploads)
        {
            return self.violation(format!("{why}: {body}"), 50035);
        }
        let exchange = self.exchanges.get_mut(&id).ok_or((404, 10015))?;
        let follow_ups = exchange.calls.iter().filter(|(it, _)| *it == Route::FollowUp).count();
        if route == Route::FollowUp && follow_ups > 5 && exchange.interaction.is_user_install() {
            return Err((400, 40094));
        }
        if named.is_some_and(|named| !exchange.touched.contains(&named)) {
            return Err((404, 10008));
        }
        let (pressed, original) = (exchange.interaction.message, named.or(exchange.original));
        exchange.progress.notify_one();
        match (route, exchange.answered) {
            (Route::Callback, Some(_)) => return Err((400, 40060)),
            (Route::Callback, None) if exchange.sent.elapsed() > Duration::from_secs(3) => {
                return Err((404, 10062));
            }
            (Route::Callback, None) => exchange.answered = Some(Instant::now()),
            (_, None) => return Err((404, 10015)),
            _ => {}
        }
        let placeholder =
            original.filter(|id| self.messages.get(id).is_some_and(|message| message.thinking));
        match (route, body["type"].as_u64()) {
            (Route::Callback, Some(kind @ (4 | 5))) => {
                let posted = self.post(id, data, uploads, kind == 5);
                self.exchanges.entry(id).and_modify(|exchange| exchange.original = Some(posted));
            }
            (Route::Callback, Some(6)) if pressed.is_some() => {}
            (Route::Callback, Some(7)) if pressed.is_some() => {
                self.edit(id, pressed, data, uploads)?
            }
            (Route::Callback, _) => {
                return self.violation(format!("not a valid answer here: {body}"), 50035);
            }
            (Route::FollowUp, _) if placeholder.is_some() => {
                self.edit(id, placeholder, data, uploads)?
            }
            (Route::FollowUp, _) => {
                return Ok(json!({ "id": self.post(id, data, uploads, false).to_string() }));
            }
            _ if method == "GET" => {
                let found =
                    original.filter(|id| self.messages.contains_key(id)).ok_or((404, 10008))?;
                return Ok(json!({ "id": found.to_string() }));
            }
            _ if method == "DELETE" && self.refuses_to_delete => return Err((403, 50013)),
            _ if method == "DELETE" => {
                drop(original.and_then(|id| self.messages.remove(&id)).ok_or((404, 10008))?)
            }
            _ => {
                self.edit(id, original, data, uploads)?;
                let edited = &self.messages[&original.unwrap()];
                let flags = if edited.only_for.is_some() { 64 } else { 0 };
                return Ok(json!({ "id": edited.id.to_string(), "flags": flags }));
            }
        }
        Ok(Value::Null)
    }

    fn post(&mut self, interaction: u64, data: &Value, uploads: Uploads, thinking: bool) -> u64 {
        self.last_message += 1;
        let (id, exchange) = (self.last_message, self.exchanges.get_mut(&interaction).unwrap());
        let private = data["flags"].as_u64().unwrap_or(0) & 64 != 0;
        let only_for = (private || exchange.interaction.hides_replies())
            .then_some(exchange.interaction.user.id);
        let mut message =
            Message { id, channel: exchange.interaction.channel, only_for, ..Message::default() };
        message.apply(data, uploads);
        message.ping(data);
        message.thinking = thinking;
        self.history.extend((!self.trusting).then(|| message.clone()));
        self.messages.insert(id, message);
        exchange.touched.push(id);
        id
    }

    pub(super) fn edit(
        &mut self,
        interaction: u64,
        id: Option<u64>,
        data: &Value,
        uploads: Uploads,
    ) -> Result<(), (u16, u32)> {
        let message = id.and_then(|id| self.messages.get_mut(&id)).ok_or((404, 10008))?;
        let before = (!self.trusting).then(|| message.clone());
        message.apply(data, uploads);
        if let Some(before) = before {
            if !data["allowed_mentions"]["users"].is_null() {
                self.violations.push(format!("an edit notifies nobody, yet one tried to: {data}"));
            }
            self.history.push(message.clone());
            // Only the line of the turn under way may change: it gains rolls, or moves to a later board.
            let (was, is) = (before.text(), message.text());
            let later = self.history.iter().filter(|it| it.id > before.id).map(Message::text);
            let lasting =
                was.lines().filter(|line| line.contains(" rolled ") || line.contains("Dice code"));
            let lost = lasting
                .map(|line| {
                    line.split_once(": ")
                        .filter(|_| line.contains("at stake"))
                        .map_or(line, |(rolls, _)| rolls)
                })
                .filter(|part| self.watches_edits && !is.contains(part))
                .find(|part| !later.clone().any(|board| board.contains(part)));
            self.violations
                .extend(lost.map(|part| format!("an edit took away {part:?}, leaving {is:?}")));
        }
        let touched = self.exchanges.get_mut(&interaction).map(|it| &mut it.touched);
        if let Some(touched) = touched.filter(|touched| !touched.contains(&message.id)) {
            touched.push(message.id);
        }
        Ok(())
    }

    fn as_bot(&mut self, method: &str, path: &[&str], body: Value, port: u16) -> Answer {
        let url = self.gateway.url.clone().unwrap_or(format!("ws://127.0.0.1:{port}/gateway"));
        let servers_install = !self.application["integration_types_config"]["0"].is_null();
        let scope = match *path {
            ["gateway"] => return Ok(json!({ "url": url })),
            ["gateway", "bot"] => {
                let limit = json!({ "total": 1000, "remaining": self.gateway.remaining, "reset_after": 1000, "max_concurrency": self.gateway.max_concurrency });
                return Ok(json!({ "url": url, "shards": 1, "session_start_limit": limit }));
            }
            ["channels", channel, "messages", ref id @ ..] => {
                let to = (channel.parse().unwrap(), id.first().map(|id| id.parse().unwrap()));
                return self.in_channel(method, to, &body);
            }
            ["applications", "@me"] => return Ok(self.application.clone()),
            ["applications", _, "emojis"] => return self.emoji_route(method, &body),
            ["applications", _, "commands"] => None,
            ["applications", _, "guilds", _, "commands"] if !servers_install => {
                return Err((403, 50001));
            }
            ["applications", _, "guilds", guild, "commands"] => guild.parse().ok(),
            _ => return self.violation(format!("no such route: {method} {path:?}"), 0),
        };
        if method == "PUT" {
            let commands = body.as_array().cloned().unwrap_or_default();
            if let Some(why) = commands.iter().find_map(|command| self.check_command(command).err())
            {
                return self.violation(why, 50035);
            }
            let has_launcher =
                |commands: &[Value]| commands.iter().any(|command| command["type"] == 4);
            if self.commands.get(&scope).is_some_and(|old| has_launcher(old))
                && !has_launcher(&commands)
            {
                return self.violation("the entry point command was left out", 50240);
            }
            self.commands.insert(scope, commands);
        }
        let mut commands = self.commands.get(&scope).cloned().unwrap_or_default();
        for (id, command) in (500..).zip(&mut commands).filter(|(_, it)| it["id"].is_null()) {
            command["id"] = format!("{}", 1_300_000_000_000_000_000_u64 + id).into();
        }
        Ok(json!(commands))
    }

    fn check_command(&self, command: &Value) -> Result<(), Box<dyn std::error::Error>> {
        if command["type"] == 4 {
            return Ok(());
        }
        let allowed = &self.application["integration_types_config"];
        let mut installs = command["integration_types"].as_array().into_iter().flatten();
        if installs.any(|kind| allowed[kind.to_string()].is_null()) {
            return Err("an install type that the application does not allow".into());
        }
        let mut stored = command.clone();
        (stored["version"], stored["application_id"]) =
            ("1".into(), APPLICATION.to_string().into());
        stored["type"] = command["type"].as_u64().unwrap_or(1).into();
        stored["description"] = command["description"].as_str().unwrap_or_default().into();
        let command: Command = serde_json::from_value(stored)?;
        twilight_validate::command::command(&command)?;
        Ok(twilight_validate::command::options(&command.options)?)
    }
}
