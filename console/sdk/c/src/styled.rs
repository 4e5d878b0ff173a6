//! Thick lines and arcs, which a Rust cart gets from embedded-graphics.

use crate::color::P565Color;
use crate::console::screen;
use pocket565_sdk::Color;
use pocket565_sdk::embedded_graphics::pixelcolor::Rgb565;
use pocket565_sdk::embedded_graphics::prelude::*;
use pocket565_sdk::embedded_graphics::primitives::{Arc, Line, PrimitiveStyle, StyledDrawable, Triangle};

/// For the three styled shapes. They visit every pixel, seen or not, so keep them near the screen.
#[repr(C)]
pub struct P565Style {
    stroke: P565Color,
    stroke_width: u16,
    fill: P565Color,
    is_filled: bool,
}

fn draw(shape: impl StyledDrawable<PrimitiveStyle<Rgb565>, Color = Rgb565>, style: P565Style) {
    let mut primitive = PrimitiveStyle::with_stroke(Color(style.stroke).into(), style.stroke_width.into());
    if style.is_filled {
        primitive.fill_color = Some(Color(style.fill).into());
    }
    let Ok(_) = shape.draw_styled(&primitive, screen());
}

#[unsafe(no_mangle)]
pub extern "C" fn p565_styled_line(x0: i32, y0: i32, x1: i32, y1: i32, style: P565Style) {
    draw(Line::new(Point::new(x0, y0), Point::new(x1, y1)), style);
}

#[unsafe(no_mangle)]
pub extern "C" fn p565_styled_triangle(x0: i32, y0: i32, x1: i32, y1: i32, x2: i32, y2: i32, style: P565Style) {
    draw(Triangle::new(Point::new(x0, y0), Point::new(x1, y1), Point::new(x2, y2)), style);
}

/// Angles are in degrees, clockwise from the right.
#[unsafe(no_mangle)]
pub extern "C" fn p565_styled_arc(left: i32, top: i32, diameter: u16, start: f32, sweep: f32, style: P565Style) {
    draw(Arc::new(Point::new(left, top), diameter.into(), start.deg(), sweep.deg()), style);
}
