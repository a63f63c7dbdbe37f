//! What is counted of every game, and the leaderboards.

pub mod buttons;
pub mod commands;
mod counting;
pub mod leaderboard;
mod pages;
mod period;
pub mod store;
mod tally;
pub mod view;

pub use counting::{BANKED_TO_COUNT, GAMES_TO_RANK, Line, Skill, is_ranked, ranked_as_win};
pub use counting::{rank_result, rank_skill, skill_before};
pub use leaderboard::{Board, Leaderboard, OwnRank, Ranking, Score, Span, Standing};
pub use pages::decide;
pub use period::{Month, Period};
pub use tally::{Cost, DiceTally, PartyTally, PigTally, Results};

use crate::coach::{self, Habit};
use crate::kit::{
    Context, GameId, Lookup, Manner, Name, Pending, Place, Player, PlayerId, Readers, RequestId,
};
use crate::rules::pig::Pig;
use crate::rules::three_dice;

/// How many of a player's latest games their accuracy covers.
pub const RECENT_GAMES: u64 = 20;
pub const HINT_COST: Cost = Cost::of(coach::HINT_COST);

/// With no player named, it is about the asker.
#[derive(Clone, Debug)]
pub enum Ask {
    Pig(Option<Player>),
    ThreeDice(Option<Player>),
    Leaderboard(Option<Ranking>, Option<Span>),
    /// By a button. Browsing is private, so that it changes nothing under other readers.
    OtherLeaderboard(Ranking, Option<Span>),
}

impl Ask {
    pub fn manner(&self) -> Manner {
        let personal = Manner::for_readers(Readers::AsTheServerChose);
        match self {
            Self::Pig(_) => Manner { is_slow: true, counts_days: true, ..personal },
            Self::ThreeDice(_) => personal,
            Self::Leaderboard(..) => Manner::for_readers(Readers::Everyone),
            Self::OtherLeaderboard(..) => Manner::for_readers(Readers::Asker),
        }
    }
}

#[derive(Clone, Debug)]
pub enum Outcome {
    Pig(PigStats),
    ThreeDice(DiceStats),
    Leaderboard(Leaderboard),
}

#[derive(Clone, Debug)]
pub struct PigStats {
    pub player: Player,
    pub tally: PigTally,
    /// Whether the tally's best turn may be of a private game that is running.
    pub hides_best: bool,
    pub parties: PartyTally,
    pub titles: Vec<Title>,
    /// `None` in another person's stats, which cover this place alone.
    pub own: Option<OwnPig>,
}

#[derive(Clone, Debug)]
pub struct OwnPig {
    /// Of the latest games against the computer, oldest first.
    pub costs: Vec<Cost>,
    /// In those games.
    pub habit: Option<Habit>,
    /// Of the daily five.
    pub streak: u64,
    pub right_answers: u64,
}

#[derive(Clone, Debug)]
pub struct DiceStats {
    pub player: Player,
    /// Another person's cover this place alone.
    pub is_own: bool,
    pub tally: DiceTally,
    /// Whether the tally's best run may be of a private game that is running.
    pub hides_best: bool,
    pub sitting: Option<three_dice::Score>,
}

/// A first place, shared or not, on a leaderboard of a month that is over.
pub type Title = (Month, Ranking);

/// The latest request that took a player's results off a place's leaderboards, if any has.
pub type Clearing = Option<RequestId>;

/// A finished game against the computer.
pub struct GradedGame {
    pub cost: Cost,
    pub pig: Pig,
}

#[derive(Clone, Debug)]
pub enum Refusal {
    LeaderboardOutsideServer,
}

/// Whose tally is added to, and where. The name is known of the asker alone.
pub type Whose = (PlayerId, Place, Option<Name>);

#[derive(Clone, Debug)]
pub enum Write {
    CountPig(Whose, PigTally),
    CountDice(Whose, DiceTally),
    /// What a player threw away in a finished game against the computer.
    Grade(GameId, PlayerId, Cost),
    Name(Player, Place),
    AddToLine(Board, PlayerId, Line),
    /// Replaces a line that has one game fewer.
    NextLine(Board, PlayerId, Line),
    /// Gives a player this line unless they have one, if that is still the last clearing.
    List(Board, PlayerId, Line, Clearing),
    /// Adds to a player's lines for a ranking, in every place that lists them.
    AddEverywhere(Ranking, Month, PlayerId, Line),
}

/// A player's games in one place, or with none, in all.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Scope {
    pub player: PlayerId,
    pub place: Option<Place>,
}

impl Scope {
    pub fn all_of(player: PlayerId) -> Self {
        Self { player, place: None }
    }
}

/// A tally is `None` before a player's first game.
#[derive(Default)]
pub struct Facts {
    pub pig_tally: Lookup<Scope, Option<PigTally>>,
    pub dice_tally: Lookup<Scope, Option<DiceTally>>,
    /// The latest [`RECENT_GAMES`], oldest first.
    pub recent_games: Lookup<PlayerId, Vec<GradedGame>>,
    pub last_graded_game: Lookup<PlayerId, Option<GameId>>,
    /// A leaderboard's top ten, as this player sees it.
    pub top: Lookup<(Board, PlayerId), Vec<Standing>>,
    /// Leaving out any games that ended after a request.
    pub skill: Lookup<(Board, PlayerId, Option<RequestId>), Skill>,
    pub own_rank: Lookup<(Board, PlayerId), OwnRank>,
    /// Those from before a month, latest first.
    pub titles: Lookup<(Place, PlayerId, Month), Vec<Title>>,
}

pub fn is_new_to_pig(cx: Context, player: PlayerId) -> Result<bool, Pending> {
    Ok(cx.facts.stats.pig_tally.get(Scope::all_of(player))?.is_none())
}

/// For a request that plays, but adds to no tally.
pub fn keep_name(cx: Context) -> crate::features::Write {
    Write::Name(cx.request.player.clone(), cx.request.place).into()
}
