//! Moves in a game of Pig, the same against the computer and at a table.

use super::{
    Context, Decision, Game, Move, Outcome, PigEvent, PigGame, PigTally, Refusal, Share, SlotKey,
    Write, table,
};
use crate::coach::{self, COMPUTER};
use crate::fair::{Commitment, Stream};
use crate::rules::Dice;
use crate::rules::pig::{Action, End, Face, Illegal, Presence};
use crate::solver::{Choice, Level, Position};

/// A player's roll, hold or skip. `revision` is the one that the pressed button showed.
pub fn human_move(cx: Context, game: PigGame, chosen: Move, revision: Option<u64>) -> Decision {
    let Some(seat) = game.seat_of(cx.request.player.id) else {
        return Refusal::NotYours(game.kind()).into();
    };
    let current = revision.is_none_or(|shown| shown == game.header.revision);
    let Some(mover) = game.pig.mover().filter(|_| current) else {
        return stale(cx, game, seat).into();
    };
    let skip_from = table::skip_from(&game);
    let action = match chosen {
        _ if game.pig.presence(seat) == Some(Presence::Quit) => Err(Refusal::NoLongerPlaying),
        Move::Skip if seat == mover => Err(Refusal::SkipSelf),
        Move::Skip if cx.request.at < skip_from => Err(Refusal::SkipTooEarly { from: skip_from }),
        Move::Skip => Ok(Action::Skip),
        _ if seat != mover => Err(Refusal::NotYourTurn {
            mover: game.seats[mover].player().cloned(),
            at: game.header.pin(),
        }),
        Move::Roll => Ok(Action::Roll),
        Move::Hold => Ok(Action::Hold),
    };
    let event = PigEvent::Moved { before: Box::new(game.clone()) };
    action.and_then(|action| advance(cx, game, action, event)).unwrap_or_else(Decision::from)
}

pub fn give_up(cx: Context, game: PigGame) -> Decision {
    let Some(seat) = game.seat_of(cx.request.player.id) else {
        return Refusal::NotYours(game.kind()).into();
    };
    let (header, own) = (game.header.clone(), game.last_mover == Some(seat));
    match advance(cx, game, Action::Quit(seat), PigEvent::GaveUp) {
        Ok(decision) => decision,
        Err(_) if own && header.is_double_click(cx.request.at) => Outcome::DoubleClick.into(),
        Err(refusal) => refusal.into(),
    }
}

/// The answer to a seated player's old button.
pub(super) fn stale(cx: Context, game: PigGame, seat: usize) -> Outcome {
    if game.last_mover == Some(seat) && game.header.is_double_click(cx.request.at) {
        return Outcome::DoubleClick;
    }
    Outcome::Pig { game, event: PigEvent::Stale, next: None }
}

/// Applies one action, lets the computer answer, and stores the result as the next revision.
pub(super) fn advance(
    cx: Context,
    game: PigGame,
    action: Action,
    event: PigEvent,
) -> Result<Decision, Refusal> {
    let mover = game.pig.mover();
    let mut play = Play::new(cx, game);
    play.apply(action).map_err(|illegal| match illegal {
        Illegal::NothingToHold => Refusal::NothingToHold,
        Illegal::NotSeated(_) => Refusal::NoLongerPlaying,
        _ => Refusal::AlreadyOver,
    })?;
    play.computer_move();

    let game = &mut play.game;
    game.header.revision += 1;
    game.last_mover = None;
    // Someone else's quit gives the mover no more time.
    let interrupted = matches!(action, Action::Quit(seat) if Some(seat) != mover);
    if action != Action::Lapse && (!interrupted || game.pig.is_game_over()) {
        game.header.moved_at = cx.request.at;
        game.last_mover = game.seat_of(cx.request.player.id);
    }
    let update = Write::Update(Game::Pig(game.clone()));
    Ok(play.decide(vec![update], event))
}

/// A game while one request changes it, with what that adds to the tallies.
pub(super) struct Play<'a> {
    cx: Context<'a>,
    pub game: PigGame,
    stream: Stream,
    turns_before: usize,
    /// By seat, the faces rolled during this request.
    faces: Vec<[u64; 6]>,
}

