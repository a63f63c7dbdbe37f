//! How one game's messages are posted: how many, for whom, and in which language.

use super::audience::Audience;
use super::language::Words;
use super::screen::{Reply, Screen};
use super::share;
use crate::game::settings::Messages;
use crate::game::{GameId, Header};

#[derive(Clone, Copy)]
pub struct Posting<'a> {
    pub to: &'a Audience,
    pub messages: Messages,
    pub words: Words,
    /// Whether the pressed message has the readers that a board should have. No edit changes them.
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
        let may_edit = to.replies_private || to.pressed_private.unwrap_or(game.private) == private;
        Self { to, messages, words, may_edit }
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
        let share = finished.filter(|_| self.is_private()).map(share::Press);
        Screen { private: self.is_private(), ..board }.with(share.map(|it| it.button(self.words)))
    }

    /// The answer to a press on a board, which this one follows.
    pub fn after_press(self, board: Screen) -> Reply {
        match board.ping {
            _ if !self.keeps_one_board() || !self.may_edit => Reply::remove_buttons().then([board]),
            // Only a new message notifies.
            Some(_) => Reply::supersede(board),
            None => Reply::replace(board),
        }
    }
}
