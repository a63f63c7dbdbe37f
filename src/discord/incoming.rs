//! From Discord's interactions to the host's requests.

use std::time::Duration;

use secrecy::SecretString;
use serde_json::Value;
use serenity::all::{
    AuthorizingIntegrationOwner, CommandData, CommandDataOption, CommandDataOptionValue, Event,
    Interaction, InteractionContext, User, UserId,
};

use crate::game::{
    Ask, Channel, Company, Moment, Move, Name, Page, Place, Player, PlayerId, Ranking, Refusal,
    Request, RequestId,
};
use crate::view::{Audience, Pace, Press};

/// Discord's ids count milliseconds from the start of 2015, above 22 other bits.
const EPOCH: u64 = 1_420_070_400_000;
const TIME_SHIFT: u32 = 22;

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
    /// The text of the message whose button was pressed; `None` for a command.
    pub pressed_text: Option<String>,
}

pub struct Incoming {
    pub ticket: Ticket,
    pub request: Result<(Request, Audience), Refusal>,
}

/// Commands and buttons have these fields under the same names, but in unrelated types.
macro_rules! incoming {
    ($it:ident, $ask:expr, $press:expr, $text:expr, $pace:expr) => {{
        let id = RequestId($it.id.get());
        let asker =
            player(&$it.user, $it.member.as_ref().and_then(|member| member.nick.as_deref()));
        let channel = Channel($it.channel_id.get());
        let installs = &$it.authorizing_integration_owners.0;
        // Discord allows five follow-ups where only a user has installed the bot.
        let few_follow_ups = matches!(installs[..], [AuthorizingIntegrationOwner::UserInstall(_)]);
        let audience = Audience {
            asker: asker.clone(),
            channel,
            press: $press,
            pace: if few_follow_ups { Pace::Turn } else { $pace },
            may_attach: $it
                .app_permissions
                .is_none_or(|granted| granted.attach_files() || granted.administrator()),
            file_limit: $it.attachment_size_limit as usize,
        };
        let company = match ($it.guild_id, $it.context) {
            (Some(_), _) => Company::Server,
            (None, Some(InteractionContext::PrivateChannel)) => Company::Friends,
            (None, _) => Company::Alone,
        };
        let place = Place($it.guild_id.map_or(channel.0, |guild| guild.get()));
        let by_button = audience.press.is_some();
        // serenity puts a default in place of a missing user.
        let ask = if $it.user.id == UserId::default() { Err(Refusal::Unreadable) } else { $ask };
        let request = ask.map(|ask| Request {
            id,
            at: time_of(id),
            player: asker,
            place,
            channel,
            company,
            by_button,
            ask,
        });
        Incoming {
            ticket: Ticket {
                id,
                application: $it.application_id.get(),
                token: $it.token.into(),
                pressed_text: $text,
            },
            request: request.map(|request| (request, audience)),
        }
    }};
}

/// `None` for an event that is no interaction, or that nobody could answer.
pub fn read(event: Event, pace: Pace) -> Option<Incoming> {
    match event {
        Event::InteractionCreate(created) => match created.interaction {
            Interaction::Command(it) => Some(incoming!(it, command(&it.data), None, None, pace)),
            Interaction::Component(it) => {
                let press = it.data.custom_id.parse::<Press>().ok();
                let ask = press.map(Press::ask).ok_or(Refusal::UnknownButton);
                Some(incoming!(it, ask, press, Some(it.message.content), pace))
            }
            other => unreadable(&serde_json::to_value(other).ok()?),
        },
        Event::Unknown(unknown) if unknown.kind == "INTERACTION_CREATE" => {
            unreadable(&unknown.value)
        }
        _ => None,
    }
}

fn unreadable(raw: &Value) -> Option<Incoming> {
    let number = |field: &str| raw[field].as_str()?.parse::<u64>().ok();
    tracing::warn!(
        id = number("id"),
        kind = raw["type"].as_u64(),
        "an interaction could not be read"
    );
    let ticket = Ticket {
        id: RequestId(number("id")?),
        application: number("application_id").unwrap_or_default(),
        token: raw["token"].as_str()?.into(),
        pressed_text: None,
    };
    Some(Incoming { ticket, request: Err(Refusal::Unreadable) })
}

fn player(user: &User, nickname: Option<&str>) -> Player {
    Player { id: PlayerId(user.id.get()), name: Name::new(nickname.unwrap_or(user.display_name())) }
}

fn command(data: &CommandData) -> Result<Ask, Refusal> {
    let [CommandDataOption { name, value: CommandDataOptionValue::SubCommand(given), .. }] =
        &data.options[..]
    else {
        return Err(Refusal::UnknownCommand);
    };
    let options = Options { data, given };
    let lucky = || {
        options
            .text("lucky")?
            .map(|word| word.parse().map_err(|_| Refusal::BadLuckyWord))
            .transpose()
    };
    let named_player = || Ok(options.user()?.map(|(player, _)| player));
    Ok(match (data.name.as_str(), name.as_str()) {
        ("pig", "start") => {
            let level = options.text("level")?.map(str::parse).transpose();
            Ask::StartPig { level: level.map_err(|_| Refusal::UnknownCommand)?, lucky: lucky()? }
        }
        ("pig", "roll") => Ask::Move(Move::Roll, None),
        ("pig", "hold") => Ask::Move(Move::Hold, None),
        ("pig", "quit") => Ask::Quit,
        ("pig", "rules") => Ask::Read(Page::PigRules),
        ("pig", "stats") => Ask::PigStats(named_player()?),
        ("pig", "hint") => Ask::Hint(None),
        ("pig", "review") => Ask::Review(None),
        ("pig", "challenge") => match options.user()? {
            Some((_, user)) if user.bot => return Err(Refusal::ChallengeBot),
            _ => Ask::Challenge(named_player()?),
        },
        ("pig", "leaderboard") => Ask::Leaderboard(match options.text("by")? {
            None | Some("wins") => Ranking::Wins,
            Some("skill") => Ranking::Skill,
            Some(_) => return Err(Refusal::UnknownCommand),
        }),
        ("dice", "round") => Ask::Round { lucky: lucky()? },
        ("dice", "stop") => Ask::Stop(None),
        ("dice", "stats") => Ask::DiceStats(named_player()?),
        ("dice", "rules") => Ask::Read(Page::DiceRules),
        ("pigdice", "help") => Ask::Read(Page::Help),
        ("pigdice", "fair") => Ask::Fair,
        ("pigdice", "export") => Ask::Export,
        ("pigdice", "forget") => Ask::Forget,
        _ => return Err(Refusal::UnknownCommand),
    })
}

struct Options<'a> {
    data: &'a CommandData,
    given: &'a [CommandDataOption],
}

impl<'a> Options<'a> {
    fn find(&self, name: &str) -> Option<&'a CommandDataOptionValue> {
        self.given.iter().find(|option| option.name == name).map(|option| &option.value)
    }

    fn text(&self, name: &str) -> Result<Option<&'a str>, Refusal> {
        self.find(name).map(|value| value.as_str().ok_or(Refusal::UnknownCommand)).transpose()
    }

    fn user(&self) -> Result<Option<(Player, &'a User)>, Refusal> {
        let Some(value) = self.find("player") else { return Ok(None) };
        let resolved = &self.data.resolved;
        let user =
            value.as_user_id().and_then(|id| resolved.users.get(&id)).ok_or(Refusal::Unreadable)?;
        let nickname = resolved.members.get(&user.id).and_then(|member| member.nick.as_deref());
        Ok(Some((player(user, nickname), user)))
    }
}
