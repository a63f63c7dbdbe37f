//! The games as plain values.

pub mod party;
pub mod pig;
pub mod three_dice;

/// A source of dice that show faces of type `F`. Any closure that returns a face is one.
pub trait Dice<F> {
    /// Rolls one die.
    fn roll(&mut self) -> F;
}

impl<F, Source: FnMut() -> F> Dice<F> for Source {
    fn roll(&mut self) -> F {
        self()
    }
}
