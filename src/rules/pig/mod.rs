//! Pig to 100 for two to six seats, in which every round is played to its end.
//!
//! ```
//! use pigdice::rules::pig::{Action, Face, Illegal, Pig};
//!
//! let mut game = Pig::new(2)?;
//! let mut fives = || Face::ALL[4];
//! assert_eq!(game.apply(Action::Hold, &mut fives), Err(Illegal::NothingToHold));
//! game.apply(Action::Roll, &mut fives)?;
//! game.apply(Action::Hold, &mut fives)?;
//! assert_eq!((game.score(0), game.mover()), (5, Some(1)));
//! # Ok::<(), Illegal>(())
//! ```

mod replay;
mod turn;

use std::ops::RangeInclusive;

pub use replay::{Fault, Misplay};
pub use turn::{End, Face, Turn};

use super::Dice;

/// The score that makes a round the last.
pub const TARGET: u32 = 100;

/// How many may play.
pub const SEATS: RangeInclusive<usize> = 2..=6;

/// Something that happens to a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Action {
    /// The mover rolls one die.
    Roll,
    /// The mover banks the turn total.
    Hold,
    /// The mover is passed over, and the turn total is banked. Twice running, it is a quit.
    Skip,
    /// This seat gives up, in turn or out of it.
    Quit(usize),
    /// The game is abandoned, with no winner.
    Lapse,
}

/// Why the rules refuse something. A refusal changes nothing and rolls nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Illegal {
    /// A game was asked for with a number of seats outside [`SEATS`].
    #[error("Pig takes 2 to 6 seats, not {0}")]
    SeatCount(usize),
    /// A hold before the turn's first roll.
    #[error("a turn needs a roll before it can be held")]
    NothingToHold,
    /// A quit by a seat that does not exist or has quit already.
    #[error("seat {0} is not in the game")]
    NotSeated(usize),
    /// Anything after the end.
    #[error("the game is over")]
    GameOver,
}

/// Where a game stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Status {
    /// This seat is to move.
    ToMove(usize),
    /// This seat has won.
    Won(usize),
    /// The game was abandoned.
    Lapsed,
}

/// Whether a seat still takes turns.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Presence {
    /// It does.
    Playing,
    /// Others tied above it, and play on without it.
    Outscored,
    /// It gave up.
    Quit,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Standing {
    score: u32,
    presence: Presence,
}

/// A game of Pig. It is its list of turns; everything else follows from them.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Pig {
    seats: Vec<Standing>,
    turns: Vec<Turn>,
    rolls: Vec<Face>,
    status: Status,
    tie_break: bool,
}

impl Pig {
    /// A new game, with seat 0 to move.
    pub fn new(seats: usize) -> Result<Self, Illegal> {
        if !SEATS.contains(&seats) {
            return Err(Illegal::SeatCount(seats));
        }
        let seat = Standing { score: 0, presence: Presence::Playing };
        Ok(Self {
            seats: vec![seat; seats],
            turns: Vec::new(),
            rolls: Vec::new(),
            status: Status::ToMove(0),
            tie_break: false,
        })
    }

    /// The one way to change a game. Only [`Action::Roll`] draws from `dice`.
    pub fn apply(&mut self, action: Action, dice: &mut impl Dice<Face>) -> Result<(), Illegal> {
        let mover = self.mover().ok_or(Illegal::GameOver)?;
        match action {
            Action::Roll => self.roll(mover, dice.roll()),
            Action::Hold if self.rolls.is_empty() => return Err(Illegal::NothingToHold),
            Action::Hold => self.end_turn(mover, End::Hold),
            Action::Skip if self.was_skipped(mover) => self.end_turn(mover, End::Quit),
            Action::Skip => self.end_turn(mover, End::Skip),
            Action::Quit(seat) if seat == mover => self.end_turn(mover, End::Quit),
            Action::Quit(seat) => self.quit_out_of_turn(seat, mover)?,
            Action::Lapse => self.cut_short(mover, Status::Lapsed),
        }
        Ok(())
    }

    /// How many seats the game began with.
    pub fn seats(&self) -> usize {
        self.seats.len()
    }

    /// The finished turns, oldest first.
    pub fn turns(&self) -> &[Turn] {
        &self.turns
    }

    /// The rolls of the turn under way.
    pub fn rolls(&self) -> &[Face] {
        &self.rolls
    }

    /// What holding now would bank.
    pub fn turn_total(&self) -> u32 {
        turn::total(&self.rolls)
    }

