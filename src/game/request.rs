//! What a player can ask for.

use super::{Channel, GameId, Kind, Lucky, Moment, Place, Player, PlayerId, RequestId, SlotKey};
use crate::solver::Level;

/// A request carries its own id and time, so that no rule reads a clock.
#[derive(Clone, Debug)]
pub struct Request {
    pub id: RequestId,
    pub at: Moment,
    pub player: Player,
    pub place: Place,
    pub channel: Channel,
    pub company: Company,
    /// A button can be clicked twice by accident. A command cannot.
    pub by_button: bool,
    pub ask: Ask,
}

impl Request {
    /// The asker's slot of this kind, here.
    pub fn slot(&self, kind: Kind) -> SlotKey {
        SlotKey { player: self.player.id, place: self.place, kind }
    }
}

/// Who else can see the place.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Company {
    Server,
    /// A DM or group DM with other people.
    Friends,
    Alone,
}

/// A game as a button showed it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Pin {
    pub game: GameId,
    pub revision: u64,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Move {
    Roll,
    Hold,
    Skip,
}

/// The buttons of an invitation.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Response {
    Accept,
    Decline,
    Join,
    Leave,
    Start,
    Withdraw,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Ranking {
    #[default]
    Wins,
    Skill,
}

/// Where a game is optional, a button names one and a command leaves it to be found.
#[derive(Clone, Debug)]
pub enum Ask {
    StartPig { level: Option<Level>, lucky: Option<Lucky> },
    Move(Move, Option<Pin>),
    Quit,
    GiveUp(GameId),
    KeepPlaying,
    PlayAgain(GameId),
    Hint(Option<GameId>),
    Review(Option<GameId>),
    Challenge(Option<Player>),
    Respond(Response, GameId),
    Round { lucky: Option<Lucky> },
    NextRound(Pin),
    Stop(Option<GameId>),
    PigStats(Option<Player>),
    DiceStats(Option<Player>),
    Leaderboard(Ranking),
    Fair,
    Export,
    Forget,
    ConfirmForget(PlayerId),
    CancelForget,
    Read(Page),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Page {
    PigRules,
    DiceRules,
    Help,
}

impl Ask {
    /// Whether all of the answer is for the asker's eyes alone.
    pub fn is_private(&self) -> bool {
        use Ask::*;
        matches!(self, Quit | Hint(_) | Review(_) | Fair | Export | Forget | Read(_))
    }
}
