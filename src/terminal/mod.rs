//! The terminal front end: the same host and view, with yes-or-no questions.

pub mod console;
mod daily;

use std::io::{self, BufRead, IsTerminal, Write};

use crate::bot::host::{Host, Open};
use crate::fair::Seed;
use crate::features::pig::{self, Move};
use crate::features::{Ask, Outcome, three_dice};
use crate::kit::view::{Words, say};
use crate::kit::{
    Game, Kind, Lucky, Moment, Name, Place, Player, PlayerId, Request, RequestId, SlotKey,
};
use crate::solver::Level;

pub const PLAYER: PlayerId = PlayerId(1);

pub struct Terminal<'a, In, Out> {
    host: &'a Host,
    words: Words,
    input: In,
    output: Out,
    /// A terminal shows what is typed, line end included. A pipe does not.
    echoes: bool,
    requests: u64,
}

/// The process's own standard input and output.
pub fn attached(host: &Host, words: Words) -> Terminal<'_, impl BufRead, impl Write> {
    Terminal {
        host,
        words,
        input: io::stdin().lock(),
        output: io::stdout(),
        echoes: io::stdin().is_terminal(),
        requests: 0,
    }
}

/// Whether a person is there to answer a question.
pub fn is_interactive() -> bool {
    io::stdin().is_terminal() && io::stderr().is_terminal()
}

/// Reads a line without showing it.
pub fn ask_secret(prompt: &str) -> io::Result<String> {
    rpassword::prompt_password(prompt)
}

impl<In: BufRead, Out: Write> Terminal<'_, In, Out> {
    /// Fixes the seed of the next game of this kind.
    pub async fn plant(&mut self, kind: Kind, seed: Seed) -> io::Result<()> {
        let slot = SlotKey { player: PLAYER, place: Place::NOWHERE, kind };
        self.host.plant_seed(slot, seed).await.map_err(io::Error::other)
    }

    pub async fn play_pig(&mut self, level: Option<Level>, lucky: Lucky) -> io::Result<Game> {
        let mut ask = Ask::from(pig::Ask::Start { level, lucky: Some(lucky), private: false });
        loop {
            let Outcome::Pig(pig::Outcome::Board { game, .. }) = self.play(ask).await? else {
                return Err(broken_off());
            };
            if game.pig.is_game_over() {
                self.play(pig::Ask::Review(Some(game.header.id)).into()).await?;
                return Ok(Game::Pig(game));
            }
            // The first roll of a turn is no choice, so it is made for the player.
            let rolls = if game.pig.rolls().is_empty() {
                Some(true)
            } else {
                self.ask_roll_again().await?
            };
            ask = match rolls {
                Some(true) => pig::Ask::Move(Move::Roll, None).into(),
                Some(false) => pig::Ask::Move(Move::Hold, None).into(),
                None => pig::Ask::GiveUp(game.header.id).into(),
            };
        }
    }

    /// `None` at the end of input.
    async fn ask_roll_again(&mut self) -> io::Result<Option<bool>> {
        loop {
            match self.ask(&say!(self.words, "terminal-roll-again"))? {
                Typed::Hint => drop(self.play(pig::Ask::Hint(None).into()).await?),
                Typed::Unclear => self.insist()?,
                Typed::Clear(rolls) => return Ok(rolls),
            }
        }
    }

    pub async fn play_dice(&mut self, lucky: Lucky) -> io::Result<Game> {
        let mut ask = three_dice::Ask::Round { lucky: Some(lucky), private: false };
        loop {
            let Outcome::ThreeDice(three_dice::Outcome::Sitting { sitting, .. }) =
                self.play(ask.into()).await?
            else {
                return Err(broken_off());
            };
            if sitting.ended {
                return Ok(Game::Sitting(*sitting));
            }
            ask = match self.ask_yes_or_no(&say!(self.words, "terminal-play-again"))? {
                Some(true) => three_dice::Ask::Round { lucky: None, private: false },
                Some(false) | None => three_dice::Ask::Stop(None),
            };
        }
    }

    async fn play(&mut self, ask: Ask) -> io::Result<Outcome> {
        let outcome =
            self.host.handle(&self.request(ask), &Open).await.map_err(|_| broken_off())?;
        writeln!(self.output, "{}", console::tell(self.words, &outcome))?;
        Ok(outcome)
    }

    fn request(&mut self, ask: Ask) -> Request {
        self.requests += 1;
        let player = Player { id: PLAYER, name: Name::new(&say!(self.words, "terminal-player")) };
        Request::in_private(RequestId(self.requests), Moment(0), player, ask)
    }

    /// `None` at the end of input.
    fn ask_yes_or_no(&mut self, question: &str) -> io::Result<Option<bool>> {
        loop {
            match self.ask(question)? {
                Typed::Clear(answer) => return Ok(answer),
                Typed::Hint | Typed::Unclear => self.insist()?,
            }
        }
    }

    fn insist(&mut self) -> io::Result<()> {
        writeln!(self.output, "{}", say!(self.words, "terminal-yes-or-no"))
    }

    fn ask(&mut self, question: &str) -> io::Result<Typed> {
        write!(self.output, "{question} ")?;
        self.output.flush()?;
        // Bytes, since a line that is not UTF-8 is only another wrong answer.
        let mut line = Vec::new();
        if self.input.read_until(b'\n', &mut line)? == 0 {
            writeln!(self.output, "\n{}", say!(self.words, "terminal-end-of-input"))?;
            return Ok(Typed::Clear(None));
        }
        if !self.echoes {
            writeln!(self.output)?;
        }
        let line = String::from_utf8_lossy(&line);
        let word = line.trim_start_matches('\u{feff}').trim().to_lowercase();
        Ok(match (word.chars().next(), &*word) {
            (Some('y'), _) | (_, "r" | "roll") => Typed::Clear(Some(true)),
            (Some('n'), _) | (_, "h" | "hold") => Typed::Clear(Some(false)),
            (Some('?'), _) => Typed::Hint,
            _ => Typed::Unclear,
        })
    }
}

enum Typed {
    /// Yes, no, or the end of input.
    Clear(Option<bool>),
    Hint,
    Unclear,
}

fn broken_off() -> io::Error {
    io::Error::other("the game could not go on")
}
