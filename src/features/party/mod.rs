//! The party: a whole channel plays one die. This is what its players ask; time does the rest.

pub mod buttons;
pub mod commands;
pub mod export;
mod presses;
mod record;
mod state;
mod steps;
pub mod store;
#[cfg(test)]
pub mod tests;
pub mod view;

use std::time::Duration;

pub use record::PartyRecord;
pub use state::{Guest, LONGEST_WAIT, Outline, Pace, PartyGame, Phase, Shown};
pub use steps::{Showing, keep_time, note_shown};

use crate::features::stats::{Board, Line, PartyTally, Scope};
use crate::features::subjects::Subject;
use crate::kit::{
    Channel, ChatKind, Context, Decided, Decision, GameId, GameVersion, Lookup, Manner, Moment,
    Pending, Player, PlayerId, Readers, RequestId, refuse,
};

/// How long after a board was replaced a press on it may still arrive.
const LATE_PRESS: Duration = Duration::from_secs(5);

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Ask {
    /// `None` is a number of seconds that is no [`Pace`].
    Open(Option<Pace>),
    PlayAgain(Pace),
    /// `round` is the one that the pressed message is about, or 0 for the invitation.
    Press {
        party: GameId,
        round: usize,
        action: Action,
    },
}

impl Ask {
    pub fn manner(&self) -> Manner {
        match *self {
            Self::Open(Some(_)) | Self::PlayAgain(_) => Manner::for_readers(Readers::Everyone),
            Self::Open(None) => Manner::for_readers(Readers::Asker),
            Self::Press { party, action, .. } => {
                let readers =
                    if action == Action::Start { Readers::Asker } else { Readers::AskerOnANewPage };
                Manner { subject: Some(Subject::Party(party)), ..Manner::for_readers(readers) }
            }
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, strum::Display, strum::EnumString)]
#[strum(serialize_all = "lowercase")]
pub enum Action {
    Join,
    Start,
    Rules,
    Hold,
    #[strum(serialize = "score")]
    MyScore,
}

/// Even a press that changes nothing may wake its party, so none is a [`Refusal`].
#[derive(Clone, Debug)]
pub struct Outcome {
    pub party: GameId,
    pub stage: Stage,
    pub event: Event,
}

/// How far the showing of a party has come.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Stage {
    /// It is running, or its result is still owed.
    Live,
    /// A press may have been on its way while the result was posted.
    JustOver,
    /// A board that can still be pressed is stale.
    Over { rounds: usize },
}

#[derive(Clone, Debug)]
pub enum Event {
    /// A new invitation, or the board afresh.
    Board(Box<PartyGame>),
    Joined,
    Rules,
    Banked {
        points: u32,
        score: u32,
        place: u64,
    },
    Score(Box<Glance>),
    /// The board will say it.
    Silent,
    AlreadyJoined,
    AlreadyStarted,
    AlreadyHeld {
        points: u32,
    },
    TooLate,
    NotHost,
    Full,
    Over,
}

#[derive(Clone, Debug)]
pub enum Refusal {
    PaceOutOfRange,
    NobodyHere,
    RepliesArePrivate,
    /// All of its players have been forgotten.
    Gone,
}

#[derive(Clone, Debug)]
pub enum Write {
    /// If its channel has no other.
    Create(Outline),
    /// Writes nothing. It holds only at this revision, and keeps a step from coming between.
    RestOn(GameVersion),
    /// If there is room, and the player has not joined.
    Join {
        party: GameId,
        player: Player,
        request: RequestId,
    },
    /// If the player has not held in this round.
    Hold {
        party: GameId,
        player: Player,
        round: usize,
        after: usize,
        points: u32,
        at: Moment,
    },
    Salt(GameVersion, RequestId),
    /// If the stored revision is one less.
    Step(Outline),
    /// Holds only if nobody has joined or held since these were read.
    RequireTotals {
        party: GameId,
        players: usize,
        points: u32,
    },
    TakeOver {
        party: GameId,
        from: Option<u64>,
        to: u64,
        at: Moment,
    },
    Shown(GameId, Shown, Moment),
    /// For everyone in the party who has this score.
    AddToLines {
        party: GameId,
        score: u32,
        board: Board,
        add: Line,
    },
    CountWin {
        party: GameId,
        score: u32,
    },
}

