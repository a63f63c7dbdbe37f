//! The pages of stats, which gather what the features have counted.
//!
//! A player's own cover every place. Another person's cover the place where they are asked for, and
//! give away neither a private game that is running nor what the coach makes of them.

use super::{
    Ask, DiceStats, DiceTally, Month, Outcome, OwnPig, PigStats, PigTally, Scope, leaderboard,
};
use crate::coach::{self, Habit};
use crate::features::daily;
use crate::features::pig::table;
use crate::kit::saved::{PigGame, Seat, Sitting};
use crate::kit::settings::Messages;
use crate::kit::{Context, Decided, Game, Kind, Pending, Player, SlotKey, answer};

pub fn decide(cx: Context, ask: &Ask) -> Decided {
    table::notice_lapse(cx)?;
    let or_asker = |named: &Option<Player>| named.as_ref().unwrap_or(&cx.request.player).clone();
    match ask {
        Ask::Pig(named) => answer(Outcome::Pig(pig_stats(cx, or_asker(named))?)),
        Ask::ThreeDice(named) => answer(Outcome::ThreeDice(dice_stats(cx, or_asker(named))?)),
        &Ask::Leaderboard(by, span) => leaderboard::show(cx, by, span),
        &Ask::OtherLeaderboard(by, span) => leaderboard::show(cx, Some(by), span),
    }
}

fn is_asker(cx: Context, player: &Player) -> bool {
    player.id == cx.request.player.id
}

fn scope(cx: Context, player: &Player) -> Scope {
    Scope { player: player.id, place: (!is_asker(cx, player)).then_some(cx.request.place) }
}

fn running<'a>(cx: Context<'a>, player: &Player, kind: Kind) -> Result<Option<&'a Game>, Pending> {
    Ok(cx.facts.saved.running.get(SlotKey { player: player.id, ..cx.request.slot(kind) })?.as_ref())
}

fn is_hidden(cx: Context, player: &Player, game: &Game) -> bool {
    !is_asker(cx, player) && (game.header().private || cx.messages() == Messages::Private)
}

fn pig_stats(cx: Context, player: Player) -> Result<PigStats, Pending> {
    let (facts, scope) = (&cx.facts.stats, scope(cx, &player));
    let (tally, parties) = (facts.pig_tally.get(scope), cx.facts.party.tally.get(scope));
    let titles =
        facts.titles.get((cx.request.place, player.id, Month::at(cx.request.at, cx.calendar())));
    let running = running(cx, &player, Kind::Solo);
    let own = is_asker(cx, &player).then(|| own_pig(cx)).transpose()?;
    let mut tally = tally?.clone().unwrap_or_default();
    let hidden = running?.filter(|game| is_hidden(cx, &player, game)).and_then(Game::as_pig);
    let hides_best = hidden.is_some_and(|game| take_off_turns(&mut tally, game));
    Ok(PigStats { player, tally, hides_best, parties: *parties?, titles: titles?.clone(), own })
}

fn own_pig(cx: Context) -> Result<OwnPig, Pending> {
    let games = cx.facts.stats.recent_games.get(cx.request.player.id);
    let progress = cx.facts.daily.progress.get(cx.request.player.id)?.as_ref();
    let streak =
        progress.zip(daily::today(cx)).map_or(Ok(0), |(it, today)| daily::streak(cx, it, today))?;
    let games = games?;
    let reviews = games.iter().filter_map(|game| coach::review(cx.solver, &game.pig));
    Ok(OwnPig {
        costs: games.iter().map(|game| game.cost).collect(),
        habit: Habit::costliest(reviews.flat_map(|review| review.slips)),
        streak,
        right_answers: progress.map_or(0, |it| it.right_ever),
    })
}

fn dice_stats(cx: Context, player: Player) -> Result<DiceStats, Pending> {
    let tally = cx.facts.stats.dice_tally.get(scope(cx, &player));
    let running = running(cx, &player, Kind::ThreeDice)?;
    let (mut tally, mut sitting) =
        (tally?.clone().unwrap_or_default(), running.and_then(Game::as_sitting));
    let hidden = sitting.take_if(|_| running.is_some_and(|game| is_hidden(cx, &player, game)));
    let hides_best = hidden.is_some_and(|sitting| take_off_rounds(&mut tally, sitting));
    let (is_own, sitting) = (is_asker(cx, &player), sitting.map(|it| it.score));
    Ok(DiceStats { player, is_own, tally, hides_best, sitting })
}

/// A maximum cannot be taken off, so this says whether the game has reached the best turn.
fn take_off_turns(all: &mut PigTally, game: &PigGame) -> bool {
    let mut own = PigTally::default();
    let turns = game.pig.turns().iter().filter(|turn| turn.seat != Seat::COMPUTER.0);
    turns.for_each(|turn| own.add_turn(turn));
    all.turns = all.turns.saturating_sub(own.turns);
    all.busts = all.busts.saturating_sub(own.busts);
    own.best_turn > 0 && own.best_turn >= all.best_turn
}

/// The same for the best run.
fn take_off_rounds(all: &mut DiceTally, sitting: &Sitting) -> bool {
    let (mut run, mut best_run) = (0, 0);
    for index in 0..sitting.score.rounds() {
        let round = DiceTally::of(&sitting.round(index), run);
        (run, best_run) = (round.best_run, best_run.max(round.best_run));
        all.score.won = all.score.won.saturating_sub(round.score.won);
        all.score.tied = all.score.tied.saturating_sub(round.score.tied);
        all.score.lost = all.score.lost.saturating_sub(round.score.lost);
        for (sum, rolled) in all.hands.iter_mut().zip(round.hands) {
            *sum = sum.saturating_sub(rolled);
        }
    }
    best_run > 0 && best_run >= all.best_run
}
