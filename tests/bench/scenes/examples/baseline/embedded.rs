//! embedded-graphics, on its own framebuffer.

use crate::{HOLE, Peer, pixels_of};
use bench_scenes::{Canvas, Kind, Scene, foreign_text, foreign_triangle};
use embedded_graphics::framebuffer::Framebuffer;
use embedded_graphics::mono_font::{MonoTextStyle, ascii::FONT_9X15};
use embedded_graphics::pixelcolor::Rgb565;
use embedded_graphics::pixelcolor::raw::{LittleEndian, RawU16};
use embedded_graphics::prelude::*;
use embedded_graphics::primitives::{Circle, Ellipse, Line, PrimitiveStyle, Rectangle, Triangle};
use embedded_graphics::text::{Alignment, Text};
use pocket565_sdk::{Color, Sprite};

pub struct Embedded {
    target: Framebuffer<Rgb565, RawU16, LittleEndian, 160, 128, { 160 * 128 * 2 }>,
    sprite: Vec<Color>,
}

impl Peer for Embedded {
    fn new(scene: &Scene) -> Option<Self> {
        use Kind::*;
        let lacks = [ScaledBalls, TurnedBalls, TintedBalls, TranslucentBalls, Map, Fade];
        (!lacks.contains(&scene.kind())).then(|| Self { target: Framebuffer::new(), sprite: pixels_of(scene.sprite()) })
    }

    fn pixels(&mut self) -> Vec<u16> {
        self.target.data().as_chunks().0.iter().map(|&bytes| u16::from_le_bytes(bytes)).collect()
    }
}

fn style(filled: bool, color: Color) -> PrimitiveStyle<Rgb565> {
    if filled { PrimitiveStyle::with_fill(color.into()) } else { PrimitiveStyle::with_stroke(color.into(), 1) }
}

fn area(x: i32, y: i32, width: i32, height: i32) -> Rectangle {
    Rectangle::new(Point::new(x, y), Size::new(width as u32, height as u32))
}

impl Canvas for Embedded {
    fn clear(&mut self, color: Color) {
        let Ok(()) = self.target.clear(color.into());
    }

    fn rect(&mut self, x: i32, y: i32, width: i32, height: i32, color: Color) {
        let Ok(()) =
            area(x, y, width, height).into_styled(PrimitiveStyle::with_stroke(color.into(), 1)).draw(&mut self.target);
    }

    #[inline(always)]
    fn fill_rect(&mut self, x: i32, y: i32, width: i32, height: i32, color: Color) {
        let Ok(()) = self.target.fill_solid(&area(x, y, width, height), color.into());
    }

    fn sprite(&mut self, x: i32, y: i32, sprite: Sprite) {
        let width = sprite.width() as usize;
        for dy in 0..sprite.height() {
            let solid =
                self.sprite[dy as usize * width..][..width].iter().zip(0..).filter(|(color, _)| **color != HOLE);
            let Ok(()) =
                self.target.draw_iter(solid.map(|(&color, dx)| Pixel(Point::new(x + dx, y + dy), color.into())));
        }
    }

    /// It cannot scale a font, so this is its nearest in size.
    fn large_text(&mut self, x: i32, y: i32, text: &str, color: Color) {
        let style = MonoTextStyle::new(&FONT_9X15, color.into());
        let Ok(_) = Text::with_alignment(text, Point::new(x, y + 12), style, Alignment::Center).draw(&mut self.target);
    }

    fn text(&mut self, x: i32, y: i32, text: &str, _small: bool, color: Color) {
        self.foreign_text(x, y, text, color);
    }

    fn line(&mut self, x0: i32, y0: i32, x1: i32, y1: i32, color: Color) {
        let points = Line::new(Point::new(x0, y0), Point::new(x1, y1)).points();
        let Ok(()) = self.target.draw_iter(points.map(|point| Pixel(point, color.into())));
    }

    fn circle(&mut self, x: i32, y: i32, radius: i32, filled: bool, color: Color) {
        let circle = Circle::with_center(Point::new(x, y), 2 * radius as u32 + 1);
        let Ok(()) = circle.into_styled(style(filled, color)).draw(&mut self.target);
    }

    fn ellipse(&mut self, x: i32, y: i32, (across, down): (i32, i32), filled: bool, color: Color) {
        let ellipse = Ellipse::with_center(Point::new(x, y), Size::new(2 * across as u32 + 1, 2 * down as u32 + 1));
        let Ok(()) = ellipse.into_styled(style(filled, color)).draw(&mut self.target);
    }

    fn triangle(&mut self, [a, b, c]: [(i32, i32); 3], filled: bool, color: Color) {
        let Ok(()) =
            Triangle::new(a.into(), b.into(), c.into()).into_styled(style(filled, color)).draw(&mut self.target);
    }

    fn foreign_triangle(&mut self, corners: [(i32, i32); 3], color: Color) {
        foreign_triangle(&mut self.target, corners, color);
    }

    fn foreign_text(&mut self, x: i32, y: i32, text: &str, color: Color) {
        foreign_text(&mut self.target, x, y, text, color);
    }

    fn every_pixel(&mut self, color: impl Fn(usize, usize) -> Color) {
        for y in 0..128 {
            let Ok(()) =
                self.target.draw_iter((0..160).map(|x| Pixel(Point::new(x as i32, y as i32), color(x, y).into())));
        }
    }
}
