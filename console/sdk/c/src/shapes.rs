//! The camera, the clip and shapes.

use crate::color::P565Color;
use crate::console::screen;
use pocket565_sdk::Color;

#[repr(C)]
pub struct P565Point {
    pub x: i32,
    pub y: i32,
}

/// Puts this point of your world at the top left, for the rest of the tick.
#[unsafe(no_mangle)]
pub extern "C" fn p565_set_camera(x: i32, y: i32) {
    screen().set_camera(x, y);
}

#[unsafe(no_mangle)]
pub extern "C" fn p565_camera() -> P565Point {
    let (x, y) = screen().camera();
    P565Point { x, y }
}

/// Keeps drawing inside this part of the screen, for the rest of the tick.
#[unsafe(no_mangle)]
pub extern "C" fn p565_set_clip(x: i32, y: i32, width: i32, height: i32) {
    screen().set_clip(x, y, width, height);
}

#[unsafe(no_mangle)]
pub extern "C" fn p565_reset_clip() {
    screen().reset_clip();
}

#[unsafe(no_mangle)]
pub extern "C" fn p565_clear(color: P565Color) {
    screen().clear(Color(color));
}

#[unsafe(no_mangle)]
pub extern "C" fn p565_set_pixel(x: i32, y: i32, color: P565Color) {
    screen().set_pixel(x, y, Color(color));
}

/// A colour, or -1 off the screen.
#[unsafe(no_mangle)]
pub extern "C" fn p565_pixel(x: i32, y: i32) -> i32 {
    screen().pixel(x, y).map_or(-1, |color| color.0.into())
}

/// With both ends.
#[unsafe(no_mangle)]
pub extern "C" fn p565_line(x0: i32, y0: i32, x1: i32, y1: i32, color: P565Color) {
    screen().line(x0, y0, x1, y1, Color(color));
}

/// From the top left corner.
#[unsafe(no_mangle)]
pub extern "C" fn p565_rect(x: i32, y: i32, width: i32, height: i32, color: P565Color) {
    screen().rect(x, y, width, height, Color(color));
}

#[unsafe(no_mangle)]
pub extern "C" fn p565_fill_rect(x: i32, y: i32, width: i32, height: i32, color: P565Color) {
    screen().fill_rect_inline(x, y, width, height, Color(color));
}

/// From the centre.
#[unsafe(no_mangle)]
pub extern "C" fn p565_circle(x: i32, y: i32, radius: i32, color: P565Color) {
    screen().circle(x, y, radius, Color(color));
}

#[unsafe(no_mangle)]
pub extern "C" fn p565_fill_circle(x: i32, y: i32, radius: i32, color: P565Color) {
    screen().fill_circle(x, y, radius, Color(color));
}

#[unsafe(no_mangle)]
pub extern "C" fn p565_ellipse(x: i32, y: i32, radius_x: i32, radius_y: i32, color: P565Color) {
    screen().ellipse(x, y, radius_x, radius_y, Color(color));
}

#[unsafe(no_mangle)]
pub extern "C" fn p565_fill_ellipse(x: i32, y: i32, radius_x: i32, radius_y: i32, color: P565Color) {
    screen().fill_ellipse(x, y, radius_x, radius_y, Color(color));
}

#[unsafe(no_mangle)]
pub extern "C" fn p565_triangle(x0: i32, y0: i32, x1: i32, y1: i32, x2: i32, y2: i32, color: P565Color) {
    screen().triangle(x0, y0, x1, y1, x2, y2, Color(color));
}

#[unsafe(no_mangle)]
pub extern "C" fn p565_fill_triangle(x0: i32, y0: i32, x1: i32, y1: i32, x2: i32, y2: i32, color: P565Color) {
    screen().fill_triangle(x0, y0, x1, y1, x2, y2, Color(color));
}

/// Mixes a colour into what is there.
#[unsafe(no_mangle)]
pub extern "C" fn p565_fade(color: P565Color, amount: f32) {
    screen().fade(Color(color), amount);
}

#[unsafe(no_mangle)]
pub extern "C" fn p565_fade_rect(x: i32, y: i32, width: i32, height: i32, color: P565Color, amount: f32) {
    screen().fade_rect(x, y, width, height, Color(color), amount);
}
