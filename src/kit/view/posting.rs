//! How one game's messages are posted: how many, for whom, and in which language.

use super::{Audience, Pressable, Reply, Screen, Tidy, Words};
use crate::features::share;
use crate::kit::settings::Messages;
use crate::kit::{GameId, Header};

#[derive(Clone, Copy)]
pub struct Posting<'a> {
    pub to: &'a Audience,
    pub messages: Messages,
    pub words: Words,
    /// Whether the pressed message can become this game's board. No edit changes who sees it.
    pub may_edit: bool,
}

impl<'a> Posting<'a> {
    /// For a game against the computer.
    pub fn solo(to: &'a Audience, game: &Header) -> Self {
        let private = game.private || to.asked_private;
        Self::new(to, game, if private { Messages::Private } else { to.messages })
    }

    pub fn table(to: &'a Audience, game: &Header) -> Self {
        let messages = match to.messages {
            Messages::Roll | Messages::Turn => Messages::Turn,
            Messages::Board | Messages::Private => Messages::Board,
        };
        Self::new(to, game, messages)
    }

    fn new(to: &'a Audience, game: &Header, messages: Messages) -> Self {
        let private = messages == Messages::Private;
        let words = if private { to.private_words() } else { to.game_words(game) };
        let same_readers =
            to.replies_private || to.pressed_private.unwrap_or(game.private) == private;
        Self { to, messages, words, may_edit: same_readers }
    }

    pub fn is_private(self) -> bool {
        self.messages == Messages::Private
    }

    /// Whether a newer board takes the place of the one before.
    pub fn keeps_one_board(self) -> bool {
        matches!(self.messages, Messages::Board | Messages::Private)
    }

    /// A board for those who are to see it. The private result of a `finished` game can be shared.
    pub fn address(self, board: Screen, finished: Option<GameId>) -> Screen {
        let share = finished.filter(|_| self.is_private()).map(share::Ask::Result);
        Screen { private: self.is_private(), ..board }.with(share.map(|it| it.button(self.words)))
    }

    /// The answer to a press on a board, which this one follows.
    pub fn after_press(self, board: Screen) -> Reply {
        match self.may_edit && self.keeps_one_board() {
            true => Reply::replace(board),
            false => Reply::from(board).tidying(Tidy::RemoveButtons),
        }
    }

    /// The same where the players must notice the board, which they would not an edit.
    pub fn after_press_anew(self, board: Screen) -> Reply {
        let deletes = self.may_edit && self.keeps_one_board();
        Reply::from(board).tidying(if deletes { Tidy::Delete } else { Tidy::RemoveButtons })
    }
}
