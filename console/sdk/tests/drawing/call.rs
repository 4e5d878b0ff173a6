//! One drawing call as plain bytes, which can be handed to a ROM.

use bytemuck::{Pod, Zeroable};
use pocket565_sdk::embedded_graphics::{prelude::*, primitives::Rectangle};
use pocket565_sdk::{Color, Font, Screen, Sprite, include_sprite};

pub const INK: Color = Color(0x1234);
pub const PAPER: Color = Color(0x4321);
const SHEET: Sprite = include_sprite!("../png/numbered.png");

#[derive(Clone, Copy, Debug, Pod, Zeroable)]
#[repr(C)]
pub struct View {
    pub camera: [i32; 2],
    pub clip: [i32; 4],
}

#[derive(Clone, Copy)]
pub enum Kind {
    Pixel,
    Clear,
    FillRect,
    Rect,
    FillCircle,
    Circle,
    Line,
    /// A place, a region, two flips before the region is cut, and two after.
    Sprite,
    /// A place, and 1 for the small font.
    Text,
    TargetFill,
    TargetPixel,
    TargetClear,
}

const KINDS: [Kind; 12] = {
    use Kind::*;
    [Pixel, Clear, FillRect, Rect, FillCircle, Circle, Line, Sprite, Text, TargetFill, TargetPixel, TargetClear]
};

#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
pub struct Call {
    pub view: View,
    kind: u32,
    numbers: [i32; 10],
    text_length: u32,
    text: [u8; 256],
}

impl Call {
    pub fn new(view: View, kind: Kind, numbers: &[i32]) -> Self {
        let mut call = Self { view, kind: kind as u32, ..Self::zeroed() };
        call.numbers[..numbers.len()].copy_from_slice(numbers);
        call
    }

    pub fn with_text(mut self, text: &str) -> Self {
        self.text[..text.len()].copy_from_slice(text.as_bytes());
        self.text_length = text.len() as u32;
        self
    }

    /// On fresh paper.
    pub fn draw(&self, screen: &mut Screen) {
        screen.pixels_mut().as_flattened_mut().fill(PAPER);
        let View { camera, clip } = self.view;
        screen.set_camera(camera[0], camera[1]);
        screen.set_clip(clip[0], clip[1], clip[2], clip[3]);
        let [x, y, a, b, c, d, flips @ ..] = self.numbers;
        match KINDS[self.kind as usize] {
            Kind::Pixel => screen.set_pixel(x, y, INK),
            Kind::Clear => screen.clear(INK),
            Kind::FillRect => screen.fill_rect(x, y, a, b, INK),
            Kind::Rect => screen.rect(x, y, a, b, INK),
            Kind::FillCircle => screen.fill_circle(x, y, a, INK),
            Kind::Circle => screen.circle(x, y, a, INK),
            Kind::Line => screen.line(x, y, a, b, INK),
            Kind::Sprite => {
                let region = flipped(SHEET, flips[0], flips[1]).region(a, b, c, d);
                screen.sprite(x, y, flipped(region, flips[2], flips[3]));
            }
            Kind::Text => {
                let text = str::from_utf8(&self.text[..self.text_length as usize]).unwrap();
                screen.text(x, y, text, if a == 1 { Font::SMALL } else { Font::REGULAR }, INK);
            }
            Kind::TargetFill => {
                let size = Size::new(a.max(0) as u32, b.max(0) as u32);
                screen.fill_solid(&Rectangle::new(Point::new(x, y), size), INK.into()).unwrap();
            }
            Kind::TargetPixel => Pixel(Point::new(x, y), INK.into()).draw(screen).unwrap(),
            Kind::TargetClear => DrawTarget::clear(screen, INK.into()).unwrap(),
        }
    }
}

fn flipped(sprite: Sprite, x: i32, y: i32) -> Sprite {
    let sprite = if x == 1 { sprite.flip_x() } else { sprite };
    if y == 1 { sprite.flip_y() } else { sprite }
}
