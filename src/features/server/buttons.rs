//! The buttons that confirm a clearing, or call it off.

use super::Ask;
use super::clearing::{self, Confirmation, Question};
use crate::features;
use crate::kit::view::Style::{Danger, Secondary};
use crate::kit::view::{Pressable, Style, Words, part, say};
use crate::kit::{Moment, PlayerId, RequestId};

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Press(pub Question, pub Confirmation);

impl Pressable for Press {
    fn ask(self) -> features::Ask {
        Ask::Clear(clearing::Ask::Answer(self.0, self.1)).into()
    }

    fn look(self, words: Words) -> (String, Style) {
        match (self.1, self.0.about) {
            (Confirmation::Confirm, Some(_)) => (say!(words, "stats-button-remove"), Danger),
            (Confirmation::Confirm, None) => (say!(words, "stats-button-reset"), Danger),
            (Confirmation::Cancel, _) => (say!(words, "stats-button-cancel"), Secondary),
        }
    }

    fn id(self) -> String {
        let Self(Question { id, asked_at, about }, answer) = self;
        let about = about.map_or("all".into(), |player| player.0.to_string());
        format!("clear:{answer}:{about}:{}:{}", id.0, asked_at.0)
    }

    fn read(id: &[&str]) -> Option<Self> {
        let ["clear", answer, about, id, asked_at] = *id else { return None };
        let about = if about == "all" { None } else { Some(PlayerId(part(about)?)) };
        let (id, asked_at) = (RequestId(part(id)?), Moment(part(asked_at)?));
        Some(Self(Question { id, asked_at, about }, part(answer)?))
    }
}
