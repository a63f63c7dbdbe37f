//! What each slash command asks. `definitions` has the same commands as Discord is told them.

use super::interaction::{Command, Named};
use crate::features::party::{self, Pace};
use crate::features::pig::{self, Goal, Move, table};
use crate::features::server::{self, Choice, Switch, clearing};
use crate::features::{Ask, account, daily, stats, three_dice, training};
use crate::kit::view::Language;
use crate::kit::{NotServed, TablePace};

/// The name by which Discord reports the command on a person's profile, in every language.
const ON_PROFILE: &str = "Challenge to Pig";

type Read<T> = Result<T, NotServed>;

pub fn ask(command: &Command) -> Read<Ask> {
    let player = || Ok(command.user("player")?.map(|named| named.player));
    let private = || Ok(command.option("private")?.unwrap_or_default());
    let lucky = || {
        let word = command.option("lucky")?.map(str::parse).transpose();
        word.map_err(|_| NotServed::BadLuckyWord)
    };
    Ok(match (command.name, command.subcommand) {
        ("pig", "start") => {
            let level = chosen(command, "level", |name| name.parse().ok())?;
            pig::Ask::Start { level, lucky: lucky()?, private: private()? }.into()
        }
        ("pig", "roll") => match command.option("to")?.map(Goal::new) {
            None => pig::Ask::Move(Move::Roll, None).into(),
            Some(Some(goal)) => pig::Ask::Move(Move::RollTo(goal), None).into(),
            Some(None) => pig::Ask::RollOutOfRange.into(),
        },
        ("pig", "hold") => pig::Ask::Move(Move::Hold, None).into(),
        ("pig", "quit") => pig::Ask::Quit.into(),
        ("pig", "rules") => pig::Ask::Rules.into(),
        ("pig", "hint") => pig::Ask::Hint(None).into(),
        ("pig", "review") => pig::Ask::Review(None).into(),
        ("pig", "challenge") => match command.option("pace")? {
            None | Some("quick") => challenge(command.user("player")?, TablePace::Quick),
            Some("relaxed") => challenge(command.user("player")?, TablePace::Relaxed),
            Some(_) => table::Ask::UnknownPace.into(),
        },
        (ON_PROFILE, _) => challenge(Some(command.target()?), TablePace::Quick),
        ("pig", "party") => {
            let pace = |seconds: i64| Pace::new(seconds.try_into().ok()?);
            party::Ask::Open(command.option("seconds")?.map_or(Some(Pace::USUAL), pace)).into()
        }
        ("pig", "daily") => daily::Ask::Open.into(),
        ("pig", "train") => training::Ask::Open.into(),
        ("pig", "stats") => stats::Ask::Pig(player()?).into(),
        ("pig", "leaderboard") => {
            let by = chosen(command, "by", |name| name.parse().ok())?.unwrap_or_default();
            stats::Ask::Leaderboard(by, chosen(command, "period", |name| name.parse().ok())?).into()
        }
        ("dice", "round") => three_dice::Ask::Round { lucky: lucky()?, private: private()? }.into(),
        ("dice", "stop") => three_dice::Ask::Stop(None).into(),
        ("dice", "rules") => three_dice::Ask::Rules.into(),
        ("dice", "stats") => stats::Ask::ThreeDice(player()?).into(),
        ("pigdice", "help") => account::Ask::Help.into(),
        ("pigdice", "fair") => account::Ask::Fair.into(),
        ("pigdice", "export") => account::Ask::Export.into(),
        ("pigdice", "forget") => account::Ask::Forget.into(),
        ("pigadmin", "settings") => settings(command)?.into(),
        ("pigadmin", "remove") => {
            let player = player()?.ok_or(NotServed::UnknownCommand)?;
            server::Ask::Clear(clearing::Ask::Remove(player)).into()
        }
        ("pigadmin", "reset") => server::Ask::Clear(clearing::Ask::Reset).into(),
        _ => return Err(NotServed::UnknownCommand),
    })
}

fn challenge(named: Option<Named>, pace: TablePace) -> Ask {
    match named {
        Some(named) if named.is_bot => table::Ask::ChallengeBot.into(),
        named => table::Ask::Challenge(named.map(|named| named.player), pace).into(),
    }
}

fn settings(command: &Command) -> Read<server::Ask> {
    let messages = setting(command, "messages", |name| name.parse().ok())?;
    let is_known = |tag: &str| Language::all().any(|known| known.tag() == tag);
    let language = setting(command, "language", |tag| tag.parse().ok().filter(|_| is_known(tag)))?;
    let post = chosen(command, "daily_post", |name| match name {
        "here" => Some(Switch::Here { lacks: command.lacks_to_post }),
        _ => (name == "off").then_some(Switch::Off),
    })?;
    Ok(server::Ask::Settings { messages, language, post })
}

fn setting<T>(command: &Command, name: &str, read: impl Fn(&str) -> Option<T>) -> Read<Choice<T>> {
    let read =
        |it: &str| if it == "default" { Some(Choice::Default) } else { read(it).map(Choice::Set) };
    Ok(chosen(command, name, read)?.unwrap_or(Choice::Keep))
}

/// An option with choices. Any other value is of another version's commands.
fn chosen<T>(command: &Command, name: &str, read: impl Fn(&str) -> Option<T>) -> Read<Option<T>> {
    command.option(name)?.map(|value| read(value).ok_or(NotServed::UnknownCommand)).transpose()
}
