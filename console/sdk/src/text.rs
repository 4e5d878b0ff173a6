//! Text.

use crate::lanes::{and, between, if_equal, load, splat, store, unrolled, widen};
use crate::{Color, Screen, WIDTH, fonts};
use core::fmt::{self, Display, Write};

/// A fixed-width font for printable ASCII. Any other character is drawn as a box.
#[derive(Clone, Copy)]
pub struct Font {
    /// The distance from one character to the next, with one blank column.
    pub width: i32,
    /// The distance from one line to the next.
    pub height: i32,
    glyphs: &'static fonts::Glyphs,
}

impl Font {
    /// 4×6 pixels a character: 40 on a line.
    pub const SMALL: Self = Self { width: 4, height: 6, glyphs: &fonts::SMALL };
    /// 6×8 pixels a character: 26 on a line.
    pub const REGULAR: Self = Self { width: 6, height: 8, glyphs: &fonts::REGULAR };

    /// The width of the text's longest line, for centring it or aligning it to the right.
    ///
    /// ```
    /// # use pocket565_sdk::*;
    /// assert_eq!(Font::SMALL.measure(format_args!("BEST {}", 120)), 32);
    /// ```
    pub fn measure(self, text: impl Display) -> i32 {
        let mut line = 0i32;
        let mut longest = 0;
        each_byte(&text, |byte| {
            line = if byte == b'\n' { 0 } else { line.saturating_add(self.width) };
            longest = longest.max(line);
        });
        longest
    }
}

impl Screen<'_> {
    /// Draws a string, a number or any `format_args!`, given its top left corner. `\n` starts a new line.
    ///
    /// ```
    /// # use pocket565_sdk::*; let mut frame = BLANK_FRAME; let mut screen = Screen::new(&mut frame);
    /// let score = 42;
    /// screen.text(2, 2, format_args!("SCORE {score:04}"), Font::REGULAR, Color::WHITE);
    /// screen.text(2, 12, score, Font::SMALL, Color::GRAY);
    /// ```
    pub fn text(&mut self, x: i32, y: i32, text: impl Display, font: Font, color: Color) {
        self.any_text(x, y, &text, font, color);
    }

    fn any_text(&mut self, x: i32, y: i32, text: &dyn Display, font: Font, color: Color) {
        // A line is first set as one byte a column, so that its pixels can then be drawn eight at a time.
        let (left, top) = self.on_frame(x, y);
        let mut line = Line { screen: self, font, color, left, top, right: left, columns: [0; 8 + WIDTH + 8] };
        let _ = write!(line, "{text}");
        line.draw();
    }
}

struct Line<'a, 'b> {
    screen: &'a mut Screen<'b>,
    font: Font,
    color: Color,
    left: i64,
    top: i64,
    right: i64,
    /// With room on both sides for a glyph that overhangs the screen.
    columns: [u8; 8 + WIDTH + 8],
}

impl Write for Line<'_, '_> {
    fn write_str(&mut self, text: &str) -> fmt::Result {
        let font = self.font;
        let mut right = self.right;
        for byte in first_bytes(text) {
            if byte == b'\n' {
                self.right = right;
                self.draw();
                right = self.left;
                self.top += i64::from(font.height);
                continue;
            }
            if (-8..=WIDTH as i64).contains(&right) {
                let glyph = font.glyphs[usize::from(byte.wrapping_sub(b' ')).min(95)];
                self.columns[(right + 8) as usize..][..8].copy_from_slice(&glyph);
            }
            right += i64::from(font.width);
        }
        self.right = right;
        Ok(())
    }
}

impl Line<'_, '_> {
    fn draw(&mut self) {
        let width = self.right - self.left;
        let height = self.font.height.into();
        let Some(area) = self.screen.clip.intersect(self.left, self.top, width, height) else { return };
        let rows = &mut self.screen.frame[area.top..area.bottom];
        let color = splat(self.color.0);
        let (strips, _) = self.columns.as_chunks();
        for strip in area.left / 8..area.right.div_ceil(8) {
            let x = strip * 8;
            let mut bit = 1 << (area.top as i64 - self.top);
            let columns = widen(strips[strip + 1]);
            let columns = and(columns, between(area.left.saturating_sub(x), 8.min(area.right - x)));
            unrolled(rows, |row| {
                let old = load(row, x);
                store::<8>(row, x, if_equal(and(columns, splat(bit)), splat(0), old, color));
                bit <<= 1;
            });
        }
    }
}

/// One byte for each character, which is all that a font of ASCII needs.
fn first_bytes(text: &str) -> impl Iterator<Item = u8> {
    text.bytes().filter(|byte| !(0x80..0xc0).contains(byte))
}

fn each_byte(text: &dyn Display, visit: impl FnMut(u8)) {
    struct Visitor<F> {
        visit: F,
    }
    impl<F: FnMut(u8)> Write for Visitor<F> {
        fn write_str(&mut self, text: &str) -> fmt::Result {
            first_bytes(text).for_each(&mut self.visit);
            Ok(())
        }
    }
    let _ = write!(Visitor { visit }, "{text}");
}
