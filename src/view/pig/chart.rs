//! The chance to win over a game, as a PNG.

use std::error::Error;
use std::sync::LazyLock;

use plotters::coord::Shift;
use plotters::prelude::*;
use plotters::style::text_anchor::{HPos, Pos, VPos};

use crate::coach::{Grade, Review, Slip};
use crate::view::language::{Words, say};

/// How many moves the chart numbers, and the review names.
pub const COSTLIEST: usize = 3;

/// Discord shrinks this to about 40% on a phone, so everything on it is drawn large.
const SIZE: (u32, u32) = (900, 600);
/// Drawn this many times larger and averaged down, because plotters does not smooth thick lines.
const OVERSAMPLE: u32 = 2;
const FONT: &str = "sans-serif";

// The picture brings its own background, so it reads the same on a dark and a light theme.
const PAPER: RGBColor = RGBColor(30, 33, 40);
const GRID: RGBColor = RGBColor(72, 78, 92);
const INK: RGBColor = RGBColor(236, 239, 244);
const CURVE: RGBColor = RGBColor(110, 180, 255);
const UNDER_CURVE: RGBColor = RGBColor(38, 55, 79);
/// Size tells the grades apart too, for those who cannot tell the colours.
const MARKS: [(Grade, RGBColor, i32); 3] = [
    (Grade::Inaccuracy, RGBColor(250, 225, 110), 8),
    (Grade::Mistake, RGBColor(255, 165, 70), 12),
    (Grade::Blunder, RGBColor(255, 95, 105), 16),
];

type Canvas<'a> = DrawingArea<BitMapBackend<'a>, Shift>;
type Drawn<T = ()> = Result<T, Box<dyn Error>>;

/// The moves that get a mark: those that the text names, and any other from an inaccuracy up.
fn marked(review: &Review) -> impl DoubleEndedIterator<Item = (usize, &Slip)> {
    let slips = review.slips.iter().enumerate();
    slips.filter(|(rank, slip)| *rank < COSTLIEST || slip.grade() > Grade::Slight)
}

pub fn alt_text(words: Words, review: &Review) -> String {
    let before_the_end = &review.timeline[..review.timeline.len().saturating_sub(1)];
    let extreme = |pick: fn(f64, f64) -> f64| {
        words.percent(before_the_end.iter().copied().fold(review.opening, pick))
    };
    let (lowest, highest) = (extreme(f64::min), extreme(f64::max));
    let (opening, moves) = (words.percent(review.opening), marked(review).count());
    match review.won {
        true => say!(words, "pig-chart-won", opening, lowest, highest, moves),
        false => say!(words, "pig-chart-lost", opening, lowest, highest, moves),
    }
}

pub fn chart(words: Words, review: &Review) -> Drawn<Vec<u8>> {
    static FONT_LOADED: LazyLock<bool> = LazyLock::new(|| {
        plotters::style::register_font(FONT, FontStyle::Normal, dejavu::sans::regular()).is_ok()
    });
    if !*FONT_LOADED {
        return Err("the built-in font did not load".into());
    }
    let large = (SIZE.0 * OVERSAMPLE, SIZE.1 * OVERSAMPLE);
    let mut pixels = vec![0; (large.0 * large.1 * 3) as usize];
    draw(&BitMapBackend::with_buffer(&mut pixels, large).into_drawing_area(), words, review)?;

    let mut png = Vec::new();
    let mut encoder = png::Encoder::new(&mut png, SIZE.0, SIZE.1);
    encoder.set_color(png::ColorType::Rgb);
    encoder.set_compression(png::Compression::Fast);
    encoder.write_header()?.write_image_data(&halve(&pixels, large.0 as usize * 3))?;
    Ok(png)
}

fn px(size: i32) -> i32 {
    size * OVERSAMPLE as i32
}

fn label(canvas: &Canvas, text: &str, size: i32, across: HPos, (x, y): (i32, i32)) -> Drawn {
    let style = (FONT, px(size)).into_font().color(&INK).pos(Pos::new(across, VPos::Center));
    // plotters centres the font's whole height, which leaves the letters too high.
    Ok(canvas.draw_text(text, &style, (x, y + px(size) / 5))?)
}

