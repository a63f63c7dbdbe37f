//! What a game of Pig looks like, against the computer or at a table.

pub mod board;
pub mod chart;
pub mod hint;
pub mod lines;
pub mod press;
pub mod review;
pub mod rules;
