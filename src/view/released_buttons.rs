//! The button ids that are on messages in people's channels. Add to them, and never change one.

use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::button_id::BadButton;
use super::{Language, Press};
use crate::game::daily::{Ask as Daily, Attempt, Day};
use crate::game::party::{self, Action, Pace};
use crate::game::pig::{Ask as Pig, Goal, Move};
use crate::game::question::Answer;
use crate::game::server::clearing::{self, Question};
use crate::game::table::{Ask::Respond, Response};
use crate::game::three_dice::Ask as Dice;
use crate::game::training::{Ask as Training, Exercise};
use crate::game::{self, Ask, GameVersion, Moment, PlayerId, RequestId, account};
use crate::solver::Level;

/// Each id, its label, and what it asks.
fn released() -> Vec<(&'static str, &'static str, Ask)> {
    let game = "abcde12345".parse().unwrap();
    let at = |revision| GameVersion { game, revision };
    let start = |level| Ask::from(game::solo::Ask::Start { level, lucky: None, private: false });
    let at_party = |action, round| Ask::from(party::Ask::Press { party: game, round, action });
    let attempt = Attempt { player: PlayerId(401), day: Day::numbered(25).unwrap() };
    let daily = |index, answer| Ask::from(Daily::Answer { attempt, index, answer });
    let clear = |about, answer| {
        let question = Question { id: RequestId(9), asked_at: Moment(5), about };
        Ask::from(game::server::Ask::Clear(clearing::Ask::Answer(question, answer)))
    };
    let (player, position) = (PlayerId(401), "35-48-18".parse().unwrap());
    let train =
        |source, answer| Training::Answer(Exercise { player, number: 7, position, source }, answer);
    vec![
        ("pig:roll:abcde12345:0:o", "Roll", Pig::Move(Move::Roll, Some(at(0))).into()),
        ("pig:roll:abcde12345:0:w", "Roll", Pig::Move(Move::Roll, Some(at(0))).into()),
        (
            "pig:roll15:abcde12345:7:p",
            "Roll to 15",
            Pig::Move(Move::RollTo(Goal::USUAL), Some(at(7))).into(),
        ),
        ("pig:hold:abcde12345:7:p", "Hold", Pig::Move(Move::Hold, Some(at(7))).into()),
        ("pig:hold:abcde12345:7:b", "Hold", Pig::Move(Move::Hold, Some(at(7))).into()),
        ("pig:hold:abcde12345:7:l", "Hold", Pig::Move(Move::Hold, Some(at(7))).into()),
        ("pig:skip:abcde12345:7:r", "Skip", Pig::Move(Move::Skip, Some(at(7))).into()),
        ("pig:hint:abcde12345", "Hint", Pig::Hint(Some(game)).into()),
        ("pig:review:abcde12345", "Review", Pig::Review(Some(game)).into()),
        ("pig:again:abcde12345", "Play again", Pig::PlayAgain(game).into()),
        ("pig:quit:abcde12345", "Give up", Pig::GiveUp(game).into()),
        ("pig:keep:abcde12345", "Keep playing", Pig::KeepPlaying(game).into()),
        ("pig:rules", "Rules", Pig::Rules.into()),
        ("pig:start", "Start", start(None)),
        ("pig:start:easy", "Start", start(Some(Level::Easy))),
        ("pig:start:steady", "Start", start(Some(Level::Steady))),
        ("pig:start:perfect", "Start", start(Some(Level::Perfect))),
        ("table:accept:abcde12345", "Accept", Respond(Response::Accept, game).into()),
        ("table:decline:abcde12345", "Decline", Respond(Response::Decline, game).into()),
        ("table:join:abcde12345", "Join", Respond(Response::Join, game).into()),
        ("table:leave:abcde12345", "Leave", Respond(Response::Leave, game).into()),
        ("table:start:abcde12345", "Start", Respond(Response::Start, game).into()),
        ("table:withdraw:abcde12345", "Withdraw", Respond(Response::Withdraw, game).into()),
        ("table:stand:abcde12345", "Leave", Respond(Response::Leave, game).into()),
        ("dice:again:abcde12345:3", "Play again", Dice::NextRound(at(3)).into()),
        ("dice:stop:abcde12345", "Stop", Dice::Stop(Some(game)).into()),
        ("dice:start", "Start", Dice::Round { lucky: None, private: false }.into()),
        ("dice:start:private", "Start", Dice::Round { lucky: None, private: true }.into()),
        ("share:abcde12345", "Share", game::share::Ask::Result(game).into()),
        ("fair:verify:abcde12345", "Verify", account::Ask::Verify(game).into()),
        ("party:join:abcde12345:0", "Join", at_party(Action::Join, 0)),
        ("party:start:abcde12345:0", "Start", at_party(Action::Start, 0)),
        ("party:rules:abcde12345:0", "Rules", at_party(Action::Rules, 0)),
        ("party:hold:abcde12345:7", "Hold", at_party(Action::Hold, 7)),
        ("party:score:abcde12345:7", "My score", at_party(Action::MyScore, 7)),
        ("party:again:6", "Play again", party::Ask::PlayAgain(Pace::USUAL).into()),
        ("daily:today", "Today's five", Daily::OpenTodays.into()),
        ("daily:answers:401:25", "Answers", Daily::Answers(attempt).into()),
        ("bonus:open:401:25", "Bonus", Daily::Bonus(attempt, None).into()),
        ("bonus:24:401:25", "24", Daily::Bonus(attempt, Some(24)).into()),
        ("daily:open", "Try it", Daily::Open.into()),
        ("daily:roll:401:25:0", "Roll", daily(0, Answer::ROLL)),
        ("daily:hold:401:25:4", "Hold", daily(4, Answer::HOLD)),
        ("daily:next:401:25", "Next", Daily::Next(attempt).into()),
        ("daily:share:401:25", "Share", game::share::Ask::Card(attempt).into()),
        ("train:open", "Train", Training::Open.into()),
        ("train:next", "Next", Training::Next.into()),
        (
            "train:roll:401:7:35-48-18:own",
            "Roll",
            train(game::training::Source::OwnGame, Answer::ROLL).into(),
        ),
        (
            "train:hold:401:7:35-48-18:new",
            "Hold",
            train(game::training::Source::New, Answer::HOLD).into(),
        ),
        ("data:delete:401", "Delete", account::Ask::ConfirmForget(PlayerId(401)).into()),
        ("data:cancel", "Cancel", account::Ask::CancelForget.into()),
        (
            "clear:confirm:401:9:5",
            "Remove",
            clear(Some(PlayerId(401)), clearing::Confirmation::Confirm),
        ),
        ("clear:confirm:all:9:5", "Reset", clear(None, clearing::Confirmation::Confirm)),
        ("clear:cancel:all:9:5", "Cancel", clear(None, clearing::Confirmation::Cancel)),
    ]
}

