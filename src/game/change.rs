//! Everything that can be stored, as plain data.

use super::{
    DiceTally, Game, GameId, Moment, PigTally, Pin, Place, Player, PlayerId, RequestId, Share,
    SlotKey,
};
use crate::fair::Seed;

/// Writes that are stored together or not at all.
#[derive(Clone, Debug)]
pub struct Change {
    /// The request during which it was decided. It dates the games that it ends.
    pub request: RequestId,
    /// Whether it is that request's one effect, as opposed to housekeeping done on the way.
    pub spends_request: bool,
    pub writes: Vec<Write>,
}

/// Where a write has a condition and it no longer holds, the whole change is a conflict.
#[derive(Clone, Debug)]
pub enum Write {
    /// A new game with its seats, if its id is free.
    Create(Game),
    /// A game's new state, if the stored revision is one less.
    Update(Game),
    /// A game's new seats.
    Reseat(Game),
    /// Deletes an invitation, if it is still at this revision.
    Remove(Pin),
    /// Puts a game in a slot, if the slot is free and has promised just this seed, or none.
    Claim {
        slot: SlotKey,
        game: GameId,
        promised: Option<Seed>,
    },
    /// Frees a slot. `last` is what was played in it, if anything was.
    Release {
        slot: SlotKey,
        last: Option<GameId>,
        next_seed: Option<Seed>,
    },
    /// Fixes the seed of a slot's next game, if the slot is free and has none.
    Promise {
        slot: SlotKey,
        seed: Seed,
    },
    /// Writes nothing, and holds only if the slot is free.
    RequireFree(SlotKey),
    /// Counts a hint once for each revision, if the game is still at this one.
    Hint(Pin),
    CountPig {
        player: PlayerId,
        place: Place,
        add: PigTally,
    },
    CountDice {
        player: PlayerId,
        place: Place,
        add: DiceTally,
    },
    /// What a player threw away in a finished game against the computer.
    Grade {
        game: GameId,
        player: PlayerId,
        thrown: Share,
    },
    /// A result that counts on the leaderboard. It follows the game's grade, which it reads.
    Rank {
        player: Player,
        place: Place,
        won: bool,
    },
    /// When one player last pinged another with a challenge; `None` clears it.
    Ping {
        from: PlayerId,
        to: PlayerId,
        place: Place,
        at: Option<Moment>,
    },
    /// Erases a player, if they hold no seat at any table.
    Forget(PlayerId),
    /// Drops the marks of requests and pings that are too old to matter.
    Prune {
        before: RequestId,
        at: Moment,
    },
    /// Something that the bot remembers between runs.
    Note {
        name: String,
        value: String,
    },
}
