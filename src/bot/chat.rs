//! What the bot needs of the place where people play.

use tokio::time::Instant;
use tokio_util::sync::CancellationToken;

use crate::kit::timed::{Fate, NotShown};
use crate::kit::view::live::Address;
use crate::kit::view::{Assets, Audience, Language, Reply, Screen, Tidy};
use crate::kit::{Moment, NotServed, Place, Request, RequestId};

/// Whatever writes a message here tries once, since the next try may have something newer to show.
pub trait Chat: Send + Sync + 'static {
    /// A message that the bot can change, and post beside, for a quarter of an hour after the
    /// request that it came by.
    type Message: Send + Sync;
    type Responder: Responder<Message = Self::Message>;

    /// The chat's own time, which every request carries.
    fn now(&self) -> Moment;

    fn assets(&self) -> &'static Assets;

    /// How requests from a server, or from outside any, reach the bot at this instant.
    fn line(&self, server: Option<Place>) -> Line;

    /// Asks for a sign of life on that line.
    fn probe_line(&self, server: Option<Place>);

    /// Since when anyone at all could reach the bot without a break.
    fn reachable_since(&self) -> Option<Instant>;

    /// It counts as refused if the message proves to be private, as another process's answer may.
    fn edit(&self, message: &Self::Message, screen: &Screen) -> impl Future<Output = Fate> + Send;

    /// Reads it. `false` may also be a call that failed.
    fn finds(&self, message: &Self::Message) -> impl Future<Output = bool> + Send;

    /// Gives the new message, with its id.
    fn post_beside(
        &self,
        message: &Self::Message,
        screen: &Screen,
    ) -> impl Future<Output = Result<(Self::Message, u64), NotShown>> + Send;

    /// Nobody waits for this, so it may fail. `false` if the message proves to be gone already.
    fn tidy(&self, message: &Self::Message, tidy: &Tidy) -> impl Future<Output = bool> + Send;

    /// Writes in the bot's own name.
    fn write_unasked(&self, to: &Address, screen: &Screen) -> impl Future<Output = Fate> + Send;

    /// Makes a reply that takes long, without holding up the others. `None` if that panics.
    fn make_aside(
        &self,
        make: impl FnOnce() -> Reply + Send + 'static,
    ) -> impl Future<Output = Option<Reply>> + Send {
        async { tokio::task::spawn_blocking(make).await.ok() }
    }
}

#[derive(Clone, Copy)]
pub struct Line {
    /// `None` while requests cannot arrive, or cannot be answered.
    pub up_since: Option<Instant>,
    /// When anything last came over it. A line can go silent and still seem to be up.
    pub heard_at: Instant,
}

/// A command or a press, as it arrives.
pub struct Incoming<R> {
    pub id: RequestId,
    /// The asker's, which is known even of a request that cannot be read.
    pub language: Language,
    pub request: Result<(Request, Audience), NotServed>,
    /// The id of the pressed message.
    pub pressed: Option<u64>,
    /// Whether the asker may have given up waiting before it arrived.
    pub may_be_late: bool,
    pub responder: R,
}

/// What a request shows while its answer is deferred.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Placeholder {
    /// Nothing. The pressed message stays within reach.
    None,
    Public,
    Private,
}

/// Answers one request.
pub trait Responder: Send + Sync + 'static {
    type Message;

    fn received(&self) -> Instant;

    /// It is said before anything is sent, since who sees a message cannot be changed later.
    fn set_placeholder(&mut self, placeholder: Placeholder);

    /// Says, once, that the answer will follow. After any error but `Unknown`, nobody waits for it.
    fn defer(&self) -> impl Future<Output = Result<(), NotShown>> + Send;

    fn has_deferred(&self) -> bool;

    /// Once `hurry` is cancelled, single rolls are left out in favour of the board.
    fn deliver(
        &self,
        reply: Reply,
        hurry: &CancellationToken,
    ) -> impl Future<Output = Result<(), NotShown>> + Send;

    /// The message that a reply with one public screen went to, or before any reply the pressed one.
    fn message(&self) -> Self::Message;
}
