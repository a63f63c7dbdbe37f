//! What the bot must know of a request before it is decided. Each feature says it of its own asks.

use crate::features::subjects::Subject;

#[derive(Clone, Copy, Debug)]
pub struct Manner {
    pub readers: Readers,
    /// Wording its answer is too much work for the thread that serves everyone.
    pub is_slow: bool,
    /// It takes much memory, so a player may have only one under way.
    pub one_at_a_time: bool,
    /// It is stored in several steps, so a failure may leave it half done.
    pub takes_steps: bool,
    /// It needs to know on which days the bot could be reached.
    pub counts_days: bool,
    /// What the pressed message shows, if that goes on by itself.
    pub subject: Option<Subject>,
    /// Whether that may have to look otherwise at once.
    pub changes_subject: bool,
}

/// Who will see the answer, unless it is a refusal.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Readers {
    Everyone,
    /// Everyone, unless the server has made play private.
    AsTheServerChose,
    Asker,
    /// The asker, and in a message of its own even if a button asked.
    AskerOnANewPage,
}

impl Manner {
    pub const fn for_readers(readers: Readers) -> Self {
        Self {
            readers,
            is_slow: false,
            one_at_a_time: false,
            takes_steps: false,
            counts_days: false,
            subject: None,
            changes_subject: false,
        }
    }

    pub fn is_private(self) -> bool {
        matches!(self.readers, Readers::Asker | Readers::AskerOnANewPage)
    }
}
