//! Which game a request about Pig means: a player may have a solo game and a table at once.

use super::moves::{give_up, human_move};
use super::{Ask, Move, Outcome, PigGame, Refusal, coaching, solo, table};
use crate::features::party;
use crate::kit::{Context, Decided, Decision, Game, GameId, GameVersion, Kind, answer, refuse};

pub fn decide(cx: Context, ask: &Ask) -> Decided {
    match *ask {
        Ask::Start { level, ref lucky, private } => {
            table::notice_lapse(cx)?;
            solo::start(cx, level, lucky.as_ref(), private)
        }
        Ask::Move(chosen, Some(GameVersion { game, revision })) => {
            with_game(cx, game, |cx, game| human_move(cx, game, chosen, Some(revision)))
        }
        Ask::Move(chosen, None) => move_by_command(cx, chosen),
        Ask::RollOutOfRange => refuse(Refusal::GoalOutOfRange),
        Ask::Quit => quit_question(cx),
        Ask::GiveUp(id) => with_game(cx, id, give_up),
        Ask::KeepPlaying(id) => with_game(cx, id, keep_playing),
        Ask::PlayAgain(id) => with_game(cx, id, play_again),
        Ask::Hint(Some(id)) => with_game(cx, id, coaching::hint),
        Ask::Hint(None) => hint_by_command(cx),
        Ask::Review(id) => review(cx, id),
        Ask::Rules => answer(Outcome::Rules),
    }
}

fn with_game(cx: Context, id: GameId, act: impl FnOnce(Context, &PigGame) -> Decided) -> Decided {
    match table::close_if_lapsed(cx, cx.game(id)?)? {
        Some(Game::Pig(game)) => act(cx, game),
        _ => refuse(Refusal::Gone),
    }
}

/// A command in a table's channel is about that table.
fn played_here<'g>(cx: Context, table: Option<&'g Game>) -> Option<&'g PigGame> {
    table?.as_pig().filter(|table| table.header.channel == cx.request.channel)
}

fn move_by_command(cx: Context, chosen: Move) -> Decided {
    let (seat, solo) = (cx.running(Kind::Table), cx.running(Kind::Solo));
    let (seat, solo) = (seat?, solo?.and_then(Game::as_pig));
    // A move that was meant for the table must not land in the other game.
    if let (Some(meant), Some(_)) = (played_here(cx, seat), solo)
        && let Some(ended) = table::lapsed_game(cx, meant)?
    {
        return Ok(Decision {
            writes: ended.writes,
            ..refuse(Refusal::TableLapsed(ended.game.into()))?
        });
    }
    let seat = table::close_if_lapsed(cx, seat)?;
    match played_here(cx, seat).or(solo) {
        Some(game) => human_move(cx, game, chosen, None),
        None if seat.is_none() && party::has_asker(cx)? => refuse(party::Refusal::PlayedOnItsBoard),
        None => no_game(cx, seat),
    }
}

fn hint_by_command(cx: Context) -> Decided {
    let seat = table::seat_of_asker(cx)?;
    match cx.running(Kind::Solo)? {
        Some(Game::Pig(game)) if played_here(cx, seat).is_none() => coaching::hint(cx, game),
        _ if matches!(seat, Some(Game::Pig(_))) => refuse(Refusal::NoHintAtTable),
        _ => no_game(cx, None),
    }
}

fn review(cx: Context, named: Option<GameId>) -> Decided {
    table::notice_lapse(cx)?;
    match if named.is_some() { named } else { coaching::last_to_review(cx)? } {
        Some(id) => with_game(cx, id, coaching::review),
        None => refuse(Refusal::NothingToReview),
    }
}

fn quit_question(cx: Context) -> Decided {
    let seat = table::seat_of_asker(cx)?;
    let games = [cx.running(Kind::Solo)?, seat].into_iter().flatten().filter_map(Game::as_pig);
    let games: Vec<_> = games.cloned().collect();
    match seat {
        _ if !games.is_empty() => answer(Outcome::QuitQuestion(games)),
        Some(waiting) => refuse(table::Refusal::WaitingAtTable(waiting.header().id)),
        None => no_game(cx, None),
    }
}

/// After **Give up** it must not take that answer's place, and say that nothing has changed.
fn keep_playing(cx: Context, game: &PigGame) -> Decided {
    match game.seat_of(cx.request.player.id) {
        None => refuse(Refusal::NotYours(game.kind())),
        Some(_) if game.pig.is_game_over() => refuse(Refusal::AlreadyOver),
        Some(seat) if game.has_quit(seat) => refuse(Refusal::NoLongerPlaying),
        Some(_) => answer(Outcome::KeptPlaying),
    }
}

fn play_again(cx: Context, game: &PigGame) -> Decided {
    match (game.seat_of(cx.request.player.id), game.solo_level()) {
        (None, _) => refuse(Refusal::NotYours(game.kind())),
        (Some(_), Some(level)) => solo::start(cx, Some(level), None, game.header.private),
        (Some(seat), None) => table::rematch(cx, game, seat),
    }
}

fn no_game(cx: Context, seat: Option<&Game>) -> Decided {
    match seat {
        Some(Game::Invitation(_)) => refuse(table::Refusal::NotStarted),
        Some(table) => refuse(Refusal::TableElsewhere(table.header().channel)),
        None => {
            let last = cx.last_game(&[Kind::Solo, Kind::Table])?.and_then(Game::as_pig);
            refuse(Refusal::NoGame { last: last.cloned().map(Box::new) })
        }
    }
}
