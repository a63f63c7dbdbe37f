//! Decisions on games that are set up by hand, with chance and time handed in.

mod buttons;
mod longest;
mod questions;
pub mod screens;

use std::time::Duration;

use crate::bot::host::tests::{person, request, solver};
use crate::fair::Entropy;
use crate::fair::tests::counting_seed;
use crate::features::pig::table::{Invitation, Response};
use crate::features::pig::{Goal, Holding, Lineup, Move, PigGame};
use crate::features::*;
use crate::kit::saved::notation::{decode_turns, encode_turns};
use crate::kit::*;
use crate::solver::Level;

pub fn header() -> Header {
    let id = "abcde12345".parse().unwrap();
    Header { revision: 7, ..Header::new(id, Place(1), Channel(1), counting_seed(), Moment(0)) }
}

/// Its dice begin 4 2 3 3 1 4 1 5 3 3 5 2.
fn pig_game(lineup: Lineup, turns: &str) -> Game {
    let seats = if let Lineup::Table(players) = &lineup { players.len() } else { 2 };
    let (salt, pig) = ("pig".into(), decode_turns(seats, turns).unwrap());
    Game::Pig(PigGame { header: header(), salt, lineup, pig, last_mover: None, hints: 0 })
}

fn duel(turns: &str) -> Game {
    pig_game(Lineup::Table(vec![Some(person(1)), Some(person(2))]), turns)
}

/// Decides with whatever `supply` has, and otherwise for someone about whom nothing is stored.
fn decided_with(request: &Request, supply: impl Fn(&mut Facts)) -> Decided {
    let mut facts = Facts::default();
    for _ in 0..9 {
        match Decision::of(request, &mut facts, solver(), &Memo::default(), Entropy::FIXED) {
            Err(Pending::Load) => supply(&mut facts),
            decided => return decided,
        }
        facts.saved.slot.supply(|_| Some(saved::Slot::default()));
        facts.stats.pig_tally.supply(|_| Some(None));
        facts.stats.skill.supply(|_| Some(stats::Skill::default()));
        facts.daily.progress.supply(|_| Some(None));
        facts.daily.cleared.supply(|_| Some(Default::default()));
        facts.daily.groups.supply(|_| Some(Vec::new()));
        facts.pig.wins_in_a_row.supply(|_| Some(0));
        facts.pig.told.supply(|_| Some(None));
        facts.pig.duels_won.supply(|_| Some([0, 0]));
    }
    panic!("a fact is missing")
}

/// Decides for a player who sits in these games, `seconds` after their last move.
fn decided(games: &[Game], player: u64, seconds: u64, ask: impl Into<Ask>) -> Decided {
    let at = Moment(0).plus(Duration::from_secs(seconds));
    let find =
        |wanted: &dyn Fn(&Game) -> bool| Some(games.iter().find(|game| wanted(game)).cloned());
    decided_with(&Request { at, ..request(player, ask) }, |facts| {
        facts.saved.game.supply(|id| find(&|game| game.header().id == id));
        facts.saved.running.supply(|slot| find(&|game| game.kind() == slot.kind));
    })
}

/// The turns after a move, or else the name of what came of it.
fn result(decided: Decided) -> String {
    let name = |value: &dyn std::fmt::Debug| {
        format!("{value:?}").chars().take_while(char::is_ascii_alphabetic).collect()
    };
    let Decision { writes, outcome } = match decided {
        Ok(decision) => decision,
        Err(pending) => return name(&pending),
    };
    match outcome {
        Outcome::Pig(pig::Outcome::Board { event, .. }) if writes.is_empty() => name(&event),
        Outcome::Pig(pig::Outcome::Board { game, .. }) => encode_turns(&game.pig),
        Outcome::Table(table::Outcome { event, .. }) => name(&event),
        Outcome::Refused(Refusal::Pig(why)) => name(&why),
        Outcome::Refused(Refusal::Table(why)) => name(&why),
        Outcome::Refused(Refusal::Daily(why)) => name(&why),
        Outcome::Refused(Refusal::Training(why)) => name(&why),
        Outcome::Refused(Refusal::Share(why)) => name(&why),
        other => name(&other),
    }
}

#[test]
fn a_move_at_a_table_depends_on_whose_turn_it_is_and_on_the_clock() {
    let shown = |revision| Some(GameVersion { revision, ..header().version() });
    for (turns, player, seconds, chosen, revision, expected) in [
        ("0:4", 1, 9, Move::Roll, 7, "0:42"),
        ("0:4233", 1, 9, Move::Roll, 7, "0:42331b 1:"),
        ("0:4", 1, 9, Move::Hold, 7, "0:4h 1:"),
        ("0:", 1, 9, Move::Hold, 7, "NothingToHold"),
        ("0:4", 1, 9, Move::Roll, 6, "Stale"),
        ("0:4", 2, 9, Move::Roll, 7, "NotYourTurn"),
        ("0:4", 3, 9, Move::Roll, 7, "NotYours"),
        ("0:4", 2, 119, Move::Skip, 7, "SkipTooEarly"),
        ("0:4", 2, 120, Move::Skip, 7, "0:4s 1:"),
        ("0:s 1:4h 0:", 2, 120, Move::Skip, 7, "0:s 1:4h 0:q"),
        ("0:4", 1, 3600, Move::Roll, 7, "Store"),
    ] {
        let ask = pig::Ask::Move(chosen, shown(revision));
        let found = result(decided(&[duel(turns)], player, seconds, ask));
        assert_eq!(found, expected, "{turns}, {chosen:?} by {player}");
    }
}

