//! Why nothing changed, and what to do next. All of it is private.

use super::language::{Words, say};
use super::markup::{channel_link, relative_time};
use super::pig::lines::Lines;
use super::pig::press::{Layout, Press};
use super::screen::Screen;
use super::{solo, table, three_dice};
use crate::game::{Kind, Lucky, Move, Refusal};

pub fn screen(words: Words, refusal: &Refusal) -> Screen {
    let note = Screen::private;
    let offer_pig = |text| note(text).with([solo::Press::Start(None).button(words)]);
    let offer_dice = |text| note(text).with([three_dice::Press::Start.button(words)]);
    let result = |game| Lines { words, game }.results_and_seed();
    match refusal {
        Refusal::NoGame { last: None } => offer_pig(say!(words, "pig-no-game")),
        Refusal::NoGame { last: Some(game) } => {
            offer_pig([say!(words, "pig-no-game-but-last"), result(game)].join("\n"))
        }
        Refusal::NothingToHold => note(say!(words, "pig-nothing-to-hold")),
        Refusal::AlreadyOver => note(say!(words, "pig-already-over")),

        Refusal::NotYours(Kind::Pig) => offer_pig(say!(words, "request-not-yours")),
        Refusal::Gone(Kind::Pig) => offer_pig(say!(words, "request-gone")),
        Refusal::NothingToReview => offer_pig(say!(words, "solo-nothing-to-review")),

        Refusal::NotYours(Kind::Table) => offer_pig(say!(words, "table-not-yours")),
        Refusal::Gone(Kind::Table) => offer_pig(say!(words, "table-gone")),
        Refusal::NotYourTurn { mover, at } => {
            let text = match mover {
                Some(mover) => say!(words, "table-turn-of", player = words.name(&mover.name)),
                None => say!(words, "table-not-your-turn"),
            };
            // The board, and its Skip, may have been lost or deleted.
            note(text).with([Press::Move(Move::Skip, *at, Layout::Plain).button(words)])
        }
        Refusal::NoLongerPlaying => offer_pig(say!(words, "table-no-longer-playing")),
        Refusal::SkipTooEarly { from } => {
            note(say!(words, "table-skip-too-early", time = relative_time(from.0.div_ceil(1000))))
        }
        Refusal::SkipSelf => note(say!(words, "table-skip-self")),
        Refusal::NoCoachAtTable => note(say!(words, "table-no-coach")),
        Refusal::TableElsewhere(channel) => {
            offer_pig(say!(words, "table-elsewhere", channel = channel_link(*channel)))
        }
        Refusal::TableLapsed(game) => {
            note([result(game), say!(words, "table-move-not-made")].join("\n"))
        }
        Refusal::NotStarted => note(say!(words, "table-not-started")),
        Refusal::ChallengeSelf => offer_pig(say!(words, "table-challenge-self")),
        Refusal::ChallengeBot => offer_pig(say!(words, "table-challenge-bot")),
        Refusal::NobodyToChallenge => offer_pig(say!(words, "table-nobody-to-challenge")),
        Refusal::AlreadyJoined => note(say!(words, "table-already-joined")),
        Refusal::AlreadyStarted => offer_pig(say!(words, "table-already-started")),
        Refusal::TableFull => note(say!(words, "table-full")),
        Refusal::NotJoined => note(say!(words, "table-not-joined")),
        Refusal::NotHost => note(say!(words, "table-not-host")),
        Refusal::OwnChallenge => note(say!(words, "table-own-challenge")),
        Refusal::TooFewToStart => note(say!(words, "table-too-few")),
        Refusal::PlayingAtTable(channel) => {
            note(say!(words, "table-already-playing", channel = channel_link(*channel)))
        }
        Refusal::WaitingAtTable(game) => note(say!(words, "table-already-waiting"))
            .with([table::Press::StandUp(*game).button(words)]),

        Refusal::NotYours(Kind::Dice) => offer_dice(say!(words, "request-not-yours")),
        Refusal::Gone(Kind::Dice) => offer_dice(say!(words, "request-gone")),
        Refusal::NoSitting { last: None } => offer_dice(say!(words, "three-dice-no-sitting")),
        Refusal::NoSitting { last: Some(sitting) } => {
            let summary = three_dice::summary(words, sitting, None);
            offer_dice([say!(words, "three-dice-no-sitting-but-last"), summary].join("\n"))
        }

        Refusal::LeaderboardOutsideServer => note(say!(words, "stats-outside-server")),

        Refusal::NothingToExport => note(say!(words, "account-nothing-to-export")),
        Refusal::NotYourQuestion => note(say!(words, "account-not-your-question")),

        Refusal::BadLuckyWord => {
            note(say!(words, "request-bad-lucky-word", longest = Lucky::LONGEST))
        }
        Refusal::UnknownButton => note(say!(words, "request-unknown-button")),
        Refusal::UnknownCommand => note(say!(words, "request-unknown-command")),
        Refusal::Unreadable => note(say!(words, "request-unreadable")),
        Refusal::Flooding => note(say!(words, "request-flooding")),
        Refusal::Busy => note(say!(words, "request-busy")),
        Refusal::NotMade => note(say!(words, "request-not-made")),
        Refusal::Unconfirmed => note(say!(words, "request-unconfirmed")),
    }
}
