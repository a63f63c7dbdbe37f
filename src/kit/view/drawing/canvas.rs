//! A picture made of shapes and strokes with smooth edges.

use std::ops::Range;

pub type Colour = [u8; 3];
/// Pixels from the left and from the top.
pub type Point = (f32, f32);

pub struct Canvas {
    width: u32,
    height: u32,
    /// Red, green, blue and opacity.
    pixels: Vec<[u8; 4]>,
}

impl Canvas {
    /// It starts out transparent.
    pub fn new(width: u32, height: u32) -> Self {
        Self { width, height, pixels: vec![[0; 4]; (width * height) as usize] }
    }

    /// A shape is a point's distance outside it, with the origin in the middle.
    pub fn shape(&mut self, colour: Colour, distance: impl Fn(f32, f32) -> f32) {
        let (width, middle) =
            (self.width as usize, (self.width as f32 / 2.0, self.height as f32 / 2.0));
        for (index, pixel) in self.pixels.iter_mut().enumerate() {
            let (x, y) = ((index % width) as f32 + 0.5, (index / width) as f32 + 0.5);
            blend(pixel, colour, 0.5 - distance(x - middle.0, y - middle.1));
        }
    }

    pub fn rectangle(
        &mut self,
        (left, top): Point,
        (right, bottom): Point,
        [red, green, blue]: Colour,
    ) {
        let columns = within(left.round(), right.round(), self.width);
        for y in within(top.round(), bottom.round(), self.height) {
            let row = &mut self.pixels[y * self.width as usize..];
            row[columns.clone()].fill([red, green, blue, u8::MAX]);
        }
    }

    pub fn path(&mut self, points: &[Point], width: f32, colour: Colour) {
        for pair in points.windows(2) {
            self.stroke(pair[0], pair[1], width / 2.0, colour);
        }
    }

    pub fn disc(&mut self, centre: Point, radius: f32, colour: Colour) {
        self.stroke(centre, centre, radius, colour);
    }

    /// Paints what is within `radius` of a line, and in part the pixels on that edge.
    fn stroke(&mut self, from: Point, to: Point, radius: f32, colour: Colour) {
        let (across, down, reach) = (to.0 - from.0, to.1 - from.1, radius + 1.0);
        let length_squared = (across * across + down * down).max(f32::EPSILON);
        for y in within(from.1.min(to.1) - reach, from.1.max(to.1) + reach, self.height) {
            for x in within(from.0.min(to.0) - reach, from.0.max(to.0) + reach, self.width) {
                let (dx, dy) = (x as f32 + 0.5 - from.0, y as f32 + 0.5 - from.1);
                let along = ((dx * across + dy * down) / length_squared).clamp(0.0, 1.0);
                let cover = radius + 0.5 - (dx - along * across).hypot(dy - along * down);
                blend(&mut self.pixels[y * self.width as usize + x], colour, cover);
            }
        }
    }

    pub fn png(&self) -> Result<Vec<u8>, png::EncodingError> {
        let mut bytes = Vec::new();
        let mut encoder = png::Encoder::new(&mut bytes, self.width, self.height);
        encoder.set_color(png::ColorType::Rgba);
        encoder.set_compression(png::Compression::Fast);
        encoder.write_header()?.write_image_data(self.pixels.as_flattened())?;
        Ok(bytes)
    }
}

/// The pixels from one edge to the other that are on the canvas.
fn within(from: f32, to: f32, size: u32) -> Range<usize> {
    let end = (to.ceil() as usize).min(size as usize);
    (from as usize).min(end)..end
}

fn blend([rgb @ .., opacity]: &mut [u8; 4], colour: Colour, cover: f32) {
    if cover <= 0.0 {
        return;
    }
    // A transparent pixel has no colour to mix with.
    let share = if *opacity == 0 { 1.0 } else { cover.min(1.0) };
    for (old, new) in rgb.iter_mut().zip(colour) {
        *old = (f32::from(*old) * (1.0 - share) + f32::from(new) * share).round() as u8;
    }
    *opacity = (*opacity).max((cover * 255.0) as u8);
}
