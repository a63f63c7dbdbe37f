//! Which boards of Pig are posted, and what becomes of the one that was pressed.

use super::board::Board;
use super::press::{Layout, Press};
use crate::fair::Commitment;
use crate::game::pig::{Event, News, PigGame, Seat};
use crate::game::settings::Messages;
use crate::rules::pig::End;
use crate::view::audience::Audience;
use crate::view::language::{Words, say};
use crate::view::markup::channel_link;
use crate::view::screen::{Reply, Screen};
use crate::view::seed;

pub fn reply(
    to: &Audience,
    game: &PigGame,
    event: &Event,
    next: Option<Commitment>,
    news: Option<News>,
) -> Reply {
    let board = Board { words: to.game_words(&game.header), game, next, news };
    match event {
        Event::Opened { newcomer } => board.opened(to, *newcomer),
        Event::Moved { before } => board.moved(to, before),
        Event::GaveUp => board.gave_up(to),
        // After a quit in another channel, this is the first call that the next player gets.
        Event::Stale if board.follows_quit(to) => {
            Reply::remove_buttons().then([board.announce(Layout::Recap)])
        }
        Event::Stale => Reply::remove_buttons().then([board.again()]),
        Event::AlreadyRunning { unused_options } => {
            let note = || Screen::private(say!(to.private_words(), "pig-options-unused"));
            Reply::from(board.again()).then(unused_options.then(note))
        }
    }
}

/// A game's first board.
pub fn opening(words: Words, game: &PigGame, newcomer: bool) -> Screen {
    let layout = if newcomer { Layout::Welcome } else { Layout::Opening };
    Board { words, game, next: None, news: None }.announce(layout)
}

impl Board<'_> {
    fn follows_quit(self, to: &Audience) -> bool {
        let pig = &self.game.pig;
        pig.turns().last().is_some_and(|turn| turn.end == End::Quit)
            && self.game.mover() != self.game.seat_of(to.asker.id)
    }

    fn opened(self, to: &Audience, newcomer: bool) -> Reply {
        match to.messages {
            Messages::Roll => {
                Reply::from(Screen::public(self.lines().opening(newcomer))).then(self.play_on(to))
            }
            _ => opening(self.words, self.game, newcomer).into(),
        }
    }

    fn moved(self, to: &Audience, before: &PigGame) -> Reply {
        let index = before.pig.turns().len();
        let turn_over = self.game.pig.turns().len() > index;
        match to.pressed() {
            Some(Press::Move(_, _, layout)) if turn_over => {
                let mut lines = Board { game: before, next: None, ..self }.top(layout);
                lines.extend(self.lines().turn(index));
                Reply::replace(Screen::public(lines.join("\n"))).then(self.play_on(to))
            }
            Some(Press::Move(_, _, layout)) => Reply::replace(self.screen(layout)),
            _ if !turn_over => self.screen(Layout::Plain).into(),
            _ if to.messages == Messages::Roll && !self.single_rolls().is_empty() => {
                let turns =
                    (self.first_shown(Layout::Recap)..=index).filter_map(|i| self.lines().turn(i));
                Reply::from(Screen::public(turns.collect::<Vec<_>>().join("\n")))
                    .then(self.play_on(to))
            }
            _ => self.announce(Layout::Recap).into(),
        }
    }

    fn gave_up(self, to: &Audience) -> Reply {
        let (words, header) = (to.private_words(), &self.game.header);
        if !self.game.is_table() || to.channel == header.channel {
            let note = Screen::private(say!(words, "pig-gave-up"));
            return Reply::replace(note).then([self.announce(Layout::Recap)]);
        }
        let mut lines =
            vec![say!(words, "pig-gave-up-elsewhere", channel = channel_link(header.channel))];
        if self.game.pig.is_game_over() {
            lines.push(seed::revealed(words, header, &self.game.salt));
        }
        Reply::replace(Screen::private(lines.join("\n")))
    }

    /// What follows a message that has shown the player's finished turn.
    fn play_on(self, to: &Audience) -> Vec<Screen> {
        let mut posts =
            if to.messages == Messages::Roll { self.single_rolls() } else { Vec::new() };
        posts.push(self.announce(Layout::Plain));
        posts
    }

    /// The turn that the computer has just played, a roll to a message.
    fn single_rolls(self) -> Vec<Screen> {
        let latest = self.game.pig.turns().last();
        let Some(turn) = latest.filter(|turn| self.game.is_computer(Seat(turn.seat))) else {
            return Vec::new();
        };
        let post = |&face| Screen {
            is_single_roll: true,
            ..Screen::public(self.lines().single_roll(face))
        };
        turn.rolls.iter().map(post).collect()
    }

    /// The board for someone who may have missed it, and with it the commitment if it is early.
    fn again(self) -> Screen {
        let first_turn = self.game.pig.turns().len() <= usize::from(!self.game.is_table());
        self.screen(if first_turn && !self.game.pig.is_game_over() {
            Layout::Opening
        } else {
            Layout::Recap
        })
    }

    /// A new board, which at a table calls the player to move.
    fn announce(self, layout: Layout) -> Screen {
        let game = self.game;
        let called = game.mover().filter(|_| game.is_table() && game.pig.rolls().is_empty());
        let ping = called.and_then(|seat| game.player(seat)).map(|player| player.id);
        Screen { ping, ..self.screen(layout) }
    }
}
