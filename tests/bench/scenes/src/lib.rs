//! Each scene is written once, against [`Canvas`], and drawn by the SDK in a ROM and by each peer natively.
#![no_std]

mod cart;
mod list;
mod painter;
#[cfg(not(target_family = "wasm"))]
pub mod timing;

pub use cart::{foreign_text, foreign_triangle};
pub use list::{AGAINST_EMBEDDED_GRAPHICS, AGAINST_THE_BEST, Entry};
pub use painter::Painter;

use bytemuck::{Pod, Zeroable};
use pocket565_sdk::{Color, Map, Sprite, include_map, include_sprite};

/// 160×128, of which about a third is transparent.
const SHEET: Sprite = include_sprite!("sheet.png");
/// A ball for each power of two, that far from the left.
const BALLS: Sprite = include_sprite!("balls.png");
/// Tiles of 8×8 in two layers: "solid", and "sparse", which is a third full.
pub const MAP: Map = include_map!("map.tmx");

pub type Point = (i32, i32);

/// A peer has only the calls of the scenes that it says it can draw.
#[allow(unused_variables)]
pub trait Canvas {
    fn clear(&mut self, color: Color) {}
    fn rect(&mut self, x: i32, y: i32, width: i32, height: i32, color: Color) {}
    fn fill_rect(&mut self, x: i32, y: i32, width: i32, height: i32, color: Color) {}
    /// The sprite is always [`Scene::sprite`], which a peer has converted beforehand.
    fn sprite(&mut self, x: i32, y: i32, sprite: Sprite) {}
    fn scaled_sprite(&mut self, x: i32, y: i32, sprite: Sprite, scale: f32) {}
    fn turned_sprite(&mut self, x: i32, y: i32, sprite: Sprite, radians: f32) {}
    fn tinted_sprite(&mut self, x: i32, y: i32, sprite: Sprite, tint: Color) {}
    fn translucent_sprite(&mut self, x: i32, y: i32, sprite: Sprite, opacity: f32) {}
    /// Both layers of [`MAP`].
    fn map(&mut self, camera: Point) {}
    fn fade(&mut self, x: i32, y: i32, size: i32, color: Color, amount: f32) {}
    fn text(&mut self, x: i32, y: i32, text: &str, small: bool, color: Color) {}
    fn large_text(&mut self, x: i32, y: i32, text: &str, color: Color) {}
    fn line(&mut self, x0: i32, y0: i32, x1: i32, y1: i32, color: Color) {}
    fn circle(&mut self, x: i32, y: i32, radius: i32, filled: bool, color: Color) {}
    fn ellipse(&mut self, x: i32, y: i32, radii: Point, filled: bool, color: Color) {}
    fn triangle(&mut self, corners: [Point; 3], filled: bool, color: Color) {}
    /// Through `DrawTarget`, as is the next.
    fn foreign_triangle(&mut self, corners: [Point; 3], color: Color) {}
    fn foreign_text(&mut self, x: i32, y: i32, text: &str, color: Color) {}
    fn every_pixel(&mut self, color: impl Fn(usize, usize) -> Color) {}
}

#[derive(Clone, Copy, PartialEq, bytemuck::Contiguous)]
#[repr(u32)]
pub enum Kind {
    Snake,
    Rects,
    Outlines,
    Sprites,
    FlippedSprites,
    Balls,
    ScaledBalls,
    TurnedBalls,
    TintedBalls,
    TranslucentBalls,
    Map,
    Fade,
    Text,
    SmallText,
    LargeText,
    Lines,
    Discs,
    Circles,
    FilledEllipses,
    Ellipses,
    FilledTriangles,
    Triangles,
    ForeignTriangles,
    ForeignText,
    Plasma,
    Voices,
    Song,
}

/// Reaches the cart through save memory, so that no compiler can specialise a scene.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
pub struct Scene {
    kind: u32,
    count: i32,
    pub size: i32,
    pub scale: f32,
    text: [u8; 20],
}

pub const fn scene(kind: Kind, count: i32, size: i32) -> Scene {
    Scene { kind: kind as u32, count, size, scale: 1.0, text: *b"Score 1234, Lives 05" }
}

impl Scene {
    const fn scaled(self, scale: f32) -> Self {
        Self { scale, ..self }
    }

    pub fn kind(&self) -> Kind {
        bytemuck::Contiguous::from_integer(self.kind).unwrap()
    }

    pub fn sprite(&self) -> Sprite {
        let size = self.size;
        match self.kind() {
            Kind::Sprites => SHEET.region(0, 0, size, size),
            Kind::FlippedSprites => SHEET.region(0, 0, size, size).flip_x().flip_y(),
            _ => BALLS.region(size, 0, size, size),
        }
    }
}
