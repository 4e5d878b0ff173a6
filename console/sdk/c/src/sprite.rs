//! Sprites.

use crate::arguments::slice;
use crate::color::P565Color;
use crate::console::screen;
use crate::sealed::{Sealed, open, seal};
use pocket565_sdk::{Color, Sprite};
use std::mem::MaybeUninit;

/// A cheap view of some pixels. It is cut and flipped, then recoloured, then scaled, and then turned.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct P565Sprite {
    sealed: [MaybeUninit<u32>; 20],
}

impl Sealed for P565Sprite {
    type Value = Sprite;
    const NAME: &str = "sprite";
    const MARK: u32 = u32::from_le_bytes(*b"sprt");
}

#[repr(C)]
pub struct P565Swap {
    from: P565Color,
    to: P565Color,
}

/// Draws it, given its top left corner.
#[unsafe(no_mangle)]
pub extern "C" fn p565_sprite(x: i32, y: i32, sprite: P565Sprite) {
    screen().sprite_at(x, y, open("p565_sprite", &sprite));
}

/// As scaled.
#[unsafe(no_mangle)]
pub extern "C" fn p565_sprite_width(sprite: P565Sprite) -> i32 {
    open("p565_sprite_width", &sprite).width()
}

/// As scaled.
#[unsafe(no_mangle)]
pub extern "C" fn p565_sprite_height(sprite: P565Sprite) -> i32 {
    open("p565_sprite_height", &sprite).height()
}

/// A colour as cut and flipped, or -1 in a hole.
#[unsafe(no_mangle)]
pub extern "C" fn p565_sprite_pixel(sprite: P565Sprite, x: i32, y: i32) -> i32 {
    open("p565_sprite_pixel", &sprite).pixel(x, y).map_or(-1, |color| color.0.into())
}

/// One cell of a sheet, from 0, row by row.
#[unsafe(no_mangle)]
pub extern "C" fn p565_cell(sprite: P565Sprite, width: i32, height: i32, number: u32) -> P565Sprite {
    seal(open("p565_cell", &sprite).cell(width, height, number))
}

#[unsafe(no_mangle)]
pub extern "C" fn p565_region(sprite: P565Sprite, x: i32, y: i32, width: i32, height: i32) -> P565Sprite {
    seal(open("p565_region", &sprite).region(x, y, width, height))
}

#[unsafe(no_mangle)]
pub extern "C" fn p565_flip_x(sprite: P565Sprite) -> P565Sprite {
    seal(open("p565_flip_x", &sprite).flip_x())
}

#[unsafe(no_mangle)]
pub extern "C" fn p565_flip_x_if(sprite: P565Sprite, condition: bool) -> P565Sprite {
    seal(open("p565_flip_x_if", &sprite).flip_x_if(condition))
}

#[unsafe(no_mangle)]
pub extern "C" fn p565_flip_y(sprite: P565Sprite) -> P565Sprite {
    seal(open("p565_flip_y", &sprite).flip_y())
}

#[unsafe(no_mangle)]
pub extern "C" fn p565_scaled(sprite: P565Sprite, scale: f32) -> P565Sprite {
    seal(open("p565_scaled", &sprite).scaled(scale))
}

#[unsafe(no_mangle)]
pub extern "C" fn p565_stretched(sprite: P565Sprite, across: f32, down: f32) -> P565Sprite {
    seal(open("p565_stretched", &sprite).stretched(across, down))
}

/// Clockwise about its centre.
#[unsafe(no_mangle)]
pub extern "C" fn p565_rotated(sprite: P565Sprite, radians: f32) -> P565Sprite {
    seal(open("p565_rotated", &sprite).rotated(radians))
}

/// Placed by this share of its width and height: 0.5 and 0.5 for its centre.
#[unsafe(no_mangle)]
pub extern "C" fn p565_anchored(sprite: P565Sprite, across: f32, down: f32) -> P565Sprite {
    seal(open("p565_anchored", &sprite).anchored(across, down))
}

/// As if lit by a colour.
#[unsafe(no_mangle)]
pub extern "C" fn p565_tinted(sprite: P565Sprite, color: P565Color) -> P565Sprite {
    seal(open("p565_tinted", &sprite).tinted(Color(color)))
}

/// All in one colour.
#[unsafe(no_mangle)]
pub extern "C" fn p565_flat(sprite: P565Sprite, color: P565Color) -> P565Sprite {
    seal(open("p565_flat", &sprite).flat(Color(color)))
}

#[unsafe(no_mangle)]
pub extern "C" fn p565_opacity(sprite: P565Sprite, amount: f32) -> P565Sprite {
    seal(open("p565_opacity", &sprite).opacity(amount))
}

/// The list must last as long as the sprite does.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn p565_swapped(sprite: P565Sprite, swaps: *const P565Swap, count: usize) -> P565Sprite {
    const { assert!(size_of::<(Color, Color)>() == size_of::<P565Swap>() && std::mem::offset_of!((Color, Color), 0) == 0) };
    // SAFETY: C's promise, and the layouts agree.
    let swaps = unsafe { slice("p565_swapped", swaps.cast(), count) };
    seal(open("p565_swapped", &sprite).swapped(swaps))
}
