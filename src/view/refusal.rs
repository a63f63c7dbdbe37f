//! Why nothing changed, and what to do next. All of it is private.

use super::button::Layout;
use super::markup::Markup::Discord;
use super::pig_lines::Lines;
use super::{Press, Reply, Screen, dice};
use crate::game::{Kind, Lucky, Move, PigGame, Refusal};

pub const REPEATED: &str = "That command has been carried out already. `/pig start` shows your board, and `/dice stats` your sitting.";
/// Stands for a moment in a public placeholder whose answer turned out to be private.
pub const DEFERRED_NOTE: &str = "Answered privately.";
pub const FILES_REFUSED: &str =
    "Discord would not take the attachment here. Try again in a DM with me.";

pub fn reply(refusal: &Refusal) -> Reply {
    let button = match refusal {
        Refusal::NoSitting { .. } | Refusal::NotYours(Kind::Dice) | Refusal::Gone(Kind::Dice) => {
            Some(Press::StartDice)
        }
        Refusal::NoGame { .. }
        | Refusal::NotYours(_)
        | Refusal::Gone(_)
        | Refusal::NothingToReview
        | Refusal::NoLongerPlaying
        | Refusal::AlreadyStarted
        | Refusal::ChallengeSelf
        | Refusal::ChallengeBot
        | Refusal::NobodyToChallenge
        | Refusal::TableElsewhere(_) => Some(Press::StartPig(None)),
        // The board, and its Skip, may have been lost or deleted.
        Refusal::NotYourTurn { at, .. } => Some(Press::Move(Move::Skip, *at, Layout::Plain)),
        Refusal::WaitingAtTable(game) => Some(Press::StandUp(*game)),
        _ => None,
    };
    Screen::private(text(refusal)).with(button.map(Press::button)).into()
}

pub fn text(refusal: &Refusal) -> String {
    let fixed = match refusal {
        Refusal::NoGame { last: Some(game) } => {
            return format!(
                "You have no game of Pig running here. Your last one:\n{}",
                result(game)
            );
        }
        Refusal::TableLapsed(table) => {
            return format!(
                "{}\nNo move was made. Your next one goes to your game against the computer.",
                result(table)
            );
        }
        Refusal::NoSitting { last: Some(sitting) } => {
            let summary = dice::summary(Discord, sitting);
            let seed = Discord.revealed(&sitting.header, &sitting.salt, None);
            return format!(
                "You have no sitting of Three Dice here. Your last one:\n{summary}\n{seed}"
            );
        }
        Refusal::NotYourTurn { mover: Some(mover), .. } => {
            return format!(
                "It is {}'s turn, not yours. Wait until they hold or bust, or skip them after two minutes without a move.",
                Discord.name(&mover.name)
            );
        }
        Refusal::SkipTooEarly { from } => {
            return format!(
                "The mover has two minutes. You can skip them <t:{}:R>.",
                from.0.div_ceil(1000)
            );
        }
        Refusal::TableElsewhere(channel) => {
            return format!(
                "Your table is in <#{}>, so move there. Or start a game against the computer here.",
                channel.0
            );
        }
        Refusal::PlayingAtTable(channel) => {
            return format!(
                "You are already playing at a table in <#{}>. Finish that game, or leave it with `/pig quit`.",
                channel.0
            );
        }
        Refusal::BadLuckyWord => {
            return format!(
                "A lucky word is 1 to {} characters on one line. Try another.",
                Lucky::LONGEST
            );
        }
        Refusal::NoGame { last: None } => "You have no game of Pig running here. Start one?",
        Refusal::NoSitting { last: None } => "You have no sitting of Three Dice here. Start one?",
        Refusal::NothingToReview => {
            "There is nothing to review until you finish a game against the computer."
        }
        Refusal::NothingToHold => "There is nothing to hold yet. Roll first.",
        Refusal::NotYours(Kind::Table) => {
            "That button is for other players. Start a game of your own against the computer, or `/pig challenge` someone."
        }
        Refusal::NotYours(_) => "That is someone else's game. Start one of your own?",
        Refusal::Gone(Kind::Table) => {
            "That invitation has closed. `/pig challenge` opens a new one, or you can start a game against the computer."
        }
        Refusal::Gone(_) => "That game no longer exists. Start a new one?",
        Refusal::AlreadyOver => "That game is already over. `/pig start` begins another.",
        Refusal::NotYourTurn { mover: None, .. } => {
            "It is not your turn. Wait until the mover holds or busts."
        }
        Refusal::NoLongerPlaying => "You have left that game. Start one of your own?",
        Refusal::SkipSelf => {
            "It is your own turn: Roll or Hold. Skip is for the others, if you are away."
        }
        Refusal::NoCoachAtTable => "Hints and reviews are only for games against the computer.",
        Refusal::NotStarted => {
            "Your table has not started yet. It starts from the buttons on its invitation."
        }
        Refusal::ChallengeSelf => {
            "You cannot challenge yourself. Pick someone else, or play the computer."
        }
        Refusal::ChallengeBot => "Bots cannot take a seat. Pick a person, or play the computer.",
        Refusal::NobodyToChallenge => {
            "Nobody else can join in this DM. Challenge people in a server, or play the computer here."
        }
        Refusal::AlreadyJoined => "You are already seated at this table.",
        Refusal::AlreadyStarted => {
            "That table has already started. `/pig challenge` opens another, or you can play the computer."
        }
        Refusal::TableFull => "That table is full. `/pig challenge` opens another.",
        Refusal::NotJoined => "You are not seated at this table. Join it first.",
        Refusal::NotHost => "Only the player who made this invitation can withdraw it.",
        Refusal::OwnChallenge => "That is your own challenge. Wait for an answer, or withdraw it.",
        Refusal::TooFewToStart => "A table needs at least two players. Wait for someone to join.",
        Refusal::WaitingAtTable(_) => {
            "You are seated at a table that has not started yet. Leave it?"
        }
        Refusal::LeaderboardOutsideServer => {
            "Leaderboards belong to servers. Ask in one, or see your own `/pig stats` here."
        }
        Refusal::NothingToExport => {
            "You have no finished games to export yet. A running game is left out until it ends."
        }
        Refusal::NotYourQuestion => {
            "That question was for someone else. `/pigdice forget` deletes your own data."
        }
        Refusal::UnknownButton => {
            "I do not know that button, so nothing changed. `/pigdice help` lists what you can do."
        }
        Refusal::UnknownCommand => {
            "I do not know that command or option, so nothing changed. `/pigdice help` lists what you can do."
        }
        Refusal::Unreadable => {
            "I could not read that request, so nothing changed. Please try again."
        }
        Refusal::Flooding => {
            "Please slow down. That one was not carried out; try again in a moment."
        }
        Refusal::Busy => "I am busy right now, and nothing changed. Try again in a moment.",
        Refusal::NotMade => {
            "I cannot use my database right now, so that move was not made and nothing changed. Try again in a moment."
        }
        Refusal::Unconfirmed => {
            "Something went wrong, and that move could not be confirmed. Your game is safe. Before you repeat a command, see where it stands: press a button on its board, or use `/pig start` or `/dice stats`."
        }
    };
    fixed.into()
}

fn result(game: &PigGame) -> String {
    let result = Lines { game, markup: Discord }.show_results();
    format!("{result}\n{}", Discord.revealed(&game.header, &game.salt, None))
}
