//! Tallies and leaderboards.

mod leaderboard;
mod pig;
pub mod titles;

use super::{Audience, Reply, Screen, Words, say};
use crate::game::Player;
use crate::game::stats::{DiceTally, Outcome, Refusal};
use crate::rules::three_dice::{Face, Hand, Score};

pub fn draws(outcome: &Outcome) -> bool {
    matches!(outcome, Outcome::Pig(stats) if pig::has_chart(stats))
}

pub fn reply(to: &Audience, outcome: &Outcome) -> Reply {
    let words = to.public_words();
    Reply::from(match outcome {
        Outcome::Pig(stats) => pig::screen(to, stats),
        Outcome::ThreeDice { player, tally, sitting } => three_dice(words, player, tally, *sitting),
        Outcome::Leaderboard(board) => leaderboard::screen(to, board),
    })
}

pub fn refusal(words: Words, refusal: &Refusal) -> Screen {
    match refusal {
        Refusal::LeaderboardOutsideServer => Screen::private(say!(words, "stats-outside-server")),
    }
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
