//! The bot, whatever chat it is in.

pub mod admission;
pub mod host;
