//! The messages of a game of Pig. A board is a pure function of its game and its layout.

use super::lines::{Lines, level_name};
use super::press::{Layout, Press};
use crate::fair::Commitment;
use crate::game::pig::{Event, Move, PigGame, Seat};
use crate::rules::pig::End;
use crate::view::audience::{Audience, Pace};
use crate::view::button::Button;
use crate::view::language::{Words, say};
use crate::view::markup::{channel_link, mention, relative_time};
use crate::view::screen::{Reply, Screen};
use crate::view::seed;

pub fn reply(to: &Audience, game: &PigGame, event: &Event, next: Option<Commitment>) -> Reply {
    let board = Board { words: to.public_words(), game, next };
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
    Board { words, game, next: None }.announce(layout)
}

pub fn quit_question(words: Words, game: &PigGame) -> Screen {
    let question = match game.solo_level() {
        Some(level) => {
            let (own, theirs) = (game.score(Seat::PLAYER), game.score(Seat::COMPUTER));
            say!(words, "pig-quit-solo", level = level_name(words, level), own, theirs)
        }
        None => {
            let players = words.list(game.players().map(|(_, player)| words.name(&player.name)));
            say!(words, "pig-quit-table", players, channel = channel_link(game.header.channel))
        }
    };
    let answers = [Press::GiveUp(game.header.id), Press::KeepPlaying(game.header.id)];
    Screen::private(question).with(answers.map(|press| press.button(words)))
}

#[derive(Clone, Copy)]
struct Board<'a> {
    words: Words,
    game: &'a PigGame,
    next: Option<Commitment>,
}

impl<'a> Board<'a> {
    fn lines(self) -> Lines<'a> {
        Lines { words: self.words, game: self.game }
    }

    fn follows_quit(self, to: &Audience) -> bool {
        let pig = &self.game.pig;
        pig.turns().last().is_some_and(|turn| turn.end == End::Quit)
            && self.game.mover() != self.game.seat_of(to.asker.id)
    }

    fn opened(self, to: &Audience, newcomer: bool) -> Reply {
        match to.pace {
            Pace::Turn => opening(self.words, self.game, newcomer).into(),
            Pace::Roll => {
                Reply::from(Screen::public(self.lines().opening(newcomer))).then(self.play_on(to))
            }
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
            _ if to.pace == Pace::Roll && !self.single_rolls().is_empty() => {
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
            lines.push(seed::revealed(words, header, &self.game.salt, None));
        }
        Reply::replace(Screen::private(lines.join("\n")))
    }

    /// What follows a message that has shown the player's finished turn.
    fn play_on(self, to: &Audience) -> Vec<Screen> {
        let mut posts = if to.pace == Pace::Roll { self.single_rolls() } else { Vec::new() };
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

    fn screen(self, layout: Layout) -> Screen {
        let (words, game, id) = (self.words, self.game, self.game.header.id);
        let Some(mover) = game.mover() else {
            let shown = layout != Layout::Plain;
            let mut lines =
                if shown { self.lines().turns_from(self.first_shown(layout)) } else { vec![] };
            lines.push(self.lines().show_results());
            lines.push(seed::revealed(words, &game.header, &game.salt, self.next));
            let review = game.solo_level().map(|_| Press::Review(id).button(words));
            return Screen::public(lines.join("\n"))
                .with([Press::PlayAgain(id).button(words)])
                .with(review);
        };

        let mut lines = self.top(layout);
        let player = game.player(mover).filter(|_| self.game.is_table());
        let call = player.map(|player| say!(words, "pig-your-turn", mention = mention(player.id)));
        lines.extend(self.lines().turn_so_far().or(call));
        let press = |chosen| Press::Move(chosen, game.header.version(), layout).button(words);
        let hold = Button { enabled: !game.pig.rolls().is_empty(), ..press(Move::Hold) };
        let mut third = Press::Hint(id).button(words);
        if self.game.is_table() {
            let time = relative_time(game.skip_from().0.div_ceil(1000));
            lines.push(words.small(&match game.pig.was_skipped(mover.0) {
                true => say!(words, "pig-second-skip-opens", time),
                false => say!(words, "pig-skip-opens", time),
            }));
            third = press(Move::Skip);
        }
        Screen::public(lines.join("\n")).with([press(Move::Roll), hold, third])
    }

    /// The part of a running game's board that stays the same for a whole turn.
    fn top(self, layout: Layout) -> Vec<String> {
        let mut lines = Vec::new();
        if let Layout::Opening | Layout::Welcome = layout {
            lines.push(self.lines().opening(layout == Layout::Welcome));
        }
        lines.extend(self.lines().turns_from(self.first_shown(layout)));
        lines.push(self.lines().standing());
        lines
    }

    /// The earliest finished turn that a layout shows.
    fn first_shown(self, layout: Layout) -> usize {
        let turns = self.game.pig.turns();
        if layout == Layout::Recap && !self.game.is_table() {
            let Some(own) = turns.iter().rposition(|turn| Seat(turn.seat) == Seat::PLAYER) else {
                return 0;
            };
            // After so short a turn, the only board to show the computer's may have been lost.
            return own.saturating_sub(usize::from(turns[own].rolls.len() <= 1));
        }
        // The previous turn that was played, with the quits on either side of it.
        let played = |index: &usize| match turns[*index].end {
            End::Quit => !turns[*index].rolls.is_empty(),
            end => end != End::Unfinished,
        };
        let previous = (0..turns.len()).rfind(played).unwrap_or(0);
        (0..previous).rfind(played).map_or(0, |before| before + 1)
    }
}
