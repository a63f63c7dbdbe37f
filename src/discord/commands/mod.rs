//! The slash commands. Each feature says how its own are registered, and what they ask.

mod account;
mod daily;
mod party;
mod pig;
mod server;
mod solo;
mod stats;
mod subcommand;
mod table;
mod three_dice;
mod training;

use serenity::all::{CreateCommand, Permissions};
use subcommand::Subcommand;

use super::interaction::Command;
use crate::game::{Ask, NotServed, TablePace};
use crate::view::{Words, say};

fn subcommands() -> impl Iterator<Item = &'static Subcommand> {
    [
        solo::ALL,
        pig::ALL,
        table::ALL,
        party::ALL,
        three_dice::ALL,
        daily::ALL,
        training::ALL,
        stats::ALL,
        account::ALL,
        server::ALL,
    ]
    .into_iter()
    .flatten()
}

pub fn for_players(words: Words) -> [CreateCommand; 4] {
    [
        slash_command(words, "pig", say!(words, "command-pig")),
        slash_command(words, "dice", say!(words, "command-dice")),
        slash_command(words, "pigdice", say!(words, "command-pigdice")),
        table::on_profile(words),
    ]
}

pub fn for_managers(words: Words) -> CreateCommand {
    slash_command(words, "pigadmin", say!(words, "command-pigadmin"))
        .default_member_permissions(Permissions::MANAGE_GUILD)
}

fn slash_command(words: Words, name: &str, about: String) -> CreateCommand {
    let own = subcommands().filter(|sub| sub.name.0 == name).map(|sub| sub.definition(words));
    CreateCommand::new(name).description(about).set_options(own.collect())
}

pub fn ask(command: &Command) -> Result<Ask, NotServed> {
    if command.name == table::ON_PROFILE {
        return Ok(table::challenge(Some(command.target()?), TablePace::Quick).into());
    }
    let known = subcommands().find(|sub| sub.name == (command.name, command.subcommand));
    (known.ok_or(NotServed::UnknownCommand)?.ask)(command)
}
