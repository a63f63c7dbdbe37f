//! How each button looks.

use super::{Press, Words, say};
use crate::features::daily::Ask as Daily;
use crate::features::party::Action;
use crate::features::pig::Move;
use crate::features::pig::table::Response;
use crate::features::server::clearing;
use crate::features::share::Ask as Share;
use crate::features::training::Ask as Training;
use crate::kit::question::Answer;

#[derive(Clone, Debug, PartialEq)]
pub struct Button {
    pub press: Press,
    pub label: String,
    pub style: Style,
    pub enabled: bool,
    pub starts_row: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Style {
    Primary,
    Secondary,
    Success,
    Danger,
}

impl Press {
    pub fn button(self, words: Words) -> Button {
        use Style::{Danger, Primary, Secondary, Success};
        let (label, style) = match self {
            Self::Move(Move::Roll, ..) => (say!(words, "pig-button-roll"), Primary),
            Self::Move(Move::RollTo(_), ..) => (say!(words, "pig-button-roll-to"), Secondary),
            Self::Move(Move::Hold, ..) => (say!(words, "pig-button-hold"), Success),
            Self::Move(Move::Skip, ..) => (say!(words, "pig-button-skip"), Secondary),
            Self::Hint(_) => (say!(words, "pig-button-hint"), Secondary),
            Self::Review(_) => (say!(words, "pig-button-review"), Secondary),
            Self::PlayAgain(_) | Self::PartyAgain(_) => {
                (say!(words, "pig-button-play-again"), Primary)
            }
            Self::GiveUp(_) => (say!(words, "pig-button-give-up"), Danger),
            Self::KeepPlaying(_) => (say!(words, "pig-button-keep-playing"), Primary),
            Self::Rules | Self::Party(Action::Rules, ..) => {
                (say!(words, "pig-button-rules"), Secondary)
            }
            Self::StartSolo(_) => (say!(words, "solo-button-start"), Primary),
            Self::Respond(Response::Accept, _) => (say!(words, "table-button-accept"), Success),
            Self::Respond(Response::Decline, _) => (say!(words, "table-button-decline"), Secondary),
            Self::Respond(Response::Join, _) => (say!(words, "table-button-join"), Primary),
            Self::Respond(Response::Start, _) => (say!(words, "table-button-start"), Success),
            Self::Respond(Response::Withdraw, _) => {
                (say!(words, "table-button-withdraw"), Secondary)
            }
            Self::Respond(Response::Leave, _) | Self::StandUp(_) => {
                (say!(words, "table-button-leave"), Secondary)
            }
            Self::Party(Action::Join, ..) => (say!(words, "table-button-join"), Primary),
            Self::Party(Action::Start, ..) => (say!(words, "table-button-start"), Success),
            Self::Party(Action::Hold, ..) => (say!(words, "pig-button-hold"), Success),
            Self::Party(Action::MyScore, ..) => (say!(words, "party-button-my-score"), Secondary),
            Self::StartSitting { .. } => (say!(words, "three-dice-button-start"), Primary),
            Self::NextRound(_) => (say!(words, "three-dice-button-play-again"), Primary),
            Self::Stop(_) => (say!(words, "three-dice-button-stop"), Secondary),
            Self::Daily(Daily::Open) => (say!(words, "daily-button-try"), Primary),
            Self::Daily(Daily::OpenTodays) => (say!(words, "daily-button-todays"), Secondary),
            Self::Daily(Daily::Answers(_)) => (say!(words, "daily-button-answers"), Secondary),
            Self::Daily(Daily::Bonus(_, None)) => (say!(words, "bonus-button"), Success),
            Self::Daily(Daily::Bonus(_, Some(points))) => (points.to_string(), Primary),
            Self::Share(Share::Card(_)) => (say!(words, "daily-button-share"), Primary),
            Self::Training(Training::Open) => (say!(words, "training-button-train"), Primary),
            // Both look alike, so that neither seems to be the right one.
            Self::Daily(Daily::Answer { answer, .. })
            | Self::Training(Training::Answer(_, answer)) => match answer {
                Answer::ROLL => (say!(words, "question-button-roll"), Primary),
                Answer::HOLD => (say!(words, "question-button-hold"), Primary),
            },
            Self::Daily(Daily::Next(_)) | Self::Training(Training::Next) => {
                (say!(words, "question-button-next"), Secondary)
            }
            Self::Share(Share::Result(_)) => (say!(words, "share-button"), Secondary),
            Self::Verify(_) => (say!(words, "account-button-verify"), Secondary),
            Self::DeleteData(_) => (say!(words, "account-button-delete"), Danger),
            Self::KeepData => (say!(words, "account-button-cancel"), Secondary),
            Self::Clear(question, answer) => match (answer, question.about) {
                (clearing::Confirmation::Confirm, Some(_)) => {
                    (say!(words, "stats-button-remove"), Danger)
                }
                (clearing::Confirmation::Confirm, None) => {
                    (say!(words, "stats-button-reset"), Danger)
                }
                (clearing::Confirmation::Cancel, _) => {
                    (say!(words, "stats-button-cancel"), Secondary)
                }
            },
        };
        Button { press: self, label, style, enabled: true, starts_row: false }
    }
}
