//! Messages that change by themselves.

use super::{Screen, Tidy};
use crate::features::subjects::Subject;
use crate::kit::{Channel, Moment, Role};

/// How a subject looks now.
pub enum Frame {
    /// It is written through a player's request.
    Board {
        board: Board,
        /// Whether it is owed a message, and nobody else is about to post one.
        may_post_anew: bool,
    },
    /// The bot writes it in its own name.
    Unasked(Address, Screen),
}

/// A subject is shown in parts, each a message of its own.
pub struct Board {
    pub part: usize,
    pub screen: Screen,
    /// What becomes of the part just before, once this one is posted.
    pub previous: Tidy,
}

pub enum Address {
    /// For a while, the chat makes no second post with the same nonce.
    NewPost {
        channel: Channel,
        nonce: String,
        /// Without one, it notifies nobody.
        ping: Option<Role>,
    },
    Message {
        channel: Channel,
        id: u64,
    },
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
    pub via: Via,
}

/// Which message the subject may take up.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Via {
    /// The reply, which shows this part.
    Posted(usize),
    /// The pressed one, which shows this part.
    Pressed(usize),
    /// None, but it may post one beside the reply.
    Beside,
}
