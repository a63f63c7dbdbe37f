//! A party as it is kept.

use std::ops::RangeInclusive;
use std::time::Duration;

use crate::fair::Stream;
use crate::kit::{Header, Moment, Player, RequestId, Role};
use crate::rules::Dice;
use crate::rules::party::{ABSENT_AFTER_ROUNDS, Hold, OPENING_DICE, Party, Round};
use crate::rules::pig::Face;

/// A party that cannot go on for this long ends with no winner.
pub const LONGEST_WAIT: Duration = Duration::from_mins(15);

/// The seconds between two rolls.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Pace(u64);

impl Pace {
    pub const RANGE: RangeInclusive<u64> = 3..=10;
    pub const USUAL: Self = Self(6);

    pub fn new(seconds: u64) -> Option<Self> {
        Self::RANGE.contains(&seconds).then_some(Self(seconds))
    }

    pub fn interval(self) -> Duration {
        Duration::from_secs(self.0)
    }
}

/// The minutes for which an invitation stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Notice(u64);

impl Notice {
    pub const RANGE: RangeInclusive<u64> = 1..=10;
    pub const USUAL: Self = Self(1);
    pub const NIGHT: Self = Self(5);

    pub fn new(minutes: u64) -> Option<Self> {
        Self::RANGE.contains(&minutes).then_some(Self(minutes))
    }

    pub fn length(self) -> Duration {
        Duration::from_mins(self.0)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display, strum::EnumString)]
#[strum(serialize_all = "snake_case")]
pub enum Phase {
    Resting,
    Rolling,
    /// It is over by the rules, with a winner or without, and its last die is on show.
    Decided,
    Finished,
    Abandoned,
    CalledOff,
}

/// The most of a party that players are known to have seen.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Shown {
    Nothing,
    Board,
    Result,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Host {
    /// The one who joined by this request.
    Guest(RequestId),
    /// The bot, on a game night, with the role that it invites. The party may then have no guests.
    Night(Option<Role>),
}

impl Host {
    pub fn opened_by(self) -> RequestId {
        if let Self::Guest(request) = self { request } else { RequestId(0) }
    }

    pub fn role(self) -> Option<Role> {
        if let Self::Night(role) = self { role } else { None }
    }
}

/// All of a party but its players, which is all that a press rests on.
#[derive(Clone, Debug)]
pub struct Outline {
    /// Its revision grows with the clock's steps alone, and `moved_at` is the keeper's latest sign of life.
    pub header: Header,
    pub pace: Pace,
    pub notice: Notice,
    pub salt: RequestId,
    pub host: Host,
    pub opened_at: Moment,
    pub keeper: Option<u64>,
    pub phase: Phase,
    pub shown: Shown,
    /// Without their holds.
    pub rounds: Vec<Round>,
    /// The best score as of the last die.
    pub best: u32,
    /// Whether only absent players were still in at the last die.
    pub asks_the_absent: bool,
}

#[derive(Clone, Debug)]
pub struct Guest {
    /// `None` is a player who asked to be forgotten.
    pub player: Option<Player>,
    pub joined_by: RequestId,
    pub score: u32,
    /// For each hold, the number of its round from 1, and how many dice were showing.
    pub holds: Vec<(usize, usize)>,
    pub held_at: Moment,
    /// They joined by their first hold.
    pub came_late: bool,
    /// The latest in which they pressed anything, or 0.
    pub pressed_round: usize,
}

#[derive(Clone, Debug)]
pub struct PartyGame {
    pub outline: Outline,
    /// By seat.
    pub guests: Vec<Guest>,
    pub play: Party,
}

impl Guest {
    pub fn new(player: Player, joined_by: RequestId) -> Self {
        let (player, holds, held_at) = (Some(player), Vec::new(), Moment(0));
        Self { player, joined_by, score: 0, holds, held_at, came_late: false, pressed_round: 0 }
    }
}

impl Outline {
    /// An invitation, which stands from when its header was made.
    pub fn new(header: Header, pace: Pace, notice: Notice, host: Host) -> Self {
        Self {
            opened_at: header.moved_at,
            header,
            pace,
            notice,
            salt: host.opened_by(),
            host,
            keeper: None,
            phase: Phase::Resting,
            shown: Shown::Nothing,
            rounds: Vec::new(),
            best: 0,
            asks_the_absent: false,
        }
    }

