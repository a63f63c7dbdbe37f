//! The buttons of training. Each is what it asks.

use super::{Ask, Exercise};
use crate::features;
use crate::kit::PlayerId;
use crate::kit::view::Style::{Primary, Secondary};
use crate::kit::view::{Pressable, Style, Words, part, question, say};

pub type Press = Ask;

impl Pressable for Press {
    fn ask(self) -> features::Ask {
        self.into()
    }

    fn look(self, words: Words) -> (String, Style) {
        match self {
            Self::Open | Self::Practise(_) => (say!(words, "training-button-train"), Primary),
            Self::Next => (say!(words, "question-button-next"), Secondary),
            Self::Answer(_, answer) => question::answer_button(words, answer),
        }
    }

    fn id(self) -> String {
        match self {
            Self::Open => "train:open".into(),
            Self::Practise(position) => format!("train:open:{position}"),
            Self::Next => "train:next".into(),
            Self::Answer(Exercise { player, number, position, source }, answer) => {
                format!("train:{answer}:{}:{number}:{position}:{source}", player.0)
            }
        }
    }

    fn read(id: &[&str]) -> Option<Self> {
        Some(match *id {
            ["train", "open"] => Self::Open,
            ["train", "open", position] => Self::Practise(part(position)?),
            ["train", "next"] => Self::Next,
            ["train", answer, player, number, position, source] => {
                let (player, number) = (PlayerId(part(player)?), part(number)?);
                let exercise =
                    Exercise { player, number, position: part(position)?, source: part(source)? };
                Self::Answer(exercise, part(answer)?)
            }
            _ => return None,
        })
    }
}
