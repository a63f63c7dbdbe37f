//! The daily five in a terminal.

use std::io::{self, BufRead, Write};

use super::{PLAYER, Terminal, broken_off, console};
use crate::bot::host::Open;
use crate::features;
use crate::features::daily::{Ask, Attempt, Day, Outcome};
use crate::kit::Request;
use crate::kit::question::Answer;
use crate::kit::settings::Calendar;
use crate::kit::view::say;

impl<In: BufRead, Out: Write> Terminal<'_, In, Out> {
    pub async fn play_daily(&mut self, day: Day) -> io::Result<()> {
        let (attempt, mut ask) = (Attempt { player: PLAYER, day }, Ask::Open);
        loop {
            let request =
                Request { at: day.start(Calendar::default()), ..self.request(ask.into()) };
            let Ok(features::Outcome::Daily(outcome)) = self.host.handle(&request, &Open).await
            else {
                return Err(broken_off());
            };
            writeln!(self.output, "{}", console::daily(self.words, &outcome))?;
            ask = match outcome {
                Outcome::Question { index, .. } => {
                    let answer =
                        match self.ask_yes_or_no(&say!(self.words, "daily-terminal-ask"))? {
                            Some(true) => Answer::ROLL,
                            Some(false) => Answer::HOLD,
                            None => return Ok(()),
                        };
                    Ask::Answer { attempt, index, answer }
                }
                Outcome::Answered { .. } => Ask::Next(attempt),
                _ => return Ok(()),
            };
        }
    }
}
