//! What each kind of scene draws.

use crate::{Canvas, Kind, Point, Scene};
use core::f32::consts::TAU;
use pocket565_sdk::Color;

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
        let Scene { count, size, scale, .. } = *scene;
        let text = || core::str::from_utf8(&scene.text).unwrap_or_default();
        let random = &mut Random { state: self.random };
        self.frame += 1;
        let frame = self.frame;
        match scene.kind() {
            Kind::Snake => {
                canvas.clear(random.color());
                canvas.rect(0, 2 * size, 40 * size, 30 * size, Color::WHITE);
                random.repeat(count, |random| {
                    let (column, row) = random.pair(40, 30);
                    canvas.fill_rect(column * size, (row + 2) * size, size, size, Color::GREEN);
                });
                canvas.text(2, 0, &text()[..2 * size as usize], false, Color::WHITE);
            }
            Kind::Rects => {
                random.at_corners(count, size, |x, y, random| canvas.fill_rect(x, y, size, size, random.color()))
            }
            Kind::Outlines => {
                random.at_corners(count, size, |x, y, random| canvas.rect(x, y, size, size, random.color()))
            }
            Kind::Sprites | Kind::FlippedSprites | Kind::Balls => {
                let sprite = scene.sprite();
                random.at_corners(count, size, |x, y, _| canvas.sprite(x, y, sprite));
            }
            Kind::ScaledBalls => {
                let sprite = scene.sprite();
                random.at_corners(count, size, |x, y, _| canvas.scaled_sprite(x, y, sprite, scale));
            }
            Kind::TurnedBalls => {
                let sprite = scene.sprite();
                random.at_corners(count, size, |x, y, random| canvas.turned_sprite(x, y, sprite, random.share() * TAU));
            }
            Kind::TintedBalls => {
                let sprite = scene.sprite();
                random.at_corners(count, size, |x, y, _| canvas.tinted_sprite(x, y, sprite, Color::ORANGE));
            }
            Kind::TranslucentBalls => {
                let sprite = scene.sprite();
                random.at_corners(count, size, |x, y, _| canvas.translucent_sprite(x, y, sprite, 0.7 * scale));
            }
            Kind::Map => canvas.map(((3 * frame % 352) as i32, (frame % 128) as i32)),
            Kind::Fade => random.at_corners(count, size, |x, y, random| {
                canvas.fade(x, y, size, Color::ORANGE, 0.2 + random.share() / 4.0)
            }),
            kind @ (Kind::Text | Kind::SmallText) => {
                let text = text();
                (0..count).for_each(|row| {
                    canvas.text(random.pair(8, 1).0, row * 8, text, kind == Kind::SmallText, random.color())
                });
            }
            Kind::LargeText => {
                let text = &text()[..size as usize];
                (0..count).for_each(|row| canvas.large_text(76 + random.pair(8, 1).0, row * 16, text, random.color()));
            }
            Kind::ForeignText => {
                let text = text();
                (0..count).for_each(|row| canvas.foreign_text(random.pair(8, 1).0, row * 8, text, random.color()));
            }
            Kind::Lines => random.repeat(count, |random| {
                let [(x0, y0), (x1, y1)] = random.points(size);
                canvas.line(x0, y0, x1, y1, random.color());
            }),
            kind @ (Kind::Discs | Kind::Circles) => {
                random.at_corners(count, 0, |x, y, random| {
                    canvas.circle(x, y, size, kind == Kind::Discs, random.color())
                });
            }
            kind @ (Kind::FilledEllipses | Kind::Ellipses) => random.at_corners(count, 0, |x, y, random| {
                canvas.ellipse(x, y, (size, size / 2), kind == Kind::FilledEllipses, random.color());
            }),
            kind @ (Kind::FilledTriangles | Kind::Triangles) => {
                random.repeat(count, |random| {
                    canvas.triangle(random.points(size), kind == Kind::FilledTriangles, random.color())
                });
            }
            Kind::ForeignTriangles => {
                random.repeat(count, |random| canvas.foreign_triangle(random.points(size), random.color()))
            }
            Kind::Plasma => {
                let color = move |x: usize, y: usize| WAVES[(x + frame) % 256].wrapping_add(WAVES[(x + 2 * y) % 256]);
                random.repeat(count, |_| canvas.every_pixel(move |x, y| PALETTE[usize::from(color(x, y))]));
            }
            Kind::Voices | Kind::Song => {}
        }
        self.random = random.state;
    }
}

struct Random {
    state: u32,
}

impl Random {
    fn pair(&mut self, columns: i32, rows: i32) -> (i32, i32) {
        self.state = self.state.wrapping_mul(1_664_525).wrapping_add(1_013_904_223);
        let scaled = |bits: u32, range: i32| ((bits & 0xfff) as i32 * range) >> 12;
        (scaled(self.state >> 20, columns), scaled(self.state >> 8, rows))
    }

    fn color(&self) -> Color {
        Color((self.state >> 8) as u16)
    }

    /// From 0 up to 1.
    fn share(&self) -> f32 {
        f32::from(self.color().0) / 65536.0
    }

    /// Anywhere on the screen, or, given a size, within a square of that size whose centre is on the screen.
    #[inline(always)]
    fn points<const COUNT: usize>(&mut self, size: i32) -> [Point; COUNT] {
        if size == 0 {
            return core::array::from_fn(|_| self.pair(160, 128));
        }
        let (left, top) = self.pair(160, 128);
        core::array::from_fn(|_| {
            let (x, y) = self.pair(size, size);
            (left + x - size / 2, top + y - size / 2)
        })
    }

    /// Each loop gets a function of its own, on both sides, so that one scene does not crowd another's registers.
    #[inline(never)]
    fn repeat(&mut self, count: i32, mut draw: impl FnMut(&mut Self)) {
        let mut random = Self { state: self.state };
        (0..count).for_each(|_| draw(&mut random));
        *self = random;
    }

    /// Top left corners from which up to half of a square overhangs.
    fn at_corners(&mut self, count: i32, size: i32, mut draw: impl FnMut(i32, i32, &Self)) {
        self.repeat(count, |random| {
            let (x, y) = random.pair(160, 128);
            draw(x - size / 2, y - size / 2, random);
        });
    }
}
