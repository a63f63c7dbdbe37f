//! Which rounds of Three Dice are posted, and what becomes of the one that was pressed.

use super::{buttons, latest_round, opening, previous_round, summary};
use crate::fair::Commitment;
use crate::game::three_dice::{Event, Sitting};
use crate::view::audience::Audience;
use crate::view::language::say;
use crate::view::screen::{Reply, Screen};

pub fn reply(to: &Audience, sitting: &Sitting, event: Event, next: Option<Commitment>) -> Reply {
    let (words, by_button) = (to.game_words(&sitting.header), to.button_id.is_some());
    let round = latest_round(words, sitting);
    let (mut lines, removes_buttons) = match event {
        Event::Opened { newcomer } => (vec![opening(words, sitting, newcomer), round], false),
        Event::Stale if sitting.header.revision == 0 => {
            (vec![opening(words, sitting, false), round], true)
        }
        Event::Stale => (vec![round], true),
        Event::Played { .. } | Event::AlreadyRunning => (vec![round], false),
        Event::Stopped => (vec![], by_button),
    };
    // A button cannot play on from a round that was never shown, but a command can.
    if matches!(event, Event::Played { .. }) && !by_button {
        lines.extend(previous_round(words, sitting));
    }
    lines.extend(sitting.ended.then(|| summary(words, sitting, next)));

    let reply = if removes_buttons { Reply::remove_buttons() } else { Reply::posts([]) };
    let board = Screen::public(lines.join("\n")).with(buttons(words, sitting));
    let note = || Screen::private(say!(to.private_words(), "three-dice-lucky-unused"));
    let unused = matches!(event, Event::Played { unused_lucky: true });
    reply.then([board]).then(unused.then(note))
}
