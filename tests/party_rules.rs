//! The rules of the party, through the public library.

use pigdice::rules::party::{Hold, Illegal, MOST_PLAYERS, Misplay, Party, Round, Stage};
use pigdice::rules::pig::Face;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

fn faces(digits: &str) -> Vec<Face> {
    digits.bytes().map(|digit| Face::new(digit - b'0').unwrap()).collect()
}

/// Digits are the dice of one advance, `.` an advance with none, and a letter a hold by that seat.
fn play(players: usize, script: &str) -> Party {
    let mut party = Party::replay(players, &[]).unwrap();
    for step in script.split_whitespace() {
        if let [seat @ b'a'..=b'z'] = step.as_bytes() {
            party.hold(usize::from(seat - b'a')).unwrap();
            continue;
        }
        let mut dice = faces(step.trim_matches('.')).into_iter();
        party.advance(&mut || dice.next().unwrap()).unwrap();
        assert_eq!(dice.len(), 0, "{step} has too many dice");
    }
    party
}

#[test]
fn a_round_opens_with_three_safe_dice_and_a_1_costs_only_those_still_in() {
    let mut party = play(3, "41163 a 5 b 1");
    assert_eq!((party.scores(), party.stage()), (&[13, 18, 0][..], Stage::Resting));
    assert_eq!(party.rounds()[0].rolls, faces("46351"));
    assert_eq!(party.hold(2), Err(Illegal::NothingToHold));
}

#[test]
fn a_round_ends_without_a_die_once_everyone_has_held_unless_someone_joins() {
    assert_eq!(play(2, "222 a b .").stage(), Stage::Resting);
    let mut party = play(1, "222 a");
    assert_eq!(party.join(), Ok(1));
    assert!(!party.everyone_has_held() && party.is_still_in(1) && !party.is_still_in(0));
}

#[test]
fn a_round_may_end_without_those_who_held_in_neither_of_the_two_before() {
    let ends = |script: &str| {
        let mut party = play(2, script);
        party.end_round_without_the_absent();
        let next = Round { rolls: faces("222"), holds: Vec::new() };
        let replayed = Party::replay(2, &[party.rounds(), &[next]].concat());
        (party.stage() == Stage::Resting, replayed.is_ok())
    };
    assert_eq!(ends("222 1 222"), (false, false));
    assert_eq!(ends("222 1 222 1 222"), (true, true));
    assert_eq!(ends("222 a 1 222 a 1 222 a"), (true, true));
    assert_eq!(ends("222 b 1 222 1 222 a"), (false, false));
    assert_eq!(ends("222 b 1 222 1 222 1 222 a"), (true, true));
}

#[test]
fn the_round_in_which_100_is_reached_is_played_out_and_equal_scores_share_the_win() {
    let level = "666 a b c . ".repeat(5);
    let party = play(3, &format!("{level} 442 a"));
    assert_eq!((party.best_score(), party.winners()), (100, vec![]));
    assert_eq!(play(3, &format!("{level} 442 a 2 b c .")).winners(), [1, 2]);
    assert_eq!(play(3, &format!("{level} 442 a 1")).winners(), [0]);
    assert_eq!(play(3, &format!("{level} 432 a 1")).stage(), Stage::Resting);
}

#[test]
fn nobody_wins_after_five_idle_rounds_or_forty_in_all() {
    assert_eq!(play(1, &"222 1 ".repeat(4)).stage(), Stage::Resting);
    assert_eq!(play(1, &"222 1 ".repeat(5)).stage(), Stage::Unattended);
    let mut long = play(1, &"222 1 222 1 222 1 222 a . ".repeat(10));
    assert_eq!(
        (long.stage(), long.winners(), long.join()),
        (Stage::TooLong, vec![], Err(Illegal::Over))
    );
}

#[test]
fn there_is_room_for_a_thousand() {
    assert_eq!(play(MOST_PLAYERS, "").join(), Err(Illegal::Full));
}

#[test]
fn rounds_that_cannot_have_been_played_are_refused() {
    let replay = |rounds: &[(&str, &[(usize, usize)])]| {
        let round = |&(dice, holds): &(&str, &[(usize, usize)])| Round {
            rolls: faces(dice),
            holds: holds.iter().map(|&(seat, after)| Hold { seat, after }).collect(),
        };
        Party::replay(2, &Vec::from_iter(rounds.iter().map(round))).unwrap_err()
    };
    for dice in ["22", "212", "22213"] {
        assert_eq!(replay(&[(dice, &[])]), Misplay::Dice(1));
    }
    assert_eq!(replay(&[("2224", &[(0, 3), (1, 3)])]), Misplay::Dice(1));
    assert_eq!(replay(&[("2224", &[(0, 4), (1, 3)])]), Misplay::Hold(1));
    assert_eq!(replay(&[("2221", &[(0, 4)])]), Misplay::Illegal(1, Illegal::NothingToHold));
    assert_eq!(replay(&[("222", &[(0, 3), (0, 3)])]), Misplay::Illegal(1, Illegal::AlreadyHeld(0)));
    assert_eq!(replay(&[("222", &[(2, 3)])]), Misplay::Illegal(1, Illegal::NotSeated(2)));
    assert_eq!(replay(&[("222", &[]), ("222", &[])]), Misplay::EndsEarly(1));
    let missed = replay(&[("2221", &[(0, 3)]), ("222", &[(1, 3)]), ("222", &[])]);
    assert_eq!(missed, Misplay::EndsEarly(2));
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), ..ProptestConfig::default() })]

    #[test]
    fn any_party_is_what_its_rounds_replay_to(
        steps in prop::collection::vec(0..12_usize, 0..200),
        dice in prop::collection::vec(0..6_usize, 50),
    ) {
        let mut dice = dice.into_iter().chain([3]).cycle().map(|index| Face::ALL[index]);
        let (mut party, mut banked) = (play(1, ""), vec![0]);
        for step in steps {
            let before = party.clone();
            let done = match step {
                0..6 => party.hold(step).map(|points| banked[step] += points),
                6 if party.stage() == Stage::Rolling => party.join().map(|_| banked.push(0)),
                _ => party.advance(&mut || dice.next().unwrap()),
            };
            prop_assert!(done.is_ok() || party == before);
        }
        let mut replayed = Party::replay(banked.len(), party.rounds()).unwrap();
        if replayed.stage() != party.stage() {
            replayed.end_round_if_everyone_has_held();
        }
        prop_assert_eq!(party.scores(), banked);
        prop_assert_eq!(replayed, party);
    }
}
