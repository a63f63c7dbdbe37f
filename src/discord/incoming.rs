//! From Discord's interactions to the host's requests.

use secrecy::SecretString;
use serenity::all::Permissions;

use super::clock::time_of;
use super::interaction::{Action, Envelope, Interaction, unreadable};
use super::payload::EPHEMERAL;
use super::{ASSETS, commands, joined};
use crate::game::settings::Messages;
use crate::game::{Channel, ChatKind, NotServed, Place, Request, RequestId};
use crate::view::{self, Audience, Language};

const MAY_ATTACH: u64 = Permissions::ATTACH_FILES.union(Permissions::ADMINISTRATOR).bits();
/// The largest file that Discord takes everywhere.
const USUAL_FILE_LIMIT: usize = 10 << 20;

/// What it takes to answer an interaction.
pub struct Ticket {
    pub id: RequestId,
    pub application: u64,
    pub token: SecretString,
    /// The asker's.
    pub language: Language,
    /// The text of the message whose button was pressed; `None` for a command.
    pub pressed_text: Option<String>,
    /// How many of its lines were there before the pressed board was added to it.
    pub lines_above: usize,
}

pub struct Incoming {
    pub ticket: Ticket,
    pub request: Result<(Request, Audience), NotServed>,
}

/// `None` if it cannot even be answered.
pub fn read(payload: &str, usual_messages: Messages) -> Option<Incoming> {
    let whole = Interaction::read(payload);
    let envelope = whole.as_ref().map(Interaction::envelope);
    let Ok(Envelope { id, token, locale }) = envelope.or_else(|_| serde_json::from_str(payload))
    else {
        unreadable("id or token");
        return None;
    };
    let mut ticket = Ticket {
        id: RequestId(id.0),
        application: 0,
        token: token.into(),
        language: Language::of(&locale),
        pressed_text: None,
        lines_above: 0,
    };
    let request = whole.map_err(|field| unreadable(&field)).and_then(|it| {
        let request = request(&mut ticket, &it, usual_messages);
        ticket.application = it.application_id.0;
        ticket.pressed_text = it.message.map(|message| message.content);
        request
    });
    Some(Incoming { ticket, request })
}

fn request(
    ticket: &mut Ticket,
    it: &Interaction,
    usual_messages: Messages,
) -> Result<(Request, Audience), NotServed> {
    let player = it.asker().map_err(unreadable)?;
    let (ask, button_id) = match it.action().map_err(unreadable)? {
        Action::Command(command) => (commands::ask(&command)?, None),
        Action::Press(marked) => {
            let (id, lines_above) = joined::split_id(marked);
            ticket.lines_above = lines_above;
            (view::ask(id).ok_or(NotServed::UnknownButton)?, Some(id))
        }
    };
    let channel = Channel(it.channel_id.0);
    let audience = Audience {
        asker: player.clone(),
        channel,
        private_language: ticket.language,
        server_language: None,
        button_id: button_id.map(str::to_owned),
        pressed_private: it.message.as_ref().and_then(|it| Some(it.flags? & EPHEMERAL != 0)),
        asked_private: view::is_private(&ask),
        messages: usual_messages,
        replies_private: it.forces_private_replies(),
        few_follow_ups: it.is_user_install(),
        assets: &ASSETS,
        may_attach: it.app_permissions.is_none_or(|granted| granted.0 & MAY_ATTACH != 0),
        file_limit: it.attachment_size_limit.unwrap_or(USUAL_FILE_LIMIT),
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
        by_button: button_id.is_some(),
        ask,
    };
    Ok((request, audience))
}
