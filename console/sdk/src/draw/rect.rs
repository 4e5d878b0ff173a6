//! Rectangles.

use super::lanes::{store, unrolled};
use super::screen::Area;
use crate::{Color, HEIGHT, Screen, WIDTH};
use bytemuck::Pod;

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
    #[inline(always)]
    pub fn fill_rect(&mut self, x: i32, y: i32, width: i32, height: i32, color: Color) {
        let (x, y) = self.on_frame(x, y);
        if width == 1 && height == 1 {
            self.plot(x, y, color);
        } else if !self.try_fill_tile(x, y, width, height, color) {
            self.fill(x, y, width.into(), height.into(), color);
        }
    }

    /// For the C interface, which has paid for one call already and should not make a second.
    #[doc(hidden)]
    #[inline(always)]
    pub fn fill_rect_inline(&mut self, x: i32, y: i32, width: i32, height: i32, color: Color) {
        let (x, y) = self.on_frame(x, y);
        self.fill_inline(x, y, width.into(), height.into(), color);
    }

    /// Draws the outermost pixels of what [`fill_rect`](Self::fill_rect) fills.
    ///
    /// ```
    /// # use pocket565_sdk::*; let mut frame = BLANK_FRAME; let mut screen = Screen::new(&mut frame);
    /// screen.rect(0, 0, 160, 128, Color::GRAY);
    /// assert_eq!([screen.pixel(0, 0), screen.pixel(1, 1)], [Some(Color::GRAY), Some(Color::BLACK)]);
    /// ```
    pub fn rect(&mut self, x: i32, y: i32, width: i32, height: i32, color: Color) {
        let (x, y) = self.on_frame(x, y);
        let width = i64::from(width);
        let height = i64::from(height);
        if height <= 0 {
            return;
        }
        self.fill(x, y, width, 1, color);
        self.fill(x, y + height - 1, width, 1, color);
        let Some(Area { left, top, right, bottom }) = self.clip.intersect(x, y + 1, width, height - 2) else { return };
        let rows = &mut self.frame[top..bottom];
        let (first, second) = match (x == left as i64, x + width == right as i64) {
            (true, true) => (left, right - 1),
            (true, false) => (left, left),
            (false, true) => (right - 1, right - 1),
            (false, false) => return,
        };
        fill_columns::<1>(rows, first, second, color);
    }

    pub(crate) fn fill(&mut self, x: i64, y: i64, width: i64, height: i64, color: Color) {
        self.fill_inline(x, y, width, height, color);
    }

    #[inline(always)]
    fn fill_inline(&mut self, x: i64, y: i64, width: i64, height: i64, color: Color) {
        let Some(Area { left, top, right, bottom }) = self.clip.intersect(x, y, width, height) else {
            return;
        };
        let rows = &mut self.frame[top..bottom];
        // Two stores of a fixed size, which may overlap, take the place of a loop over a row's pixels.
        match right - left {
            1 => fill_columns::<1>(rows, left, left, color),
            2..4 => fill_columns::<2>(rows, left, right - 2, [color; 2]),
            4..8 => fill_columns::<4>(rows, left, right - 4, four(color)),
            WIDTH => fill_whole_rows(rows, color),
            _ => {
                // Between the two ends, no store straddles the processor's cache lines.
                let mut columns = [left, right - 8];
                let mut next = if right - left > 16 { left / 8 * 8 + 8 } else { right };
                loop {
                    fill_columns::<8>(rows, columns[0], columns[1], color.lanes());
                    if next + 8 >= right {
                        break;
                    }
                    columns = [next, (next + 8).min((right - 8) / 8 * 8)];
                    next += 16;
                }
            }
        }
    }

    /// Fills an unclipped rectangle of 4 to 8 pixels each way, as squares in its corners. Returns whether it was one.
    #[inline(always)]
    fn try_fill_tile(&mut self, x: i64, y: i64, width: i32, height: i32, color: Color) -> bool {
        if !(4..=8).contains(&width)
            || !(4..=8).contains(&height)
            || !self.clip.holds(x, y, width.into(), height.into())
        {
            return false;
        }
        let mut square = |index: usize| {
            assert!(index <= (HEIGHT - 3) * WIDTH - 4);
            let pixels = &mut self.frame.as_flattened_mut()[index..];
            for row in 0..4 {
                store::<4>(pixels, row * WIDTH, four(color));
            }
        };
        let corner = y as usize * WIDTH + x as usize;
        square(corner);
        if width > 4 || height > 4 {
            let (across, down) = (width as usize - 4, (height as usize - 4) * WIDTH);
            square(corner + across);
            square(corner + down);
            square(corner + across + down);
        }
        true
    }
}

#[inline(always)]
fn four(color: Color) -> u64 {
    u64::from(color.0) * 0x0001_0001_0001_0001
}

#[inline(always)]
fn fill_columns<const N: usize>(rows: &mut [[Color; WIDTH]], first: usize, second: usize, pixels: impl Pod) {
    assert!(first <= WIDTH - N && second <= WIDTH - N);
    unrolled(rows, |row| {
        store::<N>(row, first, pixels);
        store::<N>(row, second, pixels);
    });
}

/// A copy runs natively, with wider stores than a ROM has.
#[inline(never)]
fn fill_whole_rows(rows: &mut [[Color; WIDTH]], color: Color) {
    let mut done = rows.len().min(4);
    for row in &mut rows[..done] {
        for strip in 0..WIDTH / 8 {
            store::<8>(row, 8 * strip, color.lanes());
        }
    }
    while done < rows.len() {
        let more = done.min(rows.len() - done).min(32);
        rows.copy_within(..more, done);
        done += more;
    }
}

/// Fills `left..right` of one row.
#[inline(always)]
pub(crate) fn fill_span(row: &mut [Color; WIDTH], left: usize, right: usize, color: Color) {
    let span = &mut row[left..right];
    if let Some(last) = span.len().checked_sub(8) {
        let mut next = 0;
        while next < span.len() {
            for strip in 0..4 {
                store::<8>(span, (next + 8 * strip).min(last), color.lanes());
            }
            next += 32;
        }
    } else if let Some(last) = span.len().checked_sub(4) {
        store::<4>(span, 0, four(color));
        store::<4>(span, last, four(color));
    } else {
        // One, two or three pixels.
        span[0] = color;
        span[span.len() / 2] = color;
        span[span.len() - 1] = color;
    }
}