impl<'a> Play<'a> {
    pub fn new(cx: Context<'a>, game: PigGame) -> Self {
        let (stream, turns_before) = (game.stream(), game.pig.turns().len());
        Self { cx, stream, turns_before, faces: vec![[0; 6]; game.seats.len()], game }
    }

    fn apply(&mut self, action: Action) -> Result<(), Illegal> {
        let mover = self.game.pig.mover().ok_or(Illegal::GameOver)?;
        self.game.pig.apply(action, &mut || {
            let face: Face = self.stream.roll();
            self.faces[mover][usize::from(face.pips() - 1)] += 1;
            face
        })
    }

    /// Plays the computer's turn, if it is due.
    pub fn computer_move(&mut self) {
        while let Some(action) = self.computers_choice() {
            self.apply(action).expect("no level holds before it has rolled");
        }
    }

    fn computers_choice(&self) -> Option<Action> {
        let level = self.game.level().filter(|_| self.game.pig.mover() == Some(COMPUTER))?;
        match level.choose(self.cx.solver, Position::of(&self.game.pig)?) {
            Ok(Choice::Hold) => Some(Action::Hold),
            _ => Some(Action::Roll),
        }
    }

    /// Adds the tallies, results and freed seats that follow from the play to `writes`.
    pub fn decide(self, mut writes: Vec<Write>, event: PigEvent) -> Decision {
        let (pig, place) = (&self.game.pig, self.game.header.place);
        let mut next = None;
        for (seat, player) in self.game.players() {
            let mut add = self.tally(seat);
            let mut new_turns = pig.turns()[self.turns_before..].iter();
            let leaves = match pig.presence(seat) {
                Some(Presence::Quit) => new_turns.any(|t| (t.seat, t.end) == (seat, End::Quit)),
                _ => pig.is_game_over(),
            };
            if leaves {
                next = self.leave(seat, &mut add, &mut writes);
            }
            // An empty tally at the start marks that the player has seen the rules.
            if add != PigTally::default() || matches!(event, PigEvent::Opened { .. }) {
                writes.push(Write::CountPig { player: player.id, place, add });
            }
        }
        Decision { writes, outcome: Outcome::Pig { game: self.game, event, next } }
    }

    fn tally(&self, seat: usize) -> PigTally {
        let mut tally = PigTally { faces: self.faces[seat], ..PigTally::default() };
        if self.game.level().is_some() {
            tally.computer_faces = self.faces[COMPUTER];
        }
        for turn in &self.game.pig.turns()[self.turns_before..] {
            if turn.seat == seat && matches!(turn.end, End::Hold | End::Bust | End::Skip) {
                tally.turns += 1;
                tally.busts += u64::from(turn.end == End::Bust);
                tally.best_turn = tally.best_turn.max(turn.banked().into());
            }
        }
        tally
    }

    /// Records how the game went for a seat and frees it. Gives the next game's commitment.
    fn leave(
        &self,
        seat: usize,
        add: &mut PigTally,
        writes: &mut Vec<Write>,
    ) -> Option<Commitment> {
        let PigGame { header, pig, seats, .. } = &self.game;
        let (player, place, level) = (seats[seat].player()?, header.place, self.game.level());

        if level.is_some() {
            let review = coach::review(self.cx.solver, pig);
            add.thrown = Share::of(review.map_or(0.0, |review| review.player_cost));
            writes.push(Write::Grade { game: header.id, player: player.id, thrown: add.thrown });
        }
        if pig.winner().is_some() || pig.presence(seat) == Some(Presence::Quit) {
            let won = pig.winner() == Some(seat);
            add.add_result(level, won);
            if level.is_none_or(|level| level == Level::Perfect) {
                writes.push(Write::Rank { player: player.clone(), place, won });
            }
        }
        let next_seed = level.map(|_| self.cx.entropy.seed());
        let slot = SlotKey { player: player.id, place, kind: self.game.kind() };
        writes.push(Write::Release { slot, last: Some(header.id), next_seed });
        next_seed.map(|seed| seed.commitment())
    }
}
