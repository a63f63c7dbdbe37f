//! The buttons of a party.

use super::{Action, Ask, Pace, Refusal};
use crate::features;
use crate::kit::GameId;
use crate::kit::view::Style::{Primary, Secondary, Success};
use crate::kit::view::{Pressable, Style, Words, part, say};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Press {
    /// With the round that its message is about, or 0 for the invitation.
    OnBoard(Action, GameId, usize),
    PlayAgain(Pace),
    Rules,
}

impl Pressable for Press {
    fn ask(self) -> features::Ask {
        match self {
            Self::OnBoard(action, party, round) => Ask::Press { party, round, action }.into(),
            Self::PlayAgain(pace) => Ask::PlayAgain(pace).into(),
            Self::Rules => Ask::Rules.into(),
        }
    }

    fn look(self, words: Words) -> (String, Style) {
        match self {
            Self::OnBoard(Action::Join, ..) => (say!(words, "table-button-join"), Primary),
            Self::OnBoard(Action::Start, ..) => (say!(words, "table-button-start"), Success),
            Self::OnBoard(Action::Cancel, ..) => (say!(words, "stats-button-cancel"), Secondary),
            Self::OnBoard(Action::StayIn, ..) => (say!(words, "party-button-stay-in"), Primary),
            Self::OnBoard(Action::Standings, ..) => {
                (say!(words, "party-button-standings"), Secondary)
            }
            Self::OnBoard(Action::Rules, ..) => (say!(words, "pig-button-rules"), Secondary),
            Self::OnBoard(Action::Hold, ..) => (say!(words, "pig-button-hold"), Success),
            Self::OnBoard(Action::MyScore, ..) => (say!(words, "party-button-my-score"), Secondary),
            Self::PlayAgain(_) => (say!(words, "pig-button-play-again"), Primary),
            Self::Rules => (say!(words, "party-button-rules-elsewhere"), Secondary),
        }
    }

    fn id(self) -> String {
        match self {
            Self::OnBoard(action, party, round) => format!("party:{action}:{party}:{round}"),
            Self::PlayAgain(pace) => format!("party:again:{}", pace.interval().as_secs()),
            Self::Rules => "party:rules".into(),
        }
    }

    fn read(id: &[&str]) -> Option<Self> {
        match *id {
            ["party", action, party, round] => {
                Some(Self::OnBoard(part(action)?, part(party)?, part(round)?))
            }
            ["party", "again", seconds] => Pace::new(part(seconds)?).map(Self::PlayAgain),
            ["party", "rules"] => Some(Self::Rules),
            _ => None,
        }
    }

    /// Nothing is left of a party whose players have all been forgotten, but for its board.
    fn is_retired_by(self, why: &features::Refusal) -> bool {
        matches!((self, why), (Self::OnBoard(..), features::Refusal::Party(Refusal::Gone)))
    }
}
