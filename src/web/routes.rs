//! What a browser may ask for. Only this machine's own tabs of the page are answered.

use std::sync::{Arc, Once};

use axum::extract::{Path, Request, State};
use axum::http::header::{
    ACCEPT_LANGUAGE, CACHE_CONTROL, CONTENT_SECURITY_POLICY, CONTENT_TYPE, HOST, HeaderName,
    ORIGIN, X_CONTENT_TYPE_OPTIONS,
};
use axum::http::{HeaderMap, StatusCode};
use axum::middleware::{Next, from_fn_with_state};
use axum::response::{IntoResponse, Response};
use axum::routing::{get, post, put};
use axum::{Json, Router};
use serde::Deserialize;
use serde_json::Value;

use super::asking::{self, Action};
use super::room::{MEMBERS, Person};
use super::{Bot, guests, shown};
use crate::kit::view::{Die, Language};
use crate::kit::{Name, PlayerId};

const SCRIPT: &str = "text/javascript; charset=utf-8";
/// Each with its name and its kind.
const FILES: [(&str, &str, &str); 5] = [
    ("page.css", "text/css; charset=utf-8", include_str!("page/page.css")),
    ("main.js", SCRIPT, include_str!("page/main.js")),
    ("log.js", SCRIPT, include_str!("page/log.js")),
    ("markup.js", SCRIPT, include_str!("page/markup.js")),
    ("picker.js", SCRIPT, include_str!("page/picker.js")),
];

/// The page loads nothing from elsewhere, and no other page may frame it or borrow its files.
const ON_EVERY_ANSWER: [(HeaderName, &str); 4] = [
    (CONTENT_SECURITY_POLICY, "default-src 'self'; frame-ancestors 'none'"),
    (HeaderName::from_static("cross-origin-resource-policy"), "same-origin"),
    (X_CONTENT_TYPE_OPTIONS, "nosniff"),
    (CACHE_CONTROL, "no-store"),
];

type Answer<T> = Result<T, (StatusCode, String)>;
type Shared = State<Arc<Bot>>;

pub fn all(bot: Arc<Bot>, port: u16) -> Router {
    let first_visit = Arc::new(Once::new());
    Router::new()
        .route("/", get(async move |bot, headers| index(bot, &headers, &first_visit)))
        .route("/{file}", get(file))
        .route("/dice/{name}", get(die))
        .route(
            "/catalogue/{language}",
            get(async |Path(tag): Path<String>| Json(shown::catalogue(Language::of(&tag)))),
        )
        .route("/members/{member}", put(change_member))
        .route("/members/{member}/actions", post(act))
        .route("/members/{member}/changes/{since}", get(changes))
        .route("/members/{member}/files/{message}/{name}", get(attachment))
        .route("/members/{member}/guests", post(add_guests))
        .route("/next-day", post(skip_a_day))
        .fallback(async || not_found())
        .layer(from_fn_with_state(port, guard))
        .with_state(bot)
}

/// Another site can reach loopback through a visitor's browser, by a name of its own or by a form.
async fn guard(State(port): State<u16>, request: Request, next: Next) -> Response {
    if !is_from_own_page(request.headers(), port) {
        let advice = format!("Open http://127.0.0.1:{port}/ on the machine that runs pigdice.");
        return (StatusCode::FORBIDDEN, advice).into_response();
    }
    (ON_EVERY_ANSWER, next.run(request).await).into_response()
}

fn is_from_own_page(headers: &HeaderMap, port: u16) -> bool {
    // A browser leaves out HTTP's usual port.
    let suffix = if port == 80 { String::new() } else { format!(":{port}") };
    let is_own = |header, scheme| {
        let own = ["127.0.0.1", "localhost"].map(|host| format!("{scheme}{host}{suffix}"));
        headers.get(header).map(|given| own.iter().any(|own| given == own))
    };
    is_own(HOST, "") == Some(true) && is_own(ORIGIN, "http://") != Some(false)
}

fn not_found() -> (StatusCode, String) {
    (StatusCode::NOT_FOUND, "There is no such thing here. The page is at /".into())
}

fn member(bot: &Bot, id: u64) -> Answer<Person> {
    let found =
        bot.chat.room().person(PlayerId(id)).filter(|_| id <= MEMBERS.len() as u64).cloned();
    found
        .ok_or((StatusCode::NOT_FOUND, format!("The members are numbered 1 to {}.", MEMBERS.len())))
}

fn index(State(bot): Shared, headers: &HeaderMap, first_visit: &Once) -> Response {
    first_visit.call_once(|| {
        let wanted =
            headers.get(ACCEPT_LANGUAGE).and_then(|it| it.to_str().ok()).unwrap_or_default();
        let language = Language::of(wanted.split([',', ';']).next().unwrap_or_default());
        bot.chat.change(|room| room.people.iter_mut().for_each(|it| it.language = language));
        guests::set_the_scene(&bot, language);
    });
    axum::response::Html(include_str!("page/index.html")).into_response()
}

async fn file(Path(name): Path<String>) -> Answer<impl IntoResponse> {
    let (_, kind, text) = FILES.into_iter().find(|it| it.0 == name).ok_or_else(not_found)?;
    Ok(([(CONTENT_TYPE, kind)], text))
}

async fn die(Path(name): Path<String>) -> Answer<impl IntoResponse> {
    let png = Die::all().find(|die| die.emoji_name() == name).and_then(|die| die.png().ok());
    Ok(([(CONTENT_TYPE, "image/png")], png.ok_or_else(not_found)?))
}

/// It waits until there are any.
async fn changes(State(bot): Shared, Path((id, since)): Path<(u64, u64)>) -> Answer<Json<Value>> {
    member(&bot, id)?;
    bot.chat.changed_since(since).await;
    let reader = member(&bot, id)?;
    Ok(Json(shown::changes(&bot.chat.room(), &reader, since)))
}

async fn attachment(
    State(bot): Shared,
    Path((id, message, name)): Path<(u64, u64, String)>,
) -> Answer<impl IntoResponse> {
    let (reader, room) = (member(&bot, id)?.player.id, bot.chat.room());
    let (_, screen) = room.screens_for(reader).find(|it| it.0 == message).ok_or_else(not_found)?;
    let file = screen.files.iter().find(|it| it.name == name).ok_or_else(not_found)?;
    let kind = if name.ends_with(".png") { "image/png" } else { "application/octet-stream" };
    Ok(([(CONTENT_TYPE, kind)], file.bytes.clone()))
}

async fn act(State(bot): Shared, Path(id): Path<u64>, Json(action): Json<Action>) -> Answer<()> {
    asking::send(&bot, &member(&bot, id)?, action);
    Ok(())
}

#[derive(Deserialize)]
struct Profile {
    name: String,
    language: String,
}

async fn change_member(
    State(bot): Shared,
    Path(id): Path<u64>,
    Json(profile): Json<Profile>,
) -> Answer<()> {
    let mut person = member(&bot, id)?;
    person.language =
        profile.language.parse().map_err(|why| (StatusCode::UNPROCESSABLE_ENTITY, why))?;
    person.player.name = Name::new(&profile.name);
    bot.chat.change(|room| room.people[id as usize - 1] = person);
    Ok(())
}

async fn add_guests(State(bot): Shared, Path(id): Path<u64>) -> Answer<()> {
    guests::add(&bot, member(&bot, id)?.language);
    Ok(())
}

async fn skip_a_day(State(bot): Shared) {
    bot.chat.change(|room| room.days_skipped += 1);
    bot.reconciler.note_reach(None).await;
}
