//! Which boards of Pig are posted, and what becomes of the one that was pressed.

use super::board::Board;
use crate::features::pig::buttons::{Layout, Press};
use crate::features::pig::{Ending, Event, PigGame, Seat};
use crate::kit::settings::Messages;
use crate::kit::view::posting::Posting;
use crate::kit::view::{Audience, Pressable, Reply, Screen, Tidy, channel_link, say, seed};
use crate::rules::pig::{End, Face};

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
        let whole = opening(posting.to, board.game, newcomer);
        if posting.messages != Messages::Roll {
            return whole.into();
        }
        let rules = newcomer.then(|| Press::Rules.button(board.words));
        self.roll_by_roll(Screen::public(board.lines().opening(newcomer)).with(rules), whole)
    }

    fn moved(self, before: &PigGame) -> Reply {
        let Self { board, posting } = self;
        let pressed = self.pressed_layout().filter(|_| posting.may_edit);
        let turn_is_over = board.game.pig.turns().len() > before.pig.turns().len();
        let reply = match (turn_is_over, pressed) {
            (false, Some(layout)) => return Reply::replace(self.screen(layout)),
            (false, None) if posting.to.pressed.is_none() => self.screen(Layout::Plain).into(),
            (false, None) => self.screen(Layout::Latest).into(),
            (true, _) => self.next_turn(before),
        };
        let Some(layout) = pressed else {
            return Reply { tidy: posting.to.pressed.map(|_| Tidy::RemoveButtons), ..reply };
        };
        match (posting.messages, board.game.is_table()) {
            // The new board shows the whole turn, so the old one gives up its part of it.
            (Messages::Roll | Messages::Turn, _) => {
                reply.tidying(Tidy::Reword(Board { game: before, ..board }.top(layout).join("\n")))
            }
            (Messages::Board | Messages::Private, true) => reply.tidying(Tidy::Delete),
            (Messages::Board | Messages::Private, false) => {
                Reply::replace(self.screen(Layout::Latest))
            }
        }
    }

    /// The new messages that follow the end of a turn.
    fn next_turn(self, before: &PigGame) -> Reply {
        let Self { board, posting } = self;
        let layout = if posting.to.pressed.is_some() { Layout::Latest } else { Layout::Recap };
        let whole = self.announce(layout);
        if posting.messages != Messages::Roll || self.computers_rolls().is_empty() {
            return whole.into();
        }
        let turns = board.first_shown(layout)..=before.pig.turns().len();
        let turns: Vec<_> = turns.filter_map(|index| board.lines().turn(index)).collect();
        self.roll_by_roll(Screen::public(turns.join("\n")), whole)
    }

    /// `first`, then each roll of the computer's, and then the board. `whole` says the same at once.
    fn roll_by_roll(self, first: Screen, whole: Screen) -> Reply {
        let post = |&face| Screen {
            is_single_roll: true,
            ..Screen::public(self.board.lines().single_roll(face))
        };
        let reply = Reply::from(first).then(self.computers_rolls().iter().map(post));
        Reply { all_in_one: Some(whole), ..reply.then([self.screen(Layout::Plain)]) }
    }

    /// None unless the latest turn was the computer's.
    fn computers_rolls(self) -> &'a [Face] {
        let game = self.board.game;
        let latest = game.pig.turns().last().filter(|turn| game.is_computer(Seat(turn.seat)));
        latest.map_or(&[], |turn| &turn.rolls)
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
            Some(_) if board.ping.is_some() => self.posting.after_press_anew(board),
            Some(_) => self.posting.after_press(board),
            None => Reply::from(board).tidying(Tidy::RemoveButtons),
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
            let note = Tidy::Reword(say!(words, "pig-gave-up"));
            return Reply::from(self.announce(Layout::Recap)).tidying(note);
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
        let Press::Move(_, _, layout) = self.posting.to.pressed_as()? else { return None };
        Some(layout)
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
