//! Tallies and leaderboards.

pub mod clearing;
mod leaderboard;

use super::audience::Audience;
use super::language::{Words, say};
use super::pig::lines::level_name;
use super::screen::{Reply, Screen};
use crate::game::Player;
use crate::game::stats::{Chance, DiceTally, Outcome, PigTally, Refusal, Results};
use crate::rules::three_dice::{Face, Hand, Score};
use crate::solver::Level;

pub fn reply(to: &Audience, outcome: &Outcome) -> Reply {
    let words = to.public_words();
    Reply::from(match outcome {
        Outcome::Pig { player, tally, costs } => pig(words, player, tally, costs),
        Outcome::ThreeDice { player, tally, sitting } => three_dice(words, player, tally, *sitting),
        Outcome::Clearing(outcome) => return clearing::reply(to.private_words(), outcome),
        Outcome::Leaderboard(board) => leaderboard::screen(to, board),
    })
}

pub fn refusal(words: Words, refusal: &Refusal) -> Screen {
    match refusal {
        Refusal::LeaderboardOutsideServer => Screen::private(say!(words, "stats-outside-server")),
    }
}

fn pig(words: Words, player: &Player, all: &PigTally, costs: &[Chance]) -> Screen {
    let mut lines = vec![say!(words, "stats-pig-title", player = words.name(&player.name))];
    let levels = Level::ALL.into_iter().map(|level| (Some(level), all.against(level)));
    for (level, results) in levels.chain([(None, all.tables)]) {
        let (games, Results { won, lost }) = (results.games(), results);
        lines.extend((games > 0).then(|| match level.map(|level| level_name(words, level)) {
            Some(level) => say!(words, "stats-pig-level", level, games, won, lost),
            None => say!(words, "stats-pig-tables", games, won, lost),
        }));
    }
    if all.games_against_computer() + all.tables.games() == 0 {
        lines.push(say!(words, "stats-pig-none"));
    }
    if all.turns > 0 {
        let (best, busts, turns) = (all.best_turn, all.busts, all.turns);
        let rate = words.rate(busts, turns);
        lines.push(say!(words, "stats-pig-turns", best, rate, busts, turns));
    }
    if let Some(mean) = Chance::mean(costs.iter().copied()) {
        let accuracy = words.accuracy(mean.accuracy());
        lines.push(say!(words, "stats-pig-accuracy", accuracy, games = costs.len()));
    }
    Screen::public(lines.join("\n"))
}

fn three_dice(words: Words, player: &Player, all: &DiceTally, sitting: Option<Score>) -> Screen {
    let title = say!(words, "stats-dice-title", player = words.name(&player.name));
    let (rounds, Score { won, tied, lost }) = (all.score.rounds(), all.score);
    if rounds == 0 {
        return Screen::public(format!("{title}\n{}", say!(words, "stats-dice-none")));
    }
    let sitting = match sitting {
        Some(score @ Score { won, tied, lost }) => {
            say!(words, "stats-dice-sitting", rounds = score.rounds(), won, tied, lost)
        }
        None => say!(words, "stats-dice-no-sitting"),
    };
    let mut lines = vec![
        title,
        sitting,
        say!(words, "stats-dice-all-time", rounds, won, tied, lost),
        say!(words, "stats-dice-wins", rate = words.rate(won, rounds), run = all.best_run),
    ];
    let hands = [
        say!(words, "stats-dice-triples"),
        say!(words, "stats-dice-straights"),
        say!(words, "stats-dice-pairs"),
        say!(words, "stats-dice-junk"),
    ];
    for ((hand, rolled), chance) in hands.into_iter().zip(all.hands).zip(chances_of_hands()) {
        let (rate, expected) = (words.rate(rolled, rounds), words.percent_to(2, chance));
        lines.push(say!(words, "stats-dice-hand", hand, rolled, rate, expected));
    }
    Screen::public(lines.join("\n"))
}

fn chances_of_hands() -> [f64; 4] {
    let mut chances = [0.0; 4];
    for roll in 0..64 {
        let dice = [roll / 16, roll / 4 % 4, roll % 4].map(|index| Face::ALL[index]);
        chances[DiceTally::hand_index(Hand::of(dice))] += 1.0 / 64.0;
    }
    chances
}
