//! Tallies and leaderboards.

use super::Screen;
use super::dice::tally;
use super::markup::{Markup::Discord, count, percent, share};
use crate::game::{
    DiceTally, GAMES_TO_RANK, OwnRank, PigTally, Player, RECENT_GAMES, Ranking, Results, Share,
    Standing,
};
use crate::rules::three_dice::{Face, Hand, Score};
use crate::solver::Level;

pub fn pig(player: &Player, all: &PigTally, lately: Option<Share>) -> Screen {
    let name = Discord.name(&player.name);
    let opponents =
        Level::ALL.map(|level| format!("Against {level}")).into_iter().chain(["At tables".into()]);
    let mut lines = vec![Discord.bold(&format!("{name}'s Pig, in all places"))];
    for (opponent, results) in opponents.zip(all.levels.iter().chain([&all.tables])) {
        let Results { won, lost } = results;
        if results.games() > 0 {
            lines.push(format!(
                "- {opponent}: {}, {won} won, {lost} lost",
                count(results.games(), "game")
            ));
        }
    }
    if lines.len() == 1 {
        lines.push("No finished games yet. `/pig start` plays one.".into());
    }
    if all.turns > 0 {
        let (rate, turns) = (share(all.busts, all.turns), count(all.turns, "turn"));
        lines.push(format!(
            "Best turn: {}. Bust rate: {rate} ({} of {turns}).",
            all.best_turn, all.busts
        ));
    }
    if let Some(lately) = lately {
        let games = all.games_against_computer();
        lines.push(format!(
            "Winning chance thrown away per game: {} lately (the last {}), {} over all time.",
            percent(lately.fraction()),
            count(games.min(RECENT_GAMES), "game"),
            percent(all.thrown.fraction() / games.max(1) as f64),
        ));
    }
    Screen::public(lines.join("\n"))
}

pub fn dice(player: &Player, all: &DiceTally, sitting: Option<Score>) -> Screen {
    let title = Discord.bold(&format!("{}'s Three Dice", Discord.name(&player.name)));
    let rounds = all.score.rounds();
    if rounds == 0 {
        return Screen::public(format!("{title}\nNo rounds yet. `/dice round` plays one."));
    }
    let score = |score: Score| format!("{}, {}", count(score.rounds(), "round"), tally(score));
    let mut lines = vec![
        title,
        format!("This sitting: {}.", sitting.map_or_else(|| "none under way here".into(), score)),
        format!("All time: {}.", score(all.score)),
        format!(
            "Win rate: {}. Longest winning run: {}.",
            share(all.score.won, rounds),
            all.best_run
        ),
    ];
    let possible = possible_hands();
    for (index, kind) in ["Triples", "Straights", "Pairs", "Junk"].into_iter().enumerate() {
        let rolled = all.hands[index];
        let expected = 100.0 * possible[index] as f64 / possible.iter().sum::<u64>() as f64;
        lines.push(format!(
            "- {kind}: {rolled}, or {} (expected {expected}%)",
            share(rolled, rounds)
        ));
    }
    Screen::public(lines.join("\n"))
}

fn possible_hands() -> [u64; 4] {
    let mut hands = [0; 4];
    for roll in 0..64 {
        let dice = [roll / 16, roll / 4 % 4, roll % 4].map(|index| Face::ALL[index]);
        hands[DiceTally::hand_index(Hand::of(dice))] += 1;
    }
    hands
}

pub fn leaderboard(asker: &Player, by: Ranking, top: &[Standing], own: &OwnRank) -> Screen {
    let (title, rule) = match by {
        Ranking::Wins => (
            "Most wins at Pig in this server",
            "Counts games against perfect and at tables.".into(),
        ),
        Ranking::Skill => (
            "Least winning chance thrown away in this server",
            format!(
                "Per game, over a player's last {RECENT_GAMES} against perfect, from {GAMES_TO_RANK} games on. Each hint adds one percentage point."
            ),
        ),
    };
    // A markdown list would renumber shared ranks.
    let line = |Standing { name, results, skill, rank }: &Standing| {
        let figure = match by {
            Ranking::Wins => {
                format!("{} in {}", count(results.won, "win"), count(results.games(), "game"))
            }
            Ranking::Skill => {
                format!("{:.2}% a game", skill.unwrap_or_default().fraction() * 100.0)
            }
        };
        format!("#{rank} {}: {figure}", Discord.name(name))
    };
    let mut lines = vec![Discord.bold(title)];
    lines.extend(top.iter().map(line));
    if top.is_empty() {
        lines.push("Nobody is ranked yet.".into());
    }
    let name = Discord.name(&asker.name);
    lines.extend(match own {
        OwnRank::InTop => None,
        OwnRank::Below(standing) => Some(format!("…\n{}", line(standing))),
        OwnRank::NeedsWin => {
            Some(format!("{name} needs 1 win against perfect or at a table to be ranked."))
        }
        OwnRank::NeedsGames(games) => Some(format!(
            "{name} needs {} against perfect to be ranked.",
            count(*games, "more game")
        )),
    });
    lines.push(Discord.small(&rule));
    Screen::public(lines.join("\n"))
}
