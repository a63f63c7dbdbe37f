//! What happens to a party as time passes: its start, its rolls and its end.

use std::collections::BTreeMap;
use std::time::Duration;

use super::{Outline, PartyGame, Phase, Shown, Write};
use crate::features;
use crate::features::stats::{Board, Line, Period, Ranking};
use crate::features::subjects::Live;
use crate::kit::timed::{Progress, Report, Tick, Wait};
use crate::kit::{Header, Moment};
use crate::rules::party::{Round, Stage};

/// A keeper whose next step is overdue by this much has probably stopped.
const GRACE: Duration = Duration::from_secs(5);
/// By then the request that opened a party has been answered, or never will be.
const POSTED_WITHIN: Duration = Duration::from_secs(4);

#[derive(Debug)]
pub struct Showing {
    pub game: PartyGame,
    pub may_post_anew: bool,
}

pub fn keep_time(tick: &Tick, stored: Option<&PartyGame>) -> (Vec<features::Write>, Progress) {
    let owed = stored.filter(|party| party.outline.shown < Shown::Result);
    let Some(mut party) = owed.cloned() else { return Default::default() };
    let (&Outline { keeper, shown, opened_at, .. }, now) = (&party.outline, tick.at);
    let Header { id, revision, moved_at, .. } = party.outline.header;
    let is_mine = keeper == Some(tick.keeper.id);
    // A keeper from before this process started is most likely its own earlier run.
    let others_until = (!is_mine && keeper.is_some() && moved_at >= tick.keeper.started_at)
        .then(|| moved_at.plus(wait_from(&party, moved_at) + GRACE));

    let mut writes = match others_until {
        _ if party.outline.has_waited_too_long(now) => abandon(&mut party, now),
        Some(until) if now < until => {
            let wait = Some(Wait { revision, length: until.since(now) });
            return (Vec::new(), Progress { shows: None, wait });
        }
        _ if !is_mine || tick.follows_a_failure => {
            party.outline.keeper = Some(tick.keeper.id);
            vec![Write::TakeOver { party: id, from: keeper, to: tick.keeper.id, at: now }.into()]
        }
        _ => Vec::new(),
    };
    let starts =
        !party.outline.has_started() && shown > Shown::Nothing && now >= party.outline.starts_at();
    let is_due = tick.waited_for == Some(revision) || party.play.everyone_has_held() || starts;
    if is_due && !tick.is_paused && !party.outline.is_over() {
        writes.extend(advance(&mut party, now));
    }
    let (revision, length) = (party.outline.header.revision, wait_from(&party, now));
    let wait = (!party.outline.is_over()).then_some(Wait { revision, length });
    let is_on_its_way = opened_at >= tick.keeper.started_at && now.since(opened_at) < POSTED_WITHIN;
    let showing = Showing { game: party, may_post_anew: shown == Shown::Nothing && !is_on_its_way };
    (writes, Progress { shows: Some(Live::Party(showing.into())), wait })
}

/// Only the first board and the result are noted. The dice between wait for their boards anyway.
pub fn note_shown(PartyGame { outline, .. }: &PartyGame, report: &Report) -> Vec<features::Write> {
    let shown = if outline.is_over() { Shown::Result } else { Shown::Board };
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
    let (id, was_rolling) = (party.outline.header.id, party.outline.phase == Phase::Rolling);
    if !party.outline.has_started() {
        let joins = party.guests.iter().map(|guest| guest.joined_by);
        party.outline.salt = joins.fold(party.outline.salt, Ord::max);
    }
    // It fails only once the party is over, and that is never asked.
    let _ = party.play.advance(&mut party.outline.stream());
    let mut writes = vec![step(party, now)];
    let (players, points) = (party.guests.len(), party.play.scores().iter().sum());
    writes.extend(was_rolling.then(|| Write::RequireTotals { party: id, players, points }.into()));
    if party.play.stage() == Stage::Won {
        writes.extend(results(party, now));
    }
    writes
}

pub fn abandon(party: &mut PartyGame, now: Moment) -> Vec<features::Write> {
    // Whoever can may show its end.
    party.outline.keeper = None;
    Vec::from_iter(party.play.abandon().ok().map(|()| step(party, now)))
}

/// Brings the outline up to the play, as its next revision.
fn step(PartyGame { outline, play, .. }: &mut PartyGame, now: Moment) -> features::Write {
    outline.header.revision += 1;
    outline.header.moved_at = now;
    let dice = |round: &Round| Round { rolls: round.rolls.clone(), holds: Vec::new() };
    outline.rounds = play.rounds().iter().map(dice).collect();
    outline.phase = match play.stage() {
        Stage::Resting => Phase::Resting,
        Stage::Rolling => Phase::Rolling,
        Stage::Abandoned => Phase::Abandoned,
        _ => Phase::Finished,
    };
    Write::Step(outline.clone()).into()
}

/// A player beats those who scored something, but less. A win counts if someone else scored.
fn results(party: &PartyGame, now: Moment) -> Vec<features::Write> {
    let (id, place) = (party.outline.header.id, party.outline.header.place);
    let is_ranked = !party.outline.header.is_restored;
    let mut counts = BTreeMap::<u32, u64>::new();
    for &score in party.play.scores().iter().filter(|&&score| score > 0) {
        *counts.entry(score).or_default() += 1;
    }
    let (mut writes, mut beaten) = (Vec::new(), 0);
    for (score, players) in counts {
        let add = Line::of_points(beaten);
        for period in Period::around(now).into_iter().filter(|_| beaten > 0 && is_ranked) {
            let board = Board { place, by: Ranking::Party, period };
            writes.push(Write::AddToLines { party: id, score, board, add }.into());
        }
        beaten += players;
    }
    let score = party.play.best_score();
    writes.extend((beaten > 1).then(|| Write::CountWin { party: id, score }.into()));
    writes
}
