//! The daily five: one private message that goes from question to question, and then the card.

mod bonus;
pub mod post;

use super::here::{Standing, Votes};
use super::{Ask, Attempt, Card, Day, Finished, Outcome, Refusal};
use crate::coach::puzzles::SET;
use crate::features::share;
use crate::kit::question::{Answer, Answered};
use crate::kit::view::question::{mark, position, question, verdict};
use crate::kit::view::{
    Audience, Button, Pressable, Reply, Screen, Style, Words, relative_time, say, why,
};
use crate::solver::Position;

pub fn reply(to: &Audience, outcome: &Outcome) -> Reply {
    let words = to.private_words();
    let attempt = |day| Attempt { player: to.asker.id, day };
    let button = |ask: Ask| ask.button(words);
    let screen = match *outcome {
        Outcome::Question { day, index, question: asked } => {
            let text = format!("{}\n{}", title(words, day, index), question(words, &asked));
            let attempt = attempt(day);
            let answers = Answer::BOTH.map(|answer| button(Ask::Answer { attempt, index, answer }));
            Screen::private(text).with(answers)
        }
        Outcome::Answered { day, index, answered, others } => {
            let asked = position(words, &answered.question);
            let mut lines = vec![title(words, day, index), asked, verdict(words, &answered)];
            lines.extend(
                others.map(|Votes { rolled, all }| say!(words, "daily-others-rolled", rolled, all)),
            );
            Screen::private(lines.join("\n")).with([button(Ask::Next(attempt(day)))])
        }
        Outcome::Finished(ref finished) => card(to, finished),
        Outcome::YesterdaysAreOpen(day) => {
            let finish = Ask::Next(attempt(day))
                .labelled(say!(words, "daily-button-finish"), Style::Primary);
            Screen::private(say!(words, "daily-unfinished")).with([finish, button(Ask::OpenTodays)])
        }
        Outcome::Answers(day, ref all) => {
            let title = format!("**{}**", say!(words, "daily-name", day = day.number()));
            let parts = [title].into_iter().chain(all.iter().map(|it| recap(words, it)));
            Screen::private(Vec::from_iter(parts).join("\n\n"))
        }
        Outcome::Results(ref results) => post::results(words, results),
        Outcome::Bonus(day, ref asked) => bonus::question(words, attempt(day), asked),
        Outcome::BonusAnswered { ref bonus, chosen, tried_to_change, ref finished } => {
            let verdict = bonus::verdict(words, finished.card.day, bonus, chosen, tried_to_change);
            let card = card(to, finished);
            Screen { text: format!("{verdict}\n\n{}", card.text), ..card }
        }
    };
    // A button that opens a page is under some other message, which must stay.
    match to.pressed_as() {
        None | Some(Ask::Open | Ask::Answers(_) | Ask::Results(_)) => screen.into(),
        Some(_) => Reply::replace(screen),
    }
}

fn card(
    to: &Audience,
    Finished { card, is_todays, next_at, standing, is_second_try }: &Finished,
) -> Screen {
    let (words, attempt) = (to.private_words(), Attempt { player: to.asker.id, day: card.day });
    let mut lines = vec![card_line(words, to, card)];
    lines.extend(standing.map(|Standing { finished: players, average, best }| {
        let best = out_of_five(best, false);
        match average.map(|average| words.decimal(average, 1)) {
            Some(average) => say!(words, "daily-standing-average", players, average, best),
            None if players == 1 => say!(words, "daily-standing-first"),
            None => say!(words, "daily-standing", players, best),
        }
    }));
    lines.extend(is_second_try.then(|| say!(words, "daily-second-try")));
    lines.push(match is_todays {
        true => say!(words, "daily-next", time = relative_time(next_at.0 / 1000)),
        false => say!(words, "daily-todays-are-ready"),
    });
    let button = |ask: Ask| ask.button(words);
    Screen::private(lines.join("\n"))
        .with([share::Ask::Card(attempt).button(words)])
        .with(is_todays.then(|| button(Ask::Bonus(attempt, None))))
        .with([button(Ask::Answers(attempt))])
        .with((!is_todays).then(|| open_button(words)))
}

/// Short enough for five to share a message.
fn recap(words: Words, Answered { question, answer, .. }: &Answered) -> String {
    let (Position { mine: own, theirs, turn_total: points, .. }, odds) =
        (question.at, question.odds);
    let [roll, hold] = [odds.roll, odds.hold.unwrap_or(0.0)].map(|chance| words.chance(chance));
    let better = match question.is_right(Answer::ROLL) {
        true => say!(words, "daily-recap-roll", points, own, theirs, roll, hold),
        false => say!(words, "daily-recap-hold", points, own, theirs, roll, hold),
    };
    let is_right = question.is_right(*answer);
    let mistake = match (is_right, *answer) {
        (true, _) => String::new(),
        (false, Answer::ROLL) => format!("~~{}~~ ", say!(words, "question-button-roll")),
        (false, Answer::HOLD) => format!("~~{}~~ ", say!(words, "question-button-hold")),
    };
    format!("{} {mistake}{better}\n{}", mark(is_right), why(words, question.why))
}

/// The five in a terminal, which keeps what was said before, and has no streak.
pub fn tell(words: Words, outcome: &Outcome) -> String {
    match outcome {
        Outcome::Question { day, index, question } => {
            let rules = (*index == 0).then(|| say!(words, "question-rules"));
            let (title, asked) = (title(words, *day, *index), position(words, question));
            format!("{}\n{title}\n{asked}", rules.map_or(String::new(), |rules| rules + "\n"))
        }
        Outcome::Answered { answered, .. } => verdict(words, answered),
        Outcome::Finished(Finished { card, .. }) => format!("\n{}", score(words, card)),
        _ => String::new(),
    }
}

fn title(words: Words, day: Day, index: usize) -> String {
    say!(words, "daily-title", day = day.number(), number = index + 1, all = SET)
}

fn score(words: Words, Card { day, right, star, .. }: &Card) -> String {
    let marks: String = right.iter().map(|&is_right| mark(is_right)).collect();
    let right = right.iter().filter(|&&is_right| is_right).count();
    let name = say!(words, "daily-name", day = day.number());
    format!("{name} {marks} {}", out_of_five(right as u64, *star))
}

fn out_of_five(right: u64, star: bool) -> String {
    format!("{right}/{SET}{}", if star { " ⭐" } else { "" })
}

pub fn card_line(words: Words, to: &Audience, card: &Card) -> String {
    let streak = say!(words, "daily-streak", days = card.streak);
    format!("{} · {} · 🔥 {streak}", words.name(&to.asker.name), score(words, card))
}

/// Leads to today's five from any other page.
pub fn open_button(words: Words) -> Button {
    Ask::Open.labelled(say!(words, "daily-button-open"), Style::Secondary)
}

pub fn refusal(words: Words, why: &Refusal) -> Screen {
    let offer = |text| Screen::private(text).with([open_button(words)]);
    match why {
        Refusal::BeforeFirstDay => Screen::private(say!(words, "daily-before-first-day")),
        Refusal::NotYours => offer(say!(words, "daily-not-yours")),
        Refusal::Closed => offer(say!(words, "daily-closed")),
        Refusal::BonusClosed => offer(say!(words, "bonus-closed")),
    }
}
