//! What a player may ask about the bot, and about their own dice and data.

pub mod buttons;
pub mod commands;
pub mod reading;
pub mod store;
pub mod view;

use crate::fair::{Commitment, HashKey};
use crate::features::party::PartyRecord;
use crate::features::pig::table;
use crate::features::stats::{DiceTally, PigTally, Scope};
use crate::kit::export::Files;
use crate::kit::record::{Proof, Record};
use crate::kit::{
    Context, Decided, Decision, Game, GameId, Kind, Lookup, Manner, Moment, Pending, PlayerId,
    Readers, answer, refuse, saved, verify,
};

/// More finished games than this are erased in several steps, so that others can play meanwhile.
pub const FORGET_AT_ONCE: usize = 100;

#[derive(Clone, Debug)]
pub enum Ask {
    Help,
    Fair,
    Verify(GameId),
    Export,
    Forget,
    ConfirmForget(PlayerId),
    CancelForget,
}

impl Ask {
    pub fn manner(&self) -> Manner {
        let private = Manner::for_readers(Readers::Asker);
        match self {
            Self::Verify(_) => Manner::for_readers(Readers::AskerOnANewPage),
            Self::Export => Manner { one_at_a_time: true, ..private },
            Self::ConfirmForget(_) => Manner { takes_steps: true, ..private },
            _ => private,
        }
    }
}

#[derive(Clone, Debug)]
pub enum Outcome {
    Help,
    Fairness(Box<Fairness>),
    /// The seed of a finished game, and whether its record passes every check.
    Verified {
        proof: Proof,
        is_sound: bool,
        /// Whether its commitment was shown before its salt was known.
        was_promised: bool,
    },
    Export(Files),
    ForgetQuestion,
    /// With the running games that were erased, whose seeds are owed to the player.
    Forgotten(Vec<Game>),
    NotForgotten,
    /// It is too late to cancel.
    StillForgetting,
    /// The question may have been answered already, and that answer has to stay.
    NothingStored,
}

#[derive(Clone, Debug)]
pub struct Fairness {
    pub commitments: Vec<SlotCommitment>,
    /// The latest finished game here.
    pub revealed: Option<Game>,
    pub pig: PigTally,
    pub dice: DiceTally,
}

#[derive(Clone, Debug)]
pub struct SlotCommitment {
    pub kind: Kind,
    /// Whether it is of the running game, and not of the next.
    pub running: bool,
    pub commitment: Commitment,
}

#[derive(Clone, Debug)]
pub enum Refusal {
    NothingToVerify,
    StillRunning,
    NothingToExport,
    ExportTooLarge(PlayerId),
    NotYourQuestion,
}

/// Keeps the hash of a player who is forgotten, and when they asked.
#[derive(Clone, Debug)]
pub struct Write(pub HashKey, pub PlayerId, pub Moment);

/// Of every place.
#[derive(Default)]
pub struct Facts {
    /// Whether anything at all is stored about a player.
    pub is_known: Lookup<PlayerId, bool>,
    pub is_being_forgotten: Lookup<PlayerId, bool>,
    /// In files of at most so many bytes. `None` if it is too large for a chat.
    pub export: Lookup<(PlayerId, usize), Option<Files>>,
    /// Any [`FORGET_AT_ONCE`] finished games, or all if there are fewer.
    pub some_finished_games: Lookup<PlayerId, Vec<GameId>>,
    /// The running games and open invitations that name a player.
    pub unfinished_games: Lookup<PlayerId, Vec<Game>>,
    /// Those with which the ids of forgotten players have been hashed.
    pub hash_keys: Lookup<(), Vec<HashKey>>,
    /// When a player last asked to be forgotten.
    pub forgotten_at: Lookup<PlayerId, Option<Moment>>,
}

