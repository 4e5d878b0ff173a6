//! Text in a built-in font as it comes, which needs no look ahead.

use super::stamp::{Columns, MARGIN, stamp};
use super::{Font, each_letter};
use crate::draw::lanes::Lanes;
use crate::{Color, Screen, WIDTH};
use core::fmt::{self, Display, Write};

pub fn measure(letter_width: i32, text: &dyn Display) -> i32 {
    let mut line = 0i32;
    let mut longest = 0;
    each_letter(text, |letter| {
        line = if letter == '\n' { 0 } else { line.saturating_add(letter_width) };
        longest = longest.max(line);
    });
    longest
}

#[inline(always)]
pub fn draw(screen: &mut Screen, left: i64, top: i64, text: &dyn Display, font: &Font, color: Color) {
    let mut line = Line { screen, font, color, left, top, right: left, columns: [0; _] };
    let _ = write!(line, "{text}");
    line.draw();
}

struct Line<'a, 'b> {
    screen: &'a mut Screen<'b>,
    font: &'a Font,
    color: Color,
    left: i64,
    top: i64,
    right: i64,
    columns: Columns,
}

impl Write for Line<'_, '_> {
    #[inline(never)]
    fn write_str(&mut self, text: &str) -> fmt::Result {
        let face = self.font.face;
        let (glyphs, glyph_width) = (face.columns, face.width);
        let own_columns = (1 << (8 * glyph_width)) - 1;
        let advance = i64::from(self.font.width);
        let mut right = self.right;
        for letter in text.chars() {
            if letter < ' ' {
                if letter == '\n' {
                    self.right = right;
                    self.draw();
                    right = self.left;
                    self.top += i64::from(self.font.height);
                    continue;
                }
                if letter == '\r' {
                    continue;
                }
            }
            if (-(MARGIN as i64)..=WIDTH as i64).contains(&right) {
                let eight = glyphs.array_windows().nth(face.glyph(letter) * glyph_width).unwrap();
                let glyph = u64::from_le_bytes(*eight) & own_columns;
                self.columns[(right + MARGIN as i64) as usize..][..8].copy_from_slice(&glyph.to_le_bytes());
            }
            right += advance;
        }
        self.right = right;
        Ok(())
    }
}

impl Line<'_, '_> {
    fn draw(&mut self) {
        let width = self.right - self.left;
        let height = self.font.height.min(8).into();
        let Some(area) = self.screen.clip.intersect(self.left, self.top, width, height) else { return };
        let mut next_bit = Lanes::splat(0x0101 << (area.top as i64 - self.top));
        stamp(self.screen.frame, area, &self.columns, self.color, move || {
            let bit = next_bit;
            next_bit = bit + bit;
            bit
        });
    }
}
