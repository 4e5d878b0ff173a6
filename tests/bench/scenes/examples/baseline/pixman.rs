//! pixman on an RGB565 image. A sprite with holes is ARGB, and one without is RGB565.
//!
//! SAFETY, of every call here: the declarations follow pixman.h, and no pixel is ever freed.

use crate::{HOLE, Peer, TileIds, pixels_of, tile_sprites};
use bench_scenes::{Canvas, Kind, Point, Scene};
use pocket565_sdk::{Color, Sprite};
use std::ffi::c_void;
use std::ptr::null_mut;

type Image = *mut c_void;

const RGB565: u32 = 0x1002_0565;
const ARGB: u32 = 0x2002_8888;
const OVER: i32 = 3;

#[link(name = "pixman-1")]
unsafe extern "C" {
    fn pixman_image_create_bits(format: u32, width: i32, height: i32, bits: *mut u32, stride: i32) -> Image;
    fn pixman_image_create_solid_fill(color: *const [u16; 4]) -> Image;
    fn pixman_image_unref(image: Image) -> i32;
    fn pixman_image_set_transform(image: Image, transform: *const [[i32; 3]; 3]) -> i32;
    fn pixman_fill(bits: *mut u32, stride: i32, depth: i32, x: i32, y: i32, width: i32, height: i32, color: u32)
    -> i32;
    fn pixman_image_composite32(
        operator: i32,
        source: Image,
        mask: Image,
        target: Image,
        source_x: i32,
        source_y: i32,
        mask_x: i32,
        mask_y: i32,
        x: i32,
        y: i32,
        width: i32,
        height: i32,
    );
}

pub struct Pixman {
    bits: *mut u32,
    screen: Image,
    sprite: Image,
    tiles: Vec<Image>,
    tile_ids: TileIds,
}

fn image_of(sprite: Sprite) -> Image {
    let pixels = pixels_of(sprite);
    let (width, height) = (sprite.width(), sprite.height());
    if width % 2 == 0 && !pixels.contains(&HOLE) {
        let pairs: Vec<u32> = pixels.as_chunks::<2>().0.iter().map(|&pair| bytemuck::cast(pair)).collect();
        return unsafe { pixman_image_create_bits(RGB565, width, height, pairs.leak().as_mut_ptr(), 2 * width) };
    }
    let argb = |color: &Color| {
        let [red, green, blue] = color.to_rgb();
        if *color == HOLE { 0 } else { u32::from_be_bytes([255, red, green, blue]) }
    };
    let bits = pixels.iter().map(argb).collect::<Vec<_>>().leak();
    unsafe { pixman_image_create_bits(ARGB, width, height, bits.as_mut_ptr(), 4 * width) }
}

impl Peer for Pixman {
    fn new(scene: &Scene) -> Option<Self> {
        use Kind::*;
        if ![Rects, Sprites, FlippedSprites, Balls, ScaledBalls, TurnedBalls, Map, Fade].contains(&scene.kind()) {
            return None;
        }
        let bits = vec![0; 80 * 128].leak().as_mut_ptr();
        let screen = unsafe { pixman_image_create_bits(RGB565, 160, 128, bits, 320) };
        let tiles = tile_sprites().map(image_of).collect();
        let pixman = Self { bits, screen, sprite: image_of(scene.sprite()), tiles, tile_ids: TileIds::new() };
        pixman.transform([[1.0 / scene.scale, 0.0, 0.0], [0.0, 1.0 / scene.scale, 0.0]]);
        Some(pixman)
    }

    fn pixels(&mut self) -> Vec<u16> {
        unsafe { std::slice::from_raw_parts(self.bits.cast(), 160 * 128) }.to_vec()
    }
}

impl Pixman {
    fn over(&self, source: Image, x: i32, y: i32, width: i32, height: i32) {
        unsafe { pixman_image_composite32(OVER, source, null_mut(), self.screen, 0, 0, 0, 0, x, y, width, height) };
    }

    /// From the screen to the sprite.
    fn transform(&self, [first, second]: [[f32; 3]; 2]) {
        let fixed = [first, second, [0.0, 0.0, 1.0]].map(|row| row.map(|number| (number * 65536.0) as i32));
        unsafe { pixman_image_set_transform(self.sprite, &fixed) };
    }
}

impl Canvas for Pixman {
    fn fill_rect(&mut self, x: i32, y: i32, width: i32, height: i32, color: Color) {
        let (left, top) = (x.max(0), y.max(0));
        let (right, bottom) = ((x + width).min(160), (y + height).min(128));
        unsafe { pixman_fill(self.bits, 80, 16, left, top, right - left, bottom - top, color.0.into()) };
    }

    fn sprite(&mut self, x: i32, y: i32, sprite: Sprite) {
        self.over(self.sprite, x, y, sprite.width(), sprite.height());
    }

    fn scaled_sprite(&mut self, x: i32, y: i32, sprite: Sprite, scale: f32) {
        self.sprite(x, y, sprite.scaled(scale));
    }

    fn turned_sprite(&mut self, x: i32, y: i32, sprite: Sprite, radians: f32) {
        let (sine, cosine) = radians.sin_cos();
        let half = sprite.width() as f32 / 2.0;
        let margin = (half * (sine.abs() + cosine.abs() - 1.0)).ceil();
        let reach = half + margin;
        self.transform([
            [cosine, sine, half - reach * (cosine + sine)],
            [-sine, cosine, half - reach * (cosine - sine)],
        ]);
        self.over(self.sprite, x - margin as i32, y - margin as i32, 2 * reach as i32, 2 * reach as i32);
    }

    fn map(&mut self, camera: Point) {
        self.tile_ids.each_in_view(camera, |id, x, y| self.over(self.tiles[id], x, y, 8, 8));
    }

    fn fade(&mut self, x: i32, y: i32, size: i32, color: Color, amount: f32) {
        let [red, green, blue] = color.to_rgb();
        let premultiplied = [red, green, blue, 255].map(|level| (f32::from(level) * 257.0 * amount) as u16);
        let veil = unsafe { pixman_image_create_solid_fill(&premultiplied) };
        self.over(veil, x, y, size, size);
        unsafe { pixman_image_unref(veil) };
    }
}
