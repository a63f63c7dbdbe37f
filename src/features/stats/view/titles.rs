//! What a month's champions have won.

use crate::features::stats::{Month, Ranking, Title};
use crate::kit::view::{Words, say};

const MONTHS_SHOWN: usize = 3;

pub fn lines(words: Words, titles: &[Title]) -> Vec<String> {
    let mut months = titles.chunk_by(|a, b| a.0 == b.0);
    let mut lines = Vec::from_iter(months.by_ref().take(MONTHS_SHOWN).map(|won| {
        let rankings = words.list(won.iter().map(|&(_, by)| ranking_name(words, by)));
        say!(words, "stats-title", month = month_name(words, won[0].0), rankings)
    }));
    let count = months.flatten().count();
    lines.extend((count > 0).then(|| say!(words, "stats-earlier-titles", count)));
    lines
}

pub fn ranking_name(words: Words, ranking: Ranking) -> String {
    match ranking {
        Ranking::Wins => say!(words, "ranking-wins"),
        Ranking::Skill => say!(words, "ranking-skill"),
        Ranking::Daily => say!(words, "ranking-daily"),
        Ranking::Party => say!(words, "ranking-party"),
    }
}

pub fn month_name(words: Words, Month { year, month }: Month) -> String {
    let keys = "jan feb mar apr may jun jul aug sep oct nov dec".split(' ');
    let key = (1..).zip(keys).find(|&(number, _)| number == month).map_or("", |(_, key)| key);
    say!(words, "month-of-year", month = key, year = year.to_string())
}
