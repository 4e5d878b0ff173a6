//! Where in the window the picture goes.

use pocket565_sdk::{HEIGHT, WIDTH};
use winit::dpi::PhysicalSize;

pub type Size = PhysicalSize<u32>;

pub const SCREEN_SIZE: Size = Size::new(WIDTH as u32, HEIGHT as u32);

/// In the window's pixels.
pub struct Placement {
    pub left: u32,
    pub top: u32,
    pub width: u32,
    pub height: u32,
}

impl Placement {
    /// Centred at the largest whole scale that fits, or squeezed into a smaller window.
    pub fn within(window: Size) -> Self {
        let scale = whole_scale(window);
        let width = window.width.min(SCREEN_SIZE.width * scale);
        let height = window.height.min(SCREEN_SIZE.height * scale);
        Self { left: (window.width - width) / 2, top: (window.height - height) / 2, width, height }
    }
}

pub fn whole_scale(window: Size) -> u32 {
    (window.width / SCREEN_SIZE.width).min(window.height / SCREEN_SIZE.height).max(1)
}
