//! The daily five: one private message that goes from question to question, and then the card.

use super::audience::Audience;
use super::button::{Button, Style};
use super::language::{Words, say};
use super::markup::relative_time;
use super::press::Press;
use super::question::{mark, position, question, verdict};
use super::screen::{Reply, Screen};
use crate::coach::puzzles::SET;
use crate::game::daily::{Ask, Attempt, Card, Day, Outcome, Refusal};
use crate::game::question::Answer;
use crate::game::share;

pub fn reply(to: &Audience, outcome: &Outcome) -> Reply {
    let words = to.private_words();
    let attempt = |day| Attempt { player: to.asker.id, day };
    let button = |ask| Press::Daily(ask).button(words);
    let screen = match *outcome {
        Outcome::Question { day, index, question: asked } => {
            let text = format!("{}\n{}", title(words, day, index), question(words, &asked));
            let attempt = attempt(day);
            let answers = Answer::BOTH.map(|answer| button(Ask::Answer { attempt, index, answer }));
            Screen::private(text).with(answers)
        }
        Outcome::Answered { day, index, answered } => {
            let asked = position(words, &answered.question);
            let text = [title(words, day, index), asked, verdict(words, &answered)].join("\n");
            Screen::private(text).with([button(Ask::Next(attempt(day)))])
        }
        Outcome::Finished { ref card, is_todays } => {
            let next = match is_todays {
                true => say!(words, "daily-next", time = relative_time(card.day.end().0 / 1000)),
                false => say!(words, "daily-todays-are-ready"),
            };
            Screen::private(format!("{}\n{next}", card_line(words, to, card)))
                .with([Press::Share(share::Ask::Card(attempt(card.day))).button(words)])
                .with((!is_todays).then(|| open_button(words)))
        }
    };
    // The button that opens them is under some other message, which must stay.
    match to.pressed {
        None | Some(Press::Daily(Ask::Open)) => screen.into(),
        Some(_) => Reply::replace(screen),
    }
}

/// The same in a terminal, which keeps what was said before, and has no streak.
pub fn tell(words: Words, outcome: &Outcome) -> String {
    match outcome {
        Outcome::Question { day, index, question } => {
            let rules = (*index == 0).then(|| say!(words, "question-rules"));
            let (title, asked) = (title(words, *day, *index), position(words, question));
            format!("{}\n{title}\n{asked}", rules.map_or(String::new(), |rules| rules + "\n"))
        }
        Outcome::Answered { answered, .. } => verdict(words, answered),
        Outcome::Finished { card, .. } => {
            format!("\n{}", score(words, card))
        }
    }
}

fn title(words: Words, day: Day, index: usize) -> String {
    say!(words, "daily-title", day = day.number(), number = index + 1, all = SET)
}

fn score(words: Words, Card { day, right, .. }: &Card) -> String {
    let marks: String = right.iter().map(|&is_right| mark(is_right)).collect();
    let right = right.iter().filter(|&&is_right| is_right).count();
    format!("{} {marks} {right}/{SET}", say!(words, "daily-name", day = day.number()))
}

pub fn card_line(words: Words, to: &Audience, card: &Card) -> String {
    let streak = say!(words, "daily-streak", days = card.streak);
    format!("{} · {} · 🔥 {streak}", words.name(&to.asker.name), score(words, card))
}

/// Leads to today's five from any other page.
pub fn open_button(words: Words) -> Button {
    let label = say!(words, "daily-button-open");
    Button { label, style: Style::Secondary, ..Press::Daily(Ask::Open).button(words) }
}

pub fn refusal(words: Words, why: &Refusal) -> Screen {
    let offer = |text| Screen::private(text).with([open_button(words)]);
    match why {
        Refusal::BeforeFirstDay => Screen::private(say!(words, "daily-before-first-day")),
        Refusal::NotYours => offer(say!(words, "daily-not-yours")),
        Refusal::Closed => offer(say!(words, "daily-closed")),
    }
}
