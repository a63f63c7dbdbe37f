//! A server's top ten.

use crate::features::stats::buttons::{Press, as_label};
use crate::features::stats::{
    BANKED_TO_COUNT, GAMES_TO_RANK, Leaderboard, OwnRank, Period, RECENT_GAMES, Ranking, Score,
    Span, Standing,
};
use crate::kit::view::{Audience, Button, Pressable, Screen, Style, Words, say};

/// More winners than this might not fit the message.
const MOST_WINNERS: usize = 3;

pub fn screen(to: &Audience, words: Words, leaderboard: &Leaderboard) -> Screen {
    let Leaderboard { board, top, own, last_months_winners } = leaderboard;
    let monthly = board.period != Period::AllTime;
    let mut lines = vec![match (board.by, monthly) {
        (Ranking::Wins, true) => say!(words, "stats-wins-title-month"),
        (Ranking::Wins, false) => say!(words, "stats-wins-title-all"),
        (Ranking::Skill, true) => say!(words, "stats-skill-title-month"),
        (Ranking::Skill, false) => say!(words, "stats-skill-title-all"),
        (Ranking::Daily, true) => say!(words, "stats-daily-title-month"),
        (Ranking::Daily, false) => say!(words, "stats-daily-title-all"),
        (Ranking::Party, true) => say!(words, "stats-party-title-month"),
        (Ranking::Party, false) => say!(words, "stats-party-title-all"),
    }];
    let asker = match own {
        OwnRank::InTop => None,
        OwnRank::Below(standing) => Some(&standing.name),
        OwnRank::Unranked { .. } => Some(&to.asker.name),
    };
    let mut names = words.names(top.iter().map(|line| &line.name).chain(asker)).into_iter();
    lines.extend(top.iter().zip(&mut names).map(|(line, player)| entry(words, line, player)));
    if top.is_empty() {
        lines.push(say!(words, "stats-nobody-ranked"));
    }
    let player = names.next().unwrap_or_default();
    lines.extend(match (own, board.by) {
        (OwnRank::InTop, _) => None,
        (OwnRank::Below(standing), _) => Some(format!("…\n{}", entry(words, standing, player))),
        (OwnRank::Unranked { .. }, Ranking::Wins) => Some(say!(words, "stats-needs-win", player)),
        (OwnRank::Unranked { .. }, Ranking::Daily) => {
            Some(say!(words, "stats-needs-daily", player))
        }
        (OwnRank::Unranked { .. }, Ranking::Party) => {
            Some(say!(words, "stats-needs-party", player))
        }
        (OwnRank::Unranked { games }, Ranking::Skill) => Some(say!(
            words,
            "stats-needs-games",
            player,
            games = GAMES_TO_RANK.saturating_sub(*games)
        )),
    });
    lines.extend(winners(words, last_months_winners));
    let (recent, fewest) = (RECENT_GAMES, GAMES_TO_RANK);
    lines.push(words.small(&match (board.by, monthly) {
        (Ranking::Wins, _) => say!(words, "stats-wins-rule", points = BANKED_TO_COUNT),
        (Ranking::Daily, _) => say!(words, "stats-daily-rule"),
        (Ranking::Party, _) => say!(words, "stats-party-rule"),
        (Ranking::Skill, true) => say!(words, "stats-skill-rule-month", recent, fewest),
        (Ranking::Skill, false) => say!(words, "stats-skill-rule-all", recent, fewest),
    }));
    let has_stars = top.iter().any(|line| matches!(line.score, Score::Daily { stars: 1.., .. }));
    lines.extend(has_stars.then(|| words.small(&say!(words, "stats-daily-stars-rule"))));
    Screen::public(lines.join("\n")).with(buttons(words, board.by, monthly))
}

/// To the other rankings, and to the other period of this one.
fn buttons(words: Words, by: Ranking, monthly: bool) -> impl Iterator<Item = Button> {
    let (span, label) = match monthly {
        true => (Span::All, say!(words, "command-pig-leaderboard-period-all")),
        false => (Span::Month, say!(words, "command-pig-leaderboard-period-month")),
    };
    let period = Press(by, Some(span)).labelled(as_label(&label), Style::Secondary);
    let others = Ranking::ALL.into_iter().filter(move |&other| other != by);
    let others = others.map(move |by| Press(by, (!monthly).then_some(Span::All)).button(words));
    others.chain([Button { starts_row: true, ..period }])
}

/// Not a markdown list, which would renumber shared ranks.
fn entry(words: Words, Standing { score, rank, .. }: &Standing, player: String) -> String {
    match score {
        Score::Wins(results) => {
            say!(
                words,
                "stats-wins-entry",
                rank,
                player,
                won = results.won,
                games = results.games()
            )
        }
        &Score::Daily { right, stars: 0 } => say!(words, "stats-daily-entry", rank, player, right),
        &Score::Daily { right, stars } => {
            format!("{} · ⭐{stars}", say!(words, "stats-daily-entry", rank, player, right))
        }
        &Score::Party(beaten) => say!(words, "stats-party-entry", rank, player, beaten),
        Score::Skill(cost) => {
            say!(
                words,
                "stats-skill-entry",
                rank,
                player,
                accuracy = words.accuracy(cost.accuracy())
            )
        }
    }
}

fn winners(words: Words, winners: &[Standing]) -> Option<String> {
    let mut names = words.names(winners.iter().map(|winner| &winner.name));
    if names.len() > MOST_WINNERS {
        names.truncate(MOST_WINNERS);
        names.push(say!(words, "stats-other-winners"));
    }
    match &names[..] {
        [] => None,
        [player] => Some(say!(words, "stats-last-winner", player)),
        _ => Some(say!(words, "stats-last-winners", players = words.list(names))),
    }
}
