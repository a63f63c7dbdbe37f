//! Numbers in pen strokes, so that a picture needs no font.

use super::canvas::{Canvas, Colour, Point};

/// A glyph is drawn on a grid this wide and high, with y going down.
const GRID: Point = (4.0, 7.0);
const ADVANCE: f32 = 5.8;

#[derive(Clone, Copy)]
pub struct Pen {
    /// Pixels to a step of the grid.
    pub scale: f32,
    /// Of a stroke, in pixels.
    pub width: f32,
    pub colour: Colour,
}

impl Pen {
    /// In pixels.
    pub fn length(self, number: &str) -> f32 {
        ((number.len() as f32 - 1.0) * ADVANCE + GRID.0) * self.scale
    }

    pub fn write(self, canvas: &mut Canvas, number: &str, centre: Point) {
        let Self { scale, width, colour } = self;
        let (mut left, top) =
            (centre.0 - self.length(number) / 2.0, centre.1 - GRID.1 * scale / 2.0);
        for glyph in number.chars() {
            for stroke in strokes(glyph) {
                let placed = stroke.into_iter().map(|(x, y)| (left + x * scale, top + y * scale));
                canvas.path(&Vec::from_iter(placed), width, colour);
            }
            left += ADVANCE * scale;
        }
    }
}

/// Part of an ellipse, from one angle to another in degrees, clockwise from the right.
fn arc(centre: Point, radii: Point, from: i16, to: i16) -> Vec<Point> {
    let point = |step: i16| {
        let (sin, cos) = (f32::from(from + (to - from) * step / 16)).to_radians().sin_cos();
        (centre.0 + radii.0 * cos, centre.1 + radii.1 * sin)
    };
    (0..=16).map(point).collect()
}

fn strokes(glyph: char) -> Vec<Vec<Point>> {
    let ring = |centre, radii| arc(centre, radii, 0, 360);
    match glyph {
        '0' => vec![ring((2.0, 3.5), (2.0, 3.5))],
        '1' => vec![vec![(0.8, 1.3), (2.5, 0.0), (2.5, 7.0)]],
        '2' => vec![[arc((2.0, 1.9), (1.9, 1.9), -170, 35), vec![(0.0, 7.0), (4.0, 7.0)]].concat()],
        '3' => {
            vec![arc((1.9, 1.65), (1.8, 1.65), -155, 90), arc((1.9, 5.15), (2.0, 1.85), -90, 155)]
        }
        '4' => vec![vec![(3.1, 7.0), (3.1, 0.0), (-0.1, 5.0), (4.2, 5.0)]],
        '5' => {
            vec![[vec![(3.7, 0.0), (0.7, 0.0)], arc((1.8, 4.8), (2.2, 2.2), -130, 140)].concat()]
        }
        '6' => vec![ring((2.0, 4.9), (2.0, 2.1)), arc((3.3, 4.9), (3.3, 4.9), 180, 268)],
        '7' => vec![vec![(0.0, 0.0), (4.0, 0.0), (1.4, 7.0)]],
        '8' => vec![ring((2.0, 1.6), (1.7, 1.6)), ring((2.0, 5.1), (2.0, 1.9))],
        '9' => vec![ring((2.0, 2.1), (2.0, 2.1)), arc((0.7, 2.1), (3.3, 4.9), 0, 88)],
        '%' => vec![
            ring((0.8, 1.4), (1.0, 1.3)),
            vec![(4.6, 0.0), (0.6, 7.0)],
            ring((4.4, 5.6), (1.0, 1.3)),
        ],
        _ => Vec::new(),
    }
}