/// A party as one player sees it, which takes no reading of the others.
#[derive(Clone, Debug)]
pub struct Glance {
    pub outline: Outline,
    pub own: Option<Guest>,
    /// Those with a higher score.
    pub ahead: u64,
    /// Not counted for a player who is holding and has joined before.
    pub players: u64,
}

#[derive(Clone, Copy, PartialEq)]
pub struct Viewpoint {
    pub party: GameId,
    pub player: PlayerId,
    /// Whether the stake is taken as added to their score.
    pub is_holding: bool,
}

#[derive(Default)]
pub struct Facts {
    /// The party that has not ended, if there is one.
    pub in_channel: Lookup<Channel, Option<GameId>>,
    pub whole: Lookup<GameId, Option<PartyGame>>,
    pub glance: Lookup<Viewpoint, Option<Glance>>,
    pub tally: Lookup<Scope, PartyTally>,
}

pub fn decide(cx: Context, &ask: &Ask) -> Decided {
    let pace = match ask {
        Ask::Press { party, round, action } => return presses::decide(cx, party, round, action),
        Ask::Open(None) => return refuse(Refusal::PaceOutOfRange),
        _ if cx.request.chat == ChatKind::WithBot => return refuse(Refusal::NobodyHere),
        _ if cx.request.replies_private => return refuse(Refusal::RepliesArePrivate),
        Ask::Open(Some(pace)) | Ask::PlayAgain(pace) => pace,
    };
    let Some(id) = *cx.facts.party.in_channel.get(cx.request.channel)? else {
        return open(cx, pace);
    };
    let Some(Glance { outline, .. }) = glance(cx, id, false)? else { return refuse(Refusal::Gone) };
    if cx.request.by_button {
        return presses::decide(cx, id, 0, Action::Join);
    }
    let salt =
        (!outline.has_started()).then(|| Write::Salt(outline.header.version(), cx.request.id));
    let Some(party) = cx.facts.party.whole.get(id)? else { return refuse(Refusal::Gone) };
    tell(cx, outline, Vec::from_iter(salt.map(Into::into)), Event::Board(party.clone().into()))
}

fn open(cx: Context, pace: Pace) -> Decided {
    let (header, id, opened_at) = (cx.new_header(None), cx.request.id, cx.request.at);
    let (phase, rounds) = (Phase::Resting, Vec::new());
    let (keeper, shown) = (None, Shown::Nothing);
    let outline =
        Outline { header, pace, salt: id, opened_by: id, opened_at, keeper, phase, shown, rounds };
    let mut writes = vec![Write::Create(outline.clone()).into()];
    writes.extend(presses::join(cx, &outline));
    let player = Some(cx.request.player.clone());
    let host = Guest { player, joined_by: id, score: 0, holds: Vec::new(), held_at: Moment(0) };
    let party = PartyGame::new(outline.clone(), vec![host]).expect("one player makes a party");
    tell(cx, &outline, writes, Event::Board(party.into()))
}

/// The asker's view of a party, unless its end has to be stored first.
fn glance(cx: Context<'_>, party: GameId, is_holding: bool) -> Result<Option<&Glance>, Pending> {
    let viewpoint = Viewpoint { party, player: cx.request.player.id, is_holding };
    let glance = cx.facts.party.glance.get(viewpoint)?.as_ref();
    if glance.is_some_and(|it| it.outline.has_waited_too_long(cx.request.at))
        && let Some(mut whole) = cx.facts.party.whole.get(party)?.clone()
    {
        return Err(Pending::Store(steps::abandon(&mut whole, cx.request.at)));
    }
    Ok(glance)
}

fn tell(
    cx: Context,
    outline: &Outline,
    writes: Vec<crate::features::Write>,
    event: Event,
) -> Decided {
    let stage = match outline.shown {
        Shown::Nothing | Shown::Board => Stage::Live,
        Shown::Result if cx.request.at.since(outline.header.moved_at) < LATE_PRESS => {
            Stage::JustOver
        }
        Shown::Result => Stage::Over { rounds: outline.rounds.len() },
    };
    Ok(Decision::new(writes, Outcome { party: outline.header.id, stage, event }))
}
