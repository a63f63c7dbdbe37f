//! What a board of Pig says. It is a pure function of its game and its layout.

use super::lines::{Lines, level_name};
use crate::features::account::buttons::Press as AccountPress;
use crate::features::daily;
use crate::features::pig::buttons::{Layout, Press};
use crate::features::pig::{Ending, Goal, Holding, Move, PigGame, Seat};
use crate::kit::Channel;
use crate::kit::view::names::number_among;
use crate::kit::view::{
    Button, Pressable, Screen, Style, Words, channel_link, mention, relative_time, say,
};
use crate::rules::pig::End;

pub fn quit_question(words: Words, game: &PigGame, asked_in: Channel) -> Screen {
    let question = match game.solo_level() {
        Some(level) => {
            let (own, theirs) = (game.score(Seat::PLAYER), game.score(Seat::COMPUTER));
            say!(words, "pig-quit-solo", level = level_name(words, level), own, theirs)
        }
        None => {
            let players =
                words.list(game.players().map(|(seat, _)| Lines { words, game }.name(seat)));
            match game.header.channel {
                channel if channel == asked_in => say!(words, "pig-quit-table-here", players),
                other => say!(words, "pig-quit-table", players, channel = channel_link(other)),
            }
        }
    };
    let answers = [Press::GiveUp(game.header.id), Press::KeepPlaying(game.header.id)];
    Screen::private(question).with(answers.map(|press| press.button(words)))
}

#[derive(Clone, Copy)]
pub struct Board<'a> {
    pub words: Words,
    pub game: &'a PigGame,
    pub ending: Ending,
}

impl<'a> Board<'a> {
    pub fn lines(self) -> Lines<'a> {
        Lines { words: self.words, game: self.game }
    }

    pub fn screen(self, layout: Layout) -> Screen {
        let (words, game, id) = (self.words, self.game, self.game.header.id);
        let Some(mover) = game.mover() else {
            let shown = layout != Layout::Plain;
            let mut lines =
                if shown { self.lines().turns_from(self.first_shown(layout)) } else { vec![] };
            lines.push(self.lines().result(self.ending));
            let review = (game.pig.seats() == 2).then(|| Press::Review(id).button(words));
            return Screen::public(lines.join("\n"))
                .with([Press::PlayAgain(id).button(words)])
                .with(review)
                .with([AccountPress::Verify(id).button(words)])
                .with(self.ending.offers_daily.then(|| daily::view::open_button(words)));
        };

        let mut lines = self.top(layout);
        let player = game.player(mover).filter(|_| self.game.is_table());
        let call = player.map(|player| {
            let mention = words.numbered(mention(player.id), number_among(player, game.people()));
            say!(words, "pig-your-turn", mention)
        });
        lines.extend(self.lines().turn_so_far().or(call));
        if game.is_table() {
            let time = relative_time(game.skip_from().0.div_ceil(1000));
            lines.push(words.small(&match game.pig.was_skipped(mover.0) {
                true => say!(words, "pig-second-skip-opens", time),
                false => say!(words, "pig-skip-opens", time),
            }));
        }
        let rules = (layout == Layout::Welcome).then(|| Press::Rules.button(words));
        Screen::public(lines.join("\n")).with(self.moves(layout)).with(rules)
    }

    /// The buttons of a running game, which keep their places from its first board to its last.
    fn moves(self, layout: Layout) -> [Button; 4] {
        let (words, game, points) = (self.words, self.game, self.game.pig.turn_total());
        let press = |chosen| Press::Move(chosen, game.header.version(), layout).button(words);
        let (mut roll, mut hold) = (press(Move::Roll), press(Move::Hold));
        let banks = say!(words, "pig-button-hold-points", points);
        match game.holding() {
            None => hold.enabled = false,
            Some(Holding::Wins) => (hold.label, roll.style) = (banks + " 🏆", Style::Secondary),
            Some(Holding::Loses) => (hold.label, hold.style) = (banks + " 🏳️", Style::Danger),
            Some(_) => hold.label = banks,
        }
        let roll_to = press(Move::RollTo(Goal::USUAL));
        let roll_to = Button { enabled: Goal::USUAL.is_ahead(game), ..roll_to };
        let last = match game.is_table() {
            true => press(Move::Skip),
            false => Press::Hint(game.header.id).button(words),
        };
        // A fourth would not fit a phone's row in every language, which would then wrap in mid-game.
        [roll, hold, roll_to, Button { starts_row: true, ..last }]
    }

    /// The part of a running game's board that stays the same for a whole turn.
    pub fn top(self, layout: Layout) -> Vec<String> {
        let mut lines = Vec::new();
        if let Layout::Opening | Layout::Welcome = layout {
            lines.push(self.lines().opening(layout == Layout::Welcome));
        }
        lines.extend(self.lines().turns_from(self.first_shown(layout)));
        lines.push(self.lines().standing());
        lines
    }

    /// The earliest finished turn that a layout shows.
    pub fn first_shown(self, layout: Layout) -> usize {
        let turns = self.game.pig.turns();
        if matches!(layout, Layout::Latest | Layout::Recap) && !self.game.is_table() {
            let Some(own) = turns.iter().rposition(|turn| Seat(turn.seat) == Seat::PLAYER) else {
                return 0;
            };
            // After so short a turn, the only board to show the computer's may have been lost.
            return own.saturating_sub(usize::from(
                layout == Layout::Recap && turns[own].rolls.len() <= 1,
            ));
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
