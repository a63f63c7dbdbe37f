//! What happens to a party as time passes: its start, its rolls and its end.

use std::collections::BTreeMap;
use std::time::Duration;

use super::{Outline, PartyGame, Phase, Shown, Write};
use crate::features::stats::{Board, Line, Month, Period, Ranking};
use crate::features::subjects::Live;
use crate::features::{self, night};
use crate::kit::settings::Calendar;
use crate::kit::timed::{Progress, Report, Tick, Timely, Wait};
use crate::kit::{Header, Moment, Pending, Place};
use crate::rules::party::{Round, Stage};

/// A keeper whose next step is overdue by this much has probably stopped.
const GRACE: Duration = Duration::from_secs(5);
/// By then the request that opened a party has been answered, or never will be.
const POSTED_WITHIN: Duration = Duration::from_secs(4);
/// After this, the result no longer waits for the deciding die to have been seen.
const DECIDED_FOR_AT_MOST: Duration = Duration::from_secs(30);

#[derive(Debug)]
pub struct Showing {
    pub game: PartyGame,
    pub may_post_anew: bool,
}

pub fn keep_time(
    tick: &Tick,
    stored: Option<&PartyGame>,
    calendar_of: impl Fn(Place) -> Result<Calendar, Pending>,
) -> Timely<Progress> {
    let owed = stored.filter(|party| party.outline.shown < Shown::Result);
    let Some(mut party) = owed.cloned() else { return Ok(Default::default()) };
    let (&Outline { keeper, shown, opened_at, .. }, now) = (&party.outline, tick.at);
    let Header { id, revision, moved_at, .. } = party.outline.header;
    let is_mine = keeper == Some(tick.keeper.id);
    // A keeper from before this process started is most likely its own earlier run.
    let others_until = (!is_mine && keeper.is_some() && moved_at >= tick.keeper.started_at)
        .then(|| moved_at.plus(wait_from(&party, moved_at) + GRACE));

    let mut writes = match others_until {
        _ if party.outline.has_waited_too_long(now) => break_off(&mut party, Phase::Abandoned, now),
        Some(until) if now < until => {
            let wait = Some(Wait { revision, length: until.since(now) });
            return Ok((Vec::new(), Progress { shows: None, wait }));
        }
        _ if !is_mine || tick.follows_a_failure => {
            party.outline.keeper = Some(tick.keeper.id);
            vec![Write::TakeOver { party: id, from: keeper, to: tick.keeper.id, at: now }.into()]
        }
        _ => Vec::new(),
    };
    let starts =
        !party.outline.has_started() && shown > Shown::Nothing && now >= party.outline.starts_at();
    let is_due = (tick.waited_for == Some(revision) || starts) && !tick.is_paused;
    match party.outline.phase {
        Phase::Resting if is_due && party.guests.is_empty() => {
            writes.extend(call_off_if_empty(&mut party, now));
        }
        Phase::Resting | Phase::Rolling if is_due => {
            writes.extend(advance(&mut party, now));
            if party.play.stage() == Stage::Won {
                writes.extend(results(
                    &party,
                    Month::at(now, calendar_of(party.outline.header.place)?),
                ));
            }
        }
        Phase::Decided if is_due || now.since(moved_at) >= DECIDED_FOR_AT_MOST => {
            writes.push(step(&mut party, Phase::Finished, now))
        }
        _ => {}
    }
    let (revision, length) = (party.outline.header.revision, wait_from(&party, now));
    let wait = (!party.outline.shows_its_result()).then_some(Wait { revision, length });
    let is_on_its_way = opened_at >= tick.keeper.started_at && now.since(opened_at) < POSTED_WITHIN;
    let may_post_anew =
        (shown == Shown::Nothing && !is_on_its_way) || party.outline.phase == Phase::CalledOff;
    let showing = Showing { game: party, may_post_anew };
    Ok((writes, Progress { shows: Some(Live::Party(showing.into())), wait }))
}

/// Only the first board and the result are noted. The dice between wait for their boards anyway.
pub fn note_shown(PartyGame { outline, .. }: &PartyGame, report: &Report) -> Vec<features::Write> {
    let shown = if outline.shows_its_result() { Shown::Result } else { Shown::Board };
    let is_news = report.fate.is_ok() && shown > outline.shown;
    Vec::from_iter(is_news.then(|| Write::Shown(outline.header.id, shown, report.at).into()))
}

