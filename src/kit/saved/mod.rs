//! Games and slots as they are saved, which every feature that has a game shares.

mod invitation;
pub mod names;
pub mod notation;
mod pig_game;
mod sitting;

pub use invitation::Invitation;
pub use pig_game::{Holding, Lineup, MOST_TURNS, Occupant, PigGame, Seat};
pub use sitting::{MOST_ROUNDS, Sitting};

use super::{
    Context, GameId, GameVersion, Header, Kind, Lookup, Pending, Place, Player, PlayerId, SlotKey,
};
use crate::fair::Seed;
use crate::rules::pig::Pig;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Game {
    Pig(PigGame),
    Sitting(Sitting),
    Invitation(Invitation),
}

impl Game {
    pub fn header(&self) -> &Header {
        match self {
            Self::Pig(game) => &game.header,
            Self::Sitting(sitting) => &sitting.header,
            Self::Invitation(invitation) => &invitation.header,
        }
    }

    pub fn kind(&self) -> Kind {
        match self {
            Self::Pig(game) => game.kind(),
            Self::Sitting(_) => Kind::ThreeDice,
            Self::Invitation(_) => Kind::Table,
        }
    }

    /// Empty until play starts.
    pub fn salt(&self) -> &str {
        match self {
            Self::Pig(game) => &game.salt,
            Self::Sitting(sitting) => &sitting.salt,
            Self::Invitation(_) => "",
        }
    }

    pub fn is_over(&self) -> bool {
        match self {
            Self::Pig(game) => game.pig.is_game_over(),
            Self::Sitting(sitting) => sitting.ended,
            Self::Invitation(_) => false,
        }
    }

    /// The slot of a game that only one player can change.
    pub fn sole_slot(&self) -> Option<SlotKey> {
        let player = match self {
            Self::Pig(game) => game.solo_player()?,
            Self::Sitting(sitting) => &sitting.player,
            Self::Invitation(_) => return None,
        };
        Some(self.header().slot(player.id, self.kind()))
    }

    pub fn as_pig(&self) -> Option<&PigGame> {
        if let Self::Pig(game) = self { Some(game) } else { None }
    }

    pub fn as_sitting(&self) -> Option<&Sitting> {
        if let Self::Sitting(sitting) = self { Some(sitting) } else { None }
    }
}

/// A game in little memory. One of Pig is kept as it began, with its turns as text beside it.
pub struct PackedGame {
    game: Game,
    turns: Box<str>,
}

impl PackedGame {
    pub fn new(mut game: Game) -> Option<Self> {
        let mut turns = String::new();
        if let Game::Pig(game) = &mut game {
            turns = notation::encode_turns(&game.pig);
            game.pig = Pig::new(game.pig.seats()).ok()?;
        }
        Some(Self { game, turns: turns.into() })
    }

    pub fn id(&self) -> GameId {
        self.game.header().id
    }

    pub fn unpack(&self) -> Option<Game> {
        let mut game = self.game.clone();
        if let Game::Pig(game) = &mut game {
            game.pig = notation::decode_turns(game.pig.seats(), &self.turns)?;
        }
        Some(game)
    }
}

#[derive(Clone, Copy, Debug, Default)]
pub struct Slot {
    pub last: Option<GameId>,
    pub next_seed: Option<Seed>,
}

#[derive(Default)]
pub struct Facts {
    pub game: Lookup<GameId, Option<Game>>,
    pub running: Lookup<SlotKey, Option<Game>>,
    pub slot: Lookup<SlotKey, Slot>,
}

impl<'a> Context<'a> {
    pub fn game(self, id: GameId) -> Result<Option<&'a Game>, Pending> {
        self.facts.saved.game.get(id).map(Option::as_ref)
    }

    /// The asker's running game of this kind, here.
    pub fn running(self, kind: Kind) -> Result<Option<&'a Game>, Pending> {
        self.facts.saved.running.get(self.request.slot(kind)).map(Option::as_ref)
    }

    pub fn slot(self, kind: Kind) -> Result<Slot, Pending> {
        self.facts.saved.slot.get(self.request.slot(kind)).copied()
    }

    /// The latest of the asker's finished games here, among these kinds.
    pub fn last_game(self, kinds: &[Kind]) -> Result<Option<&'a Game>, Pending> {
        let mut finished = Vec::new();
        for slot in kinds.iter().map(|&kind| self.slot(kind)).collect::<Vec<_>>() {
            if let Some(id) = slot?.last {
                finished.extend(self.game(id)?.filter(|game| game.is_over()));
            }
        }
        Ok(finished.into_iter().max_by_key(|game| game.header().moved_at))
    }
}

#[derive(Clone, Debug)]
pub enum Write {
    /// A new game with its seats, if its id is free.
    Create(Game),
    /// A game's new state, if the stored revision is one less.
    Update(Game),
    /// A game's new seats.
    Reseat(Game),
    /// Gives a player's name to their seats in their running and last games in a place.
    Rename { player: Player, place: Place },
    /// Deletes a game, if it is still at this revision.
    Remove(GameVersion),
    /// Counts a hint once for each revision, if the game is still at this one.
    CountHint(GameVersion),
    /// Puts a game in a slot, if the slot is free and has promised just this seed, or none.
    Claim { slot: SlotKey, game: GameId, promised: Option<Seed> },
    /// Frees a slot. `last` is what was played in it, if anything was.
    Release { slot: SlotKey, last: Option<GameId>, next_seed: Option<Seed> },
    /// Fixes the seed of a slot's next game, if the slot is free and has none.
    Promise { slot: SlotKey, seed: Seed },
    /// Writes nothing, and holds only if the slot is free.
    RequireFree(SlotKey),
    /// Writes nothing, and holds only if the game is still at this revision.
    RequireUnchanged(GameVersion),
    /// Writes nothing, and holds only if the player has not been erased from this game.
    RequireSeated(GameId, PlayerId),
    /// Takes a player out of some finished games, and erases those that nobody else is in. From
    /// then on they are being forgotten, until [`Self::Forget`] is stored.
    ForgetGames(PlayerId, Vec<GameId>),
    /// Erases all that is stored about a player, if they hold no seat at any table.
    Forget(PlayerId),
}