#[test]
fn every_released_id_asks_what_it_always_did() {
    for (id, label, asked) in released() {
        let press: Press = id.parse().unwrap();
        assert_eq!(format!("{:?}", press.ask()), format!("{asked:?}"), "{id}");
        let button = press.button(Language::ENGLISH.for_discord());
        assert_eq!([press.to_string(), button.label], [id, label]);
    }
}

#[test]
fn garbled_ids_ask_nothing() {
    for id in ["", ":", "pig", "pig:hint"] {
        assert_eq!(id.parse::<Press>(), Err(BadButton::Unknown), "{id}");
    }
    let games = ["pig:hint:short", "pig:hint:ABCDE12345", "pig:hint:ééééé"];
    for id in games.into_iter().chain(["dice:again:abcde12345:-1", "pig:roll:abcde12345:1:x"]) {
        assert_eq!(id.parse::<Press>(), Err(BadButton::GarbledPart), "{id}");
    }
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), ..ProptestConfig::default() })]

    #[test]
    fn every_kind_of_id_comes_back_whatever_it_names(game in "[0-9a-z]{10}", number in 1..u64::MAX) {
        for (id, ..) in released() {
            let vary = |part| match part {
                "abcde12345" => game.clone(),
                "401" | "7" | "9" => number.to_string(),
                part => part.to_owned(),
            };
            let id = id.split(':').map(vary).collect::<Vec<_>>().join(":");
            prop_assert!(id.len() <= 100);
            prop_assert_eq!(id.parse::<Press>().map(|press| press.to_string()), Ok(id));
        }
    }
}
