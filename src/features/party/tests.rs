//! A party's steps, with time and dice handed in.

use std::time::Duration;

use super::*;
use crate::bot::host::tests::person;
use crate::features;
use crate::features::subjects::{Live, Subject};
use crate::features::tests::header;
use crate::features::tests::screens::audience;
use crate::kit::saved::notation::decode_rolls;
use crate::kit::timed::{Keeper, Tick};
use crate::kit::view::Screen;
use crate::kit::view::live::Next;
use crate::kit::{Header, Name};
use crate::rules::party::Round;

const ME: u64 = 1;

/// A party that was opened at time 0, with these players, and is this process's to keep.
pub fn party_of(players: impl IntoIterator<Item = Player>) -> PartyGame {
    let header = Header { revision: 0, ..header() };
    let outline = Outline::new(header, Pace::USUAL, Notice::USUAL, Host::Guest(RequestId(0)));
    let outline = Outline { keeper: Some(ME), shown: Shown::Board, ..outline };
    let guests = players.into_iter().zip(0..).map(|(player, id)| Guest::new(player, RequestId(id)));
    PartyGame::new(outline, guests.collect()).unwrap()
}

fn tick(party: &PartyGame, seconds: u64, waited_for: Option<u64>) -> Tick {
    let (subject, keeper) =
        (Subject::Party(party.outline.header.id), Keeper { id: ME, started_at: Moment(0) });
    Tick {
        subject,
        at: Moment(0).plus(Duration::from_secs(seconds)),
        keeper,
        entropy: crate::fair::Entropy::FIXED,
        waited_for,
        is_paused: false,
        follows_a_failure: false,
    }
}

fn after(party: &PartyGame, tick: Tick) -> (Vec<features::Write>, PartyGame) {
    let (writes, progress) = keep_time(&tick, Some(party), |_| Ok(Default::default())).unwrap();
    let Some(Live::Party(shown)) = progress.shows else { panic!("nothing is shown") };
    (writes, shown.game)
}

/// The next step, as soon as it is due.
pub fn stepped(party: &PartyGame) -> PartyGame {
    after(party, tick(party, 60, Some(party.outline.header.revision))).1
}

pub fn hold(party: &mut PartyGame, seat: usize) {
    let (points, rounds) = (party.play.hold(seat).unwrap(), party.play.rounds());
    party.guests[seat].score += points;
    party.guests[seat].pressed_round = rounds.len();
    party.guests[seat].holds.push((rounds.len(), rounds[rounds.len() - 1].rolls.len()));
}

fn shown(party: &PartyGame) -> Screen {
    view::board(&audience(), party, Next::At(Moment(6_000))).screen
}

/// Each round is its dice, and for each seat after how many it held, or 0.
fn party_after(rounds: &[(&str, &[usize])], phase: Phase) -> PartyGame {
    let name = |id| Player { id: PlayerId(id), name: Name::new(&format!("P{id}")) };
    let PartyGame { mut outline, mut guests, .. } =
        party_of((0..rounds[0].1.len() as u64).map(name));
    for (number, (dice, holds)) in (1..).zip(rounds) {
        let round = Round { rolls: decode_rolls(dice).unwrap(), holds: Vec::new() };
        for (guest, &after) in guests.iter_mut().zip(*holds).filter(|(_, after)| **after > 0) {
            (guest.score, guest.pressed_round) = (guest.score + round.stake_after(after), number);
            guest.holds.push((number, after));
        }
        outline.rounds.push(round);
    }
    PartyGame::new(Outline { phase, ..outline }, guests).unwrap()
}

