//! What charts and dice are drawn with.

mod canvas;
pub mod chart;
mod digits;

pub use canvas::{Canvas, Colour, Point};
pub use digits::Pen;
pub use png::EncodingError;
