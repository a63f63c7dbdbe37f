//! The buttons that lead from one leaderboard to another.

use super::view::titles::ranking_name;
use super::{Ask, Ranking, Span};
use crate::features;
use crate::kit::view::{Pressable, Style, Words, part};

/// With no span, it is the month's unless that has nobody.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Press(pub Ranking, pub Option<Span>);

impl Pressable for Press {
    fn ask(self) -> features::Ask {
        Ask::OtherLeaderboard(self.0, self.1).into()
    }

    fn look(self, words: Words) -> (String, Style) {
        (as_label(&ranking_name(words, self.0)), Style::Secondary)
    }

    fn id(self) -> String {
        format!("top:{}{}", self.0, self.1.map(|span| format!(":{span}")).unwrap_or_default())
    }

    fn read(id: &[&str]) -> Option<Self> {
        match *id {
            ["top", by] => Some(Self(part(by)?, None)),
            ["top", by, span] => Some(Self(part(by)?, Some(part(span)?))),
            _ => None,
        }
    }
}

/// With a capital.
pub fn as_label(name: &str) -> String {
    let mut letters = name.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}
