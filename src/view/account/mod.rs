//! A player's own dice and data.

pub mod export;
pub mod fairness;
pub mod forget;