#[test]
fn between_two_dice_no_hold_changes_the_board_or_ends_the_round() {
    let mut party = stepped(&party_of([1, 2].map(person)));
    let before = shown(&party);
    party.guests.push(Guest { came_late: true, ..Guest::new(person(3), RequestId(9)) });
    party.play.join().unwrap();
    for seat in 0..3 {
        hold(&mut party, seat);
        let (writes, looked_at) = after(&party, tick(&party, 61, None));
        assert!(writes.is_empty() && shown(&looked_at) == before);
    }
    let revealed = shown(&stepped(&party)).text;
    assert!(revealed.contains("3 playing") && revealed.contains("Everyone has held"), "{revealed}");
}

#[test]
fn the_absent_are_asked_for_one_interval_and_then_left_behind() {
    let rounds = [("2221", &[3, 0][..]), ("2221", &[3, 0]), ("222", &[3, 0])];
    let steps = |salt| {
        let mut party = party_after(&rounds, Phase::Rolling);
        party.outline.salt = RequestId(salt);
        stepped(&party)
    };
    let mut asking = (0..).map(steps).find(|it| it.outline.phase == Phase::Rolling).unwrap();
    let labels = Vec::from_iter(shown(&asking).buttons.into_iter().map(|it| it.label));
    assert!(shown(&asking).text.contains("💤 P1: still there?") && labels[1] == "Stay in");
    let dice = |party: &PartyGame| party.outline.rounds[2].rolls.len();
    let ended = stepped(&asking);
    assert_eq!((ended.outline.phase, dice(&ended)), (Phase::Resting, 4));
    assert_eq!(stepped(&ended).outline.rounds.len(), 4);

    let board = shown(&asking);
    asking.guests[1].pressed_round = 3;
    assert_eq!((shown(&asking), dice(&stepped(&asking))), (board, 5));
    assert!(!stepped(&party_after(&rounds[1..], Phase::Rolling)).outline.asks_the_absent);
}

#[test]
fn the_last_round_shows_who_can_still_win_and_then_its_deciding_die() {
    let sixes = "6".repeat(15);
    let frames = |last: (&str, &[usize]), phase| {
        let party = party_after(&[(&sixes, &[15, 15, 14, 13, 12, 12, 9]), last], phase);
        (shown(&party).text, party)
    };
    let (chase, _) = frames(("6664", &[3, 3, 3, 0, 3, 3, 0]), Phase::Rolling);
    let rows = Vec::from_iter(
        chase.lines().filter_map(|it| Some(it.split_once(['▰', '▱'])?.1.split_once(' ')?.1)),
    );
    assert_eq!(rows, ["108 P0", "78 P3, needs 31", "54 P6, needs 55"]);
    let (chase, _) = frames(("666666", &[3, 3, 3, 0, 3, 3, 0]), Phase::Rolling);
    assert!(chase.contains("78 P3, can lead"), "{chase}");

    let (deciding, party) = frames(("6666666666661", &[3, 3, 3, 0, 3, 3, 12]), Phase::Decided);
    assert!(deciding.contains("A 1!") && !deciding.contains("🥇"), "{deciding}");
    let result = shown(&stepped(&party)).text;
    let ending = "🥇 P6 · 126\n### 🥈 P0 and P1 · 108\n🔥 Boldest Hold: +90, by P0 and P1\n🚀 Comeback: P6 was 36 behind after round 1";
    assert!(result.ends_with(ending), "{result}");
}

#[test]
fn the_pace_is_in_words_and_a_countdown_outlasts_its_wait() {
    let mut party = stepped(&party_of([person(1)]));
    assert!(shown(&party).text.contains("<t:7:R>\n-# A roll every 6 seconds"));
    party.outline.pace = Pace::new(4).unwrap();
    let text = shown(&party).text;
    assert!(text.contains("A roll every 4 seconds") && !text.contains("<t:"));
}

#[test]
fn a_long_invitation_stands_for_its_minutes_and_is_not_taken_for_neglected() {
    let mut party = party_of([person(1)]);
    party.outline.notice = Notice::new(10).unwrap();
    let phase = |seconds| after(&party, tick(&party, seconds, None)).1.outline.phase;
    assert_eq!(
        [599, 600, 1_505, 1_506].map(phase),
        [Phase::Resting, Phase::Rolling, Phase::Rolling, Phase::Abandoned]
    );
}

