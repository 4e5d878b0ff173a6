//! Circles.

use crate::{Color, Screen, rect::fill_span};

impl Screen<'_> {
    /// Fills a circle, given its centre. It is `2 * radius + 1` pixels wide; a negative radius draws nothing.
    ///
    /// ```
    /// # use pocket565_sdk::*; let mut frame = BLANK_FRAME; let mut screen = Screen::new(&mut frame);
    /// screen.fill_circle(80, 64, 10, Color::YELLOW);
    /// assert_eq!([screen.pixel(90, 64), screen.pixel(91, 64)], [Some(Color::YELLOW), Some(Color::BLACK)]);
    /// ```
    pub fn fill_circle(&mut self, x: i32, y: i32, radius: i32, color: Color) {
        self.circle_rows(x, y, radius, |screen, x, y, reach, _| screen.span(x - reach, x + reach, y, color));
    }

    /// Draws the outermost pixels of what [`fill_circle`](Self::fill_circle) fills.
    ///
    /// ```
    /// # use pocket565_sdk::*; let mut frame = BLANK_FRAME; let mut screen = Screen::new(&mut frame);
    /// screen.circle(80, 64, 10, Color::YELLOW);
    /// assert_eq!([screen.pixel(90, 64), screen.pixel(89, 64)], [Some(Color::YELLOW), Some(Color::BLACK)]);
    /// ```
    pub fn circle(&mut self, x: i32, y: i32, radius: i32, color: Color) {
        self.circle_rows(
            x,
            y,
            radius,
            #[inline(always)]
            |screen, x, y, reach, next_reach| {
                let inner = next_reach + 1;
                if inner >= reach {
                    screen.plot(x - reach, y, color);
                    screen.plot(x + reach, y, color);
                } else {
                    screen.span(x - reach, x - inner, y, color);
                    screen.span(x + inner, x + reach, y, color);
                }
            },
        );
    }

    /// Gives `draw` the middle of each visible row, and how far the circle reaches to each side on that row and
    /// on the next one outwards. A circle holds the points with dx² + dy² ≤ radius² + radius.
    #[inline(always)]
    fn circle_rows(&mut self, x: i32, y: i32, radius: i32, draw: impl Fn(&mut Self, i64, i64, i64, i64)) {
        let (x, y) = self.on_frame(x, y);
        let radius = i64::from(radius);
        let Some(area) = self.clip.intersect(x - radius, y - radius, 2 * radius + 1, 2 * radius + 1) else {
            return;
        };
        let columns = Distances::from_centre(x, area.left, area.right);
        let rows = Distances::from_centre(y, area.top, area.bottom);
        // Only reaches that end on the screen need telling apart, which bounds the search for any radius.
        let narrow = |mut reach: i64, dy: i64| {
            while reach >= columns.nearest && reach * reach > radius * radius + radius - dy * dy {
                reach -= 1;
            }
            reach
        };
        let mut reach = narrow(columns.farthest + 1, rows.nearest);
        for dy in rows.nearest..rows.farthest + 1 {
            let next_reach = narrow(reach, dy + 1);
            draw(self, x, y - dy, reach, next_reach);
            draw(self, x, y + dy, reach, next_reach);
            reach = next_reach;
        }
    }

    #[inline(always)]
    fn span(&mut self, first: i64, last: i64, y: i64, color: Color) {
        if let Some(area) = self.clip.intersect(first, y, last + 1 - first, 1) {
            fill_span(&mut self.frame[area.top], area.left, area.right, color);
        }
    }
}

/// How far a range of rows or columns lies from a circle's centre.
struct Distances {
    nearest: i64,
    farthest: i64,
}

impl Distances {
    #[inline(always)]
    fn from_centre(centre: i64, start: usize, end: usize) -> Self {
        let before = start as i64 - centre;
        let after = centre - (end as i64 - 1);
        Self { nearest: before.max(after).max(0), farthest: -before.min(after) }
    }
}
