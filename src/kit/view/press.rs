//! What each button means, and what it asks for.

use crate::features::party::Action::{Hold, Join, MyScore, Rules};
use crate::features::pig::table::{self, Response};
use crate::features::pig::{self, Move};
use crate::features::server;
use crate::features::server::clearing::{self, Question};
use crate::features::{Ask, account, daily, party, share, three_dice, training};
use crate::kit::timed::Subject;
use crate::kit::{GameId, GameVersion, PlayerId};
use crate::solver::Level;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Press {
    Move(Move, GameVersion, Layout),
    Hint(GameId),
    Review(GameId),
    PlayAgain(GameId),
    GiveUp(GameId),
    KeepPlaying(GameId),
    Rules,
    StartSolo(Option<Level>),
    Respond(Response, GameId),
    /// Leaves an invitation from a private note, not from its own message.
    StandUp(GameId),
    StartSitting {
        private: bool,
    },
    NextRound(GameVersion),
    Stop(GameId),
    /// With the round that its message is about, or 0 for the invitation.
    Party(party::Action, GameId, usize),
    PartyAgain(party::Pace),
    Daily(daily::Ask),
    Training(training::Ask),
    Share(share::Ask),
    Verify(GameId),
    DeleteData(PlayerId),
    KeepData,
    Clear(Question, clearing::Confirmation),
}

/// What a board of Pig shows above the scores. Its buttons carry this, so that an edit shows no less.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display, strum::EnumString)]
pub enum Layout {
    /// The previous turn.
    #[strum(serialize = "p")]
    Plain,
    /// The player's own last turn too.
    #[strum(serialize = "l")]
    Latest,
    /// The same, with whatever a lost reply to a command would have shown.
    #[strum(serialize = "r")]
    Recap,
    /// The title, one line of rules and the commitment.
    #[strum(serialize = "o")]
    Opening,
    /// The same for a newcomer, with a button for the rules in full.
    #[strum(serialize = "w")]
    Welcome,
}

impl Press {
    /// Whether it is answered with a private message of its own, whatever comes of it.
    pub fn opens_a_page(self) -> bool {
        matches!(
            self,
            Self::Hint(_)
                | Self::Review(_)
                | Self::Rules
                | Self::Verify(_)
                | Self::Party(Join | Rules | Hold | MyScore, ..)
                | Self::Daily(daily::Ask::Open | daily::Ask::Answers(_))
                | Self::Training(training::Ask::Open)
        )
    }

    /// What its message shows, if that goes on by itself.
    pub fn subject(self) -> Option<Subject> {
        if let Self::Party(_, party, _) = self { Some(Subject::Party(party)) } else { None }
    }

    /// Whether its message may have to be tidied up afterwards.
    pub fn may_end_its_board(self) -> bool {
        matches!(
            self,
            Self::Move(..)
                | Self::GiveUp(_)
                | Self::Respond(..)
                | Self::NextRound(_)
                | Self::Stop(_)
                | Self::DeleteData(_)
        )
    }

    /// An invitation that was closed from elsewhere still has its buttons, until one is pressed.
    pub fn is_retired_by(self, why: &crate::features::Refusal) -> bool {
        use table::Refusal::{AlreadyStarted, Gone};
        matches!(
            (self, why),
            (Self::Respond(..), crate::features::Refusal::Table(Gone | AlreadyStarted))
        )
    }

    pub fn ask(self) -> Ask {
        match self {
            Self::Move(chosen, version, _) => pig::Ask::Move(chosen, Some(version)).into(),
            Self::Hint(game) => pig::Ask::Hint(Some(game)).into(),
            Self::Review(game) => pig::Ask::Review(Some(game)).into(),
            Self::PlayAgain(game) => pig::Ask::PlayAgain(game).into(),
            Self::GiveUp(game) => pig::Ask::GiveUp(game).into(),
            Self::KeepPlaying(game) => pig::Ask::KeepPlaying(game).into(),
            Self::Rules => pig::Ask::Rules.into(),
            Self::StartSolo(level) => pig::Ask::Start { level, lucky: None, private: false }.into(),
            Self::Respond(response, game) => table::Ask::Respond(response, game).into(),
            Self::StandUp(game) => table::Ask::Respond(Response::Leave, game).into(),
            Self::StartSitting { private } => {
                three_dice::Ask::Round { lucky: None, private }.into()
            }
            Self::NextRound(version) => three_dice::Ask::NextRound(version).into(),
            Self::Stop(game) => three_dice::Ask::Stop(Some(game)).into(),
            Self::Party(action, party, round) => party::Ask::Press { party, round, action }.into(),
            Self::PartyAgain(pace) => party::Ask::PlayAgain(pace).into(),
            Self::Daily(ask) => ask.into(),
            Self::Training(ask) => ask.into(),
            Self::Share(ask) => ask.into(),
            Self::Verify(game) => account::Ask::Verify(game).into(),
            Self::DeleteData(player) => account::Ask::ConfirmForget(player).into(),
            Self::KeepData => account::Ask::CancelForget.into(),
            Self::Clear(question, answer) => {
                server::Ask::Clear(clearing::Ask::Answer(question, answer)).into()
            }
        }
    }
}
