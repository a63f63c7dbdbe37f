//! A party's steps, with time and dice handed in.

use std::time::Duration;

use super::*;
use crate::bot::host::tests::person;
use crate::features;
use crate::features::subjects::{Live, Subject};
use crate::features::tests::header;
use crate::features::tests::screens::audience;
use crate::kit::Header;
use crate::kit::timed::{Keeper, Tick};
use crate::kit::view::live::Next;

const ME: u64 = 1;

/// A party that was opened at time 0, with these players, and is this process's to keep.
pub fn party_of(players: impl IntoIterator<Item = Player>) -> PartyGame {
    let header = Header { revision: 0, ..header() };
    let (id, phase, rounds) = (RequestId(0), Phase::Resting, Vec::new());
    let (pace, opened_at, keeper) = (Pace::USUAL, Moment(0), Some(ME));
    let outline = Outline {
        header,
        pace,
        salt: id,
        opened_by: id,
        opened_at,
        keeper,
        phase,
        shown: Shown::Board,
        rounds,
    };
    let guest = |(player, id)| {
        let (player, joined_by) = (Some(player), RequestId(id));
        Guest { player, joined_by, score: 0, holds: Vec::new(), held_at: Moment(0) }
    };
    PartyGame::new(outline, players.into_iter().zip(0..).map(guest).collect()).unwrap()
}

fn tick(party: &PartyGame, seconds: u64, waited_for: Option<u64>) -> Tick {
    let (subject, keeper) =
        (Subject::Party(party.outline.header.id), Keeper { id: ME, started_at: Moment(0) });
    Tick {
        subject,
        at: Moment(0).plus(Duration::from_secs(seconds)),
        keeper,
        waited_for,
        is_paused: false,
        follows_a_failure: false,
    }
}

fn after(party: &PartyGame, tick: Tick) -> (Vec<features::Write>, PartyGame) {
    let (writes, progress) = keep_time(&tick, Some(party));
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
    party.guests[seat].holds.push((rounds.len(), rounds[rounds.len() - 1].rolls.len()));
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
            keep_time(&Tick { keeper, ..tick(&party, seconds, None) }, Some(&party));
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
    let result = view::board(&audience(), &party, Next::NotKnown).screen.text;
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
