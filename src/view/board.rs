//! The messages of a game of Pig. A board is a pure function of its game and its layout.

use super::button::Layout;
use super::markup::Markup::Discord;
use super::markup::list;
use super::pig_lines::Lines;
use super::{Audience, Button, Pace, Press, Reply, Screen};
use crate::coach::{COMPUTER, PLAYER};
use crate::fair::Commitment;
use crate::game::{Move, PigEvent, PigGame, table};
use crate::rules::pig::End;

pub fn reply(to: &Audience, game: &PigGame, event: &PigEvent, next: Option<Commitment>) -> Reply {
    let board = Board { game, next };
    match event {
        PigEvent::Opened { newcomer } => board.opened(to, *newcomer),
        PigEvent::Moved { before } => board.moved(to, before),
        PigEvent::GaveUp => board.gave_up(to),
        // After a quit in another channel, this is the first call that the next player gets.
        PigEvent::Stale if board.follows_quit(to) => {
            Reply::remove_buttons().then([board.announce(Layout::Recap)])
        }
        PigEvent::Stale => Reply::remove_buttons().then([board.again()]),
        PigEvent::AlreadyRunning { unused_options } => {
            let note = "You already have a game running, so it goes on as it was and your options \
                        were not used. `/pig quit` ends it.";
            Reply::from(board.again()).then(unused_options.then(|| Screen::private(note)))
        }
    }
}

/// A table's first board.
pub fn opening(game: &PigGame, newcomer: bool) -> Screen {
    Board { game, next: None }.announce(if newcomer { Layout::Welcome } else { Layout::Opening })
}

pub fn quit_question(game: &PigGame) -> Screen {
    let lines = Lines { game, markup: Discord };
    let which = match game.level() {
        Some(level) => {
            let (own, theirs) = (game.pig.score(PLAYER), game.pig.score(COMPUTER));
            format!("your game against the computer ({level}), at {own} to {theirs}")
        }
        None => {
            let names: Vec<_> = game.players().map(|(seat, _)| lines.name(seat)).collect();
            format!("your seat at the table of {} in <#{}>", list(&names), game.header.channel.0)
        }
    };
    let id = game.header.id;
    Screen::private(format!("Give up {which}? It counts as a loss."))
        .with([Press::GiveUp(id), Press::KeepPlaying(id)].map(Press::button))
}

#[derive(Clone, Copy)]
struct Board<'a> {
    game: &'a PigGame,
    next: Option<Commitment>,
}