fn draw(canvas: &Canvas, words: Words, review: &Review) -> Drawn {
    canvas.fill(&PAPER)?;
    label(canvas, &say!(words, "pig-chart-title"), 42, HPos::Center, (px(450), px(40)))?;
    let last_step = review.timeline.len().saturating_sub(1).max(1) as f64;
    let mut plot = ChartBuilder::on(canvas)
        .margin_top(px(125))
        .margin_bottom(px(95))
        .margin_left(px(120))
        .margin_right(px(45))
        .build_cartesian_2d(0.0..last_step, 0.0..1.0)?;

    let curve = || review.timeline.iter().enumerate().map(|(step, &chance)| (step as f64, chance));
    plot.draw_series(AreaSeries::new(curve(), 0.0, UNDER_CURVE))?;
    for percent in [0, 25, 50, 75, 100] {
        let height = f64::from(percent) / 100.0;
        let width = px(if percent == 50 { 3 } else { 1 }) as u32;
        plot.draw_series(LineSeries::new(
            [(0.0, height), (last_step, height)],
            GRID.stroke_width(width),
        ))?;
        let (x, y) = plot.backend_coord(&(0.0, height));
        label(canvas, &words.percent_to(0, height), 34, HPos::Right, (x - px(18), y))?;
    }
    // Segment by segment, since plotters draws spikes where a thick line turns sharply.
    let pen = CURVE.stroke_width(px(4) as u32);
    plot.draw_series(
        curve().zip(curve().skip(1)).map(|(from, to)| PathElement::new([from, to], pen)),
    )?;
    plot.draw_series(curve().map(|point| Circle::new(point, px(2), CURVE.filled())))?;

    let at =
        |slip: &Slip| plot.backend_coord(&((slip.step - 1) as f64, review.timeline[slip.step - 1]));
    for (_, slip) in marked(review).rev() {
        let style = MARKS.iter().find(|(grade, ..)| *grade == slip.grade());
        let (colour, radius) = style.map_or((INK, 6), |&(_, colour, radius)| (colour, radius));
        mark(canvas, at(slip), colour, radius)?;
    }
    number_marks(canvas, review.slips.iter().take(COSTLIEST).map(at))?;
    let legend = [
        (140, say!(words, "pig-chart-inaccuracy")),
        (420, say!(words, "pig-chart-mistake")),
        (660, say!(words, "pig-chart-blunder")),
    ];
    for ((x, name), (_, colour, radius)) in legend.into_iter().zip(MARKS) {
        mark(canvas, (px(x), px(558)), colour, radius)?;
        label(canvas, &name, 34, HPos::Left, (px(x + 26), px(558)))?;
    }
    Ok(canvas.present()?)
}

fn mark(canvas: &Canvas, centre: (i32, i32), colour: RGBColor, radius: i32) -> Drawn {
    canvas.draw(&Circle::new(centre, px(radius + 2), PAPER.filled()))?;
    Ok(canvas.draw(&Circle::new(centre, px(radius), colour.filled()))?)
}

/// Numbers the marks as the text does, moving a number aside where another is in its way.
fn number_marks(canvas: &Canvas, marks: impl Iterator<Item = (i32, i32)>) -> Drawn {
    let mut taken: Vec<(i32, i32)> = Vec::new();
    for (number, (x, y)) in (1..).zip(marks) {
        let spots =
            [(0, -38), (0, 38), (-36, -20), (36, -20)].map(|(dx, dy)| (x + px(dx), y + px(dy)));
        let is_free = |spot: &(i32, i32)| {
            taken
                .iter()
                .all(|other| (spot.0 - other.0).abs().max((spot.1 - other.1).abs()) >= px(34))
        };
        let spot = spots.into_iter().find(is_free).unwrap_or(spots[0]);
        canvas.draw(&Circle::new(spot, px(19), PAPER.filled()))?;
        label(canvas, &number.to_string(), 38, HPos::Center, spot)?;
        taken.push(spot);
    }
    Ok(())
}

/// Averages each 2 by 2 square of RGB pixels.
fn halve(pixels: &[u8], row_bytes: usize) -> Vec<u8> {
    let mut halved = Vec::with_capacity(pixels.len() / 4);
    for rows in pixels.chunks_exact(2 * row_bytes) {
        let (upper, lower) = rows.split_at(row_bytes);
        for (a, b) in upper.chunks_exact(6).zip(lower.chunks_exact(6)) {
            let sum = |i: usize| {
                u16::from(a[i]) + u16::from(a[i + 3]) + u16::from(b[i]) + u16::from(b[i + 3])
            };
            halved.extend_from_slice(&[(sum(0) / 4) as u8, (sum(1) / 4) as u8, (sum(2) / 4) as u8]);
        }
    }
    halved
}
