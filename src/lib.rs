//! The rules of Pig and Three Dice, and the exact solution of Pig.
//!
//! This is the part of the pigdice bot that other programs may build on. It does no I/O, reads no
//! clock and draws no random numbers: dice come in through [`rules::Dice`].
//!
//! ```
//! use pigdice::rules::pig::{Action, Face, Pig};
//! use pigdice::solver::{Choice, Position, Solver};
//!
//! let mut game = Pig::new(2)?;
//! let mut sixes = || Face::ALL[5];
//! game.apply(Action::Roll, &mut sixes)?;
//!
//! let position = Position::of(&game).expect("two seats, still playing");
//! assert_eq!(Solver::standard().odds(position)?.best(), Choice::Roll);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

pub mod rules;
pub mod solver;

// The program is here too, since cargo can begin a library before its dependencies are finished.
mod bot;
mod cli;
mod coach;
mod discord;
mod fair;
mod features;
mod kit;
#[cfg(test)]
mod simulation;
mod store;
mod terminal;
mod web;

#[doc(hidden)]
pub use cli::main;
