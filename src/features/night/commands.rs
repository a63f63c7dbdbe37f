//! The command that sets a game night.

use strum::IntoEnumIterator;

use super::schedule::read_time;
use super::view::days_name;
use super::{Ask, Days, Refusal, Schedule};
use crate::features::party::Pace;
use crate::features::party::commands::SECONDS;
use crate::kit::NotServed;
use crate::kit::command::{Command, Field, Given, Group, Help, OutOfRange, Read, Takes};
use crate::kit::view::say;

pub const HELP: Help = Help { text: Some(|words| say!(words, "help-night")), start: None };

pub const COMMANDS: &[Command] = &[Command {
    group: Group::Admin,
    name: "night",
    about: |words| say!(words, "command-pigadmin-night"),
    fields: &[DAY, TIME, PING, SECONDS],
    ask: |given| Ok(read(given)?.into()),
}];

const DAY: Field = Field {
    name: "day",
    about: |words| say!(words, "command-pigadmin-night-day"),
    takes: Takes::RequiredChoice(|words| {
        let days = Days::iter().map(|days| (days_name(words, days), days.to_string()));
        days.chain([(say!(words, "command-pigadmin-night-day-off"), "off".into())]).collect()
    }),
};

const TIME: Field = Field {
    name: "time",
    about: |words| say!(words, "command-pigadmin-night-time"),
    takes: Takes::Text { longest: 20 },
};

const PING: Field = Field {
    name: "ping",
    about: |words| say!(words, "command-pigadmin-night-ping"),
    takes: Takes::Role,
};

fn read(given: &dyn Given) -> Read<Ask> {
    if given.text("day")? == Some("off") {
        return Ok(Ask::Off);
    }
    let days = given.chosen("day", |name| name.parse().ok())?.ok_or(NotServed::UnknownCommand)?;
    let time = given.text("time")?.map_or(Some(Schedule::USUAL_TIME), read_time);
    let (role, pace) = (given.role("ping")?.transpose(), given.in_range("seconds", Pace::new)?);
    Ok(match (given.lacks_to_post(), time, role, pace) {
        (Some(permission), ..) => Ask::Misplan(Refusal::Lacks(permission)),
        (_, None, ..) => Ask::Misplan(Refusal::UnreadableTime),
        (.., Err(why), _) => Ask::Misplan(Refusal::Role(why)),
        (.., Err(OutOfRange)) => Ask::Misplan(Refusal::PaceOutOfRange),
        (None, Some(time), Ok(role), Ok(pace)) => {
            let (schedule, pace) = (Schedule { days, time }, pace.unwrap_or(Pace::USUAL));
            Ask::Plan { schedule, role, pace, kind: given.channel_kind() }
        }
    })
}
