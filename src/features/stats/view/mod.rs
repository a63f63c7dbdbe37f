//! Tallies and leaderboards.

mod leaderboard;
mod pig;
pub mod titles;

use super::{DiceStats, DiceTally, Outcome, Refusal};
use crate::kit::settings::Messages;
use crate::kit::view::{Audience, Reply, Screen, Words, say};
use crate::rules::three_dice::{Face, Hand, Score};

pub fn reply(to: &Audience, outcome: &Outcome) -> Reply {
    let private = to.messages == Messages::Private;
    let words = if private { to.private_words() } else { to.public_words() };
    match outcome {
        Outcome::Pig(stats) => Screen { private, ..pig::screen(to, words, stats) }.into(),
        Outcome::ThreeDice(stats) => Screen { private, ..three_dice(words, stats) }.into(),
        Outcome::Leaderboard(board) if to.pressed.is_none() => {
            leaderboard::screen(to, to.public_words(), board).into()
        }
        Outcome::Leaderboard(board) => {
            let page =
                Screen { private: true, ..leaderboard::screen(to, to.private_words(), board) };
            if to.pressed_private == Some(true) { Reply::replace(page) } else { page.into() }
        }
    }
}

pub fn refusal(words: Words, refusal: &Refusal) -> Screen {
    match refusal {
        Refusal::LeaderboardOutsideServer => Screen::private(say!(words, "stats-outside-server")),
    }
}

fn three_dice(words: Words, stats: &DiceStats) -> Screen {
    let (player, all) = (words.name(&stats.player.name), &stats.tally);
    let title = match stats.is_own {
        true => say!(words, "stats-dice-title", player),
        false => say!(words, "stats-dice-title-here", player),
    };
    let (rounds, Score { won, tied, lost }) = (all.score.rounds(), all.score);
    if rounds == 0 {
        return Screen::public(format!("{title}\n{}", say!(words, "stats-dice-none")));
    }
    let mut lines = vec![title];
    lines.extend(match stats.sitting {
        Some(score @ Score { won, tied, lost }) => {
            Some(say!(words, "stats-dice-sitting", rounds = score.rounds(), won, tied, lost))
        }
        None => stats.is_own.then(|| say!(words, "stats-dice-no-sitting")),
    });
    lines.push(say!(words, "stats-dice-all-time", rounds, won, tied, lost));
    if !stats.hides_best {
        let rate = words.rate(won, rounds);
        lines.push(say!(words, "stats-dice-wins", rate, run = all.best_run));
    }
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
