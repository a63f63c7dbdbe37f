//! Which rounds of Three Dice are posted, and what becomes of the one that was pressed.

use super::{buttons, latest_round, opening, previous_round, summary};
use crate::fair::Commitment;
use crate::features::daily;
use crate::features::three_dice::buttons::Press;
use crate::features::three_dice::{Event, Sitting};
use crate::kit::settings::Messages;
use crate::kit::view::posting::Posting;
use crate::kit::view::{Audience, Reply, Screen, say};

pub fn reply(
    to: &Audience,
    sitting: &Sitting,
    event: Event,
    next: Option<Commitment>,
    offers_daily: bool,
) -> Reply {
    let posting = Posting::solo(to, &sitting.header);
    let mut lines = rounds(posting, sitting, event);
    lines.extend(sitting.ended.then(|| summary(posting.words, sitting, next)));
    let board = Screen::public(lines.join("\n"))
        .with(buttons(posting.words, sitting))
        .with(offers_daily.then(|| daily::view::open_button(posting.words)));
    let board = posting.address(board, sitting.ended.then_some(sitting.header.id));
    let reply = match to.pressed_as() {
        Some(Press::NextRound(_) | Press::Stop(_)) => posting.after_press(board),
        _ => board.into(),
    };

    let Event::Played { unused_lucky } = event else { return reply };
    let words = to.private_words();
    let stays_public = !sitting.header.private && to.messages != Messages::Private;
    let notes = [
        unused_lucky.then(|| say!(words, "three-dice-lucky-unused")),
        (to.asked_private && stays_public).then(|| say!(words, "three-dice-private-unused")),
    ];
    reply.then(notes.into_iter().flatten().map(Screen::private))
}

/// What a message shows above the summary, if there is one.
fn rounds(posting: Posting, sitting: &Sitting, event: Event) -> Vec<String> {
    let (words, pressed) = (posting.words, posting.to.pressed_as());
    let round = latest_round(words, sitting);
    let pressed_shows_round = match pressed {
        Some(Press::NextRound(shown)) => shown.revision.saturating_add(1) == sitting.score.rounds(),
        Some(Press::Stop(_)) => true,
        _ => false,
    };
    let pressed_stays = !posting.keeps_one_board();
    match event {
        Event::Opened { newcomer } => vec![opening(words, sitting, newcomer), round],
        Event::Stale if sitting.header.revision == 0 => vec![opening(words, sitting, false), round],
        Event::Stopped if pressed.is_none() => vec![],
        Event::Stopped | Event::Stale if sitting.ended && pressed_shows_round && pressed_stays => {
            vec![]
        }
        // A button cannot play on from a round that was never shown, but a command can.
        Event::Played { .. } if pressed.is_none() => {
            [round].into_iter().chain(previous_round(words, sitting)).collect()
        }
        _ => vec![round],
    }
}
