//! The sentences of a game of Pig, from which both the boards and the terminal are built.

use std::cmp::{Ordering, Reverse};

use super::rules::instructions;
use crate::coach::{Accuracy, Band};
use crate::features::pig::{Ending, Holding, MOST_TURNS, News, Occupant, PigGame, Seat};
use crate::kit::TablePace;
use crate::kit::view::{Words, say, seed};
use crate::rules::pig::{End, Face, Presence, TARGET, Turn};
use crate::solver::Level;

/// From this turn total, a player would wonder why the computer rolls on.
const RISKY_TOTAL: u32 = 26;
const BAR_CELLS: u32 = 10;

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
    pub fn opening(self, newcomer: bool) -> String {
        let Self { words, game } = self;
        let title = match game.solo_level().map(|level| level_name(words, level)) {
            Some(level) => say!(words, "pig-title-solo", player = self.name(Seat::PLAYER), level),
            None => {
                let players = words.list(game.seats().map(|seat| self.name(seat)));
                say!(words, "pig-title-table", players)
            }
        };
        let rules = instructions(words, newcomer);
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
        let is_late = turn.end == End::Quit && self.game.pig.ran_out_of_time(turn.seat);
        let line = match (turn.end, turn.rolls.is_empty()) {
            (End::Hold, _) => say!(words, "pig-turn-held", player, dice, points),
            (End::Bust, _) => say!(words, "pig-turn-bust", player, dice),
            (End::Skip, true) => say!(words, "pig-turn-skipped", player),
            (End::Skip, false) => say!(words, "pig-turn-rolled-and-skipped", player, dice, points),
            (End::Quit, true) if is_late => say!(words, "pig-turn-out", player),
            (End::Quit, false) if is_late => say!(words, "pig-turn-rolled-and-out", player, dice),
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

    /// The race, and in the last round what the mover needs.
    pub fn standing(self) -> String {
        let (words, pig, race) = (self.words, &self.game.pig, self.race());
        let Some(mover) = self.game.mover() else { return race };
        let (own, rival) = (self.game.score(mover), pig.best_rival_score(mover.0));
        if rival < TARGET {
            return race;
        }
        let (player, gap) = (self.name(mover), rival.saturating_sub(own));
        let goal = match pig.ends_round() {
            true => say!(words, "pig-goal-win", player, gap, points = gap + 1),
            false => say!(words, "pig-goal-lead", player, gap, points = gap + 1),
        };
        let stage = match pig.is_tie_break() {
            true => say!(words, "pig-tie-break", goal),
            false => say!(words, "pig-last-turn", goal),
        };
        format!("{race}\n{stage}")
    }

    /// A line and a bar for each seat. At a table the leader is first, and whoever quit is last.
    fn race(self) -> String {
        let game = self.game;
        let mut seats: Vec<_> = game.seats().collect();
        if game.is_table() {
            seats.sort_by_key(|&seat| (game.has_quit(seat), Reverse(game.score(seat))));
        }
        let line = |seat| format!("{} {}", bar(game.score(seat), BAR_CELLS), self.score(seat));
        seats.into_iter().map(line).collect::<Vec<_>>().join("\n")
    }

    fn score(self, seat: Seat) -> String {
        let (words, pig) = (self.words, &self.game.pig);
        let (player, points) = (self.name(seat), self.game.score(seat));
        let rival = pig.best_rival_score(seat.0);
        let (gap, moves) = (points.abs_diff(rival), self.game.mover() == Some(seat));
        match pig.presence(seat.0) {
            _ if pig.ran_out_of_time(seat.0) => say!(words, "pig-score-late", player, points),
            Some(Presence::Quit) => say!(words, "pig-score-quit", player, points),
            Some(Presence::Outscored) if !pig.is_game_over() => {
                say!(words, "pig-score-out", player, points)
            }
            _ if self.game.is_table() && self.game.next_mover() == Some(seat) => {
                say!(words, "pig-score-next", player, points)
            }
            _ if moves && points > rival => say!(words, "pig-score-ahead", player, points, gap),
            _ if moves && points < rival => say!(words, "pig-score-behind", player, points, gap),
            _ => say!(words, "pig-score", player, points),
        }
    }

    /// The turn under way, once it has a roll, and what holding would do.
    pub fn turn_so_far(self) -> Option<String> {
        let (words, pig, mover) = (self.words, &self.game.pig, self.game.mover()?);
        let (player, dice, points) = (&self.name(mover), self.dice(pig.rolls()), pig.turn_total());
        let (held, rival) = (self.game.score(mover) + points, pig.best_rival_score(mover.0));
        let gap = held.abs_diff(rival);
        let holding = match (self.game.holding()?, held.cmp(&rival)) {
            (Holding::Wins, _) => say!(words, "pig-holding-wins"),
            (Holding::Ties, _) => say!(words, "pig-holding-ties"),
            (Holding::Loses, _) => say!(words, "pig-holding-loses"),
            (_, Ordering::Greater) => say!(words, "pig-holding-ahead", player, gap),
            (_, Ordering::Less) => say!(words, "pig-holding-behind", player, gap),
            (_, Ordering::Equal) => say!(words, "pig-holding-equal", player),
        };
        Some(self.with_icon(mover, &say!(words, "pig-turn-so-far", player, dice, points, holding)))
    }

    /// How a finished game went, and what follows from that.
    pub fn result(self, Ending { next, accuracy, news, .. }: Ending) -> String {
        let mut lines = vec![self.show_results()];
        lines.extend(accuracy.map(|accuracy| grade(self.words, accuracy)));
        lines.extend(news.map(|news| self.news(news)));
        lines.extend(seed::restored(self.words, &self.game.header));
        lines.extend(next.map(|next| seed::next(self.words, next)));
        lines.join("\n")
    }

    fn show_results(self) -> String {
        match self.game.is_table() {
            true => format!("{}\n{}", self.table_result(), self.race()),
            false => self.solo_result(),
        }
    }

    fn solo_result(self) -> String {
        let Self { words, game } = self;
        let (own, theirs) = (game.score(Seat::PLAYER), game.score(Seat::COMPUTER));
        let (player, gap) = (self.name(Seat::PLAYER), own.abs_diff(theirs));
        match game.has_quit(Seat::PLAYER) {
            true => say!(words, "pig-result-gave-up", player, own, theirs),
            false if own < theirs => say!(words, "pig-result-lost", player, gap, own, theirs),
            false => words.with_trophy(&say!(words, "pig-result-won", player, gap, own, theirs)),
        }
    }

    fn table_result(self) -> String {
        let Self { words, game } = self;
        let Some(winner) = game.pig.winner().map(Seat) else {
            return match game.header.pace {
                _ if game.pig.turns().len() > MOST_TURNS => say!(words, "pig-result-too-long"),
                TablePace::Quick => say!(words, "pig-result-lapsed"),
                TablePace::Relaxed => say!(words, "pig-result-lapsed-relaxed"),
            };
        };
        let stayed = game.seats().filter(|&seat| seat != winner && !game.has_quit(seat));
        let second = stayed.map(|seat| game.score(seat)).max();
        let player = self.name(winner);
        words.with_trophy(&match second.map(|second| game.score(winner).saturating_sub(second)) {
            Some(gap) => say!(words, "pig-result-table-won", player, gap),
            None => say!(words, "pig-result-last-one-in", player),
        })
    }

    fn news(self, news: News) -> String {
        let words = self.words;
        match news {
            News::FirstWin(level) => {
                say!(words, "pig-news-first-win", level = level_name(words, level))
            }
            // Rounded up, so that it is never 0% and never overstates.
            News::Comeback(chance) => {
                let chance = words.percent_to(0, (chance * 100.0).ceil() / 100.0);
                say!(words, "pig-news-comeback", chance)
            }
            News::Flawless => say!(words, "pig-news-flawless", player = self.name(Seat::PLAYER)),
            News::Run(wins) => say!(words, "pig-news-run", wins),
            News::BestTurn(points) => {
                say!(words, "pig-news-best-turn", player = self.name(Seat::PLAYER), points)
            }
            News::Duels(won) => {
                let ahead = usize::from(won[1] > won[0]);
                let (player, other) = (self.name(Seat(ahead)), self.name(Seat(1 - ahead)));
                say!(
                    words,
                    "pig-news-duels",
                    player,
                    wins = won[ahead],
                    other,
                    losses = won[1 - ahead]
                )
            }
        }
    }

    /// How a finished game went, and its seed.
    pub fn results_and_seed(self) -> String {
        let seed = seed::revealed(self.words, &self.game.header, &self.game.salt);
        format!("{}\n{seed}", self.show_results())
    }

    pub fn name(self, seat: Seat) -> String {
        match self.game.occupant(seat) {
            Occupant::Computer(_) => say!(self.words, "pig-computer"),
            Occupant::Player(player) => self.words.name_among(player, self.game.people()),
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

fn grade(words: Words, accuracy: Accuracy) -> String {
    let band = match accuracy.band() {
        Band::Flawless => say!(words, "pig-band-flawless"),
        Band::Excellent => say!(words, "pig-band-excellent"),
        Band::Good => say!(words, "pig-band-good"),
        Band::Fair => say!(words, "pig-band-fair"),
        Band::Shaky => say!(words, "pig-band-shaky"),
        Band::Rough => say!(words, "pig-band-rough"),
    };
    say!(words, "pig-result-accuracy", accuracy = words.accuracy(accuracy), band)
}

/// Full only from the target on.
pub fn bar(score: u32, cells: u32) -> String {
    (1..=cells).map(|cell| if score * cells >= cell * TARGET { '▰' } else { '▱' }).collect()
}
