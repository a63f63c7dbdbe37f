//! Checks a record: its commitment, every die, the rules, the computer's choices and the result.

use super::record::{DiceRecord, PigRecord, Proof, Record, SeatRecord};
use super::saved::MOST_ROUNDS;
use crate::coach::COMPUTER;
use crate::fair::{Seed, Stream};
use crate::rules::pig::{End, Face, Misplay, Pig, SEATS, TARGET, Turn};
use crate::rules::three_dice::{self, Outcome, Round};
use crate::rules::{Dice, party};
use crate::solver::{Choice, Level, Position, Seat, Solver};

/// The first thing wrong with a record. Turns, rolls and rounds are numbered from 1.
#[derive(Debug, PartialEq, thiserror::Error)]
pub enum BadRecord {
    #[error("the seed is not 64 hexadecimal digits")]
    Seed,
    #[error("the commitment is not the SHA-256 of the seed")]
    Commitment,
    #[error("it has the seed of record {0}, so its dice could be known beforehand")]
    SeedOf(usize),
    #[error("the target is {0}, but Pig is played to {TARGET}")]
    Target(u32),
    #[error("the seats must be the computer and then a player, or 2 to 6 players")]
    Seats,
    #[error("turn {turn}, roll {roll}: the record shows {shown}, but the seed and salt give {due}")]
    Die { turn: usize, roll: usize, shown: u8, due: u8 },
    #[error("turn {turn}: a die has no face {shown}")]
    NoSuchFace { turn: usize, shown: u8 },
    #[error(transparent)]
    Rules(#[from] Misplay),
    #[error("turn {0}: a game against the computer has no such ending")]
    Ending(usize),
    #[error("turn {turn}: at a turn total of {total} the computer did not {}, as level {level} does", verb(*due))]
    Choice { turn: usize, total: u32, level: Level, due: Choice },
    #[error("the turns stop before the game is over")]
    NotOver,
    #[error("the scores are {shown:?}, but the turns add up to {due:?}")]
    Scores { shown: Vec<u32>, due: Vec<u32> },
    #[error("the winner is {}, but by the turns it is {}", seat(*shown), seat(*due))]
    Winner { shown: Option<usize>, due: Option<usize> },
    #[error("a sitting has 1 to {MOST_ROUNDS} rounds, not {0}")]
    Rounds(usize),
    #[error("round {round}: the {whose}'s dice are {shown:?}, but the seed and salt give {due:?}")]
    Hand { round: usize, whose: &'static str, shown: [u8; 3], due: [u8; 3] },
    #[error("round {round}: the result is {shown:?}, but the dice make it a {due:?}")]
    Result { round: usize, shown: Outcome, due: Outcome },
    #[error(
        "round {round}, roll {roll}: the record shows {shown}, but the seed and salt give {due}"
    )]
    PartyDie { round: usize, roll: usize, shown: u8, due: u8 },
    #[error(transparent)]
    PartyRules(#[from] party::Misplay),
    #[error("seat {seat} has the score {shown}, but its holds add up to {due}")]
    PartyScore { seat: usize, shown: u32, due: u32 },
    #[error("by the rounds, the winners are the seats {0:?}")]
    PartyWinners(Vec<usize>),
    #[error("there is no seat {0}")]
    PartySeat(usize),
}

fn verb(choice: Choice) -> &'static str {
    if choice == Choice::Roll { "roll" } else { "hold" }
}

fn seat(winner: Option<usize>) -> String {
    winner.map_or_else(|| "nobody".into(), |seat| format!("seat {seat}"))
}

pub fn verify(solver: &Solver, record: &Record) -> Result<(), BadRecord> {
    match record {
        Record::Pig(record) => verify_pig(solver, record),
        Record::Dice(record) => verify_dice(record),
    }
}

