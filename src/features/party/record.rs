//! A party in an export, and the check of it. It names nobody.

use serde::{Deserialize, Serialize};

use super::PartyGame;
use super::state::dice_of_a_round;
use crate::kit::PlayerId;
use crate::kit::record::Proof;
use crate::kit::verify::BadRecord;
use crate::rules::party::{Hold, Party, Round};

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct PartyRecord {
    pub id: String,
    #[serde(flatten)]
    pub proof: Proof,
    /// That of the player whose export it is.
    seat: usize,
    rounds: Vec<RoundRecord>,
    scores: Vec<u32>,
    winners: Vec<usize>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
struct RoundRecord {
    rolls: Vec<u8>,
    holds: Vec<Hold>,
}

impl PartyRecord {
    /// `None` until the party is over, since a record reveals the seed.
    pub fn of(PartyGame { outline, guests, play }: &PartyGame, player: PlayerId) -> Option<Self> {
        let own = guests.iter().position(|it| it.player.as_ref().is_some_and(|it| it.id == player));
        let round = |Round { rolls, holds }: &Round| RoundRecord {
            rolls: rolls.iter().map(|face| face.pips()).collect(),
            holds: holds.clone(),
        };
        outline.is_over().then(|| Self {
            id: outline.header.id.to_string(),
            proof: Proof::of(&outline.header, &outline.salt.0.to_string()),
            seat: own.unwrap_or(0),
            rounds: play.rounds().iter().map(round).collect(),
            scores: guests.iter().map(|guest| guest.score).collect(),
            winners: play.winners(),
        })
    }

    pub fn verify(&self) -> Result<(), BadRecord> {
        let (mut stream, mut rounds) = (self.proof.stream()?, Vec::new());
        for (round, listed) in (1..).zip(&self.rounds) {
            let mut rolls = Vec::new();
            for ((roll, &shown), face) in (1..).zip(&listed.rolls).zip(dice_of_a_round(&mut stream))
            {
                if shown != face.pips() {
                    return Err(BadRecord::PartyDie { round, roll, shown, due: face.pips() });
                }
                rolls.push(face);
            }
            rounds.push(Round { rolls, holds: listed.holds.clone() });
        }
        let mut party = Party::replay(self.scores.len(), &rounds)?;
        // A party that was abandoned may stop anywhere, even as its last player holds.
        if !self.winners.is_empty() {
            party.end_round_without_the_absent();
        }
        let wrong = self.scores.iter().zip(party.scores()).enumerate().find(|(_, (a, b))| a != b);
        match wrong {
            Some((seat, (&shown, &due))) => Err(BadRecord::PartyScore { seat, shown, due }),
            None if self.winners != party.winners() => {
                Err(BadRecord::PartyWinners(party.winners()))
            }
            None if self.seat >= self.scores.len() => Err(BadRecord::PartySeat(self.seat)),
            None => Ok(()),
        }
    }
}
