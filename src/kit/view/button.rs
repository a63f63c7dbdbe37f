//! Buttons, and what each feature says of its own.

use std::str::FromStr;

use super::Words;
use crate::features::{Ask, Press, Refusal};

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

pub trait Pressable: Copy + Into<Press> {
    fn ask(self) -> Ask;

    /// Its label and its colour.
    fn look(self, words: Words) -> (String, Style);

    /// Parts with `:` between them. Those of the last release are on running games, so they stay.
    fn id(self) -> String;

    /// Takes the parts of an id.
    fn read(id: &[&str]) -> Option<Self>;

    /// Whether its message may have to be tidied up afterwards.
    fn may_end_its_board(self) -> bool {
        false
    }

    /// Whether this refusal means that its message should lose its buttons.
    fn is_retired_by(self, _: &Refusal) -> bool {
        false
    }

    fn button(self, words: Words) -> Button {
        let (label, style) = self.look(words);
        self.labelled(label, style)
    }

    /// For another page than its own, where its usual label would not say what it leads to.
    fn labelled(self, label: String, style: Style) -> Button {
        Button { press: self.into(), label, style, enabled: true, starts_row: false }
    }
}

/// Reads one part of an id.
pub fn part<T: FromStr>(text: &str) -> Option<T> {
    text.parse().ok()
}