/// The finished game that a record's turns make, whatever its seed.
pub fn replay(record: &PigRecord) -> Result<Pig, BadRecord> {
    if record.target != TARGET {
        return Err(BadRecord::Target(record.target));
    }
    let people = record.seats.iter().all(|seat| matches!(seat, SeatRecord::Player { .. }));
    if record.level().is_none() && !(people && SEATS.contains(&record.seats.len())) {
        return Err(BadRecord::Seats);
    }
    let mut turns = Vec::new();
    for (turn, listed) in (1..).zip(&record.turns) {
        let table_only = matches!(listed.end, End::Skip | End::Unfinished)
            || (listed.seat, listed.end) == (COMPUTER, End::Quit);
        if table_only && !people {
            return Err(BadRecord::Ending(turn));
        }
        let face = |&shown: &u8| Face::new(shown).ok_or(BadRecord::NoSuchFace { turn, shown });
        let rolls = listed.rolls.iter().map(face).collect::<Result<_, _>>()?;
        turns.push(Turn { seat: listed.seat, rolls, end: listed.end });
    }
    let game = Pig::replay(record.seats.len(), &turns)?;
    // A quit out of turn ends in a turn that was not listed, and only a table has such quits.
    if game.turns().len() > turns.len() && !people {
        return Err(BadRecord::Ending(turns.len()));
    }
    if game.is_game_over() { Ok(game) } else { Err(BadRecord::NotOver) }
}

impl Proof {
    /// The dice that it gives, if its commitment is right.
    pub fn stream(&self) -> Result<Stream, BadRecord> {
        let seed: Seed = self.seed.parse().map_err(|_| BadRecord::Seed)?;
        if !seed.commitment().to_string().eq_ignore_ascii_case(&self.commitment) {
            return Err(BadRecord::Commitment);
        }
        Ok(Stream::new(&seed, &self.salt))
    }
}

fn verify_pig(solver: &Solver, record: &PigRecord) -> Result<(), BadRecord> {
    let mut dice = record.proof.stream()?;
    for (turn, listed) in (1..).zip(&record.turns) {
        for (roll, &shown) in (1..).zip(&listed.rolls) {
            let due = Face::pips(dice.roll());
            if shown != due {
                return Err(BadRecord::Die { turn, roll, shown, due });
            }
        }
    }
    let game = replay(record)?;
    if let Some(level) = record.level() {
        verify_choices(solver, level, game.turns())?;
    }
    let due: Vec<_> = (0..game.seats()).map(|seat| game.score(seat)).collect();
    if record.scores != due {
        return Err(BadRecord::Scores { shown: record.scores.clone(), due });
    }
    if record.winner != game.winner() {
        return Err(BadRecord::Winner { shown: record.winner, due: game.winner() });
    }
    Ok(())
}

/// Honest dice are not enough: a computer that peeked at them would hold just before every 1.
fn verify_choices(solver: &Solver, level: Level, turns: &[Turn]) -> Result<(), BadRecord> {
    let mut at = Position { seat: Seat::First, mine: 0, theirs: 0, turn_total: 0 };
    for (turn, played) in (1..).zip(turns) {
        if played.seat != COMPUTER {
            at.theirs += played.banked();
            continue;
        }
        at.turn_total = 0;
        let rolls = played.rolls.iter().map(|face| (Choice::Roll, face.pips()));
        for (chose, pips) in rolls.chain((played.end == End::Hold).then_some((Choice::Hold, 0))) {
            match level.choose(solver, at) {
                Ok(due) if due != chose => {
                    return Err(BadRecord::Choice { turn, total: at.turn_total, level, due });
                }
                _ => at.turn_total += u32::from(pips),
            }
        }
        at.mine += played.banked();
    }
    Ok(())
}

fn verify_dice(record: &DiceRecord) -> Result<(), BadRecord> {
    let mut dice = record.proof.stream()?;
    if !(1..=MOST_ROUNDS).contains(&(record.rounds.len() as u64)) {
        return Err(BadRecord::Rounds(record.rounds.len()));
    }
    for (round, listed) in (1..).zip(&record.rounds) {
        let rolled = Round::roll(&mut dice);
        let hands = [
            ("computer", listed.computer, rolled.computer),
            ("player", listed.player, rolled.player),
        ];
        for (whose, shown, faces) in hands {
            let due = faces.map(three_dice::Face::pips);
            if shown != due {
                return Err(BadRecord::Hand { round, whose, shown, due });
            }
        }
        if listed.result != rolled.outcome() {
            return Err(BadRecord::Result { round, shown: listed.result, due: rolled.outcome() });
        }
    }
    Ok(())
}
