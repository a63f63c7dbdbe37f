//! A party from its rounds.

use super::{ABSENT_AFTER_ROUNDS, Illegal, OPENING_DICE, Party, Round, Stage};

/// Why some rounds make no party. They are numbered from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Misplay {
    /// The rules refuse something in this round, or in round 0 the number of players.
    #[error("round {0}: {1}")]
    Illegal(usize, Illegal),
    /// It does not open with three dice that are no 1, or goes on after its end.
    #[error("round {0}: no round has such dice")]
    Dice(usize),
    /// A hold is out of order, or names a number of dice that never showed.
    #[error("round {0}: a hold is listed where it cannot have been")]
    Hold(usize),
    /// Another round follows it, though it had no 1 and someone was still in who had held lately.
    #[error("round {0}: it ends with no 1, before everyone has held")]
    EndsEarly(usize),
}

impl Party {
    /// The party that these rounds make. The last is still under way unless it has a 1.
    ///
    /// Rounds do not say when a player joined, so nobody is missed in one before their first hold.
    pub fn replay(players: usize, rounds: &[Round]) -> Result<Self, Misplay> {
        let mut party = Self::default();
        for _ in 0..players {
            party.join().map_err(|why| Misplay::Illegal(0, why))?;
        }
        for (before, round) in rounds.iter().enumerate() {
            if party.stage == Stage::Rolling {
                let lately = before.saturating_sub(ABSENT_AFTER_ROUNDS).max(1)..before;
                let is_missed = party.last_held.iter().any(|last| lately.contains(last));
                if is_missed
                    || (before <= ABSENT_AFTER_ROUNDS && !party.last_held.contains(&before))
                {
                    return Err(Misplay::EndsEarly(before));
                }
                party.end_round();
            }
            party.replay_round(before + 1, round)?;
        }
        Ok(party)
    }

    fn replay_round(&mut self, number: usize, round: &Round) -> Result<(), Misplay> {
        let illegal = |why| Misplay::Illegal(number, why);
        self.require_running().map_err(illegal)?;
        let dice = round.rolls.split_at_checked(OPENING_DICE);
        let dice = dice.filter(|(opening, _)| !opening.iter().any(|face| face.is_bust()));
        let (opening, later) = dice.ok_or(Misplay::Dice(number))?;
        self.open_round(opening.to_vec());

        let (mut holds, mut later) = (round.holds.iter().peekable(), later.iter());
        for showing in OPENING_DICE.. {
            while let Some(hold) = holds.next_if(|hold| hold.after == showing) {
                self.hold(hold.seat).map_err(illegal)?;
            }
            let Some(&face) = later.next() else { break };
            if self.stage != Stage::Rolling || self.everyone_has_held() {
                return Err(Misplay::Dice(number));
            }
            self.advance(&mut || face).map_err(illegal)?;
        }
        holds.next().map_or(Ok(()), |_| Err(Misplay::Hold(number)))
    }
}
