//! Circles.

use crate::{Color, Screen};

impl Screen<'_> {
    /// Fills a circle, given its centre. It is `2 * radius + 1` pixels wide; a negative radius draws nothing.
    ///
    /// ```
    /// # use pocket565_sdk::*; let mut frame = BLANK_FRAME; let mut screen = Screen::new(&mut frame);
    /// screen.fill_circle(80, 64, 10, Color::YELLOW);
    /// assert_eq!([screen.pixel(90, 64), screen.pixel(91, 64)], [Some(Color::YELLOW), Some(Color::BLACK)]);
    /// ```
    pub fn fill_circle(&mut self, x: i32, y: i32, radius: i32, color: Color) {
        let ((x, y), radius) = (self.on_frame(x, y), i64::from(radius));
        let Some(area) = self.clip.intersect(x - radius, y - radius, 2 * radius + 1, 2 * radius + 1) else {
            return;
        };
        for row in area.top as i64..area.bottom as i64 {
            let reach = reach(radius, row - y);
            self.fill(x - reach, row, 2 * reach + 1, 1, color);
        }
    }

    /// Draws the outermost pixels of what [`fill_circle`](Self::fill_circle) fills.
    ///
    /// ```
    /// # use pocket565_sdk::*; let mut frame = BLANK_FRAME; let mut screen = Screen::new(&mut frame);
    /// screen.circle(80, 64, 10, Color::YELLOW);
    /// assert_eq!([screen.pixel(90, 64), screen.pixel(89, 64)], [Some(Color::YELLOW), Some(Color::BLACK)]);
    /// ```
    pub fn circle(&mut self, x: i32, y: i32, radius: i32, color: Color) {
        let ((x, y), radius) = (self.on_frame(x, y), i64::from(radius));
        let Some(area) = self.clip.intersect(x - radius, y - radius, 2 * radius + 1, 2 * radius + 1) else {
            return;
        };
        for row in area.top as i64..area.bottom as i64 {
            let outer = reach(radius, row - y);
            let inner = outer.min(reach(radius, (row - y).abs() + 1) + 1);
            self.fill(x - outer, row, outer - inner + 1, 1, color);
            self.fill(x + inner, row, outer - inner + 1, 1, color);
        }
    }
}

/// How far a circle extends to each side, `dy` rows from its centre; -1 beyond its top and bottom.
#[inline(always)]
fn reach(radius: i64, dy: i64) -> i64 {
    (radius * radius + radius - dy * dy).checked_isqrt().unwrap_or(-1)
}
