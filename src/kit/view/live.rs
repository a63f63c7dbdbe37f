//! Messages that change by themselves. A subject is shown in parts, each a message of its own.

use super::{Audience, Screen, Tidy};
use crate::features::party;
use crate::kit::Moment;
use crate::kit::timed::{Live, Subject};

/// How a subject looks now.
pub struct Frame {
    pub part: usize,
    pub screen: Screen,
    /// What becomes of the part just before, once this one is posted.
    pub previous: Tidy,
}

/// When the subject's next step comes.
#[derive(Clone, Copy, Debug)]
pub enum Next {
    At(Moment),
    Paused,
    NotKnown,
}

/// Says that a reply is about a subject that goes on.
#[derive(Clone, Copy, Debug)]
pub struct Link {
    pub subject: Subject,
    /// The part that the reply posts, or else that the pressed message shows.
    pub part: usize,
    pub is_posted: bool,
}

pub fn frame(to: &Audience, live: &Live, next: Next) -> Frame {
    match live {
        Live::Party(game) => party::view::frame(to, game, next),
    }
}
