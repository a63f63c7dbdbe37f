//! What only a game against the computer has: its start, hints and reviews.

use super::pig_play::Play;
use super::{
    Context, Decision, Game, Kind, Lucky, Outcome, PigEvent, PigGame, Refusal, Seat, Slot, Write,
};
use crate::coach;
use crate::rules::pig::Pig;
use crate::solver::Level;

/// Starts a game, or shows the one that is running.
pub fn start(
    cx: Context,
    slot: Slot,
    level: Option<Level>,
    lucky: Option<&Lucky>,
    newcomer: bool,
) -> Decision {
    if let Some(Game::Pig(game)) = slot.live {
        let unused_options = lucky.is_some() || (level.is_some() && level != game.level());
        if game.header.just_started(cx.request.at) && cx.request.by_button && !unused_options {
            return Outcome::DoubleClick.into();
        }
        let event = PigEvent::AlreadyRunning { unused_options };
        return Outcome::Pig { game, event, next: None }.into();
    }
    let game = PigGame {
        header: cx.new_header(slot.next_seed),
        salt: cx.salt(lucky),
        seats: vec![
            Seat::Computer(level.unwrap_or_default()),
            Seat::Player(cx.request.player.clone()),
        ],
        pig: Pig::new(2).expect("two seats are allowed"),
        last_mover: None,
        hints: 0,
    };
    let (id, promised) = (game.header.id, slot.next_seed);
    let mut play = Play::new(cx, game);
    play.computer_move();
    let writes = vec![
        Write::Claim { slot: cx.request.slot(Kind::Pig), game: id, promised },
        Write::Create(Game::Pig(play.game.clone())),
    ];
    play.decide(writes, PigEvent::Opened { newcomer })
}

pub fn hint(cx: Context, game: &PigGame) -> Decision {
    let level = match coached_level(cx, game) {
        Ok(level) => level,
        Err(refusal) => return refusal.into(),
    };
    match coach::hint(cx.solver, &game.pig) {
        Some((at, odds)) => Decision {
            writes: vec![Write::Hint(game.header.pin())],
            outcome: Outcome::Hint { at, odds, level },
        },
        None => Refusal::AlreadyOver.into(),
    }
}

pub fn review(cx: Context, game: PigGame) -> Outcome {
    let review = coached_level(cx, &game)
        .and_then(|_| coach::review(cx.solver, &game.pig).ok_or(Refusal::NothingToReview));
    review.map_or_else(Outcome::Refused, |review| Outcome::Review { game, review })
}

fn coached_level(cx: Context, game: &PigGame) -> Result<Level, Refusal> {
    game.seat_of(cx.request.player.id).ok_or(Refusal::NotYours(Kind::Pig))?;
    game.level().ok_or(Refusal::NoCoachAtTable)
}
