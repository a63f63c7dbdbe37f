//! The party: what each player is told, and which of its boards is a message of its own.

mod board;
pub mod invitation;
mod people;
mod result;

use super::buttons::Press;
use super::{Event, Glance, Outcome, Pace, PartyGame, Phase, Refusal, Stage};
use crate::features::pig::view::solo;
use crate::features::subjects::Subject;
use crate::kit::settings::Messages;
use crate::kit::view::live::{Board, Link, Next, Via};
use crate::kit::view::{Audience, Button, Pressable, Reply, Screen, Style, Tidy, Words, say, seed};
use crate::rules::pig::TARGET;

pub fn reply(to: &Audience, Outcome { party, event }: &Outcome) -> Reply {
    let words = to.private_words();
    let link = |via| party.map(|(id, _)| Link { subject: Subject::Party(id), via });
    let note = match *event {
        Event::Board { ref game, ignores_options } => {
            let Board { part, screen, .. } = board(to, game, Next::NotKnown);
            let note =
                ignores_options.then(|| Screen::private(say!(words, "party-options-ignored")));
            return Reply { link: link(Via::Posted(part)), ..Reply::from(screen).then(note) };
        }
        Event::Silent => None,
        Event::Joined => Some(say!(words, "party-joined")),
        Event::Rules => Some(say!(words, "party-rules")),
        Event::Banked { points, score, best } => {
            let banked = format!("✅ {}", say!(words, "party-banked", points, score));
            let to_beat = (best >= TARGET).then(|| say!(words, "party-best-shown", best));
            Some(words.sentences([banked].into_iter().chain(to_beat)))
        }
        Event::Standings(ref game) => Some(result::standings(words, game, to.asker.id)),
        Event::Stopped => Some(say!(words, "party-stopped")),
        Event::TooLateToStay => Some(say!(words, "party-too-late-to-stay")),
        Event::Score(ref glance) => Some(own_score(words, glance)),
        Event::AlreadyJoined => Some(say!(words, "party-already-joined")),
        Event::AlreadyStarted => Some(say!(words, "party-already-started")),
        Event::AlreadyHeld { points } => Some(say!(words, "party-already-held", points)),
        Event::TooLate => Some(say!(words, "party-too-late")),
        Event::NotHost => Some(say!(words, "party-not-host")),
        Event::Full => Some(say!(words, "party-full")),
        Event::Over => Some(say!(words, "party-is-over")),
    };
    let reply = Reply::posts(note.map(Screen::private));
    match (to.pressed_as(), party.map(|(_, stage)| stage)) {
        (Some(Press::OnBoard(.., round)), Some(Stage::Over { rounds })) => {
            reply.retiring_if(part(to, round) < part(to, rounds + 1))
        }
        (Some(Press::OnBoard(.., round)), Some(Stage::Live)) => {
            Reply { link: link(Via::Pressed(part(to, round))), ..reply }
        }
        (_, Some(Stage::Live)) => Reply { link: link(Via::Beside), ..reply },
        _ => reply,
    }
}

fn own_score(words: Words, Glance { outline, own, ahead, players }: &Glance) -> String {
    let Some(own) = own else {
        return match (outline.is_over(), outline.has_started()) {
            (true, _) => say!(words, "party-did-not-play"),
            (false, true) => say!(words, "party-not-playing"),
            (false, false) => say!(words, "party-not-joined"),
        };
    };
    let (score, place, players) = (own.score, ahead + 1, *players);
    if outline.is_over() {
        return say!(words, "party-my-score-final", score, place, players);
    }
    if outline.phase != Phase::Rolling {
        return say!(words, "party-my-score", score, place, players);
    }
    let mut lines = vec![say!(words, "party-my-score-alone", score)];
    let (best, points) = (outline.best, outline.stake());
    if own.holds.last().is_some_and(|&(round, _)| round == outline.rounds.len()) {
        lines.push(say!(words, "party-you-have-held"));
        lines.extend((best >= TARGET).then(|| say!(words, "party-best-shown", best)));
    } else {
        lines.push(say!(words, "party-you-are-in", points));
        lines.extend((best >= TARGET).then(|| {
            say!(words, "party-you-need", best, needed = (best + 1).saturating_sub(score))
        }));
    }
    lines.join("\n")
}

/// Leads to a party from any other page.
pub fn open_button(words: Words) -> Button {
    Press::PlayAgain(Pace::USUAL).labelled(say!(words, "table-button-party"), Style::Primary)
}

pub fn refusal(words: Words, why: &Refusal) -> Screen {
    match why {
        Refusal::PaceOutOfRange => Screen::private(say!(words, "party-pace-out-of-range")),
        Refusal::NoticeOutOfRange => Screen::private(say!(words, "party-notice-out-of-range")),
        Refusal::NoneHere => Screen::private(say!(words, "party-none-here")),
        Refusal::PlayedOnItsBoard => Screen::private(say!(words, "party-played-on-its-board")),
        Refusal::NobodyHere => solo::offer(words, say!(words, "party-nobody-here")),
        Refusal::RepliesArePrivate => solo::offer(words, say!(words, "party-replies-private")),
        Refusal::Gone => Screen::private(say!(words, "party-is-over")),
    }
}

/// The invitation is a message, then each round, and then the result.
pub fn board(to: &Audience, game: &PartyGame, next: Next) -> Board {
    let game = &game.as_of_the_last_die();
    let (words, rounds) = (to.game_words(&game.outline.header), game.play.rounds().len());
    let keeps_rounds = matches!(to.messages, Messages::Roll | Messages::Turn) && !to.few_follow_ups;
    let (number, mut screen) = match rounds {
        0 if game.outline.phase == Phase::CalledOff => {
            (0, Screen::public(invitation::closed(words, game)))
        }
        _ if game.outline.shows_its_result() => {
            (rounds + 1, result::screen(words, game, !keeps_rounds))
        }
        0 => (0, invitation::open(words, game, next)),
        _ => (rounds, board::round(words, game, next)),
    };
    // There the invitation, which has the dice code, does not stay.
    if to.few_follow_ups && number > 0 {
        screen.text += &format!("\n{}", seed::commitment(words, &game.outline.header));
    }
    let previous = match number {
        0 | 1 => Tidy::Reword(invitation::closed(words, game)),
        _ if keeps_rounds => Tidy::Reword(board::finished_round(words, game, number - 1)),
        _ => Tidy::Delete,
    };
    Board { part: part(to, number), screen, previous }
}

/// Where Discord allows few follow-ups, everything is in one message.
fn part(to: &Audience, number: usize) -> usize {
    if to.few_follow_ups { 0 } else { number }
}
