//! Rounds of Three Dice, and the end of a sitting.

pub mod buttons;
pub mod commands;
pub mod view;

use crate::fair::{Commitment, Seed};
use crate::features::stats::{self, DiceTally, Scope};
use crate::features::{Write, daily};
pub use crate::kit::saved::{MOST_ROUNDS, Sitting};
use crate::kit::{
    Context, Decided, Decision, Game, GameId, GameVersion, Kind, Lucky, Manner, Readers, answer,
    refuse, saved,
};
use crate::rules::three_dice::Score;

#[derive(Clone, Debug)]
pub enum Ask {
    Round {
        lucky: Option<Lucky>,
        private: bool,
    },
    NextRound(GameVersion),
    /// A button names the sitting, and a command leaves it to be found.
    Stop(Option<GameId>),
    Rules,
}

impl Ask {
    pub fn manner(&self) -> Manner {
        Manner::for_readers(match self {
            Self::Rules | Self::Round { private: true, .. } => Readers::Asker,
            _ => Readers::AsTheServerChose,
        })
    }
}

#[derive(Clone, Debug)]
pub enum Outcome {
    /// `next` is the commitment of the player's next sitting, once this one is over.
    Sitting {
        sitting: Box<Sitting>,
        event: Event,
        next: Option<Commitment>,
        offers_daily: bool,
    },
    Rules,
}

#[derive(Clone, Copy, Debug)]
pub enum Event {
    Opened {
        newcomer: bool,
    },
    Played {
        unused_lucky: bool,
    },
    Stopped,
    AlreadyRunning,
    /// An old button was pressed.
    Stale,
}

#[derive(Clone, Debug)]
pub enum Refusal {
    NoSitting {
        last: Option<Box<Sitting>>,
    },
    NotYours,
    /// The button's sitting was deleted.
    Gone,
}

pub fn decide(cx: Context, ask: &Ask) -> Decided {
    let running = || Ok(cx.running(Kind::ThreeDice)?.and_then(Game::as_sitting));
    match *ask {
        Ask::Round { ref lucky, private } => match running()? {
            None => start(cx, lucky.as_ref(), private),
            // A start button never plays on: it shows the sitting that is already under way.
            Some(sitting) if cx.request.by_button => {
                match sitting.header.just_started(cx.request.at) {
                    true => answer(crate::features::Outcome::DoubleClick),
                    false => show(cx, vec![], sitting.clone(), Event::AlreadyRunning, None),
                }
            }
            Some(sitting) => play(cx, sitting.clone(), lucky.is_some()),
        },
        Ask::NextRound(GameVersion { game, revision }) => {
            press(cx, game, Some(revision), |cx, sitting| play(cx, sitting, false))
        }
        Ask::Stop(Some(id)) => press(cx, id, None, stop),
        Ask::Stop(None) => match running()? {
            Some(sitting) => stop(cx, sitting.clone()),
            None => {
                let last = cx.last_game(&[Kind::ThreeDice])?.and_then(Game::as_sitting);
                refuse(Refusal::NoSitting { last: last.cloned().map(Box::new) })
            }
        },
        Ask::Rules => answer(Outcome::Rules),
    }
}

/// Acts, if the button is the asker's and is up to date. `revision` is the one that it showed.
fn press(
    cx: Context,
    id: GameId,
    revision: Option<u64>,
    act: fn(Context, Sitting) -> Decided,
) -> Decided {
    let Some(Game::Sitting(sitting)) = cx.game(id)? else { return refuse(Refusal::Gone) };
    if sitting.player.id != cx.request.player.id {
        refuse(Refusal::NotYours)
    } else if !sitting.ended && revision.is_none_or(|shown| shown == sitting.header.revision) {
        act(cx, sitting.clone())
    } else if sitting.header.is_double_click(cx.request.at) {
        answer(crate::features::Outcome::DoubleClick)
    } else {
        let next_seed = if sitting.ended { cx.slot(Kind::ThreeDice)?.next_seed } else { None };
        show(cx, vec![], sitting.clone(), Event::Stale, next_seed)
    }
}

fn show(
    cx: Context,
    writes: Vec<Write>,
    sitting: Sitting,
    event: Event,
    next: Option<Seed>,
) -> Decided {
    let offers_daily = sitting.ended && daily::awaits_any(cx, &[sitting.player.id])?;
    let (sitting, next) = (sitting.into(), next.map(|seed| seed.commitment()));
    Ok(Decision::new(writes, Outcome::Sitting { sitting, event, next, offers_daily }))
}

/// Starts a sitting with its first round.
fn start(cx: Context, lucky: Option<&Lucky>, private: bool) -> Decided {
    let (slot, player) = (cx.slot(Kind::ThreeDice)?, cx.request.player.clone());
    let newcomer =
        slot.last.is_none() && cx.facts.stats.dice_tally.get(Scope::all_of(player.id))?.is_none();
    let (header, salt) = (cx.new_own_header(slot.next_seed, private), cx.salt(lucky));
    let mut sitting =
        Sitting { header, salt, player, score: Score::default(), run: 0, ended: false };
    let count = roll(cx, &mut sitting);
    let (game, promised) = (sitting.header.id, slot.next_seed);
    let claim = saved::Write::Claim { slot: cx.request.slot(Kind::ThreeDice), game, promised };
    let create = saved::Write::Create(Game::Sitting(sitting.clone()));
    show(cx, vec![claim.into(), create.into(), count], sitting, Event::Opened { newcomer }, None)
}

fn play(cx: Context, mut sitting: Sitting, unused_lucky: bool) -> Decided {
    let count = roll(cx, &mut sitting);
    sitting.ended = sitting.score.rounds() >= MOST_ROUNDS;
    update(cx, sitting, count, Event::Played { unused_lucky })
}

fn stop(cx: Context, sitting: Sitting) -> Decided {
    update(cx, Sitting { ended: true, ..sitting }, stats::keep_name(cx), Event::Stopped)
}

fn roll(cx: Context, sitting: &mut Sitting) -> Write {
    let round = sitting.round(sitting.score.rounds());
    let add = DiceTally::of(&round, sitting.run);
    sitting.score.add(round.outcome());
    sitting.run = add.best_run;
    let name = Some(cx.request.player.name.clone());
    stats::Write::CountDice((sitting.player.id, sitting.header.place, name), add).into()
}

fn update(cx: Context, mut sitting: Sitting, for_stats: Write, event: Event) -> Decided {
    sitting.header.revision += 1;
    sitting.header.moved_at = cx.request.at;
    let mut writes = vec![saved::Write::Update(Game::Sitting(sitting.clone())).into(), for_stats];
    let next_seed = sitting.ended.then(|| cx.entropy.seed());
    if sitting.ended {
        let slot = sitting.header.slot(sitting.player.id, Kind::ThreeDice);
        writes
            .push(saved::Write::Release { slot, last: Some(sitting.header.id), next_seed }.into());
    }
    show(cx, writes, sitting, event, next_seed)
}
