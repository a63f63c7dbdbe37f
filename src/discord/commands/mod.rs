//! The slash commands. Each feature says how its own are registered, and what they ask.

mod account;
mod pig;
mod solo;
mod stats;
mod subcommand;
mod table;
mod three_dice;

use serenity::all::CreateCommand;
use subcommand::Subcommand;

use super::interaction::Command;
use crate::game::{Ask, NotServed};
use crate::view::{Words, say};

fn subcommands() -> impl Iterator<Item = &'static Subcommand> {
    [solo::ALL, pig::ALL, table::ALL, three_dice::ALL, stats::ALL, account::ALL]
        .into_iter()
        .flatten()
}

pub fn definitions(words: Words) -> [CreateCommand; 3] {
    [
        ("pig", say!(words, "command-pig")),
        ("dice", say!(words, "command-dice")),
        ("pigdice", say!(words, "command-pigdice")),
    ]
    .map(|(name, about)| {
        let own = subcommands().filter(|sub| sub.name.0 == name).map(|sub| sub.definition(words));
        CreateCommand::new(name).description(about).set_options(own.collect())
    })
}

pub fn ask(command: &Command) -> Result<Ask, NotServed> {
    let known = subcommands().find(|sub| sub.name == (command.name, command.subcommand));
    (known.ok_or(NotServed::UnknownCommand)?.ask)(command)
}