#[test]
fn rolling_to_a_total_rolls_at_least_once_and_never_holds() {
    for (turns, total, expected) in
        [("0:", 9, "0:423"), ("0:", 10, "0:4233"), ("0:", 15, "0:42331b 1:"), ("0:42", 2, "0:423")]
    {
        let ask = pig::Ask::Move(Move::RollTo(Goal::new(total).unwrap()), None);
        assert_eq!(result(decided(&[duel(turns)], 1, 9, ask)), expected);
    }
}

#[test]
fn rolling_to_a_total_stops_where_holding_wins_or_first_reaches_100() {
    // `*` is 96 points.
    for (turns, goes_on) in [
        ("0:*h 1:1b 0:3", true),
        ("0:*h 1:1b 0:32", false),
        ("0:*h 1:1b 0:322", true),
        ("0:*h 1:*h 0:66h 1:4", false),
        ("0:*h 1:*h 0:66h 1:46", true),
        ("0:*h 1:*h 0:66h 1:462", true),
        ("0:*h 1:*h 0:66h 1:463", false),
    ] {
        let Game::Pig(game) = duel(&turns.replace('*', &"6".repeat(16))) else { unreachable!() };
        assert_eq!(Goal::USUAL.wants_more(&game), goes_on, "{turns}");
    }
}

#[test]
fn holding_at_20_takes_at_most_23_taps_a_game() {
    const GAMES: u32 = 400;
    let mut taps = 0;
    for number in 0..GAMES {
        let lucky = number.to_string().parse().ok();
        let start = pig::Ask::Start { level: None, lucky, private: false };
        let mut decision = decided(&[], 1, 9, start).unwrap();
        while let Outcome::Pig(pig::Outcome::Board { game, .. }) = decision.outcome
            && !game.pig.is_game_over()
        {
            let chosen = match game.holding() {
                Some(Holding::Wins) => Move::Hold,
                _ if Goal::USUAL.is_ahead(&game) => Move::RollTo(Goal::USUAL),
                Some(Holding::Loses) => Move::Roll,
                _ if game.pig.turn_total() < 20 => Move::Roll,
                _ => Move::Hold,
            };
            decision = decided(&[Game::Pig(game)], 1, 9, pig::Ask::Move(chosen, None)).unwrap();
            taps += 1;
        }
    }
    let mean = f64::from(taps) / f64::from(GAMES);
    println!("{mean} taps a game");
    assert!((15.0..=23.0).contains(&mean), "{mean}");
}

#[test]
fn a_table_lapses_at_its_ten_thousandth_turn() {
    let hold_after = |turns: usize| {
        let busts: String = (0..turns).map(|turn| format!("{}:1b ", turn % 2)).collect();
        let (table, player) = (duel(&format!("{busts}{}:4", turns % 2)), 1 + turns as u64 % 2);
        result(decided(&[table], player, 9, pig::Ask::Move(Move::Hold, None)))
    };
    assert!(hold_after(9_998).ends_with("0:4h 1:"));
    assert!(hold_after(9_999).ends_with("1:4h 0:u"));
}

#[test]
fn a_command_means_the_table_only_in_its_channel() {
    let solo = pig_game(Lineup::Solo { level: Level::Easy, player: person(1) }, "0:42331b 1:");
    let roll = |table, seconds| {
        result(decided(&[solo.clone(), table], 1, seconds, pig::Ask::Move(Move::Roll, None)))
    };
    let Game::Pig(mut elsewhere) = duel("0:") else { unreachable!() };
    elsewhere.header.channel = Channel(2);
    assert_eq!(roll(duel("0:"), 9), "0:4");
    assert_eq!(roll(Game::Pig(elsewhere), 9), "0:42331b 1:4");
    assert_eq!(roll(duel("0:"), 3600), "TableLapsed");
}

#[test]
fn an_invitation_is_started_by_its_host_or_after_two_minutes_and_then_lapses() {
    let open = Invitation {
        header: header(),
        host: person(1),
        guests: vec![person(2)],
        challenged: None,
        rematch_of: None,
    };
    let press = |response, player, seconds| {
        let ask = table::Ask::Respond(response, header().id);
        decided(&[Game::Invitation(open.clone())], player, seconds, ask)
    };
    let Outcome::Table(left) = press(Response::Leave, 1, 9).unwrap().outcome else { panic!() };
    assert_eq!(left.invitation.host, person(2));
    for (response, player, seconds, expected) in [
        (Response::Withdraw, 2, 9, "NotHost"),
        (Response::Start, 1, 0, "Started"),
        (Response::Start, 2, 119, "OnlyHostStarts"),
        (Response::Start, 2, 120, "Started"),
        (Response::Start, 2, 899, "Started"),
        (Response::Start, 2, 900, "Lapsed"),
    ] {
        assert_eq!(result(press(response, player, seconds)), expected);
    }
}

#[test]
fn a_sitting_ends_by_itself_and_promises_the_next_seed() {
    let score =
        crate::rules::three_dice::Score { won: three_dice::MOST_ROUNDS - 1, tied: 0, lost: 0 };
    let (header, salt, player) = (header(), "pig".into(), person(1));
    let sitting = three_dice::Sitting { header, salt, player, score, run: 0, ended: false };
    let round = decided(
        &[Game::Sitting(sitting)],
        1,
        9,
        three_dice::Ask::Round { lucky: None, private: false },
    );
    let Some(Write::Saved(saved::Write::Release { next_seed, .. })) = round.unwrap().writes.pop()
    else {
        panic!("the slot is not freed")
    };
    assert_eq!(next_seed, Some(Entropy::FIXED.seed()));
}
