//! The party: a whole channel plays one die. This is what its players ask; time does the rest.

pub mod buttons;
pub mod commands;
pub mod export;
mod opening;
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
pub use state::{Guest, Host, LONGEST_WAIT, Notice, Outline, Pace, PartyGame, Phase, Shown};
pub use steps::{Showing, call_off_if_empty, end_if_neglected, keep_time, note_shown};

use crate::features::stats::{Board, Line, PartyTally, Scope};
use crate::features::subjects::Subject;
use crate::kit::{
    Channel, Context, Decided, Decision, GameId, GameVersion, Lookup, Manner, Moment, Pending,
    Player, PlayerId, Readers, RequestId, answer, refuse,
};

/// How long after a board was replaced a press on it may still arrive.
const LATE_PRESS: Duration = Duration::from_secs(5);

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Ask {
    Open(Option<Pace>, Option<Notice>),
    /// An option is out of its range.
    Misopen(Refusal),
    PlayAgain(Pace),
    /// From another page than a party's.
    Rules,
    /// A manager ends the channel's party.
    Stop,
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
            Self::Open(..) | Self::PlayAgain(_) => Manner::for_readers(Readers::Everyone),
            Self::Misopen(_) | Self::Stop => Manner::for_readers(Readers::Asker),
            Self::Rules => Manner::for_readers(Readers::AskerOnANewPage),
            Self::Press { party, action, .. } => {
                let is_silent = matches!(action, Action::Start | Action::Cancel);
                let readers = if is_silent { Readers::Asker } else { Readers::AskerOnANewPage };
                let (subject, changes_subject) =
                    (Some(Subject::Party(party)), is_silent || action == Action::Join);
                Manner { subject, changes_subject, ..Manner::for_readers(readers) }
            }
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, strum::Display, strum::EnumString)]
#[strum(serialize_all = "lowercase")]
pub enum Action {
    Join,
    Start,
    Cancel,
    Rules,
    Hold,
    #[strum(serialize = "stay")]
    StayIn,
    Standings,
    #[strum(serialize = "score")]
    MyScore,
}

/// Even a press that changes nothing may wake its party, so none is a [`Refusal`].
#[derive(Clone, Debug)]
pub struct Outcome {
    pub party: Option<(GameId, Stage)>,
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
    Board {
        game: Box<PartyGame>,
        ignores_options: bool,
    },
    Joined,
    Rules,
    /// With the best score as of the last die.
    Banked {
        points: u32,
        score: u32,
        best: u32,
    },
    Score(Box<Glance>),
    Standings(Box<PartyGame>),
    Stopped,
    /// The board will say it.
    Silent,
    AlreadyJoined,
    AlreadyStarted,
    AlreadyHeld {
        points: u32,
    },
    TooLate,
    TooLateToStay,
    NotHost,
    Full,
    Over,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Refusal {
    PaceOutOfRange,
    NoticeOutOfRange,
    NoneHere,
    /// A command for another game, from someone who is only in the party.
    PlayedOnItsBoard,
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
        is_late: bool,
    },
    /// Notes that the player is there in this round.
    Pressed {
        party: GameId,
        player: PlayerId,
        round: usize,
    },
    /// If the player has not held in this round.
    Hold {
        party: GameId,
        player: PlayerId,
        round: usize,
        after: usize,
        points: u32,
        at: Moment,
    },
    Salt(GameVersion, RequestId),
    /// If the stored revision is one less.
    Step(Outline),
    /// Holds only if nobody has joined, held or come back since these were read.
    RequireTotals {
        party: GameId,
        players: usize,
        points: u32,
        pressed_rounds: usize,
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
    /// Those with a higher score. They are not counted during a round, when it would be a secret.
    pub ahead: u64,
    /// Nor are these then, but to see if there is room for one more.
    pub players: u64,
}

#[derive(Default)]
pub struct Facts {
    /// The party that has not ended, if there is one.
    pub in_channel: Lookup<Channel, Option<GameId>>,
    pub whole: Lookup<GameId, Option<PartyGame>>,
    pub glance: Lookup<(GameId, PlayerId), Option<Glance>>,
    pub tally: Lookup<Scope, PartyTally>,
}

pub fn decide(cx: Context, &ask: &Ask) -> Decided {
    match ask {
        Ask::Press { party, round, action } => presses::decide(cx, party, round, action),
        Ask::Open(pace, notice) => opening::open(cx, pace, notice),
        Ask::PlayAgain(pace) => opening::open(cx, Some(pace), None),
        Ask::Misopen(why) => refuse(why),
        Ask::Rules => answer(Outcome { party: None, event: Event::Rules }),
        Ask::Stop => opening::stop(cx),
    }
}

/// Whether the asker is in a party in this channel.
pub fn has_asker(cx: Context) -> Result<bool, Pending> {
    Ok(glance_here(cx)?.is_some_and(|it| it.own.is_some()))
}

fn glance_here(cx: Context<'_>) -> Result<Option<&Glance>, Pending> {
    cx.facts.party.in_channel.get(cx.request.channel)?.map_or(Ok(None), |id| glance(cx, id))
}

/// The asker's view of a party, unless its end has to be stored first.
fn glance(cx: Context<'_>, party: GameId) -> Result<Option<&Glance>, Pending> {
    let glance = cx.facts.party.glance.get((party, cx.request.player.id))?.as_ref();
    if glance.is_some_and(|it| it.outline.has_waited_too_long(cx.request.at))
        && let Some(mut whole) = cx.facts.party.whole.get(party)?.clone()
    {
        return Err(Pending::Store(steps::break_off(&mut whole, Phase::Abandoned, cx.request.at)));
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
    Ok(Decision::new(writes, Outcome { party: Some((outline.header.id, stage)), event }))
}
