//! The sentences of a game of Pig, from which both the boards and the terminal are built.

use std::cmp::Ordering;

use super::markup::{Markup, list};
use super::pages::instructions;
use crate::coach::{COMPUTER, PLAYER};
use crate::game::{PigGame, Seat};
use crate::rules::pig::{End, Face, Presence, Status, TARGET, Turn};
use crate::solver::Level;

/// From this turn total, a player would wonder why the computer rolls on.
const BOLD_TOTAL: u32 = 26;

#[derive(Clone, Copy)]
pub struct Lines<'a> {
    pub game: &'a PigGame,
    pub markup: Markup,
}

impl Lines<'_> {
    pub fn name(self, seat: usize) -> String {
        match self.game.seats.get(seat) {
            Some(Seat::Computer(_)) => "Computer".into(),
            Some(Seat::Player(player)) => self.markup.name(&player.name),
            _ => "Someone".into(),
        }
    }

    pub fn opening(self, in_full: bool) -> String {
        let sides = match self.game.level() {
            Some(level) => format!("{} vs the computer ({level})", self.name(PLAYER)),
            None => {
                let names: Vec<_> =
                    (0..self.game.seats.len()).map(|seat| self.name(seat)).collect();
                format!("{}, in that order", list(&names))
            }
        };
        let title = self.markup.bold(&format!("Pig to {TARGET}: {sides}"));
        let rules = instructions(self.game.level().is_none(), in_full);
        format!("{title}\n{rules}\n{}", self.markup.commitment(&self.game.header))
    }

    /// The finished turns from `first` on, a line each.
    pub fn turns_from(self, first: usize) -> Vec<String> {
        (first..self.game.pig.turns().len()).filter_map(|index| self.turn(index)).collect()
    }

    pub fn turn(self, index: usize) -> Option<String> {
        let turn = self.game.pig.turns().get(index)?;
        let (who, banked) = (self.who(turn.seat), turn.banked());
        let rolled = self.rolled(turn.seat, &turn.rolls);
        // At a table a quit may also be a second skip.
        let left = if self.game.level().is_some() { "gave up" } else { "is out of the game" };
        let line = match (turn.end, turn.rolls.is_empty()) {
            (End::Hold, _) => format!("{rolled} and holds: +{banked}"),
            (End::Bust, _) => format!("{rolled}: bust"),
            (End::Skip, true) => format!("{who} was skipped."),
            (End::Skip, false) => format!("{rolled} and was skipped: +{banked}"),
            (End::Quit, true) => format!("{who} {left}."),
            (End::Quit, false) => format!("{rolled} and {left}."),
            (End::Unfinished, true) => return None,
            (End::Unfinished, false) => format!("{rolled}, and the game ended there."),
        };
        Some(match self.gamble(index, turn) {
            Some(reason) => format!("{line}\n{}", self.markup.small(reason)),
            None => line,
        })
    }

    /// Why the perfect computer rolled on where a player would have expected it to hold.
    fn gamble(self, index: usize, turn: &Turn) -> Option<&'static str> {
        if (self.game.level(), turn.seat) != (Some(Level::Perfect), COMPUTER) {
            return None;
        }
        let earlier = &self.game.pig.turns()[..index];
        let score = |seat| earlier.iter().filter(|t| t.seat == seat).map(Turn::banked).sum::<u32>();
        let (mine, theirs) = (score(COMPUTER), score(PLAYER));
        let staked: u32 =
            turn.rolls.split_last()?.1.iter().map(|face| u32::from(face.pips())).sum();
        match staked {
            _ if mine >= TARGET => None,
            _ if mine + staked >= TARGET => {
                Some("It rolled on past 100, to leave more to chase on the last turn.")
            }
            ..BOLD_TOTAL => None,
            _ if mine < theirs => Some("It rolled on past 20 because it was behind."),
            _ => Some("It rolled on past 20 because the finish was in reach."),
        }
    }

    /// Everyone's points, and how the mover stands.
    pub fn standing(self) -> String {
        let (pig, scores) = (&self.game.pig, self.scores());
        let Some(mover) = pig.mover() else { return scores };
        let (name, own, rival) = (self.name(mover), pig.score(mover), pig.best_rival_score(mover));
        let line = format!("{scores}. {name} is {}.", gap(own, rival));
        if rival < TARGET {
            return line;
        }
        let stage = self.markup.bold(if pig.is_tie_break() { "Tie-break:" } else { "Last turn:" });
        let aim = if pig.ends_round() { "win" } else { "take the lead" };
        match rival.saturating_sub(own) {
            0 => format!("{line}\n{stage} {name} needs 1 point or more to {aim}."),
            behind => {
                format!("{line}\n{stage} {name} needs {} to {aim}, or {behind} to tie.", behind + 1)
            }
        }
    }

    fn scores(self) -> String {
        let pig = &self.game.pig;
        let score = |seat| {
            let out = match pig.presence(seat) {
                Some(Presence::Quit) => " (quit)",
                Some(Presence::Outscored) if !pig.is_game_over() => " (out)",
                _ => "",
            };
            format!("{} {}{out}", self.name(seat), pig.score(seat))
        };
        (0..pig.seats()).map(score).collect::<Vec<_>>().join(" · ")
    }

    /// The turn under way, once it has a roll, and what holding would do.
    pub fn turn_so_far(self) -> Option<String> {
        let pig = &self.game.pig;
        let mover = pig.mover().filter(|_| !pig.rolls().is_empty())?;
        let (held, rival) = (pig.score(mover) + pig.turn_total(), pig.best_rival_score(mover));
        let decides = pig.ends_round() && held >= TARGET;
        let holding = match held.cmp(&rival) {
            Ordering::Greater if decides => self.markup.bold("Holding wins the game."),
            Ordering::Equal if decides => self.markup.bold("Holding ties, for a tie-break."),
            Ordering::Less if rival >= TARGET => self.markup.bold("Holding loses the game."),
            _ => format!("Holding leaves {} {}.", self.name(mover), gap(held, rival)),
        };
        Some(format!(
            "{}: turn total {}. {holding}",
            self.rolled(mover, pig.rolls()),
            pig.turn_total()
        ))
    }

    /// How a finished game went.
    pub fn show_results(self) -> String {
        let pig = &self.game.pig;
        let bold = |text: String| self.markup.bold(&text);
        let Status::Won(winner) = pig.status() else {
            let lapsed =
                "This table lapsed after an hour with no move. Nobody still seated wins or loses.";
            return format!("{lapsed}\n{}", self.scores());
        };
        if self.game.level().is_some() {
            let (name, own, theirs) = (self.name(PLAYER), pig.score(PLAYER), pig.score(COMPUTER));
            return bold(match pig.presence(PLAYER) {
                Some(Presence::Quit) => {
                    format!(
                        "{name} gave up and lost the game while {} ({own} to {theirs}).",
                        gap(own, theirs)
                    )
                }
                _ if winner == PLAYER => {
                    format!("{name} won by {} ({own} to {theirs}).", own - theirs)
                }
                _ => format!("{name} lost by {} ({own} to {theirs}).", theirs - own),
            });
        }
        let stayed = (0..pig.seats())
            .filter(|&seat| seat != winner && pig.presence(seat) != Some(Presence::Quit));
        let how = match stayed.map(|seat| pig.score(seat)).max() {
            Some(second) => format!("won by {}", pig.score(winner).saturating_sub(second)),
            None => "won, as the last one in".into(),
        };
        format!("{}\n{}", bold(format!("{} {how}.", self.name(winner))), self.scores())
    }

    fn who(self, seat: usize) -> String {
        let computer = matches!(self.game.seats.get(seat), Some(Seat::Computer(_)));
        format!("{}{}", self.markup.icon(computer), self.name(seat))
    }

    pub fn rolled(self, seat: usize, rolls: &[Face]) -> String {
        format!(
            "{} rolled {}",
            self.who(seat),
            self.markup.faces(rolls.iter().map(|face| face.pips()))
        )
    }
}

fn gap(own: u32, rival: u32) -> String {
    match own.cmp(&rival) {
        Ordering::Greater => format!("{} ahead", own - rival),
        Ordering::Equal => "level".into(),
        Ordering::Less => format!("{} behind", rival - own),
    }
}
