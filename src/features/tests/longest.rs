//! The screens that can grow, each at its longest, in every language.

use super::screens::{audience, game, person};
use crate::coach::{self, CostlyTurn, GoodMove, Review, Slip};
use crate::features::account::{self, Fairness, SlotCommitment};
use crate::features::pig::{self, Event, Lineup, Seat};
use crate::features::stats::{self, Cost, DiceTally, OwnRank, PigTally, Ranking, Results, Score};
use crate::features::{Outcome, reply};
use crate::kit::view::*;
use crate::kit::{Game, Kind, Moment, Place, Player};
use crate::solver::{self, Position, Solver};

/// Each character is escaped, the name is isolated, and its owner has to be numbered.
fn longest_name(number: u64) -> Player {
    person(u64::MAX - number, &format!("א{}", "_".repeat(40)))
}

fn table(seats: u64) -> Lineup {
    Lineup::Table((0..seats).map(|seat| Some(longest_name(seat))).collect())
}

fn assert_fits(outcome: Outcome) {
    Language::all().for_each(|language| assert_fits_in(language, &outcome));
}

fn assert_fits_in(private_language: Language, outcome: &Outcome) {
    let to = Audience { private_language, asker: longest_name(0), ..audience() };
    let posts = reply(&to, outcome).posts;
    assert!(!posts.is_empty());
    for Screen { text, .. } in posts {
        let length = text.encode_utf16().count();
        assert!(length <= 2000, "{length} characters in {}: {text}", private_language.tag());
    }
}

#[test]
fn the_fullest_table() {
    let longest_turn = "2".repeat(60);
    for (script, event) in [
        (longest_turn.clone(), Event::Opened { newcomer: true }),
        (format!("****h {longest_turn}h q {longest_turn}"), Event::Stale),
        (format!("**4h 1 1 1 {longest_turn}s {longest_turn}1"), Event::Stale),
    ] {
        let (game, ending) = (game(table(6), &script), pig::Ending::default());
        assert_fits(Outcome::Pig(pig::Outcome::Board { game, event, ending }));
    }
}

#[test]
fn the_review_of_a_duel_with_the_longest_reason_three_times() {
    let solver = Solver::standard();
    let mut reasons = std::collections::HashMap::new();
    for (mine, theirs) in [(10, 10), (10, 60), (60, 10), (90, 90), (30, 90), (80, 104)] {
        for seat in [solver::Seat::First, solver::Seat::Second] {
            for turn_total in 0..80 {
                let at = Position { seat, mine, theirs, turn_total };
                let reason = coach::why(&solver, at);
                reasons.extend(reason.map(|why| (std::mem::discriminant(&why), (at, why))));
            }
        }
    }
    assert_eq!(reasons.len(), 14, "some reason is not tried");

    let game = game(table(2), "2h 2h 2h 2h **4h 2h");
    let review = coach::review(&solver, &game.pig).unwrap();
    for language in Language::all() {
        let length = |reason| why(language.for_discord(), reason).encode_utf16().count();
        let (at, why) = *reasons.values().max_by_key(|(_, reason)| length(*reason)).unwrap();
        let worst = Slip { turn: 100, at, ..review.slips[0] };
        let costliest = vec![CostlyTurn { cost: 0.25, slips: 10, worst, why: Some(why) }; 3];
        let best_move = Some(GoodMove { turn: 101, at, chose: solver::Choice::Roll, worth: 0.1 });
        let (game, review) = (game.clone(), Review { best_move, clock: 0.1, ..review.clone() });
        let outcome = pig::Outcome::Review { game, seat: Seat(1), review, costliest };
        assert_fits_in(language, &Outcome::Pig(outcome));
    }
}

#[test]
fn a_full_leaderboard_after_a_month_with_many_winners() {
    for (by, score) in [
        (Ranking::Wins, Score::Wins(Results { won: 10_005, lost: 10_000 })),
        (Ranking::Skill, Score::Skill(Cost::of(0.01))),
        (Ranking::Daily, Score::Daily { right: 10_005, stars: 2_000 }),
        (Ranking::Party, Score::Party(100_005)),
    ] {
        let line = stats::Standing { name: longest_name(0).name, score, rank: 10, is_asker: false };
        for period in stats::Period::around(stats::Month::numbered(202612)) {
            for own in [OwnRank::Below(line.clone()), OwnRank::Unranked { games: 0 }] {
                let (top, board) =
                    (vec![line.clone(); 10], stats::Board { place: Place(1), by, period });
                let full = stats::Leaderboard { board, last_months_winners: top.clone(), top, own };
                assert_fits(Outcome::Stats(stats::Outcome::Leaderboard(full)));
            }
        }
    }
}

