//! The scenes as a cart, through the SDK's public API.

use crate::{Canvas, Kind, MAP, Painter, Scene};
use embedded_graphics::mono_font::{MonoTextStyle, ascii::FONT_5X8};
use embedded_graphics::primitives::{PrimitiveStyle, Triangle};
use embedded_graphics::text::{Baseline, Text};
use embedded_graphics::{pixelcolor::Rgb565, prelude::*};
use pocket565_sdk::{Cart, Color, Console, Font, Screen, Sprite, Tone, cart, song};

impl Cart for Painter {
    fn boot(console: &mut Console) -> Self {
        Self::new(console.seed as u32)
    }

    fn tick(&mut self, console: &mut Console) {
        let scene: Scene = bytemuck::pod_read_unaligned(&console.save[..size_of::<Scene>()]);
        if scene.kind() == Kind::Voices {
            for (voice, wave) in [Tone::square, Tone::square, Tone::triangle, Tone::noise].into_iter().enumerate() {
                console.sound.play(voice, wave(scene.size as u16, 9).slide_to(100).fade_to(10));
            }
        } else if scene.kind() == Kind::Song && console.tick == 1 {
            console.sound.play_song(song![
                "q8 l8 cdefgab>c",
                "q8 w25 @envelope 5,200,50,0 eg",
                "q8 @triangle o2 cg",
                "q8 @noise cc"
            ]);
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

    #[inline(always)]
    fn sprite(&mut self, x: i32, y: i32, sprite: Sprite) {
        Screen::sprite(self, x, y, sprite);
    }

    fn scaled_sprite(&mut self, x: i32, y: i32, sprite: Sprite, scale: f32) {
        Screen::sprite(self, x, y, sprite.scaled(scale));
    }

    fn turned_sprite(&mut self, x: i32, y: i32, sprite: Sprite, radians: f32) {
        Screen::sprite(self, x, y, sprite.rotated(radians));
    }

    fn tinted_sprite(&mut self, x: i32, y: i32, sprite: Sprite, tint: Color) {
        Screen::sprite(self, x, y, sprite.tinted(tint));
    }

    fn translucent_sprite(&mut self, x: i32, y: i32, sprite: Sprite, opacity: f32) {
        Screen::sprite(self, x, y, sprite.opacity(opacity));
    }

    fn map(&mut self, (x, y): crate::Point) {
        self.set_camera(x, y);
        Screen::map(self, 0, 0, MAP.layer("solid"));
        Screen::map(self, 0, 0, MAP.layer("sparse"));
    }

    fn fade(&mut self, x: i32, y: i32, size: i32, color: Color, amount: f32) {
        self.fade_rect(x, y, size, size, color, amount);
    }

    fn large_text(&mut self, x: i32, y: i32, text: &str, color: Color) {
        Screen::text(self, x, y, text, Font::REGULAR.scaled(2).centered(), color);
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

    fn ellipse(&mut self, x: i32, y: i32, (across, down): crate::Point, filled: bool, color: Color) {
        if filled {
            self.fill_ellipse(x, y, across, down, color)
        } else {
            Screen::ellipse(self, x, y, across, down, color)
        }
    }

    fn triangle(&mut self, [(x0, y0), (x1, y1), (x2, y2)]: [crate::Point; 3], filled: bool, color: Color) {
        if filled {
            self.fill_triangle(x0, y0, x1, y1, x2, y2, color);
        } else {
            Screen::triangle(self, x0, y0, x1, y1, x2, y2, color);
        }
    }

    fn foreign_triangle(&mut self, corners: [crate::Point; 3], color: Color) {
        foreign_triangle(self, corners, color);
    }

    fn foreign_text(&mut self, x: i32, y: i32, text: &str, color: Color) {
        foreign_text(self, x, y, text, color);
    }

    fn every_pixel(&mut self, color: impl Fn(usize, usize) -> Color) {
        self.shade(color);
    }
}

pub fn foreign_triangle(target: &mut impl DrawTarget<Color = Rgb565>, [a, b, c]: [(i32, i32); 3], color: Color) {
    let _ =
        Triangle::new(a.into(), b.into(), c.into()).into_styled(PrimitiveStyle::with_fill(color.into())).draw(target);
}

pub fn foreign_text(target: &mut impl DrawTarget<Color = Rgb565>, x: i32, y: i32, text: &str, color: Color) {
    let _ = Text::with_baseline(text, Point::new(x, y), MonoTextStyle::new(&FONT_5X8, color.into()), Baseline::Top)
        .draw(target);
}
