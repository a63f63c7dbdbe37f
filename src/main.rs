//! The pigdice program. Only the rules and the solver are a library; the other rooms are private.

mod coach;
mod fair;
mod game;
mod host;
mod store;

use pigdice::{rules, solver};

fn main() {}
