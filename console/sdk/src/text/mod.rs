//! Text.

pub mod face;
pub mod layout;
mod lines;
mod plain;
mod sheets;
mod stamp;
mod typeset;

use crate::draw::screen::Surface;
use crate::{Color, Screen};
use core::fmt::{self, Display, Write};
use face::Face;
use layout::Layout;

/// A fixed-width font, and how to lay text out in it. A character that it lacks is drawn as a box.
///
/// The built-in ones have Latin-1 and `– — ‘ ’ “ ” • … ‹ › € ← ↑ → ↓ ♥`. [`include_font!`](crate::include_font!)
/// makes others.
#[derive(Clone, Copy)]
pub struct Font {
    /// The distance from one character to the next. In the built-in fonts that includes one blank column.
    pub width: i32,
    /// The distance from one line to the next.
    pub height: i32,
    face: &'static Face,
    layout: Option<Layout>,
}

impl Font {
    /// 4×6 pixels a character: 40 on a line.
    pub const SMALL: Self = Self { width: 4, height: 6, face: &sheets::SMALL, layout: None };
    /// 6×8 pixels a character: 26 on a line.
    pub const REGULAR: Self = Self { width: 6, height: 8, face: &sheets::REGULAR, layout: None };

    /// The width of the text's longest line.
    ///
    /// ```
    /// # use pocket565_sdk::*;
    /// assert_eq!(Font::SMALL.measure(format_args!("BEST {}", 120)), 32);
    /// ```
    #[inline]
    pub fn measure(self, text: impl Display) -> i32 {
        match &self.layout {
            Some(layout) => (layout.measure)(&self, layout, &text),
            None => plain::measure(self.width, &text),
        }
    }

    /// The height of all the text's lines.
    ///
    /// ```
    /// # use pocket565_sdk::*;
    /// assert_eq!(Font::SMALL.wrapped(20).measure_height("one two three"), 18);
    /// ```
    pub fn measure_height(self, text: impl Display) -> i32 {
        lines::height(&self, &self.layout.unwrap_or(Layout::PLAIN), &text)
    }
}

impl Screen<'_> {
    /// Draws a string, a number or any `format_args!`, given its top left corner. `\n` or `\r\n` starts a new line.
    ///
    /// ```
    /// # use pocket565_sdk::*; let mut frame = BLANK_FRAME; let mut screen = Screen::new(&mut frame);
    /// let score = 42;
    /// screen.text(2, 2, format_args!("SCORE {score:04}"), Font::REGULAR, Color::WHITE);
    /// screen.text(2, 12, score, Font::SMALL, Color::GRAY);
    /// ```
    #[inline]
    pub fn text(&mut self, x: i32, y: i32, text: impl Display, font: Font, color: Color) {
        self.any_text(x, y, &text, &font, color);
    }

    fn any_text(&mut self, x: i32, y: i32, text: &dyn Display, font: &Font, color: Color) {
        if self.surface == Surface::Unseen {
            return;
        }
        let (x, y) = self.on_frame(x, y);
        match &font.layout {
            Some(layout) => (layout.draw)(self, x, y, text, font, layout, color),
            None => plain::draw(self, x, y, text, font, color),
        }
    }
}

/// Visits every character but the carriage returns.
#[inline(always)]
fn each_letter(text: &dyn Display, visit: impl FnMut(char)) {
    struct Visitor<F> {
        visit: F,
    }
    impl<F: FnMut(char)> Write for Visitor<F> {
        #[inline(never)]
        fn write_str(&mut self, text: &str) -> fmt::Result {
            text.chars().filter(|&letter| letter != '\r').for_each(&mut self.visit);
            Ok(())
        }
    }
    let _ = write!(Visitor { visit }, "{text}");
}
