//! What is counted of every game, and the stats and leaderboards that show it.

mod leaderboard;
mod period;
mod tally;

pub use leaderboard::{
    BANKED_TO_COUNT, Board, GAMES_TO_RANK, Leaderboard, OwnRank, Ranking, Score, Span, Standing,
    ranked_as_win,
};
pub use period::{Month, Period};
pub use tally::{Chance, DiceTally, PigTally, Results};

use super::daily::Day;
use super::decision::answer;
use super::{
    Context, Decided, Game, GameId, Kind, Lookup, Moment, Name, Pending, Place, Player, PlayerId,
    SlotKey,
};
use crate::coach::{self, Habit};
use crate::rules::pig::Pig;
use crate::rules::three_dice;

/// How many of a player's latest games their accuracy covers.
pub const RECENT_GAMES: u64 = 20;
pub const HINT_COST: Chance = Chance::of(coach::HINT_COST);

/// With no player named, it is about the asker.
#[derive(Clone, Debug)]
pub enum Ask {
    Pig(Option<Player>),
    ThreeDice(Option<Player>),
    Leaderboard(Ranking, Option<Span>),
}

#[derive(Clone, Debug)]
pub enum Outcome {
    Pig(PigStats),
    ThreeDice { player: Player, tally: DiceTally, sitting: Option<three_dice::Score> },
    Leaderboard(Leaderboard),
}

#[derive(Clone, Debug)]
pub struct PigStats {
    pub player: Player,
    pub tally: PigTally,
    /// Of the latest games against the computer, oldest first.
    pub costs: Vec<Chance>,
    /// In those games.
    pub habit: Option<Habit>,
    /// Of the daily five.
    pub streak: u64,
}

/// A finished game against the computer.
pub struct GradedGame {
    pub cost: Chance,
    pub pig: Pig,
}

#[derive(Clone, Debug)]
pub enum Refusal {
    LeaderboardOutsideServer,
}

#[derive(Clone, Debug)]
pub enum Write {
    /// `name` is known of the asker alone.
    CountPig {
        player: PlayerId,
        name: Option<Name>,
        place: Place,
        add: PigTally,
    },
    CountDice {
        player: PlayerId,
        name: Option<Name>,
        place: Place,
        add: DiceTally,
    },
    /// What a player threw away in a finished game against the computer.
    Grade {
        game: GameId,
        player: PlayerId,
        thrown: Chance,
    },
    Name(Player, Place),
    RankResult {
        player: PlayerId,
        place: Place,
        at: Moment,
        won: bool,
    },
    /// Counts a game against `perfect` for skill. It follows the game's grade, which it reads.
    RankGrade {
        player: PlayerId,
        place: Place,
        at: Moment,
    },
    /// Lists a player for the daily five, with their right answers so far, unless they are listed.
    ListDaily {
        player: PlayerId,
        place: Place,
        at: Moment,
        in_month: u64,
        ever: u64,
    },
    /// Counts a right answer wherever the player is listed.
    RankDaily {
        player: PlayerId,
        at: Moment,
    },
}

/// All but the leaderboards cover every place. A tally is `None` before a player's first game.
#[derive(Default)]
pub struct Facts {
    pub pig_tally: Lookup<PlayerId, Option<PigTally>>,
    pub dice_tally: Lookup<PlayerId, Option<DiceTally>>,
    /// The latest [`RECENT_GAMES`], oldest first.
    pub recent_games: Lookup<PlayerId, Vec<GradedGame>>,
    pub last_graded_game: Lookup<PlayerId, Option<GameId>>,
    /// A leaderboard's top ten, as this player sees it.
    pub top: Lookup<(Board, PlayerId), Vec<Standing>>,
    pub own_rank: Lookup<(Board, PlayerId), OwnRank>,
}

pub(super) fn decide(cx: Context, ask: &Ask) -> Decided {
    let (facts, asker) = (&cx.facts.stats, &cx.request.player);
    match ask {
        Ask::Pig(named) => answer(Outcome::Pig(pig_stats(cx, named.as_ref().unwrap_or(asker))?)),
        Ask::ThreeDice(named) => {
            let player = named.as_ref().unwrap_or(asker).clone();
            let tally = facts.dice_tally.get(player.id)?.clone().unwrap_or_default();
            let slot = SlotKey { player: player.id, ..cx.request.slot(Kind::ThreeDice) };
            let running = cx.facts.saved.running.get(slot)?.as_ref().and_then(Game::as_sitting);
            answer(Outcome::ThreeDice { player, tally, sitting: running.map(|it| it.score) })
        }
        &Ask::Leaderboard(by, span) => leaderboard::show(cx, by, span),
    }
}

fn pig_stats(cx: Context, player: &Player) -> Result<PigStats, Pending> {
    let facts = &cx.facts.stats;
    let (tally, games) = (facts.pig_tally.get(player.id), facts.recent_games.get(player.id));
    let progress = cx.facts.daily.progress.get(player.id)?.as_ref();
    let streak = progress.zip(Day::of(cx.request.at)).map_or(0, |(it, today)| it.streak_on(today));
    let (tally, games) = (tally?.clone().unwrap_or_default(), games?);
    let reviews = games.iter().filter_map(|game| coach::review(cx.solver, &game.pig));
    let habit = Habit::costliest(reviews.flat_map(|review| review.slips));
    let costs = games.iter().map(|game| game.cost).collect();
    Ok(PigStats { player: player.clone(), tally, costs, habit, streak })
}

pub(super) fn is_new_to_pig(cx: Context, player: PlayerId) -> Result<bool, Pending> {
    Ok(cx.facts.stats.pig_tally.get(player)?.is_none())
}

/// For a request that plays, but adds to no tally.
pub(super) fn keep_name(cx: Context) -> super::Write {
    Write::Name(cx.request.player.clone(), cx.request.place).into()
}
