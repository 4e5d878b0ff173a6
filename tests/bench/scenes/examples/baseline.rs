//! The baseline: prints the microseconds that embedded-graphics takes for a scene, natively and with no sandbox.
//! It is a program of its own so that it gets link-time optimisation, as the ROM does.

use bench_scenes::{Canvas, Painter, SCENES, SHEET, foreign_text, timing::best_microseconds, triangle};
use embedded_graphics::framebuffer::Framebuffer;
use embedded_graphics::pixelcolor::Rgb565;
use embedded_graphics::pixelcolor::raw::{LittleEndian, RawU16};
use embedded_graphics::prelude::*;
use embedded_graphics::primitives::{Circle, Line, PrimitiveStyle, Rectangle};
use pocket565_sdk::{BLANK_FRAME, Color, Frame, Screen};
use std::hint::black_box;

const HOLE: Color = Color::MAGENTA;

struct Baseline {
    target: Framebuffer<Rgb565, RawU16, LittleEndian, 160, 128, { 160 * 128 * 2 }>,
    sheet: Frame,
}

fn main() {
    let [index, batches] = [1, 2].map(|place| std::env::args().nth(place).unwrap().parse::<u32>().unwrap());
    let mut baseline = Baseline { target: Framebuffer::new(), sheet: BLANK_FRAME };
    let mut sheet = Screen::new(&mut baseline.sheet);
    sheet.clear(HOLE);
    sheet.sprite(0, 0, SHEET);
    let (mut painter, scene) = (Painter::new(black_box(1)), SCENES[index as usize].1);
    println!("{}", best_microseconds(batches, || painter.paint(black_box(&mut baseline), black_box(&scene))));
}

fn area(x: i32, y: i32, width: i32, height: i32) -> Rectangle {
    Rectangle::new(Point::new(x, y), Size::new(width as u32, height as u32))
}

impl Canvas for Baseline {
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

    fn sprite(&mut self, x: i32, y: i32, width: i32, height: i32, flipped: bool) {
        for (row, dy) in self.sheet[..height as usize].iter().zip(0..) {
            let solid = row[..width as usize].iter().zip(0..).filter(|(color, _)| **color != HOLE);
            let place = |dx| {
                if flipped { Point::new(x + width - 1 - dx, y + height - 1 - dy) } else { Point::new(x + dx, y + dy) }
            };
            let Ok(()) = self.target.draw_iter(solid.map(|(&color, dx)| Pixel(place(dx), color.into())));
        }
    }

    fn text(&mut self, x: i32, y: i32, text: &str, _small: bool, color: Color) {
        self.foreign_text(x, y, text, color);
    }

    fn line(&mut self, x0: i32, y0: i32, x1: i32, y1: i32, color: Color) {
        let points = Line::new(Point::new(x0, y0), Point::new(x1, y1)).points();
        let Ok(()) = self.target.draw_iter(points.map(|point| Pixel(point, color.into())));
    }

    fn circle(&mut self, x: i32, y: i32, radius: i32, filled: bool, color: Color) {
        let style =
            if filled { PrimitiveStyle::with_fill(color.into()) } else { PrimitiveStyle::with_stroke(color.into(), 1) };
        let Ok(()) =
            Circle::with_center(Point::new(x, y), 2 * radius as u32 + 1).into_styled(style).draw(&mut self.target);
    }

    fn triangle(&mut self, corners: [(i32, i32); 3], color: Color) {
        triangle(&mut self.target, corners, color);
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
