//! Rounds of Three Dice, and the end of a sitting.

use super::{
    Context, Decision, DiceTally, Game, Kind, Lucky, Outcome, Refusal, Sitting, SittingEvent,
    SlotKey, Write,
};
use crate::fair::Seed;
use crate::rules::three_dice::Score;

/// A sitting ends by itself here, which bounds the size of its record.
pub const MOST_ROUNDS: u64 = 1_000;

/// Starts a sitting with its first round.
pub fn start(
    cx: Context,
    promised: Option<Seed>,
    lucky: Option<&Lucky>,
    newcomer: bool,
) -> Decision {
    let mut sitting = Sitting {
        header: cx.new_header(promised),
        salt: cx.salt(lucky),
        player: cx.request.player.clone(),
        score: Score::default(),
        run: 0,
        ended: false,
    };
    let count = roll(&mut sitting);
    let claim = Write::Claim { slot: slot(&sitting), game: sitting.header.id, promised };
    Decision {
        writes: vec![claim, Write::Create(Game::Sitting(sitting.clone())), count],
        outcome: Outcome::Sitting { sitting, event: SittingEvent::Opened { newcomer }, next: None },
    }
}

/// Plays one more round. `revision` is the one that the pressed button showed.
pub fn play(
    cx: Context,
    mut sitting: Sitting,
    revision: Option<u64>,
    unused_lucky: bool,
) -> Decision {
    if let Some(instead) = check(cx, &sitting, revision) {
        return instead.into();
    }
    let count = roll(&mut sitting);
    sitting.ended = sitting.score.rounds() >= MOST_ROUNDS;
    update(cx, sitting, Some(count), SittingEvent::Played { unused_lucky })
}

/// A start button never plays on: it shows the sitting that is already under way.
pub fn already_running(cx: Context, sitting: Sitting) -> Outcome {
    if sitting.header.just_started(cx.request.at) {
        return Outcome::DoubleClick;
    }
    Outcome::Sitting { sitting, event: SittingEvent::AlreadyRunning, next: None }
}

pub fn stop(cx: Context, mut sitting: Sitting) -> Decision {
    if let Some(instead) = check(cx, &sitting, None) {
        return instead.into();
    }
    sitting.ended = true;
    update(cx, sitting, None, SittingEvent::Stopped)
}

/// What to answer instead, if this request may not change the sitting.
fn check(cx: Context, sitting: &Sitting, revision: Option<u64>) -> Option<Outcome> {
    if sitting.player.id != cx.request.player.id {
        Some(Outcome::Refused(Refusal::NotYours(Kind::Dice)))
    } else if !sitting.ended && revision.is_none_or(|shown| shown == sitting.header.revision) {
        None
    } else if sitting.header.is_double_click(cx.request.at) {
        Some(Outcome::DoubleClick)
    } else {
        Some(Outcome::Sitting { sitting: sitting.clone(), event: SittingEvent::Stale, next: None })
    }
}

fn roll(sitting: &mut Sitting) -> Write {
    let round = sitting.round(sitting.score.rounds());
    let add = DiceTally::of(&round, sitting.run);
    sitting.score.add(round.outcome());
    sitting.run = add.best_run;
    Write::CountDice { player: sitting.player.id, place: sitting.header.place, add }
}

fn update(
    cx: Context,
    mut sitting: Sitting,
    count: Option<Write>,
    event: SittingEvent,
) -> Decision {
    sitting.header.revision += 1;
    sitting.header.moved_at = cx.request.at;
    let mut writes = vec![Write::Update(Game::Sitting(sitting.clone()))];
    writes.extend(count);
    let next_seed = sitting.ended.then(|| cx.entropy.seed());
    if sitting.ended {
        writes.push(Write::Release {
            slot: slot(&sitting),
            last: Some(sitting.header.id),
            next_seed,
        });
    }
    let next = next_seed.map(|seed| seed.commitment());
    Decision { writes, outcome: Outcome::Sitting { sitting, event, next } }
}

fn slot(sitting: &Sitting) -> SlotKey {
    SlotKey { player: sitting.player.id, place: sitting.header.place, kind: Kind::Dice }
}
