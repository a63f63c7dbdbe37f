//! Playing on: the dice, the computer's answer, and all that has to be stored because of them.

use super::{Ending, Event, Goal, MOST_TURNS, Occupant, Outcome, PigGame, Refusal, Seat};
use crate::coach;
use crate::fair::{Commitment, Stream};
use crate::game::stats::{self, Chance, PigTally};
use crate::game::{Context, Decision, Game, Write, saved};
use crate::rules::Dice;
use crate::rules::pig::{Action, End, Face, Illegal, Turn};
use crate::solver::{Choice, Level, Position};

/// Applies one action, lets the computer answer, and stores the result as the next revision.
pub fn advance(
    cx: Context,
    game: &PigGame,
    action: Action,
    event: Event,
) -> Result<Decision, Refusal> {
    advance_to(cx, game, action, None, event)
}

/// The same, where a roll is followed by more until `goal` is met.
pub fn advance_to(
    cx: Context,
    game: &PigGame,
    action: Action,
    goal: Option<Goal>,
    event: Event,
) -> Result<Decision, Refusal> {
    let mover = game.pig.mover();
    let mut play = Play::new(cx, game.clone());
    play.apply(action).map_err(|illegal| match illegal {
        Illegal::NothingToHold => Refusal::NothingToHold,
        Illegal::NotSeated(_) => Refusal::NoLongerPlaying,
        _ => Refusal::AlreadyOver,
    })?;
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
    Ok(play.decide(vec![update.into()], event))
}

/// A game while one request changes it, with what that adds to the tallies.
pub struct Play<'a> {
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
        Self { cx, stream, turns_before, faces: vec![[0; 6]; game.pig.seats()], game }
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

    /// Adds the tallies, results and freed seats that follow from the play to `writes`.
    pub fn decide(self, mut writes: Vec<Write>, event: Event) -> Decision {
        let (game, mut next) = (&self.game, None);
        for (seat, player) in game.players() {
            let mut add = self.tally(seat);
            let leaves = match game.has_quit(seat) {
                true => self.new_turns(seat).any(|turn| turn.end == End::Quit),
                false => game.pig.is_game_over(),
            };
            if leaves {
                next = self.leave(seat, &mut add, &mut writes);
            }
            let asker = &self.cx.request.player;
            let name = (player.id == asker.id).then(|| asker.name.clone());
            // An empty tally at the start marks that the player has seen the rules.
            if add != PigTally::default() || name.is_some() || matches!(event, Event::Opened { .. })
            {
                let (player, place) = (player.id, game.header.place);
                writes.push(stats::Write::CountPig { player, name, place, add }.into());
            }
        }
        let ending = Ending { next, ..Ending::default() };
        Decision::new(writes, Outcome::Board { game: self.game, event, ending })
    }

    fn new_turns(&self, seat: Seat) -> impl Iterator<Item = &Turn> {
        self.game.pig.turns()[self.turns_before..].iter().filter(move |turn| turn.seat == seat.0)
    }

    fn tally(&self, seat: Seat) -> PigTally {
        let mut tally = PigTally { faces: self.faces[seat.0], ..PigTally::default() };
        if !self.game.is_table() {
            tally.computer_faces = self.faces[Seat::COMPUTER.0];
        }
        for turn in self.new_turns(seat) {
            if matches!(turn.end, End::Hold | End::Bust | End::Skip) {
                tally.turns += 1;
                tally.busts += u64::from(turn.end == End::Bust);
                tally.best_turn = tally.best_turn.max(turn.banked().into());
            }
        }
        tally
    }

    /// Records how the game went for a seat and frees it. Gives the next game's commitment.
    fn leave(&self, seat: Seat, add: &mut PigTally, writes: &mut Vec<Write>) -> Option<Commitment> {
        let PigGame { header, pig, .. } = &self.game;
        let (player, level) = (self.game.player(seat)?, self.game.solo_level());

        if level.is_some() {
            let review = coach::review(self.cx.solver, pig);
            let thrown = Chance::of(review.map_or(0.0, |review| review.player_cost));
            let grade = stats::Write::Grade { game: header.id, player: player.id, thrown };
            writes.push(grade.into());
        }
        if pig.winner().is_some() || self.game.has_quit(seat) {
            add.add_result(level, pig.winner() == Some(seat.0));
        }
        if level.is_none_or(|level| level == Level::Perfect) {
            let (player, place, at) = (player.id, header.place, self.cx.request.at);
            let won = stats::ranked_as_win(pig, seat);
            writes
                .extend(won.map(|won| stats::Write::RankResult { player, place, at, won }.into()));
            writes.extend(level.map(|_| stats::Write::RankGrade { player, place, at }.into()));
        }
        let next_seed = level.map(|_| self.cx.entropy.seed());
        let slot = header.slot(player.id, self.game.kind());
        writes.push(saved::Write::Release { slot, last: Some(header.id), next_seed }.into());
        next_seed.map(|seed| seed.commitment())
    }
}