#[test]
fn the_fairness_page_of_a_veteran_with_every_game_running() {
    let mut last = game(table(2), "q");
    last.salt = "_".repeat(32);
    let commitment = last.header.seed.commitment();
    let (six, four) = ([1_000_000; 6], [1_000_000; 4]);
    assert_fits(Outcome::Account(account::Outcome::Fairness(Box::new(Fairness {
        commitments: Kind::ALL
            .map(|kind| SlotCommitment { kind, running: true, commitment })
            .into(),
        revealed: Some(Game::Pig(last)),
        pig: PigTally { faces: six, computer_faces: six, ..PigTally::default() },
        dice: DiceTally { faces: four, computer_faces: four, ..DiceTally::default() },
    }))));
}

#[test]
fn every_frame_of_a_party_of_a_thousand() {
    use crate::features::party::tests::{hold, party_of, stepped};
    use crate::features::party::view::board;

    let mut party = party_of((0..1_000).map(longest_name));
    let mut heights = std::collections::HashMap::new();
    for step in 1.. {
        for (private_language, few_follow_ups) in
            Language::all().zip([true, false].into_iter().cycle())
        {
            let to =
                Audience { server_language: Some(private_language), few_follow_ups, ..audience() };
            let frame = board(&to, &party, live::Next::At(Moment(1 << 41)));
            let earlier = if let Tidy::Reword(text) = &frame.previous { &**text } else { "" };
            for text in [&frame.screen.text, earlier] {
                assert!(text.encode_utf16().count() <= 1_500, "{text}");
            }
            // Hold stays where it is.
            if party.outline.phase == crate::features::party::Phase::Rolling
                && party.outline.best < 100
            {
                let lines = frame.screen.text.lines().count();
                assert_eq!(*heights.entry(few_follow_ups).or_insert(lines), lines);
            }
        }
        if party.outline.shows_its_result() {
            break;
        }
        for seat in (0..1_000).filter(|seat| seat % 3 != step % 3) {
            if party.play.is_still_in(seat) {
                hold(&mut party, seat);
            }
        }
        party = stepped(&party);
    }
    assert!(!party.play.winners().is_empty());
}

#[test]
fn the_answers_of_days_throughout_a_year() {
    use crate::features::daily::{self, Day};
    use crate::kit::question::{Answer, Answered};

    let solver = Solver::standard();
    for day in (1..=366).step_by(5).filter_map(Day::numbered) {
        let five = daily::five(&solver, day).into_iter();
        let five = five.map(|question| Answered {
            question,
            answer: Answer::ROLL,
            tried_to_change: false,
        });
        assert_fits(Outcome::Daily(daily::Outcome::Answers(day, five.collect())));
    }
}

#[test]
fn the_fullest_daily_post_and_its_results() {
    use crate::features::daily::Day;
    use crate::features::daily::digest::{self, Digest, Finisher, Finishers};
    use crate::features::daily::here::{Mark, Standing};

    let named = vec![Finisher { name: longest_name(0).name, streak: 1_000 }; 5];
    let best = Finishers { mark: Mark { right: 5, star: true }, all: 10_000, named };
    let digest = Digest {
        day: Day::numbered(1_000).unwrap(),
        standing: Standing { finished: 100_000, average: Some(3.5), best: 5 },
        today: vec![best.clone(); 4],
        yesterdays_best: Some(best),
        yesterdays_hardest: Some((4, 0.25)),
        champions: Ranking::ALL.map(|by| (by, vec![longest_name(0).name; 10])).into(),
    };
    for language in Language::all() {
        let text = crate::features::daily::view::post::screen(language.for_discord(), &digest).text;
        assert!(text.encode_utf16().count() <= 2000, "{text}");
    }
    let Digest { day, standing, mut today, .. } = digest;
    today.iter_mut().for_each(|it| it.named = vec![it.named[0].clone(); 50]);
    let results =
        digest::Results { day, standing, own: Some((today[0].mark, 10_000)), best: today };
    assert_fits(Outcome::Daily(crate::features::daily::Outcome::Results(results)));
}
