//! From Discord's interactions to the host's requests.

use std::time::Duration;

use secrecy::SecretString;
use serde_json::Value;
use serenity::all::Permissions;

use super::interaction::{Action, Command, Interaction, unreadable};
use crate::game::{
    Ask, Channel, Company, Moment, Move, Page, Place, Ranking, Refusal, Request, RequestId,
};
use crate::view::{self, Audience, Language, Pace};

/// Discord's ids count milliseconds from the start of 2015, above 22 other bits.
const EPOCH: u64 = 1_420_070_400_000;
const TIME_SHIFT: u32 = 22;
const MAY_ATTACH: u64 = Permissions::ATTACH_FILES.union(Permissions::ADMINISTRATOR).bits();
/// The largest file that Discord takes everywhere.
const USUAL_FILE_LIMIT: usize = 10 << 20;

pub fn time_of(id: RequestId) -> Moment {
    Moment((id.0 >> TIME_SHIFT) + EPOCH)
}

/// The id that a request would have had, had it been made `by` earlier.
pub fn earlier(id: RequestId, by: Duration) -> RequestId {
    RequestId(id.0.saturating_sub((by.as_millis() as u64) << TIME_SHIFT))
}

/// What it takes to answer an interaction.
pub struct Ticket {
    pub id: RequestId,
    pub application: u64,
    pub token: SecretString,
    /// The asker's.
    pub language: Language,
    /// The text of the message whose button was pressed; `None` for a command.
    pub pressed_text: Option<String>,
}

pub struct Incoming {
    pub ticket: Ticket,
    pub request: Result<(Request, Audience), Refusal>,
}

/// `None` if it cannot even be answered.
pub fn read(payload: &Value, pace: Pace) -> Option<Incoming> {
    let id = payload["id"].as_str().and_then(|id| id.parse().ok()).map(RequestId);
    let (Some(id), Some(token)) = (id, payload["token"].as_str()) else {
        unreadable("id or token");
        return None;
    };
    let language = Language::of(payload["locale"].as_str().unwrap_or_default());
    let mut ticket =
        Ticket { id, application: 0, token: token.into(), language, pressed_text: None };
    let request = Interaction::read(payload).map_err(|field| unreadable(&field)).and_then(|it| {
        let request = request(&ticket, &it, pace);
        ticket.application = it.application_id.0;
        ticket.pressed_text = it.message.map(|message| message.content);
        request
    });
    Some(Incoming { ticket, request })
}

fn request(ticket: &Ticket, it: &Interaction, pace: Pace) -> Result<(Request, Audience), Refusal> {
    let player = it.asker().map_err(unreadable)?;
    let (ask, button_id) = match it.action().map_err(unreadable)? {
        Action::Command(command) => (ask(&command)?, None),
        Action::Press(id) => (view::ask(id).ok_or(Refusal::UnknownButton)?, Some(id)),
    };
    let channel = Channel(it.channel_id.0);
    let audience = Audience {
        asker: player.clone(),
        channel,
        private_language: ticket.language,
        public_language: ticket.language,
        button_id: button_id.map(str::to_owned),
        // Discord allows five follow-ups where only a user has installed the bot.
        pace: if it.is_user_install() { Pace::Turn } else { pace },
        may_attach: it.app_permissions.is_none_or(|granted| granted.0 & MAY_ATTACH != 0),
        file_limit: it.attachment_size_limit.unwrap_or(USUAL_FILE_LIMIT),
    };
    let company = match it.guild_id {
        Some(_) => Company::Server,
        None if it.is_among_friends() => Company::Friends,
        None => Company::Alone,
    };
    let place = Place(it.guild_id.unwrap_or(it.channel_id).0);
    let (id, at, by_button) = (ticket.id, time_of(ticket.id), button_id.is_some());
    Ok((Request { id, at, player, place, channel, company, by_button, ask }, audience))
}

fn ask(command: &Command) -> Result<Ask, Refusal> {
    let text = |name| command.option::<&str>(name);
    let lucky = || text("lucky")?.map(str::parse).transpose().map_err(|_| Refusal::BadLuckyWord);
    let player = || Ok(command.user("player")?.map(|named| named.player));
    Ok(match (command.name, command.subcommand) {
        ("pig", "start") => {
            let level = text("level")?.map(str::parse).transpose();
            Ask::StartPig { level: level.map_err(|_| Refusal::UnknownCommand)?, lucky: lucky()? }
        }
        ("pig", "roll") => Ask::Move(Move::Roll, None),
        ("pig", "hold") => Ask::Move(Move::Hold, None),
        ("pig", "quit") => Ask::Quit,
        ("pig", "rules") => Ask::Read(Page::PigRules),
        ("pig", "stats") => Ask::PigStats(player()?),
        ("pig", "hint") => Ask::Hint(None),
        ("pig", "review") => Ask::Review(None),
        ("pig", "challenge") => match command.user("player")? {
            Some(named) if named.is_bot => return Err(Refusal::ChallengeBot),
            named => Ask::Challenge(named.map(|named| named.player)),
        },
        ("pig", "leaderboard") => Ask::Leaderboard(match text("by")? {
            None | Some("wins") => Ranking::Wins,
            Some("skill") => Ranking::Skill,
            Some(_) => return Err(Refusal::UnknownCommand),
        }),
        ("dice", "round") => Ask::Round { lucky: lucky()? },
        ("dice", "stop") => Ask::Stop(None),
        ("dice", "stats") => Ask::DiceStats(player()?),
        ("dice", "rules") => Ask::Read(Page::DiceRules),
        ("pigdice", "help") => Ask::Read(Page::Help),
        ("pigdice", "fair") => Ask::Fair,
        ("pigdice", "export") => Ask::Export,
        ("pigdice", "forget") => Ask::Forget,
        _ => return Err(Refusal::UnknownCommand),
    })
}
