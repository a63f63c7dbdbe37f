//! The buttons of an invitation.

use super::{Ask, Refusal, Response};
use crate::features;
use crate::kit::view::Style::{Primary, Secondary, Success};
use crate::kit::view::{Pressable, Style, Words, part, say};
use crate::kit::{GameId, TablePace};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Press {
    /// Opens a table that anyone may join.
    Open,
    Respond(Response, GameId),
    /// Leaves an invitation from a private note, not from its own message.
    StandUp(GameId),
}

impl Pressable for Press {
    fn ask(self) -> features::Ask {
        match self {
            Self::Open => Ask::Challenge(None, TablePace::Quick).into(),
            Self::Respond(response, game) => Ask::Respond(response, game).into(),
            Self::StandUp(game) => Ask::Respond(Response::Leave, game).into(),
        }
    }

    fn look(self, words: Words) -> (String, Style) {
        let response = match self {
            Self::Open => return (say!(words, "help-button-table"), Secondary),
            Self::Respond(response, _) => response,
            Self::StandUp(_) => Response::Leave,
        };
        match response {
            Response::Accept => (say!(words, "table-button-accept"), Success),
            Response::Decline => (say!(words, "table-button-decline"), Secondary),
            Response::Join => (say!(words, "table-button-join"), Primary),
            Response::Start => (say!(words, "table-button-start"), Success),
            Response::Withdraw => (say!(words, "table-button-withdraw"), Secondary),
            Response::Leave => (say!(words, "table-button-leave"), Secondary),
        }
    }

    fn id(self) -> String {
        match self {
            Self::Open => "table:open".into(),
            Self::Respond(response, game) => format!("table:{response}:{game}"),
            Self::StandUp(game) => format!("table:stand:{game}"),
        }
    }

    fn read(id: &[&str]) -> Option<Self> {
        match *id {
            ["table", "open"] => Some(Self::Open),
            ["table", "stand", game] => Some(Self::StandUp(part(game)?)),
            ["table", response, game] => Some(Self::Respond(part(response)?, part(game)?)),
            _ => None,
        }
    }

    fn may_end_its_board(self) -> bool {
        matches!(self, Self::Respond(..))
    }

    /// An invitation that was closed from elsewhere still has its buttons, until one is pressed.
    fn is_retired_by(self, why: &features::Refusal) -> bool {
        matches!(
            (self, why),
            (Self::Respond(..), features::Refusal::Table(Refusal::Gone | Refusal::AlreadyStarted))
        )
    }
}