    pub fn is_over(&self) -> bool {
        !matches!(self.phase, Phase::Resting | Phase::Rolling)
    }

    /// Whether no step is to come.
    pub fn shows_its_result(&self) -> bool {
        self.is_over() && self.phase != Phase::Decided
    }

    pub fn is_inviting(&self) -> bool {
        !self.has_started() && !self.is_over()
    }

    pub fn has_started(&self) -> bool {
        !self.rounds.is_empty()
    }

    /// Whether it has started, and has taken no step since. A step shows that a board was seen.
    pub fn has_only_just_started(&self) -> bool {
        self.phase == Phase::Rolling
            && matches!(&self.rounds[..], [first] if first.rolls.len() == OPENING_DICE)
    }

    pub fn starts_at(&self) -> Moment {
        self.opened_at.plus(self.notice.length())
    }

    /// What a hold would bank now.
    pub fn stake(&self) -> u32 {
        self.rounds.last().filter(|_| self.phase == Phase::Rolling).map_or(0, Round::stake)
    }

    pub fn has_waited_too_long(&self, now: Moment) -> bool {
        let since = if self.has_started() {
            self.header.moved_at
        } else {
            self.starts_at().max(self.header.moved_at)
        };
        !self.is_over() && now.since(since) >= self.pace.interval() + LONGEST_WAIT
    }

    /// The dice still to come.
    pub fn stream(&self) -> Stream {
        let mut stream = Stream::new(&self.header.seed, &self.salt.0.to_string());
        for round in &self.rounds {
            dice_of_a_round(&mut stream).take(round.rolls.len()).for_each(drop);
        }
        stream
    }
}

/// As a round takes them from the stream: a 1 is passed over until the opening dice are there.
pub fn dice_of_a_round(stream: &mut Stream) -> impl Iterator<Item = Face> {
    let mut taken = 0;
    std::iter::repeat_with(|| stream.roll()).filter(move |face: &Face| {
        let is_taken = taken >= OPENING_DICE || !face.is_bust();
        taken += usize::from(is_taken);
        is_taken
    })
}

impl PartyGame {
    /// `None` if they make no party.
    pub fn new(outline: Outline, guests: Vec<Guest>) -> Option<Self> {
        let mut rounds = outline.rounds.clone();
        for (seat, guest) in guests.iter().enumerate() {
            for &(round, after) in &guest.holds {
                rounds.get_mut(round.checked_sub(1)?)?.holds.push(Hold { seat, after });
            }
        }
        rounds.iter_mut().for_each(|round| round.holds.sort_by_key(|hold| hold.after));
        let mut play = Party::replay(guests.len(), &rounds).ok()?;
        match outline.phase {
            Phase::Abandoned | Phase::CalledOff => play.abandon().ok()?,
            Phase::Rolling => {}
            Phase::Resting | Phase::Decided | Phase::Finished => {
                play.end_round_without_the_absent()
            }
        }
        Some(Self { outline, guests, play })
    }

    /// What players may know of it: a hold is secret until the next die, and so is joining by one.
    pub fn as_of_the_last_die(&self) -> Self {
        let (outline, mut guests) = (&self.outline, self.guests.clone());
        if let Some(round) = outline.rounds.last().filter(|_| outline.phase == Phase::Rolling) {
            let secret = (outline.rounds.len(), round.rolls.len());
            for guest in &mut guests {
                if guest.holds.pop_if(|hold| *hold == secret).is_some() {
                    guest.score = guest.score.saturating_sub(round.stake());
                }
            }
            guests.retain(|guest| !(guest.came_late && guest.holds.is_empty()));
        }
        Self::new(outline.clone(), guests).expect("it was a party before those holds")
    }

    /// Whether everyone who is still in has pressed nothing for too long. So also if nobody is.
    pub fn only_the_absent_are_in(&self) -> bool {
        let is_absent = |seat: usize| {
            self.guests[seat].pressed_round + ABSENT_AFTER_ROUNDS < self.play.rounds().len()
        };
        self.play.still_in().all(is_absent)
    }

    pub fn host(&self) -> Option<&Guest> {
        self.guests.iter().find(|guest| Host::Guest(guest.joined_by) == self.outline.host)
    }
}