    /// A seat's banked points; 0 for a seat that does not exist.
    pub fn score(&self, seat: usize) -> u32 {
        self.seats.get(seat).map_or(0, |seat| seat.score)
    }

    /// Whether a seat still takes turns; `None` if it does not exist.
    pub fn presence(&self, seat: usize) -> Option<Presence> {
        self.seats.get(seat).map(|seat| seat.presence)
    }

    /// Where the game stands.
    pub fn status(&self) -> Status {
        self.status
    }

    /// The seat to move, until the game is over.
    pub fn mover(&self) -> Option<usize> {
        match self.status {
            Status::ToMove(seat) => Some(seat),
            Status::Won(_) | Status::Lapsed => None,
        }
    }

    /// The seat that won, once one has.
    pub fn winner(&self) -> Option<usize> {
        match self.status {
            Status::Won(seat) => Some(seat),
            Status::ToMove(_) | Status::Lapsed => None,
        }
    }

    /// Whether the game has been won or has lapsed.
    pub fn is_game_over(&self) -> bool {
        self.mover().is_none()
    }

    /// Whether a round has ended in a tie at or above the target.
    pub fn is_tie_break(&self) -> bool {
        self.tie_break
    }

    /// The best score among the others who are still playing.
    pub fn best_rival_score(&self, seat: usize) -> u32 {
        let rivals = self.playing().filter(|&rival| rival != seat);
        rivals.map(|rival| self.score(rival)).max().unwrap_or(0)
    }

    /// Whether the turn under way is the last of its round.
    pub fn ends_round(&self) -> bool {
        self.mover().is_some_and(|mover| self.playing().all(|seat| seat <= mover))
    }

    /// Whether this seat's latest turn was skipped, so that another skip would be a quit.
    pub fn was_skipped(&self, seat: usize) -> bool {
        let latest = self.turns.iter().rfind(|turn| turn.seat == seat);
        latest.is_some_and(|turn| turn.end == End::Skip)
    }

    /// Whether this seat quit on the turn after its skip, which is how a second skip is recorded.
    pub fn ran_out_of_time(&self, seat: usize) -> bool {
        let ends = self.turns.iter().rev().filter(|turn| turn.seat == seat).map(|turn| turn.end);
        ends.take(2).eq([End::Quit, End::Skip])
    }

    fn playing(&self) -> impl Iterator<Item = usize> {
        (0..self.seats.len()).filter(|&seat| self.seats[seat].presence == Presence::Playing)
    }

    fn last_one_in(&self) -> Option<usize> {
        let mut playing = self.playing();
        playing.next().filter(|_| playing.next().is_none())
    }

    fn roll(&mut self, mover: usize, face: Face) {
        self.rolls.push(face);
        if face.is_bust() {
            self.end_turn(mover, End::Bust);
        }
    }

    fn record(&mut self, turn: Turn) {
        let seat = &mut self.seats[turn.seat];
        seat.score += turn.banked();
        if turn.end == End::Quit {
            seat.presence = Presence::Quit;
        }
        self.turns.push(turn);
    }

    fn end_turn(&mut self, seat: usize, end: End) {
        let rolls = std::mem::take(&mut self.rolls);
        self.record(Turn { seat, rolls, end });
        let later = self.playing().find(|&next| next > seat);
        if later.is_none() {
            self.end_round();
        }
        self.status = match self.last_one_in() {
            Some(winner) => Status::Won(winner),
            None => Status::ToMove(later.or_else(|| self.playing().next()).unwrap_or(seat)),
        };
    }

    /// Once the target is reached, only the highest score stays in: alone it has won.
    fn end_round(&mut self) {
        let best = self.playing().map(|seat| self.score(seat)).max().unwrap_or(0);
        if best < TARGET {
            return;
        }
        for seat in &mut self.seats {
            if seat.presence == Presence::Playing && seat.score < best {
                seat.presence = Presence::Outscored;
            }
        }
        self.tie_break |= self.last_one_in().is_none();
    }

    fn quit_out_of_turn(&mut self, seat: usize, mover: usize) -> Result<(), Illegal> {
        if matches!(self.presence(seat), None | Some(Presence::Quit)) {
            return Err(Illegal::NotSeated(seat));
        }
        self.record(Turn { seat, rolls: Vec::new(), end: End::Quit });
        if let Some(winner) = self.last_one_in() {
            self.cut_short(mover, Status::Won(winner));
        }
        Ok(())
    }

    fn cut_short(&mut self, seat: usize, status: Status) {
        let rolls = std::mem::take(&mut self.rolls);
        self.record(Turn { seat, rolls, end: End::Unfinished });
        self.status = status;
    }
}
