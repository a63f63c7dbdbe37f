//! What is counted of every game, and the stats and leaderboards that show it.

mod tally;

pub use tally::{Chance, DiceTally, PigTally, Results};

use super::decision::{answer, refuse};
use super::{
    ChatKind, Context, Decided, Game, GameId, Kind, Lookup, Name, Pending, Place, Player, PlayerId,
    SlotKey,
};
use crate::rules::three_dice::Score;

/// How many of a player's latest games count as "lately", and for the skill ranking.
pub const RECENT_GAMES: u64 = 20;
/// How many games against `perfect` the skill ranking asks for.
pub const GAMES_TO_RANK: u64 = 5;
/// What a hint adds to a game's cost in the skill ranking.
pub const HINT_COST: Chance = Chance(Chance::CERTAIN.0 / 100);

/// With no player named, it is about the asker.
#[derive(Clone, Debug)]
pub enum Ask {
    Pig(Option<Player>),
    ThreeDice(Option<Player>),
    Leaderboard(Ranking),
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Ranking {
    #[default]
    Wins,
    Skill,
}

#[derive(Clone, Debug)]
pub enum Outcome {
    Pig { player: Player, tally: PigTally, lately: Option<Chance> },
    ThreeDice { player: Player, tally: DiceTally, sitting: Option<Score> },
    Leaderboard(Ranking, Leaderboard),
}

#[derive(Clone, Debug)]
pub struct Leaderboard {
    pub top: Vec<Standing>,
    pub own: OwnRank,
}

/// One player's line on a server's leaderboard.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Standing {
    pub name: Name,
    /// Against `perfect` and at tables.
    pub results: Results,
    /// Thrown away per game lately, hints included; `None` until there are enough games.
    pub skill: Option<Chance>,
    /// Equal players share a rank.
    pub rank: u64,
}

/// The asker's place on a leaderboard.
#[derive(Clone, Debug)]
pub enum OwnRank {
    InTop,
    Below(Standing),
    NeedsWin,
    NeedsGames(u64),
}

#[derive(Clone, Debug)]
pub enum Refusal {
    LeaderboardOutsideServer,
}

#[derive(Clone, Debug)]
pub enum Write {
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
        thrown: Chance,
    },
    /// A result that counts on the leaderboard. It follows the game's grade, which it reads.
    Rank {
        player: Player,
        place: Place,
        won: bool,
    },
}

/// All but the leaderboard cover every place. A tally is `None` before a player's first game.
#[derive(Default)]
pub struct Facts {
    pub pig_tally: Lookup<PlayerId, Option<PigTally>>,
    pub dice_tally: Lookup<PlayerId, Option<DiceTally>>,
    /// Per game, over the latest games against the computer.
    pub thrown_lately: Lookup<PlayerId, Option<Chance>>,
    pub last_graded_game: Lookup<PlayerId, Option<GameId>>,
    pub leaderboard: Lookup<(Place, Ranking, PlayerId), Leaderboard>,
}

pub(super) fn decide(cx: Context, ask: &Ask) -> Decided {
    let (facts, asker) = (&cx.facts.stats, &cx.request.player);
    match ask {
        Ask::Pig(named) => {
            let player = named.as_ref().unwrap_or(asker).clone();
            let tally = facts.pig_tally.get(player.id)?.clone().unwrap_or_default();
            answer(Outcome::Pig { lately: *facts.thrown_lately.get(player.id)?, player, tally })
        }
        Ask::ThreeDice(named) => {
            let player = named.as_ref().unwrap_or(asker).clone();
            let tally = facts.dice_tally.get(player.id)?.clone().unwrap_or_default();
            let slot = SlotKey { player: player.id, ..cx.request.slot(Kind::ThreeDice) };
            let running = cx.facts.saved.running.get(slot)?.as_ref().and_then(Game::as_sitting);
            answer(Outcome::ThreeDice { player, tally, sitting: running.map(|it| it.score) })
        }
        Ask::Leaderboard(_) if cx.request.chat != ChatKind::Server => {
            refuse(Refusal::LeaderboardOutsideServer)
        }
        &Ask::Leaderboard(by) => {
            let board = facts.leaderboard.get((cx.request.place, by, asker.id))?;
            answer(Outcome::Leaderboard(by, board.clone()))
        }
    }
}

pub(super) fn is_new_to_pig(cx: Context, player: PlayerId) -> Result<bool, Pending> {
    Ok(cx.facts.stats.pig_tally.get(player)?.is_none())
}
