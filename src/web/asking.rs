//! From what someone types or presses to the bot's requests.

use std::sync::{Arc, OnceLock};

use serde::Deserialize;
use tokio::time::Instant;

use super::chat::Responder;
use super::room::{MANAGER, Person};
use super::{ASSETS, Bot};
use crate::bot::Incoming;
use crate::features::Press;
use crate::kit::settings::Messages;
use crate::kit::view::{Audience, Pressable};
use crate::kit::{Authority, ChatKind, NotServed, Place, Request, RequestId, typed};

const SERVER: Place = Place(1);

#[derive(Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Action {
    Type(String),
    /// A start is on no message.
    Press {
        button: String,
        message: Option<u64>,
    },
}

pub fn send(bot: &Arc<Bot>, asker: &Person, action: Action) {
    let authority = if asker.player.id == MANAGER { Authority::Manager } else { Authority::Member };
    send_as(bot, asker, authority, action);
}

pub fn send_as(
    bot: &Arc<Bot>,
    Person { player, language }: &Person,
    authority: Authority,
    action: Action,
) {
    let id = RequestId(bot.chat.change(|room| room.version));
    let room = bot.chat.room();
    let (ask, typed, press, pressed) = match action {
        Action::Type(line) => {
            let people = Vec::from_iter(room.people.iter().map(|it| it.player.clone()));
            (typed::ask(&line, &people), Some(line), None, None)
        }
        Action::Press { button, message } => {
            let press = Press::with_id(&button);
            let message =
                message.filter(|id| room.messages.get(id).is_some_and(|it| it.is_for(player.id)));
            (press.map(Press::ask).ok_or(NotServed::UnknownButton), None, press, message)
        }
    };
    let request = ask.map(|ask| {
        let request = Request {
            place: SERVER,
            chat: ChatKind::Server,
            authority,
            language: language.tag().parse().ok(),
            by_button: press.is_some(),
            ..Request::in_private(id, room.now(), player.clone(), ask)
        };
        let audience = Audience {
            asker: player.clone(),
            channel: request.channel,
            private_language: *language,
            server_language: None,
            pressed: press,
            pressed_private: press.map(|_| pressed.is_none_or(|id| room.messages[&id].is_private)),
            asked_private: request.ask.manner().is_private(),
            messages: Messages::default(),
            replies_private: false,
            few_follow_ups: false,
            assets: &ASSETS,
            may_attach: true,
        };
        (request, audience)
    });
    let (page, asker, received) = (bot.chat.clone(), player.id, Instant::now());
    let responder =
        Responder { page, asker, typed, pressed, received, first_post: OnceLock::new() };
    bot.spawn(
        Incoming { id, language: *language, request, pressed, may_be_late: false, responder },
        |_| {},
    );
}
