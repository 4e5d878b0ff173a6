//! Each scene is written once, against [`Canvas`], and drawn by the SDK in a ROM and by embedded-graphics natively.
#![no_std]

mod cart;
#[cfg(not(target_family = "wasm"))]
pub mod timing;

pub use cart::{foreign_text, triangle};

use bytemuck::{Pod, Zeroable};
use pocket565_sdk::{Color, Sprite, include_sprite};

/// 160×128, of which about a third is transparent.
pub const SHEET: Sprite = include_sprite!("sheet.png");

pub trait Canvas {
    fn clear(&mut self, color: Color);
    fn rect(&mut self, x: i32, y: i32, width: i32, height: i32, color: Color);
    fn fill_rect(&mut self, x: i32, y: i32, width: i32, height: i32, color: Color);
    /// The top left of [`SHEET`].
    fn sprite(&mut self, x: i32, y: i32, width: i32, height: i32, flipped: bool);
    fn text(&mut self, x: i32, y: i32, text: &str, small: bool, color: Color);
    fn line(&mut self, x0: i32, y0: i32, x1: i32, y1: i32, color: Color);
    fn circle(&mut self, x: i32, y: i32, radius: i32, filled: bool, color: Color);
    /// Through `DrawTarget`, as is the next.
    fn triangle(&mut self, corners: [(i32, i32); 3], color: Color);
    fn foreign_text(&mut self, x: i32, y: i32, text: &str, color: Color);
    fn every_pixel(&mut self, color: impl Fn(usize, usize) -> Color);
}

#[derive(Clone, Copy)]
pub enum Kind {
    Snake,
    Rects,
    Outlines,
    Sprites,
    FlippedSprites,
    Text,
    SmallText,
    Lines,
    Discs,
    Circles,
    Triangles,
    ForeignText,
    Plasma,
    Voices,
}

/// Reaches the cart through save memory, so that no compiler can specialise a scene.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
pub struct Scene {
    kind: u32,
    count: i32,
    size: i32,
    text: [u8; 20],
}

pub const fn scene(kind: Kind, count: i32, size: i32) -> Scene {
    Scene { kind: kind as u32, count, size, text: *b"Score 1234, Lives 05" }
}

/// A name, a scene, and the target as a multiple of the baseline's speed.
pub const SCENES: &[(&str, Scene, Option<f64>)] = &[
    ("snake: clear, border, 200 cells, 8 characters", scene(Kind::Snake, 200, 4), Some(16.0)),
    ("1000 filled 16×16 rectangles", scene(Kind::Rects, 1000, 16), Some(5.0)),
    ("1000 16×16 sprites with transparency", scene(Kind::Sprites, 1000, 16), Some(3.0)),
    ("16 lines of 20 characters", scene(Kind::Text, 16, 20), Some(4.0)),
    ("the same in the small font", scene(Kind::SmallText, 16, 20), Some(8.5)),
    ("1000 lines between on-screen points", scene(Kind::Lines, 1000, 0), Some(2.0)),
    ("200 filled circles of radius 12", scene(Kind::Discs, 200, 12), Some(3.0)),
    ("plasma: three table look-ups a pixel", scene(Kind::Plasma, 1, 0), Some(1.0)),
    ("1000 filled 1×1 rectangles", scene(Kind::Rects, 1000, 1), None),
    ("1000 filled 41×41 rectangles", scene(Kind::Rects, 1000, 41), None),
    ("100 filled 160×160 rectangles, clipped", scene(Kind::Rects, 100, 160), None),
    ("1000 outlined 23×23 rectangles", scene(Kind::Outlines, 1000, 23), None),
    ("1000 1×1 sprites", scene(Kind::Sprites, 1000, 1), None),
    ("1000 flipped 13×13 sprites", scene(Kind::FlippedSprites, 1000, 13), None),
    ("100 full-screen sprites, clipped", scene(Kind::Sprites, 100, 160), None),
    ("1000 lines with ends up to 100 off screen", scene(Kind::Lines, 1000, 100), None),
    ("1000 filled circles of radius 2", scene(Kind::Discs, 1000, 2), None),
    ("100 filled circles of radius 70, clipped", scene(Kind::Discs, 100, 70), None),
    ("200 outlined circles of radius 30", scene(Kind::Circles, 200, 30), None),
    ("100 triangles through DrawTarget", scene(Kind::Triangles, 100, 0), None),
    ("16 lines of text through DrawTarget", scene(Kind::ForeignText, 16, 20), None),
];

static WAVES: [u8; 256] = tables().0;
static PALETTE: [Color; 256] = tables().1;

