//! The command line.

use std::path::PathBuf;

use clap::{Parser, Subcommand, ValueEnum};

use crate::fair::Seed;
use crate::kit::Lucky;
use crate::kit::view::Language;
use crate::rules::pig::TARGET;
use crate::solver::Level;

/// Pig and Three Dice for Discord. With no command, runs the bot.
#[derive(Parser)]
#[command(version, after_help = super::settings::Settings::describe())]
pub struct Args {
    #[command(subcommand)]
    pub command: Option<Command>,
}

#[derive(Subcommand)]
pub enum Command {
    /// Play the real bot in a browser, with no token
    Try(super::trial::Args),
    /// Play in this terminal, with no token and no database
    Play(Play),
    /// Answer the daily five in this terminal
    Daily(super::daily::Args),
    /// The mover's chance to win a game of Pig
    Odds(Odds),
    /// Review the last Pig game against the computer in an export
    Review {
        file: PathBuf,
        /// Print the figures as JSON
        #[arg(long)]
        json: bool,
        /// Also draw the chance to win into this file
        #[arg(long, value_name = "PNG")]
        chart: Option<PathBuf>,
        /// The language of the review
        #[arg(long, value_name = "TAG", default_value = "en")]
        language: Language,
    },
    /// Check every record of an export
    Verify { file: PathBuf },
    /// Print a player's finished games, daily answers and training as JSON
    Export {
        /// The player's Discord id
        #[arg(long, value_name = "ID")]
        user: u64,
    },
    /// Erase all that is stored about a player, even while the bot runs
    Forget {
        /// The player's Discord id
        #[arg(long, value_name = "ID")]
        user: u64,
    },
    /// Check the settings, token, application and database
    Doctor,
    /// Copy the database, even while the bot runs
    Backup {
        /// A new SQLite file, or the postgres:// URL of an empty database
        dest: String,
    },
    /// Put a backup in place of the database, which is kept aside
    Restore {
        /// A SQLite file that `backup` made
        file: PathBuf,
    },
}

#[derive(clap::Args)]
pub struct Play {
    pub game: Game,
    /// Pig only: easy, steady or perfect [default: perfect]
    #[arg(long, value_name = "L")]
    pub level: Option<Level>,
    /// 64 hexadecimal digits from which the dice follow [default: random]
    #[arg(long, value_name = "HEX")]
    pub seed: Option<Seed>,
    /// The salt that is mixed into the dice
    #[arg(long, value_name = "WORD", default_value = "terminal")]
    pub lucky: Lucky,
    /// Write the game to this file, as an export. It replaces only an earlier such record
    #[arg(long, value_name = "FILE")]
    pub record: Option<PathBuf>,
    /// The language of the game
    #[arg(long, value_name = "TAG", default_value = "en")]
    pub language: Language,
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
pub enum Game {
    Pig,
    Dice,
}

#[derive(clap::Args)]
#[command(allow_negative_numbers = true)]
pub struct Odds {
    /// The mover's banked points
    #[arg(value_parser = points())]
    pub mine: u32,
    /// The opponent's banked points
    #[arg(value_parser = points())]
    pub theirs: u32,
    /// What holding would bank
    #[arg(value_parser = points(), default_value_t = 0)]
    pub turn_total: u32,
    /// The mover's place in the round. The computer is first, and its opponent second
    #[arg(long, default_value = "second", default_value_if("classic", "true", "first"))]
    pub seat: SeatOption,
    /// Pig without the last turn: the first to the target wins at once
    #[arg(long)]
    pub classic: bool,
    /// The score to reach, from 2 to 500
    #[arg(long, value_name = "N", default_value_t = TARGET)]
    pub target: u32,
    /// Print {"roll": p, "hold": p or null, "best": "roll" or "hold"}
    #[arg(long)]
    pub json: bool,
}

fn points() -> clap::builder::RangedI64ValueParser<u32> {
    clap::value_parser!(u32).range(0..=1_000_000)
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
pub enum SeatOption {
    First,
    Second,
}
