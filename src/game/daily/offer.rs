//! A game's result leads to today's five, while one of its players has not finished them.

use super::Day;
use crate::game::{Context, Decided, Decision, Outcome, pig, three_dice};

pub fn offer(cx: Context, mut decision: Decision) -> Decided {
    let (players, offers_daily) = match &mut decision.outcome {
        Outcome::Pig(pig::Outcome::Board { game, ending, .. }) if game.pig.is_game_over() => {
            (game.people().map(|player| player.id).collect(), &mut ending.offers_daily)
        }
        Outcome::ThreeDice(three_dice::Outcome::Sitting { sitting, offers_daily, .. })
            if sitting.ended =>
        {
            (vec![sitting.player.id], offers_daily)
        }
        _ => return Ok(decision),
    };
    if let Some(today) = Day::of(cx.request.at) {
        let lookups = Vec::from_iter(players.into_iter().map(|it| cx.facts.daily.progress.get(it)));
        for progress in lookups {
            *offers_daily |= progress?.as_ref().and_then(|it| it.last_finished) < Some(today);
        }
    }
    Ok(decision)
}
