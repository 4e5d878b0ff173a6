//! SDL2's software blitters on an RGB565 surface, with a colour key and RLE; and its software renderer for the rest.
//!
//! SAFETY, of every call here: the declarations follow SDL's headers, and no surface or pixel is ever freed.

use crate::{HOLE, Peer, TileIds, pixels_of, tile_sprites};
use bench_scenes::{Canvas, Kind, Point, Scene};
use pocket565_sdk::{Color, Sprite};
use std::ffi::c_void;
use std::ptr::{null, null_mut};

type Handle = *mut c_void;
/// x, y, width and height.
type Rect = [i32; 4];

const RGB565: u32 = 0x1515_1002;
const BLEND: i32 = 1;

#[repr(C)]
struct Vertex {
    place: [f32; 2],
    color: [u8; 4],
    in_texture: [f32; 2],
}

#[link(name = "SDL2")]
unsafe extern "C" {
    fn SDL_CreateRGBSurfaceWithFormatFrom(
        pixels: *mut Color,
        width: i32,
        height: i32,
        depth: i32,
        pitch: i32,
        format: u32,
    ) -> Handle;
    fn SDL_SetColorKey(surface: Handle, is_on: i32, key: u32) -> i32;
    fn SDL_SetSurfaceRLE(surface: Handle, is_on: i32) -> i32;
    fn SDL_SetSurfaceBlendMode(surface: Handle, mode: i32) -> i32;
    fn SDL_SetSurfaceAlphaMod(surface: Handle, alpha: u8) -> i32;
    fn SDL_SetSurfaceColorMod(surface: Handle, red: u8, green: u8, blue: u8) -> i32;
    fn SDL_FillRect(surface: Handle, rect: *const Rect, color: u32) -> i32;
    fn SDL_UpperBlit(source: Handle, from: *const Rect, target: Handle, to: *mut Rect) -> i32;
    fn SDL_UpperBlitScaled(source: Handle, from: *const Rect, target: Handle, to: *mut Rect) -> i32;
    fn SDL_CreateSoftwareRenderer(surface: Handle) -> Handle;
    fn SDL_CreateTextureFromSurface(renderer: Handle, surface: Handle) -> Handle;
    fn SDL_SetRenderDrawColor(renderer: Handle, red: u8, green: u8, blue: u8, alpha: u8) -> i32;
    fn SDL_RenderDrawLine(renderer: Handle, x0: i32, y0: i32, x1: i32, y1: i32) -> i32;
    fn SDL_RenderGeometry(
        renderer: Handle,
        texture: Handle,
        vertices: *const Vertex,
        count: i32,
        order: *const i32,
        length: i32,
    ) -> i32;
    fn SDL_RenderCopyEx(
        renderer: Handle,
        texture: Handle,
        from: *const Rect,
        to: *const Rect,
        degrees: f64,
        centre: *const [i32; 2],
        flip: i32,
    ) -> i32;
    fn SDL_RenderFlush(renderer: Handle) -> i32;
}

pub struct Sdl {
    pixels: *mut Color,
    screen: Handle,
    renderer: Handle,
    sprite: Handle,
    texture: Handle,
    tiles: Vec<Handle>,
    tile_ids: TileIds,
    /// A screenful of the fade's colour: blitting it is many times faster than the renderer's blended fill.
    veil: Handle,
}

fn surface(pixels: *mut Color, width: i32, height: i32) -> Handle {
    unsafe { SDL_CreateRGBSurfaceWithFormatFrom(pixels, width, height, 16, 2 * width, RGB565) }
}

fn surface_of(sprite: Sprite, is_encoded: bool) -> Handle {
    let pixels = pixels_of(sprite).leak();
    let has_holes = pixels.contains(&HOLE);
    let surface = surface(pixels.as_mut_ptr(), sprite.width(), sprite.height());
    unsafe {
        SDL_SetColorKey(surface, has_holes.into(), HOLE.0.into());
        SDL_SetSurfaceRLE(surface, (has_holes && is_encoded).into());
    }
    surface
}

