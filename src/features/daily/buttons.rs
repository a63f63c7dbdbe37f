//! The buttons of the daily five. Each is what it asks.

use super::{Ask, Attempt, Day};
use crate::features;
use crate::kit::PlayerId;
use crate::kit::view::Style::{Primary, Secondary, Success};
use crate::kit::view::{Pressable, Style, Words, part, question, say};

pub type Press = Ask;

impl Pressable for Press {
    fn ask(self) -> features::Ask {
        self.into()
    }

    fn look(self, words: Words) -> (String, Style) {
        match self {
            Self::Open => (say!(words, "daily-button-try"), Primary),
            Self::OpenTodays => (say!(words, "daily-button-todays"), Secondary),
            Self::Answer { answer, .. } => question::answer_button(words, answer),
            Self::Next(_) => (say!(words, "question-button-next"), Secondary),
            Self::Answers(_) => (say!(words, "daily-button-answers"), Secondary),
            Self::Results(_) => (say!(words, "daily-button-results"), Secondary),
            Self::Bonus(_, None) => (say!(words, "bonus-button"), Success),
            Self::Bonus(_, Some(points)) => (points.to_string(), Primary),
        }
    }

    fn id(self) -> String {
        match self {
            Self::Open => "daily:open".into(),
            Self::OpenTodays => "daily:today".into(),
            Self::Answer { attempt, index, answer } => {
                format!("daily:{answer}:{}:{index}", attempt.id())
            }
            Self::Next(attempt) => format!("daily:next:{}", attempt.id()),
            Self::Answers(attempt) => format!("daily:answers:{}", attempt.id()),
            Self::Results(day) => format!("daily:results:{}", day.number()),
            Self::Bonus(attempt, None) => format!("bonus:open:{}", attempt.id()),
            Self::Bonus(attempt, Some(points)) => format!("bonus:{points}:{}", attempt.id()),
        }
    }

    fn read(id: &[&str]) -> Option<Self> {
        Some(match *id {
            ["daily", "open"] => Self::Open,
            ["daily", "today"] => Self::OpenTodays,
            ["daily", answer, player, day, index] => {
                let attempt = Attempt::read(player, day)?;
                Self::Answer { attempt, index: part(index)?, answer: part(answer)? }
            }
            ["daily", "next", player, day] => Self::Next(Attempt::read(player, day)?),
            ["daily", "answers", player, day] => Self::Answers(Attempt::read(player, day)?),
            ["daily", "results", day] => Self::Results(Day::numbered(part(day)?)?),
            ["bonus", "open", player, day] => Self::Bonus(Attempt::read(player, day)?, None),
            ["bonus", points, player, day] => {
                Self::Bonus(Attempt::read(player, day)?, Some(part(points)?))
            }
            _ => return None,
        })
    }
}

/// It is two parts of an id.
impl Attempt {
    pub fn id(self) -> String {
        format!("{}:{}", self.player.0, self.day.number())
    }

    pub fn read(player: &str, day: &str) -> Option<Self> {
        Some(Self { player: PlayerId(part(player)?), day: Day::numbered(part(day)?)? })
    }
}
