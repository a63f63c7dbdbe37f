//! Playing on: the dice, the computer's answer, and all that has to be stored because of them.

use super::ending::GameEnd;
use super::{Ending, Event, Goal, MOST_TURNS, Occupant, Outcome, PigGame, Refusal, Seat};
use crate::fair::Stream;
use crate::features::Write;
use crate::features::stats::{self, PigTally};
use crate::kit::{Context, Decision, Game, Pending, saved};
use crate::rules::Dice;
use crate::rules::pig::{Action, End, Face, Illegal, Turn};
use crate::solver::{Choice, Position};

/// A game after a request, with all that has to be stored of it.
pub struct Played {
    pub game: PigGame,
    pub writes: Vec<Write>,
    ending: Ending,
}

impl Played {
    pub fn shown_as(self, event: Event) -> Decision {
        Decision::new(self.writes, Outcome::Board { game: self.game, event, ending: self.ending })
    }
}

/// Applies one action, rolls on until any `goal` is met, and lets the computer answer. That is the
/// game's next revision.
pub fn advance(
    cx: Context,
    game: &PigGame,
    action: Action,
    goal: Option<Goal>,
) -> Result<Result<Played, Refusal>, Pending> {
    let mover = game.pig.mover();
    let mut play = Play { is_new: false, ..Play::new(cx, game.clone()) };
    match play.apply(action) {
        Ok(()) => {}
        Err(Illegal::NothingToHold) => return Ok(Err(Refusal::NothingToHold)),
        Err(Illegal::NotSeated(_)) => return Ok(Err(Refusal::NoLongerPlaying)),
        Err(_) => return Ok(Err(Refusal::AlreadyOver)),
    }
    while goal.is_some_and(|goal| goal.wants_more(&play.game)) {
        play.apply(Action::Roll).expect("a turn is under way");
    }
    play.computer_move();
    if play.game.is_table() && play.game.pig.turns().len() >= MOST_TURNS {
        // This fails only if the move has ended the game anyway.
        let _ = play.apply(Action::Lapse);
    }

    let game = &mut play.game;
    game.header.revision += 1;
    game.last_mover = None;
    // Someone else's quit gives the mover no more time.
    let interrupted = matches!(action, Action::Quit(seat) if Some(seat) != mover);
    if action != Action::Lapse && (!interrupted || game.pig.is_game_over()) {
        game.header.moved_at = cx.request.at;
        game.last_mover = game.seat_of(cx.request.player.id);
    }
    let update = saved::Write::Update(Game::Pig(game.clone()));
    play.finish(vec![update.into()]).map(Ok)
}

/// A game while one request changes it, with what that adds to the tallies.
pub struct Play<'a> {
    cx: Context<'a>,
    pub game: PigGame,
    stream: Stream,
    is_new: bool,
    turns_before: usize,
    /// By seat, the faces rolled during this request.
    faces: Vec<[u64; 6]>,
}

impl<'a> Play<'a> {
    pub fn new(cx: Context<'a>, game: PigGame) -> Self {
        let (stream, turns_before) = (game.stream(), game.pig.turns().len());
        Self { cx, stream, is_new: true, turns_before, faces: vec![[0; 6]; game.pig.seats()], game }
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
        let Occupant::Computer(level) = self.game.occupant(self.game.mover()?) else { return None };
        match level.choose(self.cx.solver, Position::of(&self.game.pig)?) {
            Ok(Choice::Hold) => Some(Action::Hold),
            _ => Some(Action::Roll),
        }
    }

    /// Adds all that follows from the play to `writes`: tallies, and for those who leave, results.
    pub fn finish(self, mut writes: Vec<Write>) -> Result<Played, Pending> {
        let (game, asker) = (&self.game, &self.cx.request.player);
        let leaves = |&seat: &Seat| match game.has_quit(seat) {
            true => self.new_turns(seat).any(|turn| turn.end == End::Quit),
            false => game.pig.is_game_over(),
        };
        let end = GameEnd::new(game, game.seats().filter(leaves).collect());
        for (seat, player) in game.players() {
            let mut add = self.tally(seat);
            end.count_result(seat, &mut add);
            let name = (player.id == asker.id).then(|| asker.name.clone());
            // An empty tally at the start marks that the player has seen the rules.
            if add != PigTally::default() || name.is_some() || self.is_new {
                writes
                    .push(stats::Write::CountPig((player.id, game.header.place, name), add).into());
            }
        }
        let ending = end.settle(self.cx, &mut writes)?;
        Ok(Played { game: self.game, writes, ending })
    }

    fn new_turns(&self, seat: Seat) -> impl Iterator<Item = &Turn> {
        self.game.pig.turns()[self.turns_before..].iter().filter(move |turn| turn.seat == seat.0)
    }

    fn tally(&self, seat: Seat) -> PigTally {
        let mut tally = PigTally { faces: self.faces[seat.0], ..PigTally::default() };
        if !self.game.is_table() {
            tally.computer_faces = self.faces[Seat::COMPUTER.0];
        }
        self.new_turns(seat).for_each(|turn| tally.add_turn(turn));
        tally
    }
}
