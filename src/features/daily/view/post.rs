//! The daily post.

use super::out_of_five;
use crate::features::daily::digest::{Digest, Finishers, Results};
use crate::features::daily::here::Standing;
use crate::features::daily::post::Call;
use crate::features::daily::{Ask, Day};
use crate::features::server;
use crate::features::stats::view::titles::{month_name, ranking_name};
use crate::kit::Name;
use crate::kit::command::ChannelKind;
use crate::kit::timed::Obstacle;
use crate::kit::view::live::Frame;
use crate::kit::view::{Assets, LONGEST_MESSAGE, Language, Pressable, Screen, Words, say};

/// Some thirty may have to fit the message.
const LONGEST_NAME: usize = 16;
const LEFT_OUT_AT_ONCE: usize = 5;
const NAMED_CHAMPIONS: usize = 2;
/// A first day is no streak to speak of.
const SHORTEST_STREAK: u64 = 2;

pub fn frame(assets: &'static Assets, call: &Call) -> Frame {
    let language = call.language.map_or(Language::ENGLISH, Language::from);
    Frame::Unasked(call.address(), screen(language.for_discord().with(assets), &call.digest))
}

/// Why it cannot be written, for a manager.
pub fn hindered(words: Words, obstacle: Obstacle, kind: ChannelKind) -> String {
    match server::view::cause(words, obstacle, kind) {
        Some(cause) => words.sentences([cause, say!(words, "server-post-tries-again")]),
        None => say!(words, "server-post-gone"),
    }
}

pub fn screen(words: Words, digest: &Digest) -> Screen {
    let Digest { day, standing, today, yesterdays_best, yesterdays_hardest, champions } = digest;
    let mut lines = vec![heading(words, *day, standing)];
    lines.extend(by_mark(words, today));
    lines.extend(yesterdays_best.as_ref().map(|Finishers { mark, all, named }| {
        let players = words.some_of(names(words, named.iter().map(|it| &it.name)), *all as usize);
        words.small(&say!(
            words,
            "post-yesterday",
            best = out_of_five(mark.right, mark.star),
            players
        ))
    }));
    lines.extend(yesterdays_hardest.map(|(index, share)| {
        let share = words.percent_to(0, share);
        words.small(&say!(words, "post-hardest", number = index + 1, share))
    }));
    let champions = champions.iter().map(|(by, first)| {
        let others = (first.len() > NAMED_CHAMPIONS).then(|| say!(words, "stats-other-winners"));
        let players = words.list(names(words, first).take(NAMED_CHAMPIONS).chain(others));
        format!("{players} ({})", ranking_name(words, *by))
    });
    let champions = Vec::from_iter(champions).join(" · ");
    if !champions.is_empty() {
        let month = month_name(words, day.month().previous());
        lines.push(say!(words, "post-champions", month, champions));
    }
    Screen::public(lines.join("\n"))
        .with([Ask::Open, Ask::Results(*day)].map(|it| it.button(words)))
}

/// It names as many as fit.
pub fn results(words: Words, Results { day, standing, best, own }: &Results) -> Screen {
    let own = match *own {
        Some((mark, place)) => {
            let mark = out_of_five(mark.right, mark.star);
            say!(words, "post-own-place", mark, place, players = standing.finished)
        }
        None => say!(words, "post-not-finished"),
    };
    let mut best = best.clone();
    loop {
        let lines = [heading(words, *day, standing)].into_iter().chain(by_mark(words, &best));
        let text = Vec::from_iter(lines.chain([own.clone()])).join("\n");
        match best.last_mut().filter(|_| text.encode_utf16().count() > LONGEST_MESSAGE) {
            None => return Screen::private(text),
            Some(last) if last.named.len() > LEFT_OUT_AT_ONCE => {
                last.named.truncate(last.named.len() - LEFT_OUT_AT_ONCE)
            }
            Some(_) => drop(best.pop()),
        }
    }
}

fn heading(words: Words, day: Day, standing: &Standing) -> String {
    let title = format!("🐷 **{}**", say!(words, "daily-name", day = day.number()));
    match (standing.finished, standing.average) {
        (0, _) => format!("{title}\n{}", say!(words, "post-invitation")),
        (players, None) => format!("{title} · {}", say!(words, "post-played", players)),
        (players, Some(average)) => {
            let average = words.decimal(average, 1);
            format!("{title} · {}", say!(words, "post-played-average", players, average))
        }
    }
}

fn by_mark(words: Words, best: &[Finishers]) -> Vec<String> {
    let mut names = names(words, best.iter().flat_map(|it| &it.named).map(|it| &it.name));
    let line = |Finishers { mark, all, named }: &Finishers| {
        let entries = named.iter().zip(&mut names).map(|(finisher, name)| match finisher.streak {
            days @ SHORTEST_STREAK.. => format!("{name} 🔥{days}"),
            _ => name,
        });
        format!("{} {}", out_of_five(mark.right, mark.star), words.some_of(entries, *all as usize))
    };
    best.iter().map(line).collect()
}

fn names<'a>(words: Words, all: impl IntoIterator<Item = &'a Name>) -> std::vec::IntoIter<String> {
    words.names(&Vec::from_iter(all.into_iter().map(|it| it.shortened(LONGEST_NAME)))).into_iter()
}