impl Peer for Sdl {
    fn new(scene: &Scene) -> Option<Self> {
        use Kind::*;
        let blits = [Sprites, FlippedSprites, Balls, TranslucentBalls];
        let others = [Rects, ScaledBalls, TurnedBalls, TintedBalls, Map, Fade, Lines, FilledTriangles];
        let is_blit = blits.contains(&scene.kind());
        if !is_blit && !others.contains(&scene.kind()) {
            return None;
        }
        let pixels = vec![Color::BLACK; 160 * 128].leak().as_mut_ptr();
        let screen = surface(pixels, 160, 128);
        let sprite = surface_of(scene.sprite(), is_blit);
        let veil = surface(vec![Color::ORANGE; 160 * 128].leak().as_mut_ptr(), 160, 128);
        let renderer = unsafe { SDL_CreateSoftwareRenderer(screen) };
        let is_turned = scene.kind() == TurnedBalls;
        let texture = if is_turned { unsafe { SDL_CreateTextureFromSurface(renderer, sprite) } } else { null_mut() };
        let tiles = tile_sprites().map(|tile| surface_of(tile, true)).collect();
        Some(Self { pixels, screen, renderer, sprite, texture, tiles, tile_ids: TileIds::new(), veil })
    }

    fn pixels(&mut self) -> Vec<u16> {
        unsafe { std::slice::from_raw_parts(self.pixels.cast(), 160 * 128) }.to_vec()
    }

    fn flush(&mut self) {
        unsafe { SDL_RenderFlush(self.renderer) };
    }
}

impl Canvas for Sdl {
    fn fill_rect(&mut self, x: i32, y: i32, width: i32, height: i32, color: Color) {
        unsafe { SDL_FillRect(self.screen, &[x, y, width, height], color.0.into()) };
    }

    fn sprite(&mut self, x: i32, y: i32, _: Sprite) {
        unsafe { SDL_UpperBlit(self.sprite, null(), self.screen, &mut [x, y, 0, 0]) };
    }

    fn scaled_sprite(&mut self, x: i32, y: i32, sprite: Sprite, scale: f32) {
        let size = sprite.scaled(scale).width();
        unsafe { SDL_UpperBlitScaled(self.sprite, null(), self.screen, &mut [x, y, size, size]) };
    }

    /// Two textured triangles take over twice as long as this.
    fn turned_sprite(&mut self, x: i32, y: i32, sprite: Sprite, radians: f32) {
        let to = [x, y, sprite.width(), sprite.height()];
        unsafe { SDL_RenderCopyEx(self.renderer, self.texture, null(), &to, radians.to_degrees().into(), null(), 0) };
    }

    fn tinted_sprite(&mut self, x: i32, y: i32, sprite: Sprite, tint: Color) {
        let [red, green, blue] = tint.to_rgb();
        unsafe { SDL_SetSurfaceColorMod(self.sprite, red, green, blue) };
        self.sprite(x, y, sprite);
    }

    fn translucent_sprite(&mut self, x: i32, y: i32, sprite: Sprite, opacity: f32) {
        blend(self.sprite, opacity);
        self.sprite(x, y, sprite);
    }

    fn map(&mut self, camera: Point) {
        self.tile_ids.each_in_view(camera, |id, x, y| unsafe {
            SDL_UpperBlit(self.tiles[id], null(), self.screen, &mut [x, y, 0, 0]);
        });
    }

    fn fade(&mut self, x: i32, y: i32, size: i32, _: Color, amount: f32) {
        blend(self.veil, amount);
        unsafe { SDL_UpperBlit(self.veil, &[x, y, size, size], self.screen, &mut [x, y, 0, 0]) };
    }

    fn line(&mut self, x0: i32, y0: i32, x1: i32, y1: i32, color: Color) {
        let [red, green, blue] = color.to_rgb();
        unsafe {
            SDL_SetRenderDrawColor(self.renderer, red, green, blue, 255);
            SDL_RenderDrawLine(self.renderer, x0, y0, x1, y1);
        }
    }

    fn triangle(&mut self, corners: [Point; 3], _: bool, color: Color) {
        let [red, green, blue] = color.to_rgb();
        let vertex = |(x, y): Point| Vertex {
            place: [x as f32, y as f32],
            color: [red, green, blue, 255],
            in_texture: [0.0; 2],
        };
        unsafe { SDL_RenderGeometry(self.renderer, null_mut(), corners.map(vertex).as_ptr(), 3, null(), 0) };
    }
}

fn blend(surface: Handle, opacity: f32) {
    unsafe {
        SDL_SetSurfaceBlendMode(surface, BLEND);
        SDL_SetSurfaceAlphaMod(surface, (opacity * 255.0) as u8);
    }
}
