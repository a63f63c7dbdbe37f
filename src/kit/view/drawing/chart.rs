//! Line charts, as PNGs. They hold no words, so they suit every language: a legend is in the message.

use super::{Canvas, Colour, EncodingError, Pen, Point};

/// Discord shrinks this to about 40% on a phone, so everything on it is drawn large.
const SIZE: (u32, u32) = (900, 520);
const LEFT: f32 = 135.0;
const RIGHT: f32 = 860.0;
const TOP: f32 = 40.0;
const BOTTOM: f32 = 440.0;

// The picture brings its own background, so it reads the same on a dark and a light theme.
const PAPER: Colour = [30, 33, 40];
const BAND: Colour = [41, 45, 55];
const GRID: Colour = [78, 84, 98];
const PEN: Pen = Pen { scale: 3.4, width: 2.9, colour: [205, 210, 220] };
pub const BLUE: Colour = [100, 175, 255];
pub const GREEN: Colour = [110, 205, 120];
pub const YELLOW: Colour = [250, 225, 110];
pub const ORANGE: Colour = [255, 160, 60];
pub const RED: Colour = [255, 85, 95];

/// Both of its axes run from 0 to 1.
pub struct Chart(Canvas);

impl Chart {
    /// `edges` divide it into columns, which are numbered from 1. `unit` follows each of 0 to 100.
    pub fn new(edges: &[f32], unit: &str) -> Self {
        let mut canvas = Canvas::new(SIZE.0, SIZE.1);
        canvas.rectangle((0.0, 0.0), (SIZE.0 as f32, SIZE.1 as f32), PAPER);
        let every = numbered_every(edges.len().saturating_sub(1));
        let mut free_from = 0.0;
        for (number, pair) in (1_usize..).zip(edges.windows(2)) {
            let (from, to) = (place((pair[0], 1.0)), place((pair[1], 0.0)));
            if number % 2 == 1 {
                canvas.rectangle(from, to, BAND);
            }
            let (label, middle) = (number.to_string(), from.0.midpoint(to.0));
            let half = PEN.length(&label) / 2.0 + 6.0;
            if number.is_multiple_of(every) && middle - half >= free_from {
                PEN.write(&mut canvas, &label, (middle, BOTTOM + 45.0));
                free_from = middle + half;
            }
        }
        for level in [0_u8, 25, 50, 75, 100] {
            let (label, (_, y)) =
                (format!("{level}{unit}"), place((0.0, f32::from(level) / 100.0)));
            canvas.rectangle((LEFT, y - 1.0), (RIGHT, y + 1.0), GRID);
            PEN.write(&mut canvas, &label, (LEFT - 32.0 - PEN.length(&label) / 2.0, y));
        }
        Self(canvas)
    }

    pub fn line(&mut self, points: &[Point], colour: Colour) {
        self.0.path(&Vec::from_iter(points.iter().copied().map(place)), 5.0, colour);
    }

    pub fn dot(&mut self, at: Point, radius: f32, colour: Colour) {
        self.0.disc(place(at), radius + 2.5, PAPER);
        self.0.disc(place(at), radius, colour);
    }

    pub fn highlight(&mut self, from: Point, to: Point, colour: Colour) {
        self.0.path(&[place(from), place(to)], 10.0, colour);
    }

    pub fn png(&self) -> Result<Vec<u8>, EncodingError> {
        self.0.png()
    }
}

fn place((across, up): Point) -> Point {
    (LEFT + across * (RIGHT - LEFT), BOTTOM - up * (BOTTOM - TOP))
}

/// Few enough numbers to read, at a round interval.
fn numbered_every(columns: usize) -> usize {
    [1, 2, 5, 10, 20, 50].into_iter().find(|every| columns <= 13 * every).unwrap_or(100)
}