fn wait_from(party: &PartyGame, now: Moment) -> Duration {
    match party.outline.has_started() {
        true => party.outline.pace.interval(),
        false => party.outline.starts_at().since(now),
    }
}

pub fn advance(party: &mut PartyGame, now: Moment) -> Vec<features::Write> {
    let was_rolling = party.outline.phase == Phase::Rolling;
    let starts = !party.outline.has_started();
    if starts {
        let joins = party.guests.iter().map(|guest| guest.joined_by);
        party.outline.salt = joins.fold(party.outline.salt, Ord::max);
    }
    if was_rolling && party.outline.asks_the_absent && party.only_the_absent_are_in() {
        party.play.end_round_without_the_absent();
    } else {
        // It fails only once the party is over, and that is never asked.
        let _ = party.play.advance(&mut party.outline.stream());
    }
    let phase = match party.play.stage() {
        Stage::Resting => Phase::Resting,
        Stage::Rolling => Phase::Rolling,
        _ => Phase::Decided,
    };
    let mut writes = vec![step(party, phase, now)];
    writes.extend(was_rolling.then(|| require_totals(party)));
    writes.extend(starts.then(|| night::Write::Wake(party.outline.header.place).into()));
    writes
}

fn require_totals(PartyGame { outline, guests, play }: &PartyGame) -> features::Write {
    let (party, players, points) = (outline.header.id, guests.len(), play.scores().iter().sum());
    let pressed_rounds = guests.iter().map(|guest| guest.pressed_round).sum();
    Write::RequireTotals { party, players, points, pressed_rounds }.into()
}

pub fn end_if_neglected(party: &mut PartyGame, now: Moment) -> Vec<features::Write> {
    match party.outline.has_waited_too_long(now) {
        true => break_off(party, Phase::Abandoned, now),
        false => Vec::new(),
    }
}

pub fn call_off_if_empty(party: &mut PartyGame, now: Moment) -> Vec<features::Write> {
    if !party.guests.is_empty() {
        return Vec::new();
    }
    let mut writes = break_off(party, Phase::CalledOff, now);
    writes.push(require_totals(party));
    writes
}

/// Ends it with no winner.
pub fn break_off(party: &mut PartyGame, phase: Phase, now: Moment) -> Vec<features::Write> {
    // Whoever can may show its end.
    party.outline.keeper = None;
    Vec::from_iter(party.play.abandon().ok().map(|()| step(party, phase, now)))
}

/// Brings the outline up to the play, as its next revision.
fn step(party: &mut PartyGame, phase: Phase, now: Moment) -> features::Write {
    party.outline.asks_the_absent = phase == Phase::Rolling && party.only_the_absent_are_in();
    let PartyGame { outline, play, .. } = party;
    outline.header.revision += 1;
    outline.header.moved_at = now;
    let dice = |round: &Round| Round { rolls: round.rolls.clone(), holds: Vec::new() };
    outline.rounds = play.rounds().iter().map(dice).collect();
    (outline.phase, outline.best) = (phase, play.best_score());
    Write::Step(outline.clone()).into()
}

/// A player beats those who scored something, but less. A win counts if someone else scored.
fn results(party: &PartyGame, month: Month) -> Vec<features::Write> {
    let (id, place) = (party.outline.header.id, party.outline.header.place);
    let is_ranked = !party.outline.header.is_restored;
    let mut counts = BTreeMap::<u32, u64>::new();
    for &score in party.play.scores().iter().filter(|&&score| score > 0) {
        *counts.entry(score).or_default() += 1;
    }
    let (mut writes, mut beaten) = (Vec::new(), 0);
    for (score, players) in counts {
        let add = Line::of_points(beaten);
        for period in Period::around(month).into_iter().filter(|_| beaten > 0 && is_ranked) {
            let board = Board { place, by: Ranking::Party, period };
            writes.push(Write::AddToLines { party: id, score, board, add }.into());
        }
        beaten += players;
    }
    let score = party.play.best_score();
    writes.extend((beaten > 1).then(|| Write::CountWin { party: id, score }.into()));
    writes
}
