//! What features share: ids, requests and their decisions, saved games, and how things are shown.
//! All of it is pure.

pub mod command;
mod decision;
pub mod export;
mod header;
mod ids;
mod manner;
pub mod question;
pub mod record;
mod request;
pub mod saved;
pub mod settings;
pub mod timed;
pub mod typed;
pub mod verify;
pub mod view;
mod zone;

pub use decision::{Context, Decided, Decision, Lookup, Pending, answer, refuse};
pub use header::{GameVersion, Header, Kind, SlotKey, TablePace};
pub use ids::{
    Channel, GameId, Lucky, Moment, Name, NotA, Place, Player, PlayerId, RequestId, Role,
};
pub use manner::{Manner, Readers};
pub use request::{Authority, ChatKind, NotServed, Request};
pub use saved::Game;
pub use zone::Zone;
