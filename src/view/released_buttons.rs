//! The button ids that are on messages in people's channels. Add to them, and never change one.

use super::account::forget;
use super::pig::press::Press;
use super::{Language, ask, solo, table, three_dice};
use crate::game::{Ask, Move, Pin, PlayerId, Response};
use crate::solver::Level;

/// The id and the label of the button that an id is read as.
fn rebuilt(id: &str) -> (String, String) {
    let words = Language::ENGLISH.for_discord();
    let button = (id.parse().map(|press: Press| press.button(words)))
        .or_else(|()| id.parse().map(|press: solo::Press| press.button(words)))
        .or_else(|()| id.parse().map(|press: table::Press| press.button(words)))
        .or_else(|()| id.parse().map(|press: three_dice::Press| press.button(words)))
        .or_else(|()| id.parse().map(|press: forget::Press| press.button(words)))
        .unwrap();
    (button.id, button.label)
}

#[test]
fn every_released_id_asks_what_it_always_did() {
    let game = "abcde12345".parse().unwrap();
    let at = |revision| Pin { game, revision };
    let start = |level| Ask::StartPig { level, lucky: None };
    for (id, label, asked) in [
        ("pig:roll:abcde12345:0:o", "Roll", Ask::Move(Move::Roll, Some(at(0)))),
        ("pig:roll:abcde12345:0:w", "Roll", Ask::Move(Move::Roll, Some(at(0)))),
        ("pig:hold:abcde12345:7:p", "Hold", Ask::Move(Move::Hold, Some(at(7)))),
        ("pig:skip:abcde12345:7:r", "Skip", Ask::Move(Move::Skip, Some(at(7)))),
        ("pig:hint:abcde12345", "Hint", Ask::Hint(Some(game))),
        ("pig:review:abcde12345", "Review", Ask::Review(Some(game))),
        ("pig:again:abcde12345", "Play again", Ask::PlayAgain(game)),
        ("pig:quit:abcde12345", "Give up", Ask::GiveUp(game)),
        ("pig:keep:abcde12345", "Keep playing", Ask::KeepPlaying),
        ("pig:start", "Start", start(None)),
        ("pig:start:easy", "Start", start(Some(Level::Easy))),
        ("pig:start:steady", "Start", start(Some(Level::Steady))),
        ("pig:start:perfect", "Start", start(Some(Level::Perfect))),
        ("table:accept:abcde12345", "Accept", Ask::Respond(Response::Accept, game)),
        ("table:decline:abcde12345", "Decline", Ask::Respond(Response::Decline, game)),
        ("table:join:abcde12345", "Join", Ask::Respond(Response::Join, game)),
        ("table:leave:abcde12345", "Leave", Ask::Respond(Response::Leave, game)),
        ("table:start:abcde12345", "Start", Ask::Respond(Response::Start, game)),
        ("table:withdraw:abcde12345", "Withdraw", Ask::Respond(Response::Withdraw, game)),
        ("table:stand:abcde12345", "Leave", Ask::Respond(Response::Leave, game)),
        ("dice:again:abcde12345:3", "Play again", Ask::NextRound(at(3))),
        ("dice:stop:abcde12345", "Stop", Ask::Stop(Some(game))),
        ("dice:start", "Start", Ask::Round { lucky: None }),
        ("data:delete:401", "Delete", Ask::ConfirmForget(PlayerId(401))),
        ("data:cancel", "Cancel", Ask::CancelForget),
    ] {
        assert_eq!(format!("{:?}", ask(id)), format!("{:?}", Some(asked)), "{id}");
        assert_eq!(rebuilt(id), (id.into(), label.into()));
    }
}

#[test]
fn garbled_ids_ask_nothing() {
    let games = ["pig:hint:short", "pig:hint:ABCDE12345", "pig:hint:ééééé"];
    let rest = ["", ":", "pig", "dice:again:abcde12345:-1", "pig:roll:abcde12345:1:x"];
    for id in games.into_iter().chain(rest) {
        assert!(ask(id).is_none(), "{id}");
    }
}
