//! The pages of stats, which gather what the features have counted.

use super::daily::{self, Day};
use super::stats::{Ask, Month, Outcome, PigStats, leaderboard};
use super::{Context, Decided, Game, Kind, Pending, Player, SlotKey, answer, table};
use crate::coach::{self, Habit};

pub(super) fn decide(cx: Context, ask: &Ask) -> Decided {
    table::notice_lapse(cx)?;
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
    let parties = cx.facts.party.tally.get(player.id);
    let titles = facts.titles.get((cx.request.place, player.id, Month::of(cx.request.at)));
    let progress = cx.facts.daily.progress.get(player.id)?.as_ref();
    let streak = progress
        .zip(Day::of(cx.request.at))
        .map_or(Ok(0), |(it, today)| daily::streak(cx, it, today))?;
    let (tally, games) = (tally?.clone().unwrap_or_default(), games?);
    let reviews = games.iter().filter_map(|game| coach::review(cx.solver, &game.pig));
    let habit = Habit::costliest(reviews.flat_map(|review| review.slips));
    let costs = games.iter().map(|game| game.cost).collect();
    let (parties, titles) = (*parties?, titles?.clone());
    let right_answers = progress.map_or(0, |it| it.right_ever);
    Ok(PigStats {
        player: player.clone(),
        tally,
        costs,
        habit,
        streak,
        right_answers,
        parties,
        titles,
    })
}
