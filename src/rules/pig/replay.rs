//! From a list of turns back to the game that they make.

use super::{Action, End, Face, Illegal, Pig, Turn};

/// The first turn of a list that the rules do not allow.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("turn {}: {fault}", turn + 1)]
pub struct Misplay {
    /// Its index in the list.
    pub turn: usize,
    /// What is wrong with it.
    pub fault: Fault,
}

/// What is wrong with a listed turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Fault {
    /// It holds an action that the rules refuse.
    #[error(transparent)]
    Illegal(#[from] Illegal),
    /// Another seat, the one given here, was to move.
    #[error("seat {0} was to move")]
    WrongSeat(usize),
    /// It has a 1 anywhere but as the last roll of a bust, or is a bust without one.
    #[error("a turn is a bust when it rolls a 1, at once, and only then")]
    MisplacedBust,
    /// It is a seat's second skip running.
    #[error("a second skip running is a quit")]
    SecondSkip,
}

impl Pig {
    /// Plays `turns` from the start, checking each against the rules.
    pub fn replay(seats: usize, turns: &[Turn]) -> Result<Self, Misplay> {
        let at = |turn| move |fault| Misplay { turn, fault };
        let mut game = Self::new(seats).map_err(Fault::from).map_err(at(0))?;
        // A quit out of turn may end the game, so the rolls that it interrupts are played first.
        let mut first_unplayed = 0;
        for (index, turn) in turns.iter().enumerate() {
            if turn.end == End::Quit && turn.rolls.is_empty() && game.mover() != Some(turn.seat) {
                continue;
            }
            game.replay_scoring_rolls(turn).map_err(at(index))?;
            game.replay_quits(&turns[..index], first_unplayed)?;
            game.replay_end(turn).map_err(at(index))?;
            first_unplayed = index + 1;
        }
        game.replay_quits(turns, first_unplayed)?;
        Ok(game)
    }

    fn replay_scoring_rolls(&mut self, turn: &Turn) -> Result<(), Fault> {
        let mover = self.mover().ok_or(Illegal::GameOver)?;
        if turn.seat != mover {
            return Err(Fault::WrongSeat(mover));
        }
        let scoring = match (turn.end, turn.rolls.split_last()) {
            (End::Bust, Some((last, earlier))) if last.is_bust() => earlier,
            (End::Bust, _) => return Err(Fault::MisplacedBust),
            _ => &turn.rolls,
        };
        if scoring.iter().any(|face| face.is_bust()) {
            return Err(Fault::MisplacedBust);
        }
        self.rolls.extend(scoring);
        Ok(())
    }

    fn replay_quits(&mut self, turns: &[Turn], from: usize) -> Result<(), Misplay> {
        for (turn, quit) in turns.iter().enumerate().skip(from) {
            self.replay_action(Action::Quit(quit.seat)).map_err(|fault| Misplay { turn, fault })?;
        }
        Ok(())
    }

    fn replay_end(&mut self, turn: &Turn) -> Result<(), Fault> {
        self.replay_action(match turn.end {
            End::Hold => Action::Hold,
            End::Bust => Action::Roll,
            End::Skip if self.was_skipped(turn.seat) => return Err(Fault::SecondSkip),
            End::Skip => Action::Skip,
            End::Quit => Action::Quit(turn.seat),
            End::Unfinished if self.is_game_over() => return Ok(()),
            End::Unfinished => Action::Lapse,
        })
    }

    /// The only roll left to make at this stage is a bust.
    fn replay_action(&mut self, action: Action) -> Result<(), Fault> {
        Ok(self.apply(action, &mut || Face::ALL[0])?)
    }
}