pub fn decide(cx: Context, ask: &Ask) -> Decided {
    let asker = cx.request.player.id;
    match *ask {
        Ask::Help => answer(Outcome::Help),
        Ask::Fair => fairness(cx),
        Ask::Verify(id) => check(cx, id),
        Ask::Export => {
            table::notice_lapse(cx)?;
            match cx.facts.account.export.get((asker, cx.request.file_limit))? {
                None => refuse(Refusal::ExportTooLarge(asker)),
                Some(files) if files.parts.is_empty() => refuse(Refusal::NothingToExport),
                Some(files) => answer(Outcome::Export(files.clone())),
            }
        }
        Ask::Forget => answer(Outcome::ForgetQuestion),
        Ask::ConfirmForget(player) if player != asker => refuse(Refusal::NotYourQuestion),
        Ask::ConfirmForget(_) | Ask::CancelForget if !*cx.facts.account.is_known.get(asker)? => {
            answer(Outcome::NothingStored)
        }
        Ask::ConfirmForget(_) => forget(cx),
        Ask::CancelForget if *cx.facts.account.is_being_forgotten.get(asker)? => {
            answer(Outcome::StillForgetting)
        }
        Ask::CancelForget => answer(Outcome::NotForgotten),
    }
}

/// Anyone may ask, since a game's seed is no secret once it is over.
fn check(cx: Context, id: GameId) -> Decided {
    let checked = match cx.game(id)? {
        Some(game) => Record::of(game).map(|record| {
            (verify::verify(cx.solver, &record), Proof::of(game.header(), game.salt()))
        }),
        None => match cx.facts.party.whole.get(id)? {
            Some(party) => {
                PartyRecord::of(party, cx.request.player.id).map(|it| (it.verify(), it.proof))
            }
            None => return refuse(Refusal::NothingToVerify),
        },
    };
    let Some((verdict, proof)) = checked else { return refuse(Refusal::StillRunning) };
    // A table or a party has its commitment on its invitation.
    let was_promised =
        cx.game(id)?.is_none_or(|it| it.kind() == Kind::Table || it.header().was_promised);
    answer(Outcome::Verified { proof, is_sound: verdict.is_ok(), was_promised })
}

/// Lists the commitments of the asker's games here, first fixing any next seed that is not fixed.
fn fairness(cx: Context) -> Decided {
    table::notice_lapse(cx)?;
    let (stats, asker) = (&cx.facts.stats, cx.request.player.id);
    let (mut writes, mut commitments) = (Vec::new(), Vec::new());
    for (kind, running, slot) in Kind::ALL.map(|kind| (kind, cx.running(kind), cx.slot(kind))) {
        let running = running?;
        let seed = match (running, slot?.next_seed) {
            (Some(game), _) => game.header().seed,
            (None, Some(seed)) => seed,
            (None, None) if kind == Kind::Table => continue,
            (None, None) => {
                let seed = cx.entropy.seed();
                writes.push(saved::Write::Promise { slot: cx.request.slot(kind), seed }.into());
                seed
            }
        };
        let (running, commitment) = (running.is_some(), seed.commitment());
        commitments.push(SlotCommitment { kind, running, commitment });
    }
    let fairness = Fairness {
        commitments,
        revealed: cx.last_game(&Kind::ALL)?.cloned(),
        pig: stats.pig_tally.get(Scope::all_of(asker))?.clone().unwrap_or_default(),
        dice: stats.dice_tally.get(Scope::all_of(asker))?.clone().unwrap_or_default(),
    };
    Ok(Decision::new(writes, Outcome::Fairness(Box::new(fairness))))
}

/// Takes the asker out of every table and invitation that names them, then erases them.
fn forget(cx: Context) -> Decided {
    let asker = cx.request.player.id;
    let finished = cx.facts.account.some_finished_games.get(asker);
    let key = cx.facts.account.hash_keys.get(())?.first().copied();
    let key = key.unwrap_or_else(|| HashKey(cx.entropy.seed()));
    let (finished, mut own) = (finished?, Vec::new());
    let mut writes = vec![Write(key, asker, cx.request.at).into()];
    if finished.len() == FORGET_AT_ONCE {
        writes.push(saved::Write::ForgetGames(asker, finished.clone()).into());
        return Err(Pending::Store(writes));
    }
    for game in cx.facts.account.unfinished_games.get(asker)? {
        match game.kind() {
            Kind::Table => writes.extend(table::walk_away(cx, game)?),
            _ => own.push(game.clone()),
        }
    }
    writes.push(saved::Write::Forget(asker).into());
    Ok(Decision::new(writes, Outcome::Forgotten(own)))
}
