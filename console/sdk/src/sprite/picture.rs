//! A picture that a cart draws itself.

use super::grid::{Grid, PADDING};
use crate::draw::screen::Surface;
use crate::{Color, HEIGHT, Screen, SpriteView, WIDTH};

/// A picture to draw on, and then to draw as a sprite. It takes 40 KiB whatever its size, so keep many small ones as
/// the cells of one.
///
/// ```
/// # use pocket565_sdk::*; let mut frame = BLANK_FRAME; let mut screen = Screen::new(&mut frame);
/// let mut sign = Picture::new(24, 8);
/// sign.screen().text(0, 0, "EXIT", Font::REGULAR, Color::GREEN);
/// screen.sprite(40, 40, sign.sprite().rotated(0.3));
/// ```
#[derive(Clone)]
pub struct Picture {
    width: i32,
    height: i32,
    pixels: [Color; PADDING + WIDTH * HEIGHT + PADDING],
}

impl Picture {
    /// The colour of a picture's transparent pixels, next to magenta. Drawing in it erases.
    pub const HOLE: Color = Color(0xf83e);

    /// A picture that is all holes. It panics if it would be larger than the screen.
    #[inline(always)] // so that it is built in its place, and not on the stack
    #[track_caller]
    pub const fn new(width: i32, height: i32) -> Self {
        assert!(width <= Screen::WIDTH && height <= Screen::HEIGHT, "a picture can be at most 160×128");
        Self { width, height, pixels: [Self::HOLE; _] }
    }

    /// Draws on the picture, with a camera and a clip of its own. A fade leaves its holes alone, and a sprite fills
    /// them only if it is at least half opaque.
    pub fn screen(&mut self) -> Screen<'_> {
        let pixels = bytemuck::cast_slice_mut(&mut self.pixels[PADDING..][..WIDTH * HEIGHT]);
        let mut screen = Screen::new(pixels.first_chunk_mut().unwrap());
        screen.surface = Surface::Picture;
        screen.set_clip(0, 0, self.width, self.height);
        screen
    }

    /// The picture as it is now.
    pub const fn sprite(&self) -> SpriteView<'_> {
        Grid::new(&self.pixels, WIDTH).region(0, 0, self.width, self.height).sprite()
    }
}
