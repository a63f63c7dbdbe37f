//! The faces of both games' dice, and their pictures.

use super::drawing::{Canvas, Colour, EncodingError, Pen, Point};
use crate::rules::{pig, three_dice};

/// Discord shows them at 22 pixels, so they are few shapes, and large.
const SIZE: u32 = 128;
const PEN: Pen = Pen { scale: 7.2, width: 13.0, colour: WHITE };
const DIGIT_CENTRE: Point = (64.0, 80.0);

// Each has an edge or a colour that shows on both a dark and a light theme.
const WHITE: Colour = [255, 255, 255];
const INK: Colour = [35, 38, 46];
const EDGE: Colour = [110, 116, 130];
const RED: Colour = [222, 48, 58];
const TEAL: Colour = [0, 128, 128];

/// A face, by its number.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Die {
    Pig(u8),
    FourSided(u8),
}

impl Die {
    pub fn all() -> impl Iterator<Item = Self> {
        let four_sided = three_dice::Face::ALL.map(|face| Self::FourSided(face.pips()));
        pig::Face::ALL.into_iter().map(|face| Self::Pig(face.pips())).chain(four_sided)
    }

    pub fn number(self) -> u8 {
        let (Self::Pig(number) | Self::FourSided(number)) = self;
        number
    }

    /// A screen reader speaks this. An emoji cannot be changed, so a new look needs a new name.
    pub fn emoji_name(self) -> String {
        match self {
            Self::Pig(number) => format!("pig_{number}"),
            Self::FourSided(number) => format!("dice_{number}"),
        }
    }

    pub fn png(self) -> Result<Vec<u8>, EncodingError> {
        let mut canvas = Canvas::new(SIZE, SIZE);
        match self {
            Self::Pig(1) => {
                canvas.shape(RED, |x, y| rounded_square(x, y, 62.0));
                canvas.shape(WHITE, |x, y| x.hypot(y) - 22.0);
            }
            Self::Pig(number) => {
                canvas.shape(EDGE, |x, y| rounded_square(x, y, 62.0));
                canvas.shape(WHITE, |x, y| rounded_square(x, y, 56.0));
                for (across, down) in pips(number) {
                    canvas.shape(INK, |x, y| (x - across * 28.0).hypot(y - down * 31.0) - 12.5);
                }
            }
            Self::FourSided(number) => {
                canvas.shape(TEAL, triangle);
                PEN.write(&mut canvas, &number.to_string(), DIGIT_CENTRE);
            }
        }
        canvas.png()
    }
}

/// Where the pips are, on a grid from -1 to 1.
fn pips(number: u8) -> impl Iterator<Item = (f32, f32)> {
    let pairs = [(1.0, -1.0), (1.0, 1.0), (1.0, 0.0)].into_iter().take(usize::from(number / 2));
    pairs.flat_map(|(x, y)| [(x, y), (-x, -y)]).chain((number % 2 == 1).then_some((0.0, 0.0)))
}

fn rounded_square(x: f32, y: f32, half_side: f32) -> f32 {
    const STRAIGHT: f32 = 38.0;
    (x.abs() - STRAIGHT).max(0.0).hypot((y.abs() - STRAIGHT).max(0.0)) - (half_side - STRAIGHT)
}

/// Its corners are cut off, which leaves more room for the digit.
fn triangle(x: f32, y: f32) -> f32 {
    let sides = 0.88 * x.abs() - 0.47 * y - 38.0;
    sides.max(y - 60.0).max(x.hypot(y - 18.0) - 80.0).max(x.abs() - 63.0)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_face_has_as_many_pips_as_its_number() {
        for number in 1..=6 {
            let spots: std::collections::HashSet<_> =
                pips(number).map(|(x, y)| (x as i8, y as i8)).collect();
            assert_eq!(spots.len(), usize::from(number));
        }
    }
}