const fn tables() -> ([u8; 256], [Color; 256]) {
    let (mut waves, mut palette, mut i) = ([0; 256], [Color::BLACK; 256], 0);
    while i < 256 {
        waves[i] = (i as i8).unsigned_abs() / 2;
        palette[i] = Color::rgb(i as u8, waves[i] * 3, !(i as u8));
        i += 1;
    }
    (waves, palette)
}

pub struct Painter {
    random: u32,
    frame: usize,
}

impl Painter {
    pub fn new(seed: u32) -> Self {
        Self { random: seed, frame: 0 }
    }

    /// Draws a frame. Each differs from the last, so that no branch predictor can learn it.
    pub fn paint(&mut self, canvas: &mut impl Canvas, scene: &Scene) {
        let Scene { kind, count, size, .. } = *scene;
        let is = |wanted: Kind| kind == wanted as u32;
        let text = core::str::from_utf8(&scene.text).unwrap_or_default();
        let mut random = Random(self.random);
        self.frame += 1;
        if is(Kind::Snake) {
            canvas.clear(random.color());
            canvas.rect(0, 2 * size, 40 * size, 30 * size, Color::WHITE);
            random.repeat(count, |random| {
                let (column, row) = random.pair(40, 30);
                canvas.fill_rect(column * size, (row + 2) * size, size, size, Color::GREEN);
            });
            canvas.text(2, 0, &text[..2 * size as usize], false, Color::WHITE);
        } else if is(Kind::Rects) {
            random.at_corners(count, size, |x, y, color| canvas.fill_rect(x, y, size, size, color));
        } else if is(Kind::Outlines) {
            random.at_corners(count, size, |x, y, color| canvas.rect(x, y, size, size, color));
        } else if is(Kind::Sprites) || is(Kind::FlippedSprites) {
            random.at_corners(count, size, |x, y, _| canvas.sprite(x, y, size, size.min(128), !is(Kind::Sprites)));
        } else if is(Kind::Text) || is(Kind::SmallText) {
            (0..count).for_each(|row| canvas.text(random.pair(8, 1).0, row * 8, text, !is(Kind::Text), random.color()));
        } else if is(Kind::ForeignText) {
            (0..count).for_each(|row| canvas.foreign_text(random.pair(8, 1).0, row * 8, text, random.color()));
        } else if is(Kind::Lines) {
            random.repeat(count, |random| {
                let [(x0, y0), (x1, y1)] = [random.point(size), random.point(size)];
                canvas.line(x0, y0, x1, y1, random.color());
            });
        } else if is(Kind::Discs) || is(Kind::Circles) {
            random.at_corners(count, 0, |x, y, color| canvas.circle(x, y, size, is(Kind::Discs), color));
        } else if is(Kind::Triangles) {
            random.repeat(count, |random| canvas.triangle([(); 3].map(|()| random.point(size)), random.color()));
        } else if is(Kind::Plasma) {
            let frame = self.frame;
            let color = move |x: usize, y: usize| WAVES[(x + frame) % 256].wrapping_add(WAVES[(x + 2 * y) % 256]);
            random.repeat(count, |_| canvas.every_pixel(move |x, y| PALETTE[usize::from(color(x, y))]));
        }
        self.random = random.0;
    }
}

struct Random(u32);

impl Random {
    fn pair(&mut self, columns: i32, rows: i32) -> (i32, i32) {
        self.0 = self.0.wrapping_mul(1_664_525).wrapping_add(1_013_904_223);
        let scaled = |bits: u32, range: i32| ((bits & 0xfff) as i32 * range) >> 12;
        (scaled(self.0 >> 20, columns), scaled(self.0 >> 8, rows))
    }

    fn color(&self) -> Color {
        Color((self.0 >> 8) as u16)
    }

    fn point(&mut self, margin: i32) -> (i32, i32) {
        let (x, y) = self.pair(160 + 2 * margin, 128 + 2 * margin);
        (x - margin, y - margin)
    }

    /// Each loop gets a function of its own, on both sides, so that one scene does not crowd another's registers.
    #[inline(never)]
    fn repeat(&mut self, count: i32, mut draw: impl FnMut(&mut Self)) {
        let mut random = Self(self.0);
        (0..count).for_each(|_| draw(&mut random));
        *self = random;
    }

    /// Top left corners from which up to half of a square overhangs.
    fn at_corners(&mut self, count: i32, size: i32, mut draw: impl FnMut(i32, i32, Color)) {
        self.repeat(count, |random| {
            let (x, y) = random.point(0);
            draw(x - size / 2, y - size / 2, random.color());
        });
    }
}
