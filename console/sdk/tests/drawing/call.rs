//! One drawing call as plain bytes, which can be handed to a ROM.

use bytemuck::{Contiguous, Pod, Zeroable};
use pocket565_sdk::embedded_graphics::{prelude::*, primitives::Rectangle};
use pocket565_sdk::{Color, Font, Map, Picture, Screen, Sprite, include_font, include_map, include_sprite};

pub const INK: Color = Color(0x1234);
const SHEET: Sprite = include_sprite!("../png/numbered.png");
pub const FONTS: [Font; 3] = [Font::REGULAR, Font::SMALL, include_font!("../png/font.png", 11, 19, "Aé€z 中")];
pub const MAPS: [Map; 2] = [include_map!("../maps/tiles.tmx"), include_map!("../maps/infinite.tmx")];

/// What is on the screen before each call. It is never [`INK`].
pub fn paper(x: usize, y: usize) -> Color {
    Color(((x * 2053 + y * 97) as u16) | 1)
}

#[derive(Clone, Copy, Debug, Pod, Zeroable)]
#[repr(C)]
pub struct View {
    pub camera: [i32; 2],
    pub clip: [i32; 4],
}

#[derive(Clone, Copy, Contiguous)]
#[repr(u32)]
pub enum Kind {
    Pixel,
    Clear,
    FillRect,
    Rect,
    FillCircle,
    Circle,
    FillEllipse,
    Ellipse,
    Line,
    FillTriangle,
    Triangle,
    /// Towards [`Effects::tint`] by [`Effects::opacity`], as is the next.
    Fade,
    FadeRect,
    /// A place, a region, two flips before the region is cut, and two after.
    Sprite,
    /// The same, with its effects.
    SpriteWithEffects,
    /// A place, and a size. The picture is a filled circle of radius 30 at (20, 20), under a faded rectangle.
    Picture,
    /// A place, and an index into [`FONTS`].
    Text,
    /// The same, and then a scale, a width to wrap at or -1, an alignment from 0 to 2, and how much to reveal.
    LaidOutText,
    /// A place, and an index into [`MAPS`].
    Map,
    TargetFill,
    TargetPixel,
    TargetClear,
}

#[derive(Clone, Copy, Debug, Pod, Zeroable)]
#[repr(C)]
pub struct Effects {
    pub scale: [f32; 2],
    pub radians: f32,
    pub opacity: f32,
    pub tint: Color,
    /// 0 for none, 1 to multiply and 2 for flat.
    pub tint_kind: u8,
    pub is_centered: u8,
    pub swaps: [[Color; 2]; 2],
    pub swap_count: u32,
}

#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
pub struct Call {
    pub view: View,
    pub effects: Effects,
    kind: u32,
    numbers: [i32; 10],
    text_length: u32,
    text: [u8; 512],
}

impl Call {
    pub fn new(view: View, kind: Kind, numbers: &[i32]) -> Self {
        let mut call = Self { view, kind: kind as u32, ..Self::zeroed() };
        call.numbers[..numbers.len()].copy_from_slice(numbers);
        call
    }

    pub fn with_effects(self, effects: Effects) -> Self {
        Self { effects, ..self }
    }

    pub fn with_text(mut self, text: &str) -> Self {
        self.text[..text.len()].copy_from_slice(text.as_bytes());
        self.text_length = text.len() as u32;
        self
    }

    /// On fresh paper.
    pub fn draw(&self, screen: &mut Screen) {
        screen.shade(paper);
        let View { camera, clip } = self.view;
        screen.set_camera(camera[0], camera[1]);
        screen.set_clip(clip[0], clip[1], clip[2], clip[3]);
        screen.set_animation_tick(0);
        let [x, y, a, b, c, d, ..] = self.numbers;
        let Effects { tint, opacity, .. } = self.effects;
        let text = str::from_utf8(&self.text[..self.text_length as usize]).unwrap();
        match Kind::from_integer(self.kind).unwrap() {
            Kind::Pixel => screen.set_pixel(x, y, INK),
            Kind::Clear => screen.clear(INK),
            Kind::FillRect => screen.fill_rect(x, y, a, b, INK),
            Kind::Rect => screen.rect(x, y, a, b, INK),
            Kind::FillCircle => screen.fill_circle(x, y, a, INK),
            Kind::Circle => screen.circle(x, y, a, INK),
            Kind::FillEllipse => screen.fill_ellipse(x, y, a, b, INK),
            Kind::Ellipse => screen.ellipse(x, y, a, b, INK),
            Kind::Line => screen.line(x, y, a, b, INK),
            Kind::FillTriangle => screen.fill_triangle(x, y, a, b, c, d, INK),
            Kind::Triangle => screen.triangle(x, y, a, b, c, d, INK),
            Kind::Fade => screen.fade(tint, opacity),
            Kind::FadeRect => screen.fade_rect(x, y, a, b, tint, opacity),
            Kind::Sprite => screen.sprite(x, y, self.sprite()),
            Kind::SpriteWithEffects => self.draw_with_effects(screen),
            Kind::Picture => {
                let mut picture = Picture::new(a, b);
                picture.screen().fill_circle(20, 20, 30, INK);
                picture.screen().fade_rect(0, 0, 160, 25, tint, opacity);
                screen.sprite(x, y, picture.sprite());
            }
            Kind::Text => screen.text(x, y, text, FONTS[a as usize], INK),
            Kind::LaidOutText => screen.text(x, y, text, self.font(), INK),
            Kind::Map => screen.map(x, y, MAPS[a as usize]),
            Kind::TargetFill => {
                let size = Size::new(a.max(0) as u32, b.max(0) as u32);
                screen.fill_solid(&Rectangle::new(Point::new(x, y), size), INK.into()).unwrap();
            }
            Kind::TargetPixel => Pixel(Point::new(x, y), INK.into()).draw(screen).unwrap(),
            Kind::TargetClear => DrawTarget::clear(screen, INK.into()).unwrap(),
        }
    }

    fn sprite(&self) -> Sprite {
        let [_, _, left, top, width, height, flips @ ..] = self.numbers;
        flipped(flipped(SHEET, flips[0], flips[1]).region(left, top, width, height), flips[2], flips[3])
    }

    fn draw_with_effects(&self, screen: &mut Screen) {
        let Effects { scale: [across, down], radians, opacity, tint, .. } = self.effects;
        let swaps = self.effects.swaps.map(|[from, to]| (from, to));
        let sprite = self.sprite().stretched(across, down).rotated(radians).opacity(opacity);
        let sprite = [sprite, sprite.tinted(tint), sprite.flat(tint)][usize::from(self.effects.tint_kind)];
        let sprite = if self.effects.is_centered == 1 { sprite.centered() } else { sprite };
        screen.sprite(self.numbers[0], self.numbers[1], sprite.swapped(&swaps[..self.effects.swap_count as usize]));
    }

    pub fn font(&self) -> Font {
        let [_, _, index, scale, wrap, alignment, revealed, ..] = self.numbers;
        let font = FONTS[index as usize].scaled(scale).revealed(revealed as u32);
        let font = if wrap == -1 { font } else { font.wrapped(wrap) };
        [font, font.centered(), font.right_aligned()][alignment as usize]
    }
}

fn flipped(sprite: Sprite, x: i32, y: i32) -> Sprite {
    let sprite = sprite.flip_x_if(x == 1);
    if y == 1 { sprite.flip_y() } else { sprite }
}
