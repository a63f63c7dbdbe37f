//! Why a move was not allowed, and what to do next.

use super::lines::Lines;
use super::solo;
use crate::features::pig::buttons::{Layout, Press};
use crate::features::pig::{Move, Refusal};
use crate::kit::Kind;
use crate::kit::view::{Pressable, Screen, Words, channel_link, relative_time, say};

pub fn refusal(words: Words, refusal: &Refusal) -> Screen {
    let (note, offer_pig) = (Screen::private, |text| solo::offer(words, text));
    let result = |game| Lines { words, game }.results_and_seed();
    match refusal {
        Refusal::NoGame { last: None } => offer_pig(say!(words, "pig-no-game")),
        Refusal::NoGame { last: Some(game) } => {
            offer_pig([say!(words, "pig-no-game-but-last"), result(game)].join("\n"))
        }
        Refusal::NotYours(Kind::Table) => offer_pig(say!(words, "table-not-yours")),
        Refusal::NotYours(_) => offer_pig(say!(words, "request-not-yours")),
        Refusal::Gone => offer_pig(say!(words, "request-gone")),
        Refusal::AlreadyOver => note(say!(words, "pig-already-over")),
        Refusal::NothingToHold => note(say!(words, "pig-nothing-to-hold")),
        Refusal::GoalOutOfRange => note(say!(words, "pig-goal-out-of-range")),
        Refusal::NotYourTurn { mover, people, at } => {
            let text = match mover {
                Some(mover) => {
                    say!(words, "table-turn-of", player = words.name_among(mover, people))
                }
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
        Refusal::NothingToReview => offer_pig(say!(words, "solo-nothing-to-review")),
        Refusal::NoHintAtTable => note(say!(words, "table-no-hint")),
        Refusal::TableElsewhere(channel) => {
            offer_pig(say!(words, "table-elsewhere", channel = channel_link(*channel)))
        }
        Refusal::TableLapsed(game) => {
            note([result(game), say!(words, "table-move-not-made")].join("\n"))
        }
    }
}
