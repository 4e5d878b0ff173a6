//! What can be asked of a font beyond its letters.

use super::{Font, face::Face, lines, typeset};
use crate::{Color, Screen};
use core::fmt::Display;

#[derive(Clone, Copy)]
pub struct Layout {
    /// These two are always the same. Only a cart that lays text out names them, so only its ROM holds their code.
    pub draw: fn(&mut Screen, i64, i64, &dyn Display, &Font, &Layout, Color),
    pub measure: fn(&Font, &Layout, &dyn Display) -> i32,
    pub scale: i32,
    pub wrap_width: Option<i32>,
    pub align: Align,
    pub revealed: u32,
    pub shadow: Option<Color>,
}

#[derive(Clone, Copy)]
pub enum Align {
    Left,
    Center,
    Right,
}

impl Layout {
    pub const PLAIN: Self = Self {
        draw: typeset::draw,
        measure: lines::width,
        scale: 1,
        wrap_width: None,
        align: Align::Left,
        revealed: u32::MAX,
        shadow: None,
    };
}

impl Face {
    pub const fn font(&'static self) -> Font {
        Font { width: self.width as i32, height: self.height as i32, face: self, layout: Some(Layout::PLAIN) }
    }
}

impl Font {
    /// A whole number of times as large. A scale of zero or less draws nothing.
    ///
    /// ```
    /// # use pocket565_sdk::*;
    /// const HEADING: Font = Font::REGULAR.scaled(2);
    /// assert_eq!([HEADING.measure("Hi"), HEADING.height], [24, 16]);
    /// ```
    #[must_use]
    pub const fn scaled(mut self, scale: i32) -> Self {
        let scale = if scale < 0 { 0 } else { scale };
        self.width = self.width.saturating_mul(scale);
        self.height = self.height.saturating_mul(scale);
        let layout = self.layout_mut();
        layout.scale = layout.scale.saturating_mul(scale);
        self
    }

    /// Starts a new line at a space, so that none is wider than this. A word that is wider by itself is split.
    ///
    /// ```
    /// # use pocket565_sdk::*;
    /// assert_eq!(Font::SMALL.wrapped(30).measure("one two three"), 28);
    /// ```
    #[must_use]
    pub const fn wrapped(mut self, width: i32) -> Self {
        self.layout_mut().wrap_width = Some(width);
        self
    }

    /// Puts the middle of each line at the given `x`.
    ///
    /// ```
    /// # use pocket565_sdk::*; let mut frame = BLANK_FRAME; let mut screen = Screen::new(&mut frame);
    /// screen.text(80, 56, "GAME\nOVER!", Font::REGULAR.centered(), Color::WHITE);
    /// ```
    #[must_use]
    pub const fn centered(mut self) -> Self {
        self.layout_mut().align = Align::Center;
        self
    }

    /// Ends each line at the given `x`.
    ///
    /// ```
    /// # use pocket565_sdk::*; let mut frame = BLANK_FRAME; let mut screen = Screen::new(&mut frame);
    /// screen.text(158, 2, 1250, Font::SMALL.right_aligned(), Color::WHITE);
    /// ```
    #[must_use]
    pub const fn right_aligned(mut self) -> Self {
        self.layout_mut().align = Align::Right;
        self
    }

    /// Leaves this many more pixels between lines.
    ///
    /// ```
    /// assert_eq!(pocket565_sdk::Font::REGULAR.spaced(2).measure_height("a\nb"), 20);
    /// ```
    #[must_use]
    pub const fn spaced(mut self, pixels: i32) -> Self {
        self.height = self.height.saturating_add(pixels);
        self
    }

    /// Puts a shadow one of the font's pixels down and to the right, so that text reads on any picture.
    ///
    /// ```
    /// # use pocket565_sdk::*; let mut frame = BLANK_FRAME; let mut screen = Screen::new(&mut frame);
    /// screen.text(0, 0, "L", Font::SMALL.shadowed(Color::BLUE), Color::WHITE);
    /// assert_eq!([screen.pixel(1, 1), screen.pixel(1, 4)], [Some(Color::BLUE), Some(Color::WHITE)]);
    /// ```
    #[must_use]
    pub const fn shadowed(mut self, color: Color) -> Self {
        self.layout_mut().shadow = Some(color);
        self
    }

    /// Draws only this many characters, spaces among them, each where it will stay: for speech that types itself out.
    ///
    /// ```
    /// # use pocket565_sdk::*; let mut frame = BLANK_FRAME; let mut screen = Screen::new(&mut frame);
    /// let ticks = 30;
    /// screen.text(8, 96, "Mind the crabs on the way.", Font::SMALL.wrapped(60).revealed(ticks / 2), Color::WHITE);
    /// ```
    #[must_use]
    pub const fn revealed(mut self, characters: u32) -> Self {
        self.layout_mut().revealed = characters;
        self
    }

    const fn layout_mut(&mut self) -> &mut Layout {
        if self.layout.is_none() {
            self.layout = Some(Layout::PLAIN);
        }
        self.layout.as_mut().unwrap()
    }
}
