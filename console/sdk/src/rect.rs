//! Rectangles.

use crate::lanes::{Lanes, unrolled};
use crate::screen::Area;
use crate::{Color, Screen, WIDTH};

impl Screen<'_> {
    /// Fills the screen, or as much of it as the clip allows.
    ///
    /// ```
    /// # use pocket565_sdk::*; let mut frame = BLANK_FRAME; let mut screen = Screen::new(&mut frame);
    /// screen.clear(Color::BLUE);
    /// assert_eq!(screen.pixel(159, 127), Some(Color::BLUE));
    /// ```
    pub fn clear(&mut self, color: Color) {
        self.fill(0, 0, Self::WIDTH.into(), Self::HEIGHT.into(), color);
    }

    /// Fills a rectangle, given its top left corner. A size of zero or less draws nothing.
    ///
    /// ```
    /// # use pocket565_sdk::*; let mut frame = BLANK_FRAME; let mut screen = Screen::new(&mut frame);
    /// screen.fill_rect(10, 20, 8, 4, Color::GREEN);
    /// assert_eq!(screen.pixel(17, 23), Some(Color::GREEN));
    /// ```
    #[inline]
    pub fn fill_rect(&mut self, x: i32, y: i32, width: i32, height: i32, color: Color) {
        let (x, y) = self.on_frame(x, y);
        self.fill(x, y, width.into(), height.into(), color);
    }

    /// Draws the outermost pixels of what [`fill_rect`](Self::fill_rect) fills.
    ///
    /// ```
    /// # use pocket565_sdk::*; let mut frame = BLANK_FRAME; let mut screen = Screen::new(&mut frame);
    /// screen.rect(0, 0, 160, 128, Color::GRAY);
    /// assert_eq!([screen.pixel(0, 0), screen.pixel(1, 1)], [Some(Color::GRAY), Some(Color::BLACK)]);
    /// ```
    pub fn rect(&mut self, x: i32, y: i32, width: i32, height: i32, color: Color) {
        let ((x, y), width, height) = (self.on_frame(x, y), i64::from(width), i64::from(height));
        if width > 0 && height > 0 {
            self.fill(x, y, width, 1, color);
            self.fill(x, y + height - 1, width, 1, color);
            self.fill(x, y + 1, 1, height - 2, color);
            self.fill(x + width - 1, y + 1, 1, height - 2, color);
        }
    }

    pub(crate) fn fill(&mut self, x: i64, y: i64, width: i64, height: i64, color: Color) {
        if let Some(Area { left, top, right, bottom }) = self.clip.intersect(x, y, width, height) {
            fill_rows(&mut self.frame[top..bottom], left, right, color);
        }
    }
}

/// Fills the same columns of each row, with stores of a fixed size in place of a loop over pixels.
#[inline(always)]
pub(crate) fn fill_rows(rows: &mut [[Color; WIDTH]], left: usize, right: usize, color: Color) {
    assert!(left < right && right <= WIDTH);
    let (width, lanes) = (right - left, [color.0; 8]);
    match width {
        1 => unrolled(rows, |row| row[left] = color),
        2..4 => fill_from_both_ends(rows, left, right, [color.0; 2]),
        4..8 => fill_from_both_ends(rows, left, right, [color.0; 4]),
        8..=16 => fill_from_both_ends(rows, left, right, lanes),
        17..=32 => fill_from_both_ends(rows, left, right, [lanes; 2]),
        33..=64 => fill_from_both_ends(rows, left, right, [lanes; 4]),
        _ => fill_wide(rows, left, right, lanes),
    }
}

#[inline(always)]
fn fill_from_both_ends<T: bytemuck::Pod>(rows: &mut [[Color; WIDTH]], left: usize, right: usize, half: T) {
    let half: &[Color] = bytemuck::cast_slice(core::slice::from_ref(&half));
    let last = right - half.len();
    unrolled(rows, |row| {
        row[left..][..half.len()].copy_from_slice(half);
        row[last..][..half.len()].copy_from_slice(half);
    });
}

#[inline(never)]
fn fill_wide(rows: &mut [[Color; WIDTH]], left: usize, right: usize, lanes: Lanes) {
    for start in (left..right).step_by(32).map(|start| start.min(right - 32)) {
        unrolled(rows, |row| row[start..][..32].copy_from_slice(bytemuck::cast_slice(&[lanes; 4])));
    }
}
