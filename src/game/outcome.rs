//! What came of a request, as facts for the view to word.

use super::{
    Channel, DiceTally, Game, GameId, Invitation, Kind, Moment, Page, PigGame, PigTally, Pin,
    Player, Ranking, Share, Sitting, Standing,
};
use crate::coach::Review;
use crate::fair::Commitment;
use crate::rules::three_dice::Score;
use crate::solver::{Level, Odds, Position};

#[derive(Debug)]
pub enum Outcome {
    /// `next` is the commitment of the player's next game, once this one is over.
    Pig {
        game: PigGame,
        event: PigEvent,
        next: Option<Commitment>,
    },
    Sitting {
        sitting: Sitting,
        event: SittingEvent,
        next: Option<Commitment>,
    },
    Invitation {
        invitation: Invitation,
        event: InvitationEvent,
    },
    QuitQuestion(Vec<PigGame>),
    KeptPlaying,
    Hint {
        at: Position,
        odds: Odds,
        level: Level,
    },
    Review {
        game: PigGame,
        review: Review,
    },
    PigStats {
        player: Player,
        tally: PigTally,
        lately: Option<Share>,
    },
    DiceStats {
        player: Player,
        tally: DiceTally,
        sitting: Option<Score>,
    },
    Leaderboard {
        by: Ranking,
        top: Vec<Standing>,
        own: OwnRank,
    },
    Fairness(Box<Fairness>),
    /// Finished games, oldest first.
    Export(Vec<Game>),
    ForgetQuestion,
    /// With the running games that were erased, whose seeds are owed to the player.
    Forgotten(Vec<Game>),
    NotForgotten,
    Page(Page),
    Refused(Refusal),
    /// To be acknowledged silently.
    DoubleClick,
    /// This request took effect before, and is answered by whoever handled it then.
    Repeated,
}

#[derive(Debug)]
pub enum PigEvent {
    Opened {
        newcomer: bool,
    },
    Moved {
        before: Box<PigGame>,
    },
    GaveUp,
    /// Asked to start while this game runs.
    AlreadyRunning {
        unused_options: bool,
    },
    /// An old button was pressed.
    Stale,
}

#[derive(Clone, Copy, Debug)]
pub enum SittingEvent {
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

#[derive(Debug)]
pub enum InvitationEvent {
    Opened { ping: bool },
    SeatsChanged,
    Started { game: Box<PigGame>, newcomer: bool },
    Declined,
    Withdrawn,
    Lapsed,
}

/// The asker's place on a leaderboard.
#[derive(Debug)]
pub enum OwnRank {
    InTop,
    Below(Standing),
    NeedsWin,
    NeedsGames(u64),
}

#[derive(Debug)]
pub struct Fairness {
    pub commitments: Vec<Pledge>,
    /// The latest finished game here.
    pub revealed: Option<Game>,
    pub pig: PigTally,
    pub dice: DiceTally,
}

#[derive(Debug)]
pub struct Pledge {
    pub kind: Kind,
    pub running: bool,
    pub commitment: Commitment,
}

/// Why nothing changed.
#[derive(Debug)]
pub enum Refusal {
    NoGame {
        last: Option<Box<PigGame>>,
    },
    NoSitting {
        last: Option<Box<Sitting>>,
    },
    NothingToReview,
    NothingToHold,
    NotYours(Kind),
    /// The button's game was deleted, or was an invitation that has closed.
    Gone(Kind),
    AlreadyOver,
    NotYourTurn {
        mover: Option<Player>,
        at: Pin,
    },
    NoLongerPlaying,
    SkipTooEarly {
        from: Moment,
    },
    SkipSelf,
    NoCoachAtTable,
    /// The player's table is in another channel, and they have no game here.
    TableElsewhere(Channel),
    TableLapsed(Box<PigGame>),
    NotStarted,
    ChallengeSelf,
    ChallengeBot,
    NobodyToChallenge,
    AlreadyJoined,
    AlreadyStarted,
    TableFull,
    NotJoined,
    NotHost,
    OwnChallenge,
    TooFewToStart,
    PlayingAtTable(Channel),
    WaitingAtTable(GameId),
    LeaderboardOutsideServer,
    NothingToExport,
    NotYourQuestion,
    BadLuckyWord,
    UnknownButton,
    UnknownCommand,
    Unreadable,
    Flooding,
    Busy,
    /// The database failed, and nothing was stored.
    NotMade,
    /// Something failed at a moment when the change may have been stored.
    Unconfirmed,
}
