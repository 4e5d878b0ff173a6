//! Pictures that a cart draws itself.

use crate::arguments::refuse;
use crate::console::{console, draw_on};
use crate::sealed::{Sealed, open, seal};
use crate::sprite::P565Sprite;
use pocket565_sdk::{Picture, Screen};
use std::mem::MaybeUninit;

/// Pixels to draw on, and then to draw as a sprite.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct P565Picture {
    sealed: [MaybeUninit<u32>; 2],
}

impl Sealed for P565Picture {
    type Value = *mut Picture;
    const NAME: &str = "picture";
    const MARK: u32 = u32::from_le_bytes(*b"pict");
}

/// All holes, and at most 160×128. It takes 40 KiB for good, so make each once.
#[unsafe(no_mangle)]
pub extern "C" fn p565_new_picture(width: i32, height: i32) -> P565Picture {
    if width > Screen::WIDTH || height > Screen::HEIGHT {
        refuse("p565_new_picture", "a picture can be at most 160×128");
    }
    seal(Box::into_raw(Box::new(Picture::new(width, height))))
}

/// Sends all drawing there, with a fresh camera and clip, until the next call or the next tick.
#[unsafe(no_mangle)]
pub extern "C" fn p565_draw_on_picture(picture: P565Picture) {
    static mut CANVAS: Option<Screen> = None;
    let canvas = &raw mut CANVAS;
    // SAFETY: there is one thread, and a picture is never freed.
    draw_on(unsafe { (*canvas).insert((**open("p565_draw_on_picture", &picture)).screen()) });
}

#[unsafe(no_mangle)]
pub extern "C" fn p565_draw_on_screen() {
    draw_on(&mut console().screen);
}

/// It shows later drawing too.
#[unsafe(no_mangle)]
pub extern "C" fn p565_picture_sprite(picture: P565Picture) -> P565Sprite {
    // SAFETY: a picture is never freed.
    seal(unsafe { &**open("p565_picture_sprite", &picture) }.sprite())
}
