//! The faces of both games' dice, and their pictures.

use std::error::Error;

use ab_glyph::{Font, FontRef};

use crate::rules::{pig, three_dice};

/// Discord shows them at 22 pixels, so they are few shapes, and large.
const SIZE: usize = 128;
const MIDDLE: f32 = SIZE as f32 / 2.0;
const DIGIT_SIZE: f32 = 98.0;
const DIGIT_MIDDLE: f32 = 78.0;

// Each has an edge or a colour that shows on both a dark and a light theme.
const WHITE: Colour = [255, 255, 255];
const INK: Colour = [35, 38, 46];
const EDGE: Colour = [110, 116, 130];
const RED: Colour = [222, 48, 58];
const TEAL: Colour = [0, 128, 128];

type Colour = [u8; 3];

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

    pub(super) fn number(self) -> u8 {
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

    pub fn png(self) -> Result<Vec<u8>, Box<dyn Error + Send + Sync>> {
        let mut canvas = Canvas(vec![[0; 4]; SIZE * SIZE]);
        match self {
            Self::Pig(1) => {
                canvas.fill(RED, |x, y| rounded_square(x, y, 62.0));
                canvas.fill(WHITE, |x, y| x.hypot(y) - 22.0);
            }
            Self::Pig(number) => {
                canvas.fill(EDGE, |x, y| rounded_square(x, y, 62.0));
                canvas.fill(WHITE, |x, y| rounded_square(x, y, 56.0));
                for (across, down) in pips(number) {
                    canvas.fill(INK, |x, y| (x - across * 28.0).hypot(y - down * 31.0) - 12.5);
                }
            }
            Self::FourSided(number) => {
                canvas.fill(TEAL, triangle);
                canvas.write(char::from(b'0' + number))?;
            }
        }
        let mut bytes = Vec::new();
        let mut encoder = png::Encoder::new(&mut bytes, SIZE as u32, SIZE as u32);
        encoder.set_color(png::ColorType::Rgba);
        encoder.write_header()?.write_image_data(canvas.0.as_flattened())?;
        Ok(bytes)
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

struct Canvas(Vec<[u8; 4]>);

impl Canvas {
    /// A shape is a point's distance outside it, with the origin in the middle.
    fn fill(&mut self, colour: Colour, distance: impl Fn(f32, f32) -> f32) {
        for index in 0..SIZE * SIZE {
            let [x, y] = [index % SIZE, index / SIZE].map(|at| at as f32 + 0.5 - MIDDLE);
            self.paint(index, colour, 0.5 - distance(x, y));
        }
    }

    fn write(&mut self, digit: char) -> Result<(), Box<dyn Error + Send + Sync>> {
        let font = FontRef::try_from_slice(dejavu::sans::bold())?;
        let glyph = font.outline_glyph(font.glyph_id(digit).with_scale(DIGIT_SIZE));
        let glyph = glyph.ok_or("the font has no such digit")?;
        let left = (MIDDLE - glyph.px_bounds().width() / 2.0) as usize;
        let top = (DIGIT_MIDDLE - glyph.px_bounds().height() / 2.0) as usize;
        glyph.draw(|x, y, cover| {
            self.paint((top + y as usize) * SIZE + left + x as usize, WHITE, cover);
        });
        Ok(())
    }

    fn paint(&mut self, index: usize, colour: Colour, cover: f32) {
        let Some([rgb @ .., alpha]) = self.0.get_mut(index).filter(|_| cover > 0.0) else { return };
        let cover = cover.min(1.0);
        let share = if *alpha == 0 { 1.0 } else { cover };
        for (old, new) in rgb.iter_mut().zip(colour) {
            *old = (f32::from(*old) * (1.0 - share) + f32::from(new) * share) as u8;
        }
        *alpha = (*alpha).max((cover * 255.0) as u8);
    }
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
