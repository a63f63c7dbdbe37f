//! One player's Pig: their results, and how well they have played of late.

use crate::coach::{Accuracy, Habit, Situation};
use crate::features::pig::view::lines::level_name;
use crate::features::stats::{Cost, OwnPig, PartyTally, PigStats, Results};
use crate::kit::view::drawing::EncodingError;
use crate::kit::view::drawing::chart::{BLUE, Chart, YELLOW};
use crate::kit::view::{Audience, File, Screen, Words, say};
use crate::solver::Level;

const GAMES_TO_CHART: usize = 5;

pub fn screen(to: &Audience, words: Words, stats: &PigStats) -> Screen {
    let (player, PigStats { tally, own, .. }) = (words.name(&stats.player.name), stats);
    let mut lines = vec![match own {
        Some(_) => say!(words, "stats-pig-title", player),
        None => say!(words, "stats-pig-title-here", player),
    }];
    lines.extend(super::titles::lines(words, &stats.titles));
    let levels = Level::ALL.into_iter().map(|level| (Some(level), tally.against(level)));
    for (level, results) in levels.chain([(None, tally.tables)]) {
        let (games, Results { won, lost }) = (results.games(), results);
        lines.extend((games > 0).then(|| match level.map(|level| level_name(words, level)) {
            Some(level) => say!(words, "stats-pig-level", level, games, won, lost),
            None => say!(words, "stats-pig-tables", games, won, lost),
        }));
    }
    let PartyTally { played, won } = stats.parties;
    lines.extend((played > 0).then(|| say!(words, "stats-pig-parties", played, won)));
    let (right, streak) = own.as_ref().map_or((0, 0), |own| (own.right_answers, own.streak));
    lines.extend((right > 0).then(|| say!(words, "stats-pig-daily", right)));
    if tally.games_against_computer() + tally.tables.games() + played + right + streak == 0 {
        lines.push(say!(words, "stats-pig-none"));
    }
    if tally.turns > 0 && !stats.hides_best {
        let (best, busts, turns) = (tally.best_turn, tally.busts, tally.turns);
        let rate = words.rate(busts, turns);
        lines.push(say!(words, "stats-pig-turns", best, rate, busts, turns));
    }
    let Some(OwnPig { costs, habit: costliest, .. }) = own else {
        return Screen::public(lines.join("\n"));
    };
    lines.push(match streak {
        0 => say!(words, "stats-no-streak"),
        days => say!(words, "stats-streak", days),
    });
    let Some(mean) = Cost::mean(costs.iter().copied()).map(Cost::accuracy) else {
        return Screen::public(lines.join("\n"));
    };
    let (accuracy, games) = (words.accuracy(mean), costs.len());
    lines.push(say!(words, "stats-pig-accuracy", accuracy, games));
    lines.push(habit(words, *costliest));

    let each = Vec::from_iter(costs.iter().map(|cost| cost.accuracy()));
    let picture =
        (to.may_attach && each.len() >= GAMES_TO_CHART).then(|| chart(&each, mean).ok()).flatten();
    let legend = picture.as_ref().map(|_| words.small(&say!(words, "stats-chart-legend")));
    lines.extend(legend.clone());
    let file = |png: Vec<u8>| {
        let scores = words.list(each.iter().map(|&one| words.accuracy(one)));
        let alt_text = say!(words, "stats-chart", scores);
        File { name: "accuracy.png".into(), alt_text, bytes: png.into(), legend }
    };
    Screen { files: Vec::from_iter(picture.map(file)), ..Screen::public(lines.join("\n")) }
}

fn habit(words: Words, habit: Option<Habit>) -> String {
    use Situation::{Close, FarAhead, FarBehind, NearTheEnd};
    match habit {
        Some(Habit::HoldsEarly(FarBehind)) => say!(words, "stats-habit-holds-behind"),
        Some(Habit::HoldsEarly(FarAhead)) => say!(words, "stats-habit-holds-ahead"),
        Some(Habit::HoldsEarly(Close)) => say!(words, "stats-habit-holds-close"),
        Some(Habit::HoldsEarly(NearTheEnd)) => say!(words, "stats-habit-holds-late"),
        Some(Habit::RollsOn(FarBehind)) => say!(words, "stats-habit-rolls-behind"),
        Some(Habit::RollsOn(FarAhead)) => say!(words, "stats-habit-rolls-ahead"),
        Some(Habit::RollsOn(Close)) => say!(words, "stats-habit-rolls-close"),
        Some(Habit::RollsOn(NearTheEnd)) => say!(words, "stats-habit-rolls-late"),
        Some(Habit::GivesUp) => say!(words, "stats-habit-gives-up"),
        None => say!(words, "stats-habit-none"),
    }
}

fn chart(each: &[Accuracy], mean: Accuracy) -> Result<Vec<u8>, EncodingError> {
    let (column, up) = (1.0 / each.len() as f32, |Accuracy(accuracy)| accuracy as f32 / 100.0);
    let edges = Vec::from_iter((0..=each.len()).map(|edge| edge as f32 * column));
    let points =
        Vec::from_iter(edges.iter().zip(each).map(|(edge, &one)| (edge + column / 2.0, up(one))));
    let mut chart = Chart::new(&edges, "");
    chart.line(&[(0.0, up(mean)), (1.0, up(mean))], YELLOW);
    chart.line(&points, BLUE);
    points.into_iter().for_each(|point| chart.dot(point, 9.0, BLUE));
    chart.png()
}