#[test]
fn it_starts_after_a_minute_on_the_id_of_the_last_to_join() {
    let party = party_of([1, 2, 3].map(person));
    assert!(after(&party, tick(&party, 59, None)).0.is_empty());
    let (_, started) = after(&party, tick(&party, 60, None));
    assert_eq!((started.outline.salt, started.outline.phase), (RequestId(2), Phase::Rolling));
}

#[test]
fn time_alone_rolls_no_die_but_only_the_wait_for_this_very_revision() {
    let party = stepped(&party_of([person(1)]));
    let dice = |seconds, waited_for| {
        after(&party, tick(&party, seconds, waited_for)).1.play.rounds()[0].rolls.len()
    };
    assert_eq!([dice(900, None), dice(66, Some(0)), dice(66, Some(1))], [3, 3, 4]);
}

#[test]
fn fifteen_minutes_of_waiting_end_it_with_no_winner() {
    let party = stepped(&party_of([person(1)]));
    let phase = |seconds| after(&party, tick(&party, seconds, None)).1.outline.phase;
    assert_eq!([965, 966].map(phase), [Phase::Rolling, Phase::Abandoned]);
}

#[test]
fn another_keeper_is_left_alone_until_it_is_overdue_or_from_before_a_restart() {
    let party = stepped(&party_of([person(1)]));
    let takes_over = |seconds, started_at| {
        let keeper = Keeper { id: 2, started_at: Moment(started_at) };
        let (writes, progress) =
            keep_time(&Tick { keeper, ..tick(&party, seconds, None) }, Some(&party), |_| {
                Ok(Default::default())
            })
            .unwrap();
        assert_eq!(writes.len(), usize::from(progress.shows.is_some()));
        progress.shows.is_some()
    };
    assert_eq!([takes_over(70, 0), takes_over(71, 0), takes_over(61, 60_001)], [false, true, true]);
}

/// With the writes of its last step. Two hold alike, the third every other round, and the last never.
fn played_out(is_restored: bool) -> (PartyGame, Vec<features::Write>) {
    let (mut party, mut writes) = (party_of([1, 2, 3, 4].map(person)), Vec::new());
    party.outline.header.is_restored = is_restored;
    while !party.outline.is_over() {
        let holders = if party.play.rounds().len() % 2 == 1 { 3 } else { 2 };
        for seat in 0..holders {
            if party.play.is_still_in(seat) {
                hold(&mut party, seat);
            }
        }
        (writes, party) = after(&party, tick(&party, 60, Some(party.outline.header.revision)));
        let read_back = PartyGame::new(party.outline.clone(), party.guests.clone()).unwrap();
        assert_eq!(read_back.play, party.play);
    }
    (party, writes)
}

#[test]
fn a_party_from_a_backup_ranks_nobody_and_says_so() {
    let (party, writes) = played_out(true);
    assert!(
        !writes.iter().any(|it| matches!(it, features::Write::Party(Write::AddToLines { .. })))
    );
    let result = shown(&stepped(&party)).text;
    assert!(result.contains("🥇") && result.contains("counts for no leaderboard"), "{result}");
}

#[test]
fn a_whole_party_verifies_and_ranks_by_players_beaten() {
    let (party, writes) = played_out(false);
    let best = party.play.best_score();
    let results = writes.iter().filter_map(|write| match write {
        features::Write::Party(Write::AddToLines { score, add, .. }) => Some((*score, add.score)),
        features::Write::Party(Write::CountWin { score, .. }) => Some((*score, None)),
        _ => None,
    });
    assert_eq!(Vec::from_iter(results), [(best, Some(1)), (best, Some(1)), (best, None)]);
    assert_eq!(PartyRecord::of(&party, PlayerId(3)).unwrap().verify(), Ok(()));
}
