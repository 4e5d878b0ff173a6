//! Where a sprite's pixels are. Flips and regions only change how the same pixels are walked.

use super::SpriteView;
use crate::Color;

/// Holes before and after the pixels, so that sixteen can be read around any real one.
pub const PADDING: usize = 16;

#[derive(Clone, Copy, Debug)]
#[doc(hidden)]
pub struct Grid<'a> {
    pub(crate) pixels: &'a [Color],
    /// A colour that the picture does not use, and that marks its holes.
    pub(crate) hole: Color,
    pub(crate) width: i32,
    pub(crate) height: i32,
    /// The index of the top left pixel, and what to add to it to go right and down.
    pub(crate) origin: i32,
    pub(crate) right: i32,
    pub(crate) down: i32,
}

impl<'a> Grid<'a> {
    pub(crate) const EMPTY: Self = Self::new(&[Color::BLACK; 2 * PADDING], 1);

    /// Takes rows of pixels with [`PADDING`] at both ends.
    pub const fn new(pixels: &'a [Color], width: usize) -> Self {
        let height = ((pixels.len() - 2 * PADDING) / width) as i32;
        let width = width as i32;
        Self { pixels, hole: pixels[0], width, height, origin: PADDING as i32, right: 1, down: width }
    }

    pub const fn sprite(self) -> SpriteView<'a> {
        SpriteView { grid: self, effects: None }
    }

    pub(crate) const fn flip_x(self) -> Self {
        Self { origin: self.index(self.width - 1, 0), right: -self.right, ..self }
    }

    pub(crate) const fn flip_y(self) -> Self {
        Self { origin: self.index(0, self.height - 1), down: -self.down, ..self }
    }

    /// Swaps rows and columns.
    pub(crate) const fn transposed(self) -> Self {
        Self { width: self.height, height: self.width, right: self.down, down: self.right, ..self }
    }

    #[inline]
    pub(crate) const fn region(self, x: i32, y: i32, width: i32, height: i32) -> Self {
        let left = clamp(x, 0, self.width);
        let top = clamp(y, 0, self.height);
        Self {
            width: clamp(x.saturating_add(width), left, self.width) - left,
            height: clamp(y.saturating_add(height), top, self.height) - top,
            origin: self.index(left, top),
            ..self
        }
    }

    #[inline(always)]
    pub(crate) const fn index(&self, x: i32, y: i32) -> i32 {
        self.origin + x * self.right + y * self.down
    }
}

#[inline(always)]
const fn clamp(value: i32, low: i32, high: i32) -> i32 {
    if value < low {
        low
    } else if value > high {
        high
    } else {
        value
    }
}
