//! Which boards of Pig are posted, and what becomes of the one that was pressed.

use super::board::Board;
use super::press::{Layout, Press};
use crate::game::pig::{Ending, Event, PigGame, Seat};
use crate::game::settings::Messages;
use crate::rules::pig::End;
use crate::view::audience::Audience;
use crate::view::language::say;
use crate::view::markup::channel_link;
use crate::view::posting::Posting;
use crate::view::screen::{Reply, Screen};
use crate::view::seed;

pub fn reply(to: &Audience, game: &PigGame, event: &Event, ending: Ending) -> Reply {
    let posts = Posts::new(to, game, ending);
    match event {
        Event::Opened { newcomer } => posts.opened(*newcomer),
        Event::Moved { before } => posts.moved(before),
        Event::GaveUp => posts.gave_up(),
        Event::Stale => posts.stale(),
        Event::AlreadyRunning { unused_options } => {
            let note = || Screen::private(say!(to.private_words(), "pig-options-unused"));
            Reply::from(posts.again(Layout::Recap)).then(unused_options.then(note))
        }
    }
}

/// A game's first board.
pub fn opening(to: &Audience, game: &PigGame, newcomer: bool) -> Screen {
    let layout = if newcomer { Layout::Welcome } else { Layout::Opening };
    Posts::new(to, game, Ending::default()).announce(layout)
}

#[derive(Clone, Copy)]
struct Posts<'a> {
    board: Board<'a>,
    posting: Posting<'a>,
}

impl<'a> Posts<'a> {
    fn new(to: &'a Audience, game: &'a PigGame, ending: Ending) -> Self {
        let posting = match game.is_table() {
            true => Posting::table(to, &game.header),
            false => Posting::solo(to, &game.header),
        };
        Self { board: Board { words: posting.words, game, ending }, posting }
    }

    fn opened(self, newcomer: bool) -> Reply {
        let Self { board, posting } = self;
        match posting.messages {
            Messages::Roll => {
                let rules = newcomer.then(|| Press::Rules.button(board.words));
                let opening = Screen::public(board.lines().opening(newcomer)).with(rules);
                Reply::from(opening).then(self.play_on())
            }
            _ => opening(posting.to, board.game, newcomer).into(),
        }
    }

    fn moved(self, before: &PigGame) -> Reply {
        let Self { board, posting } = self;
        let index = before.pig.turns().len();
        let turn_over = board.game.pig.turns().len() > index;
        match self.pressed_layout() {
            Some(layout) if posting.may_edit && !turn_over => Reply::replace(self.screen(layout)),
            Some(layout) if posting.may_edit && !posting.keeps_one_board() => {
                let mut lines = Board { game: before, ..board }.top(layout);
                lines.extend(board.lines().turn(index));
                Reply::replace(Screen::public(lines.join("\n"))).then(self.play_on())
            }
            // Even a result is posted, since the other players would not notice an edit.
            Some(_) if posting.may_edit && board.game.is_table() => {
                Reply::supersede(self.announce(Layout::Latest))
            }
            Some(_) => posting.after_press(self.announce(Layout::Latest)),
            None if !turn_over => self.screen(Layout::Plain).into(),
            None if !self.single_rolls().is_empty() => {
                let turns = board.first_shown(Layout::Recap)..=index;
                let turns: Vec<_> = turns.filter_map(|index| board.lines().turn(index)).collect();
                Reply::from(Screen::public(turns.join("\n"))).then(self.play_on())
            }
            None => self.announce(Layout::Recap).into(),
        }
    }

    /// An old button was pressed, on a board or on the table's invitation.
    fn stale(self) -> Reply {
        let (game, asker) = (self.board.game, self.posting.to.asker.id);
        // After a quit in another channel, this is the first call that the next player gets.
        let follows_quit = game.pig.turns().last().is_some_and(|turn| turn.end == End::Quit)
            && game.mover() != game.seat_of(asker);
        let board =
            if follows_quit { self.announce(Layout::Latest) } else { self.again(Layout::Latest) };
        match self.pressed_layout() {
            Some(_) => self.posting.after_press(board),
            None => Reply::remove_buttons().then([board]),
        }
    }

    /// The pressed message is the private question.
    fn gave_up(self) -> Reply {
        let (to, game) = (self.posting.to, self.board.game);
        let (words, header) = (to.private_words(), &game.header);
        if self.posting.is_private() {
            return Reply::replace(self.screen(Layout::Recap));
        }
        if !game.is_table() || to.channel == header.channel {
            let note = Screen::private(say!(words, "pig-gave-up"));
            return Reply::replace(note).then([self.announce(Layout::Recap)]);
        }
        let mut lines =
            vec![say!(words, "pig-gave-up-elsewhere", channel = channel_link(header.channel))];
        if game.pig.is_game_over() {
            lines.push(seed::revealed(words, header, &game.salt));
        }
        Reply::replace(Screen::private(lines.join("\n")))
    }

    /// `None` unless a move's button was pressed.
    fn pressed_layout(self) -> Option<Layout> {
        let Press::Move(_, _, layout) = self.posting.to.pressed()? else { return None };
        Some(layout)
    }

    /// What follows a message that has shown the player's finished turn.
    fn play_on(self) -> Vec<Screen> {
        let mut posts = self.single_rolls();
        let layout = if self.board.game.is_table() { Layout::Bare } else { Layout::Plain };
        posts.push(self.announce(layout));
        posts
    }

    /// The turn that the computer has just played, where each roll is a message.
    fn single_rolls(self) -> Vec<Screen> {
        let Self { board, posting } = self;
        let latest = board.game.pig.turns().last().filter(|turn| {
            posting.messages == Messages::Roll && board.game.is_computer(Seat(turn.seat))
        });
        let post = |&face| Screen {
            is_single_roll: true,
            ..Screen::public(board.lines().single_roll(face))
        };
        latest.iter().flat_map(|turn| &turn.rolls).map(post).collect()
    }

    /// The board for someone who may have missed it, and with it the commitment if it is early.
    fn again(self, later: Layout) -> Screen {
        let game = self.board.game;
        let first_turn = game.pig.turns().len() <= usize::from(!game.is_table());
        self.screen(if first_turn && !game.pig.is_game_over() { Layout::Opening } else { later })
    }

    /// A new board, which at a table calls the player to move.
    fn announce(self, layout: Layout) -> Screen {
        let game = self.board.game;
        let called = game.mover().filter(|_| game.is_table() && game.pig.rolls().is_empty());
        let ping = called.and_then(|seat| game.player(seat)).map(|player| player.id);
        Screen { ping, ..self.screen(layout) }
    }

    fn screen(self, layout: Layout) -> Screen {
        let game = self.board.game;
        self.posting
            .address(self.board.screen(layout), game.pig.is_game_over().then_some(game.header.id))
    }
}
