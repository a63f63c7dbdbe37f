//! Requests that have a time and no player. The database says what a subject should show and what
//! it is known to show, and when it is next due. So no rule reads a clock or sets a timer.

use std::time::Duration;

use super::{Moment, Pending};
use crate::fair::Entropy;
use crate::features::subjects::{Live, Subject};
use crate::features::{Facts, Write};
use crate::solver::Solver;

/// For calls in the bot's own name. Longer than one may take, so that two never overlap.
pub const BETWEEN_CALLS: Duration = Duration::from_secs(10);
/// For so long, a repeated post is surely known by its nonce, and neither shows nor pings again.
pub const NONCE_LASTS: Duration = Duration::from_mins(2);

/// What to store, and what to answer once it is stored.
pub type Timely<T> = Result<(Vec<Write>, T), Pending>;

/// It is decided, committed and decided again on a conflict, like a player's request.
pub trait Timed {
    type Answer;

    fn decide(&self, facts: &Facts, solver: &Solver) -> Timely<Self::Answer>;
}

/// A process. Of several, one at a time keeps a subject's time and shows it.
#[derive(Clone, Copy, Debug)]
pub struct Keeper {
    pub id: u64,
    pub started_at: Moment,
}

/// Asks what a subject should show, and for its next step if that is due.
#[derive(Clone, Copy)]
pub struct Tick {
    pub subject: Subject,
    pub at: Moment,
    pub keeper: Keeper,
    pub entropy: Entropy,
    /// The [`Wait::revision`] whose wait is over, and could be answered all along.
    pub waited_for: Option<u64>,
    /// Whether players cannot reach the bot now.
    pub is_paused: bool,
    /// Whether it must store something, to prove that the database takes writes again.
    pub follows_a_failure: bool,
}

#[derive(Debug, Default)]
pub struct Progress {
    /// `None` if nothing is owed, or it is another keeper's.
    pub shows: Option<Live>,
    /// `None` if no step is to come.
    pub wait: Option<Wait>,
}

/// It begins when this revision has first been shown.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Wait {
    pub revision: u64,
    pub length: Duration,
}

/// Tells what came of showing something. Its answer is whether to look again at once.
pub struct Report<'a> {
    pub live: &'a Live,
    pub at: Moment,
    pub fate: Fate,
}

/// With the id of the message, if the chat has said it.
pub type Fate = Result<Option<u64>, NotShown>;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum NotShown {
    /// It had no effect, and may be tried again after this.
    NotYet(Duration),
    /// It may or may not have arrived.
    Unknown,
    MessageGone,
    /// Another process has answered the request.
    AnsweredByAnother,
    Refused(Obstacle),
}

/// Why the chat will not take a message, until someone changes something.
#[derive(Clone, Copy, Debug, PartialEq, strum::Display, strum::EnumString)]
#[strum(serialize_all = "snake_case")]
pub enum Obstacle {
    ChannelGone,
    /// The bot is not let into the channel.
    NoAccess,
    MayNotWrite,
    Locked,
    Filtered,
    Other,
}

/// Tells that players could reach the bot all through this time.
pub struct Reached {
    pub from: Moment,
    pub until: Moment,
}
