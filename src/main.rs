//! The pigdice program. Only the rules and the solver are a library; the other layers are private.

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

use pigdice::{rules, solver};

/// serenity's parsing allocates heavily on one thread and frees on another, which suits this one.
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

fn main() -> std::process::ExitCode {
    cli::main()
}
