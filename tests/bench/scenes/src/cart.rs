//! The scenes as a cart, through the SDK's public API.

use crate::{Canvas, Kind, Painter, SHEET, Scene};
use embedded_graphics::mono_font::{MonoTextStyle, ascii::FONT_5X8};
use embedded_graphics::primitives::{PrimitiveStyle, Triangle};
use embedded_graphics::text::{Baseline, Text};
use embedded_graphics::{pixelcolor::Rgb565, prelude::*};
use pocket565_sdk::{Cart, Color, Console, Font, Screen, Tone, cart};

impl Cart for Painter {
    fn boot(console: &mut Console) -> Self {
        Self::new(console.seed as u32)
    }

    fn tick(&mut self, console: &mut Console) {
        let scene: Scene = bytemuck::pod_read_unaligned(&console.save[..size_of::<Scene>()]);
        if scene.kind == Kind::Voices as u32 {
            for (voice, wave) in [Tone::square, Tone::square, Tone::triangle, Tone::noise].into_iter().enumerate() {
                console.sound.play(voice, wave(scene.size as u16, 9).slide_to(100).fade_to(10));
            }
        }
        self.paint(&mut console.screen, &scene);
    }
}

cart!(Painter);

impl Canvas for Screen<'_> {
    fn clear(&mut self, color: Color) {
        Screen::clear(self, color);
    }

    fn rect(&mut self, x: i32, y: i32, width: i32, height: i32, color: Color) {
        Screen::rect(self, x, y, width, height, color);
    }

    #[inline(always)]
    fn fill_rect(&mut self, x: i32, y: i32, width: i32, height: i32, color: Color) {
        Screen::fill_rect(self, x, y, width, height, color);
    }

    fn sprite(&mut self, x: i32, y: i32, width: i32, height: i32, flipped: bool) {
        let sprite = SHEET.region(0, 0, width, height);
        Screen::sprite(self, x, y, if flipped { sprite.flip_x().flip_y() } else { sprite });
    }

    fn text(&mut self, x: i32, y: i32, text: &str, small: bool, color: Color) {
        Screen::text(self, x, y, text, if small { Font::SMALL } else { Font::REGULAR }, color);
    }

    fn line(&mut self, x0: i32, y0: i32, x1: i32, y1: i32, color: Color) {
        Screen::line(self, x0, y0, x1, y1, color);
    }

    fn circle(&mut self, x: i32, y: i32, radius: i32, filled: bool, color: Color) {
        if filled { self.fill_circle(x, y, radius, color) } else { Screen::circle(self, x, y, radius, color) }
    }

    fn triangle(&mut self, corners: [(i32, i32); 3], color: Color) {
        triangle(self, corners, color);
    }

    fn foreign_text(&mut self, x: i32, y: i32, text: &str, color: Color) {
        foreign_text(self, x, y, text, color);
    }

    fn every_pixel(&mut self, color: impl Fn(usize, usize) -> Color) {
        self.shade(color);
    }
}

pub fn triangle(target: &mut impl DrawTarget<Color = Rgb565>, [a, b, c]: [(i32, i32); 3], color: Color) {
    let _ =
        Triangle::new(a.into(), b.into(), c.into()).into_styled(PrimitiveStyle::with_fill(color.into())).draw(target);
}

pub fn foreign_text(target: &mut impl DrawTarget<Color = Rgb565>, x: i32, y: i32, text: &str, color: Color) {
    let _ = Text::with_baseline(text, Point::new(x, y), MonoTextStyle::new(&FONT_5X8, color.into()), Baseline::Top)
        .draw(target);
}
