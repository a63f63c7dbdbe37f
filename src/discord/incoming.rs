//! From Discord's interactions to the host's requests.

use std::sync::Arc;

use serenity::all::Permissions;

use super::chat::Discord;
use super::clock::time_of;
use super::interaction::{Action, Envelope, Interaction, unreadable};
use super::payload::EPHEMERAL;
use super::responder::Responder;
use super::webhook::Webhook;
use super::{ASSETS, commands};
use crate::bot::Incoming;
use crate::features::Press;
use crate::kit::settings::Messages;
use crate::kit::view::{Audience, Language, Pressable};
use crate::kit::{Channel, ChatKind, NotServed, Place, Request, RequestId};

/// The largest file that Discord takes everywhere.
const USUAL_FILE_LIMIT: usize = 10 << 20;

/// What it takes to answer an interaction.
pub struct Ticket {
    pub id: RequestId,
    pub webhook: Webhook,
    /// The asker's.
    pub language: Language,
    pub pressed: Option<Press>,
    /// The pressed message, if the bot's own token can reach it.
    pub in_channel: Option<(Channel, u64)>,
}

/// `None` if it cannot even be answered.
pub fn read(
    discord: &Arc<Discord>,
    json: &str,
    usual_messages: Messages,
) -> Option<Incoming<Responder>> {
    let whole = Interaction::read(json);
    let envelope = whole.as_ref().map(Interaction::envelope);
    let Ok(Envelope { id, token, locale }) = envelope.or_else(|_| serde_json::from_str(json))
    else {
        unreadable("id or token");
        return None;
    };
    let mut ticket = Ticket {
        id: RequestId(id.0),
        webhook: Webhook::new(whole.as_ref().map_or(0, |it| it.application_id.0), token),
        language: Language::of(&locale),
        pressed: None,
        in_channel: None,
    };
    let pressed = whole.as_ref().ok().and_then(|it| Some(it.message.as_ref()?.id?.0));
    let whole = whole.map_err(|field| unreadable(&field));
    let request = whole.and_then(|it| request(&mut ticket, &it, usual_messages));
    let may_be_late = request.is_ok() && !discord.api.clock.hear(time_of(ticket.id));
    let (id, language) = (ticket.id, ticket.language);
    let responder = Responder::new(discord.clone(), ticket);
    Some(Incoming { id, language, request, pressed, may_be_late, responder })
}

fn request(
    ticket: &mut Ticket,
    it: &Interaction,
    usual_messages: Messages,
) -> Result<(Request, Audience), NotServed> {
    let player = it.asker().map_err(unreadable)?;
    let ask = match it.action().map_err(unreadable)? {
        Action::Command(command) => commands::ask(&command)?,
        Action::Press(id) => {
            ticket.pressed.insert(Press::with_id(id).ok_or(NotServed::UnknownButton)?).ask()
        }
    };
    let pressed_private = it.message.as_ref().and_then(|it| Some(it.flags? & EPHEMERAL != 0));
    let channel = Channel(it.channel_id.0);
    if pressed_private != Some(true)
        && !it.is_user_install()
        && (it.guild_id.is_none() || it.bot_may(Permissions::VIEW_CHANNEL))
    {
        ticket.in_channel = it.message.as_ref().and_then(|message| Some((channel, message.id?.0)));
    }
    let audience = Audience {
        asker: player.clone(),
        channel,
        private_language: ticket.language,
        server_language: None,
        pressed: ticket.pressed,
        pressed_private,
        asked_private: ask.manner().is_private(),
        messages: usual_messages,
        replies_private: it.forces_private_replies(),
        few_follow_ups: it.is_user_install(),
        assets: &ASSETS,
        may_attach: it.bot_may(Permissions::ATTACH_FILES),
    };
    let chat = match it.guild_id {
        Some(_) => ChatKind::Server,
        None if it.is_among_friends() => ChatKind::WithFriends,
        None => ChatKind::WithBot,
    };
    let request = Request {
        id: ticket.id,
        at: time_of(ticket.id),
        player,
        place: Place(it.guild_id.unwrap_or(it.channel_id).0),
        channel,
        chat,
        authority: it.authority(),
        language: ticket.language.tag().parse().ok(),
        usual_messages,
        replies_private: audience.replies_private,
        by_button: ticket.pressed.is_some(),
        file_limit: it.attachment_size_limit.unwrap_or(USUAL_FILE_LIMIT),
        ask,
    };
    Ok((request, audience))
}