impl<'a> Board<'a> {
    fn lines(self) -> Lines<'a> {
        Lines { game: self.game, markup: Discord }
    }

    fn at_table(self) -> bool {
        self.game.level().is_none()
    }

    fn follows_quit(self, to: &Audience) -> bool {
        let pig = &self.game.pig;
        pig.turns().last().is_some_and(|turn| turn.end == End::Quit)
            && pig.mover() != self.game.seat_of(to.asker.id)
    }

    fn opened(self, to: &Audience, newcomer: bool) -> Reply {
        match to.pace {
            Pace::Turn => opening(self.game, newcomer).into(),
            Pace::Roll => {
                Reply::from(Screen::public(self.lines().opening(newcomer))).then(self.play_on(to))
            }
        }
    }

    fn moved(self, to: &Audience, before: &PigGame) -> Reply {
        let index = before.pig.turns().len();
        let turn_over = self.game.pig.turns().len() > index;
        match to.press {
            Some(Press::Move(_, _, layout)) if turn_over => {
                let mut lines = Board { game: before, next: None }.top(layout);
                lines.extend(self.lines().turn(index));
                Reply::replace(Screen::public(lines.join("\n"))).then(self.play_on(to))
            }
            Some(Press::Move(_, _, layout)) => Reply::replace(self.screen(layout)),
            _ if !turn_over => self.screen(Layout::Plain).into(),
            _ if to.pace == Pace::Roll && !self.beats().is_empty() => {
                let turns =
                    (self.first_shown(Layout::Recap)..=index).filter_map(|i| self.lines().turn(i));
                Reply::from(Screen::public(turns.collect::<Vec<_>>().join("\n")))
                    .then(self.play_on(to))
            }
            _ => self.announce(Layout::Recap).into(),
        }
    }

    fn gave_up(self, to: &Audience) -> Reply {
        let (header, over) = (&self.game.header, self.game.pig.is_game_over());
        let mut note = String::from("You gave up.");
        if self.at_table() && to.channel != header.channel {
            note +=
                &format!(" The others in <#{}> will see it at their next press.", header.channel.0);
            if over {
                note += &format!("\n{}", Discord.revealed(header, &self.game.salt, None));
            }
            return Reply::replace(Screen::private(note));
        }
        Reply::replace(Screen::private(note)).then([self.announce(Layout::Recap)])
    }

    /// What follows a message that has shown the player's finished turn.
    fn play_on(self, to: &Audience) -> Vec<Screen> {
        let mut posts = if to.pace == Pace::Roll { self.beats() } else { Vec::new() };
        posts.push(self.announce(Layout::Plain));
        posts
    }

    /// The turn that the computer has just played, a roll to a message.
    fn beats(self) -> Vec<Screen> {
        let latest = self.game.pig.turns().last();
        let Some(turn) = latest.filter(|turn| turn.seat == COMPUTER && !self.at_table()) else {
            return Vec::new();
        };
        let lines = self.lines();
        let beat =
            |face| format!("{} against {}", lines.rolled(COMPUTER, &[face]), lines.name(PLAYER));
        turn.rolls
            .iter()
            .map(|&face| Screen { is_beat: true, ..Screen::public(beat(face)) })
            .collect()
    }

    /// The board for someone who may have missed it, and with it the commitment if it is early.
    fn again(self) -> Screen {
        let first_turn = self.game.pig.turns().len() <= usize::from(!self.at_table());
        self.screen(if first_turn && !self.game.pig.is_game_over() {
            Layout::Opening
        } else {
            Layout::Recap
        })
    }

    /// A new board, which at a table calls the player to move.
    fn announce(self, layout: Layout) -> Screen {
        let pig = &self.game.pig;
        let called = pig.mover().filter(|_| self.at_table() && pig.rolls().is_empty());
        let ping = called.and_then(|seat| self.game.seats[seat].player()).map(|player| player.id);
        Screen { ping, ..self.screen(layout) }
    }

    fn screen(self, layout: Layout) -> Screen {
        let (game, id) = (self.game, self.game.header.id);
        let Some(mover) = game.pig.mover() else {
            let shown = layout != Layout::Plain;
            let mut lines =
                if shown { self.lines().turns_from(self.first_shown(layout)) } else { vec![] };
            lines.push(self.lines().show_results());
            lines.push(Discord.revealed(&game.header, &game.salt, self.next));
            let review = game.level().map(|_| Press::Review(id).button());
            return Screen::public(lines.join("\n"))
                .with([Press::PlayAgain(id).button()])
                .with(review);
        };

        let mut lines = self.top(layout);
        let player = game.seats[mover].player().filter(|_| self.at_table());
        let call = player.map(|player| format!("<@{}>, it is your turn.", player.id.0));
        lines.extend(self.lines().turn_so_far().or(call));
        let press = |chosen| Press::Move(chosen, game.header.pin(), layout).button();
        let hold = Button { enabled: !game.pig.rolls().is_empty(), ..press(Move::Hold) };
        let mut third = Press::Hint(id).button();
        if self.at_table() {
            let from = table::skip_from(game).0.div_ceil(1000);
            let warning =
                if game.pig.was_skipped(mover) { " A second skip running is a quit." } else { "" };
            lines.push(Discord.small(&format!("Skip opens <t:{from}:R>.{warning}")));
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
        if layout == Layout::Recap && !self.at_table() {
            let Some(own) = turns.iter().rposition(|turn| turn.seat == PLAYER) else { return 0 };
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
