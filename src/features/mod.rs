//! The features, each in a folder of its own. `list` says which parts each must have.

pub mod due;
mod list;
pub mod migrations;
pub mod subjects;
#[cfg(test)]
pub mod tests;

pub mod account;
pub mod daily;
pub mod night;
pub mod party;
pub mod pig;
pub mod server;
pub mod share;
pub mod stats;
pub mod three_dice;
pub mod training;

pub use daily::Memo;
pub use pig::table;

// In the order of the help page and of an export.
list::features! {
    pig as Pig, by commands, with buttons, in store;
    table as Table, by commands, with buttons, in store;
    party as Party, by commands, with buttons, in store, to export;
    daily as Daily, by commands, with buttons, in store, to export;
    training as Training, by commands, with buttons, in store, to export;
    three_dice as ThreeDice, by commands, with buttons;
    stats as Stats, by commands, with buttons, in store;
    share as Share, with buttons, in store;
    account as Account, by commands, with buttons, in store;
    server as Server, by commands, with buttons, in store;
    night as Night, by commands, in store;
}
