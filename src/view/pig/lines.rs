//! The sentences of a game of Pig, from which both the boards and the terminal are built.

use std::cmp::Ordering;

use super::rules::instructions;
use crate::game::pig::{Occupant, PigGame, Seat};
use crate::rules::pig::{End, Face, Presence, Status, TARGET, Turn};
use crate::solver::Level;
use crate::view::language::{Words, say};
use crate::view::seed;

/// From this turn total, a player would wonder why the computer rolls on.
const RISKY_TOTAL: u32 = 26;

/// For players. [`Level::name`] is the value in ids, options and the database.
pub fn level_name(words: Words, level: Level) -> String {
    match level {
        Level::Easy => say!(words, "pig-level-easy"),
        Level::Steady => say!(words, "pig-level-steady"),
        Level::Perfect => say!(words, "pig-level-perfect"),
    }
}

#[derive(Clone, Copy)]
pub struct Lines<'a> {
    pub words: Words,
    pub game: &'a PigGame,
}

impl Lines<'_> {
    pub fn opening(self, in_full: bool) -> String {
        let Self { words, game } = self;
        let title = match game.solo_level().map(|level| level_name(words, level)) {
            Some(level) => say!(words, "pig-title-solo", player = self.name(Seat::PLAYER), level),
            None => {
                let players = words.list(game.seats().map(|seat| self.name(seat)));
                say!(words, "pig-title-table", players)
            }
        };
        let rules = instructions(words, game.is_table(), in_full);
        [title, rules, seed::commitment(words, &game.header)].join("\n")
    }

    /// The finished turns from `first` on, a line each.
    pub fn turns_from(self, first: usize) -> Vec<String> {
        (first..self.game.pig.turns().len()).filter_map(|index| self.turn(index)).collect()
    }

    pub fn turn(self, index: usize) -> Option<String> {
        let (words, turn) = (self.words, self.game.pig.turns().get(index)?);
        let (player, dice, points) =
            (self.name(Seat(turn.seat)), self.dice(&turn.rolls), turn.banked());
        // At a table a quit may also be a second skip.
        let at_table = self.game.is_table();
        let line = match (turn.end, turn.rolls.is_empty()) {
            (End::Hold, _) => say!(words, "pig-turn-held", player, dice, points),
            (End::Bust, _) => say!(words, "pig-turn-bust", player, dice),
            (End::Skip, true) => say!(words, "pig-turn-skipped", player),
            (End::Skip, false) => say!(words, "pig-turn-rolled-and-skipped", player, dice, points),
            (End::Quit, true) if at_table => say!(words, "pig-turn-out", player),
            (End::Quit, false) if at_table => say!(words, "pig-turn-rolled-and-out", player, dice),
            (End::Quit, true) => say!(words, "pig-turn-gave-up", player),
            (End::Quit, false) => say!(words, "pig-turn-rolled-and-gave-up", player, dice),
            (End::Unfinished, true) => return None,
            (End::Unfinished, false) => say!(words, "pig-turn-unfinished", player, dice),
        };
        let line = self.with_icon(Seat(turn.seat), &line);
        Some(match self.reason_for_risk(index, turn) {
            Some(reason) => format!("{line}\n{}", words.small(&reason)),
            None => line,
        })
    }

    /// One roll of the computer's.
    pub fn single_roll(self, face: Face) -> String {
        let (dice, player) = (self.dice(&[face]), self.name(Seat::PLAYER));
        self.with_icon(Seat::COMPUTER, &say!(self.words, "pig-single-roll", dice, player))
    }

    /// Why the perfect computer rolled on where a player would have expected it to hold.
    fn reason_for_risk(self, index: usize, turn: &Turn) -> Option<String> {
        if (self.game.solo_level(), Seat(turn.seat)) != (Some(Level::Perfect), Seat::COMPUTER) {
            return None;
        }
        let earlier = &self.game.pig.turns()[..index];
        let score =
            |seat| earlier.iter().filter(|t| Seat(t.seat) == seat).map(Turn::banked).sum::<u32>();
        let (mine, theirs) = (score(Seat::COMPUTER), score(Seat::PLAYER));
        let staked: u32 =
            turn.rolls.split_last()?.1.iter().map(|face| u32::from(face.pips())).sum();
        match staked {
            _ if mine >= TARGET => None,
            _ if mine + staked >= TARGET => Some(say!(self.words, "pig-risk-past-target")),
            ..RISKY_TOTAL => None,
            _ if mine < theirs => Some(say!(self.words, "pig-risk-behind")),
            _ => Some(say!(self.words, "pig-risk-near-finish")),
        }
    }

    /// Everyone's points, and how the mover stands.
    pub fn standing(self) -> String {
        let (words, pig, scores) = (self.words, &self.game.pig, self.scores());
        let Some(mover) = self.game.mover() else { return scores };
        let (own, rival) = (self.game.score(mover), pig.best_rival_score(mover.0));
        let (player, (lead, gap)) = (&self.name(mover), compare(own, rival));
        let line = say!(words, "pig-standing", scores, player, lead, gap);
        if rival < TARGET {
            return line;
        }
        let gap = rival.saturating_sub(own);
        let goal = match pig.ends_round() {
            true => say!(words, "pig-goal-win", player, gap, points = gap + 1),
            false => say!(words, "pig-goal-lead", player, gap, points = gap + 1),
        };
        let stage = match pig.is_tie_break() {
            true => say!(words, "pig-tie-break", goal),
            false => say!(words, "pig-last-turn", goal),
        };
        format!("{line}\n{stage}")
    }

    fn scores(self) -> String {
        let (words, pig) = (self.words, &self.game.pig);
        let score = |seat: Seat| {
            let (player, points) = (self.name(seat), self.game.score(seat));
            match pig.presence(seat.0) {
                Some(Presence::Quit) => say!(words, "pig-score-quit", player, points),
                Some(Presence::Outscored) if !pig.is_game_over() => {
                    say!(words, "pig-score-out", player, points)
                }
                _ => say!(words, "pig-score", player, points),
            }
        };
        self.game.seats().map(score).collect::<Vec<_>>().join(" · ")
    }

    /// The turn under way, once it has a roll, and what holding would do.
    pub fn turn_so_far(self) -> Option<String> {
        let (words, pig) = (self.words, &self.game.pig);
        let mover = self.game.mover().filter(|_| !pig.rolls().is_empty())?;
        let (player, dice, points) = (&self.name(mover), self.dice(pig.rolls()), pig.turn_total());
        let (held, rival) = (self.game.score(mover) + points, pig.best_rival_score(mover.0));
        let (decides, (lead, gap)) = (pig.ends_round() && held >= TARGET, compare(held, rival));
        let holding = match held.cmp(&rival) {
            Ordering::Greater if decides => say!(words, "pig-holding-wins"),
            Ordering::Equal if decides => say!(words, "pig-holding-ties"),
            Ordering::Less if rival >= TARGET => say!(words, "pig-holding-loses"),
            _ => say!(words, "pig-holding-leaves", player, lead, gap),
        };
        Some(self.with_icon(mover, &say!(words, "pig-turn-so-far", player, dice, points, holding)))
    }

    /// How a finished game went.
    pub fn show_results(self) -> String {
        let (words, pig) = (self.words, &self.game.pig);
        let Status::Won(winner) = pig.status() else {
            return format!("{}\n{}", say!(words, "pig-result-lapsed"), self.scores());
        };
        let winner = Seat(winner);
        if !self.game.is_table() {
            let (player, own, theirs) = (
                self.name(Seat::PLAYER),
                self.game.score(Seat::PLAYER),
                self.game.score(Seat::COMPUTER),
            );
            let (lead, gap) = compare(own, theirs);
            return match pig.presence(Seat::PLAYER.0) {
                Some(Presence::Quit) => {
                    say!(words, "pig-result-gave-up", player, lead, gap, own, theirs)
                }
                _ if winner == Seat::PLAYER => {
                    say!(words, "pig-result-won", player, gap, own, theirs)
                }
                _ => say!(words, "pig-result-lost", player, gap, own, theirs),
            };
        }
        let stayed = self.game.seats().filter(|&seat| seat != winner && !self.game.has_quit(seat));
        let second = stayed.map(|seat| self.game.score(seat)).max();
        let player = self.name(winner);
        let result = match second.map(|second| self.game.score(winner).saturating_sub(second)) {
            Some(gap) => say!(words, "pig-result-table-won", player, gap),
            None => say!(words, "pig-result-last-one-in", player),
        };
        format!("{result}\n{}", self.scores())
    }

    /// How a finished game went, and its seed.
    pub fn results_and_seed(self) -> String {
        let seed = seed::revealed(self.words, &self.game.header, &self.game.salt, None);
        format!("{}\n{seed}", self.show_results())
    }

    fn name(self, seat: Seat) -> String {
        match self.game.occupant(seat) {
            Occupant::Computer(_) => say!(self.words, "pig-computer"),
            Occupant::Player(player) => self.words.name(&player.name),
            Occupant::Forgotten => say!(self.words, "pig-forgotten-player"),
        }
    }

    fn with_icon(self, seat: Seat, line: &str) -> String {
        self.words.with_icon(self.game.is_computer(seat), line)
    }

    fn dice(self, rolls: &[Face]) -> String {
        self.words.faces(rolls.iter().map(|face| face.pips()))
    }
}

/// A message's `$lead` and `$gap`.
fn compare(own: u32, rival: u32) -> (&'static str, u32) {
    match own.cmp(&rival) {
        Ordering::Greater => ("ahead", own - rival),
        Ordering::Equal => ("level", 0),
        Ordering::Less => ("behind", rival - own),
    }
}
