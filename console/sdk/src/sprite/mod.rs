//! Sprites.

pub mod ascii;
mod blit;
pub mod effects;
pub mod grid;
pub mod picture;
mod recolor;
mod scale;
mod turn;

use crate::{Color, Screen};
use effects::Effects;
use grid::Grid;

/// A picture with transparency, made by [`sprite!`](crate::sprite!) or [`include_sprite!`](crate::include_sprite!).
/// Its methods are those of [`SpriteView`].
pub type Sprite = SpriteView<'static>;

/// A [`Sprite`], or one that borrows a [`Picture`](crate::Picture) or a list of colours to swap.
///
/// Each method gives a cheap view of the same pixels, also in a `const`. In whatever order they are called, a sprite
/// is cut and flipped first, then recoloured, then scaled, and then turned.
#[derive(Clone, Copy, Debug)]
pub struct SpriteView<'a> {
    pub(crate) grid: Grid<'a>,
    pub(crate) effects: Option<Effects<'a>>,
}

impl SpriteView<'_> {
    /// The width in pixels, as scaled but not as turned.
    ///
    /// ```
    /// # use pocket565_sdk::*;
    /// assert_eq!(sprite!(['#' => Color::RED], ["###", "#.."]).width(), 3);
    /// ```
    #[inline]
    pub const fn width(self) -> i32 {
        match self.effects {
            Some(effects) => effects.width_of(&self.grid),
            None => self.grid.width,
        }
    }

    /// The height in pixels, as scaled but not as turned.
    ///
    /// ```
    /// # use pocket565_sdk::*;
    /// assert_eq!(sprite!(['#' => Color::RED], ["###", "#.."]).scaled(2.0).height(), 4);
    /// ```
    #[inline]
    pub const fn height(self) -> i32 {
        match self.effects {
            Some(effects) => effects.height_of(&self.grid),
            None => self.grid.height,
        }
    }

    /// Swaps left and right.
    ///
    /// ```
    /// # use pocket565_sdk::*;
    /// const FACING_RIGHT: Sprite = sprite!(['#' => Color::RED], ["#.", "##", "#."]);
    /// const FACING_LEFT: Sprite = FACING_RIGHT.flip_x();
    /// ```
    #[inline]
    #[must_use]
    pub const fn flip_x(mut self) -> Self {
        self.grid = self.grid.flip_x();
        self
    }

    /// Swaps top and bottom.
    ///
    /// ```
    /// # use pocket565_sdk::*;
    /// const FACING_UP: Sprite = sprite!(['#' => Color::RED], [".#.", "###"]);
    /// const FACING_DOWN: Sprite = FACING_UP.flip_y();
    /// ```
    #[inline]
    #[must_use]
    pub const fn flip_y(mut self) -> Self {
        self.grid = self.grid.flip_y();
        self
    }

    /// Swaps left and right if the condition holds.
    ///
    /// ```
    /// # use pocket565_sdk::*; const HERO: Sprite = sprite!(['#' => Color::RED], ["#."]);
    /// let speed = -1.5;
    /// assert_eq!(HERO.flip_x_if(speed < 0.0).pixel(1, 0), Some(Color::RED));
    /// ```
    #[inline]
    #[must_use]
    pub const fn flip_x_if(self, condition: bool) -> Self {
        if condition { self.flip_x() } else { self }
    }

    /// A part of a sheet. What lies outside the sheet is cut off.
    ///
    /// ```
    /// # use pocket565_sdk::*;
    /// const SHEET: Sprite = sprite!(['#' => Color::RED], ["#..#", ".##."]);
    /// assert_eq!(SHEET.region(2, 0, 5, 2).width(), 2);
    /// ```
    #[inline]
    #[must_use]
    pub const fn region(mut self, x: i32, y: i32, width: i32, height: i32) -> Self {
        self.grid = self.grid.region(x, y, width, height);
        self
    }

    /// One cell of a sheet, such as a frame of an animation. Cells are counted from 0, row by row; a cell that the
    /// sheet does not have is empty.
    ///
    /// ```
    /// # use pocket565_sdk::*;
    /// const SHEET: Sprite = sprite!(['#' => Color::RED], ["#..#", ".##."]);
    /// let tick = 25;
    /// assert_eq!(SHEET.cell(2, 1, tick / 8 % 4).pixel(0, 0), Some(Color::RED));
    /// ```
    #[inline]
    #[must_use]
    pub const fn cell(self, width: i32, height: i32, number: u32) -> Self {
        if width > 0 && height > 0 && width <= self.grid.width {
            let columns = (self.grid.width / width) as u32;
            let column = number % columns;
            let row = number / columns;
            if row < (self.grid.height / height) as u32 {
                return self.region(column as i32 * width, row as i32 * height, width, height);
            }
        }
        self.region(0, 0, 0, 0)
    }

    /// A pixel as cut and flipped, but with no other change. It is `None` in a hole, and outside.
    ///
    /// ```
    /// # use pocket565_sdk::*;
    /// const DOT: Sprite = sprite!(['#' => Color::RED], ["#."]);
    /// assert_eq!([DOT.pixel(0, 0), DOT.pixel(1, 0), DOT.pixel(2, 0)], [Some(Color::RED), None, None]);
    /// ```
    #[inline]
    pub const fn pixel(self, x: i32, y: i32) -> Option<Color> {
        let Grid { pixels, hole, width, height, .. } = self.grid;
        if x < 0 || y < 0 || x >= width || y >= height {
            return None;
        }
        let color = pixels[self.grid.index(x, y) as usize];
        if color.0 == hole.0 { None } else { Some(color) }
    }
}

impl Screen<'_> {
    /// Draws a sprite, given its top left corner.
    ///
    /// ```
    /// # use pocket565_sdk::*; let mut frame = BLANK_FRAME; let mut screen = Screen::new(&mut frame);
    /// screen.sprite(10, 10, sprite!(['#' => Color::RED], ["#."]).flip_x());
    /// assert_eq!([screen.pixel(10, 10), screen.pixel(11, 10)], [Some(Color::BLACK), Some(Color::RED)]);
    /// ```
    #[inline]
    pub fn sprite(&mut self, x: i32, y: i32, sprite: SpriteView) {
        self.sprite_at(x, y, &sprite);
    }

    /// For the C interface, where a sprite is in memory already and a copy would cost time.
    #[doc(hidden)]
    #[inline(always)]
    pub fn sprite_at(&mut self, x: i32, y: i32, sprite: &SpriteView) {
        let (x, y) = self.on_frame(x, y);
        self.sprite_on_frame(x, y, sprite);
    }

    #[inline(always)]
    pub(crate) fn sprite_on_frame(&mut self, x: i64, y: i64, sprite: &SpriteView) {
        match &sprite.effects {
            Some(effects) => (effects.draw)(self, x, y, &sprite.grid, effects),
            None => self.blit(x, y, &sprite.grid),
        }
    }
}
