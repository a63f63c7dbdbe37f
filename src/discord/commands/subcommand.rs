//! One subcommand, and the options that several share.

use serenity::all::{CommandOptionType, CreateCommandOption};

use crate::discord::interaction::Command;
use crate::game::{Ask, Lucky, NotServed};
use crate::view::{Words, say};

pub struct Subcommand {
    /// As typed: `("pig", "start")`.
    pub name: (&'static str, &'static str),
    /// Its description and its options.
    pub describe: fn(Words) -> (String, Vec<CreateCommandOption>),
    pub ask: fn(&Command) -> Result<Ask, NotServed>,
}

impl Subcommand {
    pub fn definition(&self, words: Words) -> CreateCommandOption {
        let (about, options) = (self.describe)(words);
        CreateCommandOption::new(CommandOptionType::SubCommand, self.name.1, about)
            .set_sub_options(options)
    }
}

pub fn text_option(name: &str, about: String) -> CreateCommandOption {
    CreateCommandOption::new(CommandOptionType::String, name, about)
}

pub fn player_option(about: String) -> CreateCommandOption {
    CreateCommandOption::new(CommandOptionType::User, "player", about)
}

pub fn lucky_option(words: Words) -> CreateCommandOption {
    text_option("lucky", say!(words, "command-option-lucky")).max_length(Lucky::LONGEST as u16)
}

pub fn private_option(words: Words) -> CreateCommandOption {
    let about = say!(words, "command-option-private");
    CreateCommandOption::new(CommandOptionType::Boolean, "private", about)
}

pub fn private(command: &Command) -> Result<bool, NotServed> {
    Ok(command.option("private")?.unwrap_or_default())
}

pub fn lucky(command: &Command) -> Result<Option<Lucky>, NotServed> {
    command.option("lucky")?.map(str::parse).transpose().map_err(|_| NotServed::BadLuckyWord)
}
