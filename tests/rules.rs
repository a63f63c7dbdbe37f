//! The rules of both games, through the public library.

use pigdice::rules::pig::{
    Action, End, Face, Fault, Illegal, Misplay, Pig, Presence, Status, TARGET, Turn,
};
use pigdice::rules::three_dice::{self, Hand, Outcome, Round, Score};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

/// Plays a script: a digit is a roll, `h` a hold, `s` a skip, `l` a lapse, and `A` to `F` a quit.
fn play(game: &mut Pig, script: &str) -> Result<(), Illegal> {
    script.bytes().filter(|&step| step != b' ').try_for_each(|step| {
        let action = match step {
            b'h' => Action::Hold,
            b's' => Action::Skip,
            b'l' => Action::Lapse,
            b'A'..=b'F' => Action::Quit(usize::from(step - b'A')),
            _ => Action::Roll,
        };
        game.apply(action, &mut || Face::new(step - b'0').unwrap())
    })
}

fn game(seats: usize, script: &str) -> Pig {
    let mut game = Pig::new(seats).unwrap();
    play(&mut game, &script.replace("<96>", &"6".repeat(16))).unwrap();
    game
}

fn scores(game: &Pig) -> Vec<u32> {
    (0..game.seats()).map(|seat| game.score(seat)).collect()
}

fn ends(game: &Pig) -> Vec<(usize, usize, End)> {
    game.turns().iter().map(|turn| (turn.seat, turn.rolls.len(), turn.end)).collect()
}

#[test]
fn pig_worked_example() {
    assert_eq!(scores(&game(2, "3536h 54662h")), [17, 23]);
    assert_eq!(scores(&game(2, "3536h 54662h 53354h 461")), [37, 23]);
}

#[test]
fn the_second_seat_gets_a_last_turn() {
    assert_eq!(game(2, "<96>4h").status(), Status::ToMove(1));
    assert_eq!(game(2, "<96>4h <96>5h").status(), Status::Won(1));
    assert_eq!(game(2, "<96>4h <96>3h").status(), Status::Won(0));
    assert_eq!(game(2, "<96>4h <96>61").status(), Status::Won(0));
}

#[test]
fn the_first_seat_gets_none() {
    assert_eq!(game(2, "<96>3h <96>4h").status(), Status::Won(1));
}

#[test]
fn a_winning_total_is_never_held_for_the_player() {
    assert_eq!(game(2, "1 <96>66").status(), Status::ToMove(1));
}

#[test]
fn ties_play_on_until_a_round_ends_untied() {
    let mut tied = game(2, "<96>4h <96>4h");
    for round in ["1 1", "5h 23h", "61 41"] {
        play(&mut tied, round).unwrap();
        assert_eq!((tied.status(), tied.is_tie_break()), (Status::ToMove(0), true));
    }
    play(&mut tied, "2h 3h").unwrap();
    assert_eq!((tied.status(), scores(&tied)), (Status::Won(1), vec![107, 108]));
}

#[test]
fn only_those_who_share_the_top_score_play_on() {
    let mut table = game(4, "<96>4h <96>6h 5h <96>6h");
    assert_eq!((table.mover(), table.presence(0)), (Some(1), Some(Presence::Outscored)));
    play(&mut table, "2h").unwrap();
    assert_eq!(table.mover(), Some(3));
    play(&mut table, "D").unwrap();
    assert_eq!(table.status(), Status::Won(1));
}

#[test]
fn a_leader_who_quits_no_longer_ends_the_game() {
    assert_eq!(game(3, "<96>6h 2 A h 3h").status(), Status::ToMove(1));
}

#[test]
fn a_quit_out_of_turn_is_listed_before_the_turn_that_it_cuts_short() {
    let table = game(3, "45 C B");
    assert_eq!(ends(&table), [(2, 0, End::Quit), (1, 0, End::Quit), (0, 2, End::Unfinished)]);
    assert_eq!((table.status(), scores(&table)), (Status::Won(0), vec![0, 0, 0]));
}

#[test]
fn a_skip_banks_and_a_second_one_running_is_a_quit() {
    assert_eq!(scores(&game(2, "45s")), [9, 0]);
    assert_eq!(game(2, "s 1 2h 1 s").status(), Status::ToMove(1));
    let twice = game(2, "45s 1 6s");
    assert_eq!((twice.status(), scores(&twice)), (Status::Won(1), vec![9, 0]));
    assert_eq!(ends(&twice)[2], (0, 1, End::Quit));
}

#[test]
fn a_lapsed_game_has_no_winner() {
    let lapsed = game(2, "6h 55l");
    assert_eq!((lapsed.is_game_over(), lapsed.winner(), scores(&lapsed)), (true, None, vec![6, 0]));
}

#[test]
fn illegal_actions_are_named() {
    assert_eq!(Pig::new(1), Err(Illegal::SeatCount(1)));
    assert_eq!(Pig::new(7), Err(Illegal::SeatCount(7)));
    assert_eq!(play(&mut game(2, ""), "h"), Err(Illegal::NothingToHold));
    assert_eq!(play(&mut game(3, "B"), "B"), Err(Illegal::NotSeated(1)));
    assert_eq!(play(&mut game(2, "A"), "5"), Err(Illegal::GameOver));
}

