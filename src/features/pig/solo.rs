//! Starting a game against the computer. Once started, it is played by [`super`].

use super::play::Play;
use super::{Event, Lineup, PigGame};
use crate::features::{Outcome, pig, stats};
use crate::kit::saved::Write;
use crate::kit::{Context, Decided, Game, Kind, Lucky, answer};
use crate::rules::pig::Pig;
use crate::solver::Level;

/// Starts a game, or shows the one that is running.
pub fn start(cx: Context, level: Option<Level>, lucky: Option<&Lucky>, private: bool) -> Decided {
    let (running, slot) = (cx.running(Kind::Solo), cx.slot(Kind::Solo));
    if let Some(Game::Pig(game)) = running? {
        let unused_options = lucky.is_some()
            || (level.is_some() && level != game.solo_level())
            || (private && !game.header.private && !cx.request.by_button);
        if game.header.just_started(cx.request.at) && cx.request.by_button && !unused_options {
            return answer(Outcome::DoubleClick);
        }
        let event = Event::AlreadyRunning { unused_options };
        let ending = pig::Ending::default();
        return answer(pig::Outcome::Board { game: game.clone(), event, ending });
    }
    let (slot, player) = (slot?, cx.request.player.clone());
    let newcomer = slot.last.is_none() && stats::is_new_to_pig(cx, player.id)?;
    let game = PigGame {
        header: cx.new_own_header(slot.next_seed, private),
        salt: cx.salt(lucky),
        lineup: Lineup::Solo { level: level.unwrap_or_default(), player },
        pig: Pig::new(2).expect("two seats are allowed"),
        last_mover: None,
        hints: 0,
    };
    let (id, promised) = (game.header.id, slot.next_seed);
    let mut play = Play::new(cx, game);
    play.computer_move();
    let writes = vec![
        Write::Claim { slot: cx.request.slot(Kind::Solo), game: id, promised }.into(),
        Write::Create(Game::Pig(play.game.clone())).into(),
    ];
    Ok(play.finish(writes)?.shown_as(Event::Opened { newcomer }))
}
