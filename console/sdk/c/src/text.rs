//! Text.

use crate::arguments;
use crate::color::P565Color;
use crate::console::screen;
use crate::sealed::{Sealed, open, seal};
use pocket565_sdk::{Color, Font};
use std::ffi::c_char;
use std::mem::MaybeUninit;

/// Letters, and how to lay them out.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct P565Font {
    sealed: [MaybeUninit<u32>; 13],
}

impl Sealed for P565Font {
    type Value = Font;
    const NAME: &str = "font";
    const MARK: u32 = u32::from_le_bytes(*b"font");
}

/// 4×6 pixels a character.
#[unsafe(no_mangle)]
pub static P565_FONT_SMALL: P565Font = seal(Font::SMALL);
/// 6×8 pixels a character.
#[unsafe(no_mangle)]
pub static P565_FONT_REGULAR: P565Font = seal(Font::REGULAR);

/// Draws UTF-8. A `\n` starts a line.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn p565_text(x: i32, y: i32, font: P565Font, color: P565Color, text: *const c_char) {
    // SAFETY: C's promise.
    let text = unsafe { arguments::text("p565_text", text) };
    screen().text(x, y, text, *open("p565_text", &font), Color(color));
}

/// A text's width.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn p565_measure(font: P565Font, text: *const c_char) -> i32 {
    // SAFETY: C's promise.
    let text = unsafe { arguments::text("p565_measure", text) };
    open("p565_measure", &font).measure(text)
}

#[unsafe(no_mangle)]
pub unsafe extern "C" fn p565_measure_height(font: P565Font, text: *const c_char) -> i32 {
    // SAFETY: C's promise.
    let text = unsafe { arguments::text("p565_measure_height", text) };
    open("p565_measure_height", &font).measure_height(text)
}

#[unsafe(no_mangle)]
pub extern "C" fn p565_font_scaled(font: P565Font, times: i32) -> P565Font {
    seal(open("p565_font_scaled", &font).scaled(times))
}

/// Starts new lines at spaces.
#[unsafe(no_mangle)]
pub extern "C" fn p565_font_wrapped(font: P565Font, width: i32) -> P565Font {
    seal(open("p565_font_wrapped", &font).wrapped(width))
}

/// Leaves more between lines.
#[unsafe(no_mangle)]
pub extern "C" fn p565_font_spaced(font: P565Font, pixels: i32) -> P565Font {
    seal(open("p565_font_spaced", &font).spaced(pixels))
}

#[unsafe(no_mangle)]
pub extern "C" fn p565_font_shadowed(font: P565Font, color: P565Color) -> P565Font {
    seal(open("p565_font_shadowed", &font).shadowed(Color(color)))
}

/// `x` is then each line's middle.
#[unsafe(no_mangle)]
pub extern "C" fn p565_font_centered(font: P565Font) -> P565Font {
    seal(open("p565_font_centered", &font).centered())
}

#[unsafe(no_mangle)]
pub extern "C" fn p565_font_right_aligned(font: P565Font) -> P565Font {
    seal(open("p565_font_right_aligned", &font).right_aligned())
}

/// Draws only the first so many characters, each where it will stay.
#[unsafe(no_mangle)]
pub extern "C" fn p565_font_revealed(font: P565Font, count: u32) -> P565Font {
    seal(open("p565_font_revealed", &font).revealed(count))
}
