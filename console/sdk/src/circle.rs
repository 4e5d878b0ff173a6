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
        self.circle_rows(x, y, radius, |screen, x, above, below, reach, _| {
            screen.span(x - reach, x + reach, [above, below], color);
        });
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
            |screen, x, above, below, reach, next_reach| {
                let inner = next_reach + 1;
                if inner >= reach {
                    screen.plot(x - reach, above, color);
                    screen.plot(x + reach, above, color);
                    screen.plot(x - reach, below, color);
                    screen.plot(x + reach, below, color);
                } else {
                    screen.span(x - reach, x - inner, [above, below], color);
                    screen.span(x + inner, x + reach, [above, below], color);
                }
            },
        );
    }

    /// Gives `draw` the centre's column, each pair of rows that mirror each other, and how far the circle reaches to
    /// each side on those rows and on the next ones outwards. A circle holds the points with dx² + dy² ≤ radius² + radius.
    #[inline(always)]
    fn circle_rows(&mut self, x: i32, y: i32, radius: i32, draw: impl Fn(&mut Self, i64, i64, i64, i64, i64)) {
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
            draw(self, x, y - dy, y + dy, reach, next_reach);
            reach = next_reach;
        }
    }

    #[inline(always)]
    fn span(&mut self, first: i64, last: i64, [above, below]: [i64; 2], color: Color) {
        let left = first.max(self.clip.left as i64);
        let right = (last + 1).min(self.clip.right as i64);
        if left >= right {
            return;
        }
        let visible = self.clip.top as i64..self.clip.bottom as i64;
        if visible.contains(&above) {
            fill_span(&mut self.frame[above as usize], left as usize, right as usize, color);
        }
        if visible.contains(&below) {
            fill_span(&mut self.frame[below as usize], left as usize, right as usize, color);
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