#[test]
fn a_replay_names_the_first_turn_that_breaks_the_rules() {
    let turn = |seat, rolls: &[u8], end| Turn {
        seat,
        rolls: rolls.iter().filter_map(|&pips| Face::new(pips)).collect(),
        end,
    };
    let opening = [turn(0, &[], End::Skip), turn(1, &[4], End::Hold)];
    for (bad, fault) in [
        (turn(1, &[4], End::Hold), Fault::WrongSeat(0)),
        (turn(0, &[4, 1], End::Hold), Fault::MisplacedBust),
        (turn(0, &[4], End::Bust), Fault::MisplacedBust),
        (turn(0, &[], End::Hold), Illegal::NothingToHold.into()),
        (turn(0, &[], End::Skip), Fault::SecondSkip),
        (turn(9, &[], End::Quit), Illegal::NotSeated(9).into()),
    ] {
        let turns = [&opening[..], &[bad]].concat();
        assert_eq!(Pig::replay(2, &turns), Err(Misplay { turn: 2, fault }));
    }
}

fn any_step() -> impl Strategy<Value = (Action, Face)> {
    let action = prop_oneof![
        300 => Just(Action::Roll),
        100 => Just(Action::Hold),
        10 => Just(Action::Skip),
        6 => (0..7_usize).prop_map(Action::Quit),
        1 => Just(Action::Lapse),
    ];
    (action, proptest::sample::select(&Face::ALL[..]))
}

proptest! {
    #![proptest_config(ProptestConfig {
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::with_cases(128)
    })]

    #[test]
    fn any_game_is_its_turns(seats in 2..=6_usize, steps in prop::collection::vec(any_step(), 0..500)) {
        let mut game = Pig::new(seats).unwrap();
        for (action, face) in steps {
            let (before, mut drawn) = (game.clone(), 0);
            let applied = game.apply(action, &mut || { drawn += 1; face });
            prop_assert_eq!(drawn, usize::from(applied.is_ok() && action == Action::Roll));
            prop_assert_eq!(applied.is_err(), game == before);
        }
        let mut replayed = Pig::replay(seats, game.turns()).unwrap();
        for &face in game.rolls() {
            replayed.apply(Action::Roll, &mut || face).unwrap();
        }
        prop_assert_eq!(&replayed, &game);
        for seat in 0..seats {
            let own = game.turns().iter().filter(|turn| turn.seat == seat);
            prop_assert_eq!(game.score(seat), own.map(Turn::banked).sum::<u32>());
        }
        if let Some(winner) = game.winner() {
            for rival in (0..seats).filter(|&seat| seat != winner) {
                let beaten = game.score(winner) >= TARGET && game.score(rival) < game.score(winner);
                prop_assert!(beaten || game.presence(rival) == Some(Presence::Quit));
            }
        }
    }
}

fn dice(digits: u32) -> [three_dice::Face; 3] {
    [100, 10, 1].map(|unit| three_dice::Face::new((digits / unit % 10) as u8).unwrap())
}

fn all_hands() -> impl Iterator<Item = [three_dice::Face; 3]> {
    (0..64).map(|n| [n / 16, n / 4 % 4, n % 4].map(|index| three_dice::Face::ALL[index]))
}

#[test]
fn three_dice_worked_example() {
    use Outcome::{Loss, Win};
    let mut score = Score::default();
    for (player, computer, outcome) in [
        (775, 333, Loss),
        (325, 227, Win),
        (553, 275, Win),
        (727, 272, Win),
        (577, 537, Loss),
        (322, 323, Loss),
        (723, 222, Loss),
    ] {
        let mut faces = dice(computer).into_iter().chain(dice(player));
        let round = Round::roll(&mut || faces.next().unwrap());
        assert_eq!((round.player, round.outcome()), (dice(player), outcome));
        score.add(outcome);
    }
    assert_eq!((score.rounds(), score), (7, Score { won: 3, tied: 0, lost: 4 }));
}

#[test]
fn hands_rank_in_the_stated_order() {
    let ladder = [
        237, 223, 225, 227, 332, 335, 337, 552, 553, 557, 772, 773, 775, 523, 735, 222, 333, 555,
        777,
    ];
    assert!(ladder.map(|digits| Hand::of(dice(digits))).is_sorted_by(|low, high| low < high));
    assert_eq!(Hand::of(dice(237)), Hand::of(dice(752)));
}

#[test]
fn all_hands_and_rounds_come_in_the_stated_numbers() {
    let count = |is: fn(&Hand) -> bool| all_hands().map(Hand::of).filter(is).count();
    assert_eq!(count(|hand| matches!(hand, Hand::Triple(_))), 4);
    assert_eq!(count(|hand| matches!(hand, Hand::Straight { .. })), 12);
    assert_eq!(count(|hand| matches!(hand, Hand::Pair { .. })), 36);
    assert_eq!(count(|hand| matches!(hand, Hand::Junk)), 12);

    let mut score = Score::default();
    for computer in all_hands() {
        all_hands().for_each(|player| score.add(Round { computer, player }.outcome()));
    }
    assert_eq!(score, Score { won: 1884, tied: 328, lost: 1884 });
}
