//! Triangles. The outline is three lines, and the fill covers each row from the outline's first pixel to its last.

use super::rect::fill_span;
use crate::{Color, Screen, WIDTH};
use core::hint::select_unpredictable as either;
use core::ops::RangeInclusive;

impl Screen<'_> {
    /// Draws the three [lines](Self::line) between three corners.
    ///
    /// ```
    /// # use pocket565_sdk::*; let mut frame = BLANK_FRAME; let mut screen = Screen::new(&mut frame);
    /// screen.triangle(10, 10, 30, 10, 10, 30, Color::RED);
    /// assert_eq!([screen.pixel(20, 20), screen.pixel(19, 19)], [Some(Color::RED), Some(Color::BLACK)]);
    /// ```
    #[expect(clippy::too_many_arguments, reason = "as `line` takes its points")]
    pub fn triangle(&mut self, x0: i32, y0: i32, x1: i32, y1: i32, x2: i32, y2: i32, color: Color) {
        self.line(x0, y0, x1, y1, color);
        self.line(x1, y1, x2, y2, color);
        self.line(x2, y2, x0, y0, color);
    }

    /// Fills what [`triangle`](Self::triangle) draws, and all within it. The corners can come in any order.
    ///
    /// ```
    /// # use pocket565_sdk::*; let mut frame = BLANK_FRAME; let mut screen = Screen::new(&mut frame);
    /// screen.fill_triangle(10, 10, 30, 10, 10, 30, Color::RED);
    /// assert_eq!([screen.pixel(19, 19), screen.pixel(21, 21)], [Some(Color::RED), Some(Color::BLACK)]);
    /// ```
    #[expect(clippy::too_many_arguments, reason = "as `line` takes its points")]
    pub fn fill_triangle(&mut self, x0: i32, y0: i32, x1: i32, y1: i32, x2: i32, y2: i32, color: Color) {
        let corner = |x: i32, y: i32| {
            let (x, y) = self.on_frame(x, y);
            Corner { x, y }
        };
        let [upper, lower] = downwards(corner(x0, y0), corner(x1, y1));
        let [middle, bottom] = downwards(lower, corner(x2, y2));
        let [top, middle] = downwards(upper, middle);

        let long = Edge { top, bottom };
        // Which side of the long edge the middle corner is on. The two differences can each take 33 bits.
        let short_is_left = is_less_product(middle.x - top.x, long.height(), long.width(), middle.y - top.y);
        for short in [Edge { top, bottom: middle }, Edge { top: middle, bottom }] {
            if short.height() == 0 {
                self.fill(short.leftmost(), short.top.y, short.width().abs() + 1, 1, color);
            } else {
                self.fill_between(either(short_is_left, short, long), either(short_is_left, long, short), color);
            }
        }
    }

    /// Fills the rows that both edges cross.
    #[inline(always)]
    fn fill_between(&mut self, left: Edge, right: Edge, color: Color) {
        let top = left.top.y.max(right.top.y).max(self.clip.top as i64);
        let bottom = (left.bottom.y.min(right.bottom.y) + 1).min(self.clip.bottom as i64);
        if top >= bottom {
            return;
        }
        // A shallow edge's first and last rows stop at its corners.
        let first_column = left.leftmost().max(self.clip.left as i64);
        let last_column = right.rightmost().min(self.clip.right as i64 - 1);
        let rows = &mut self.frame[top as usize..bottom as usize];
        let firsts = left.border(Side::Left);
        let lasts = right.border(Side::Right);
        if first_column > last_column {
            return;
        }
        let columns = first_column as i32..=last_column as i32;
        if left.is_modest() && right.is_modest() {
            fill_rows(rows, firsts.walk_from(top), lasts.walk_from(top), columns, color);
        } else {
            for (row, y) in rows.chunks_mut(1).zip(top..) {
                fill_rows(row, firsts.fixed_at(y), lasts.fixed_at(y), columns.clone(), color);
            }
        }
    }
}

#[inline(never)]
fn fill_rows(
    rows: &mut [[Color; WIDTH]],
    mut firsts: Walk,
    mut lasts: Walk,
    columns: RangeInclusive<i32>,
    color: Color,
) {
    let leftmost = (*columns.start()).max(0);
    let rightmost = (*columns.end()).min(Screen::WIDTH - 1);
    for row in rows {
        let first = firsts.next().max(leftmost);
        let last = lasts.next().min(rightmost);
        if first <= last {
            fill_span(row, first as usize, last as usize + 1, color);
        }
    }
}

#[derive(Clone, Copy)]
struct Corner {
    x: i64,
    y: i64,
}

#[inline(always)]
fn downwards(a: Corner, b: Corner) -> [Corner; 2] {
    [either(a.y <= b.y, a, b), either(a.y <= b.y, b, a)]
}

/// Whether `a * b < c * d`, for a `b` and a `d` that are not negative.
#[inline(always)]
fn is_less_product(a: i64, b: i64, c: i64, d: i64) -> bool {
    let signed = |factor: i64, size: u64| either(factor < 0, -i128::from(size), i128::from(size));
    signed(a, a.unsigned_abs() * b as u64) < signed(c, c.unsigned_abs() * d as u64)
}

#[derive(Clone, Copy, PartialEq)]
enum Side {
    Left,
    Right,
}

#[derive(Clone, Copy)]
struct Edge {
    top: Corner,
    bottom: Corner,
}

impl Edge {
    /// Negative if it runs to the left.
    fn width(self) -> i64 {
        self.bottom.x - self.top.x
    }

    fn height(self) -> i64 {
        self.bottom.y - self.top.y
    }

    fn leftmost(self) -> i64 {
        self.top.x.min(self.bottom.x)
    }

    fn rightmost(self) -> i64 {
        self.top.x.max(self.bottom.x)
    }

    /// Whether a [`Walk`] along it is exact.
    fn is_modest(self) -> bool {
        (self.top.x.abs() | self.width().abs() | self.height()) < 1 << 14
    }

    #[inline(always)]
    fn border(self, side: Side) -> Border {
        let runs_left = self.width() < 0;
        let width = self.width().abs();
        let height = self.height();
        // A shallow line has a run of pixels on each row. These biases find its ends, with `line`'s rule for ties.
        let run_end = either(runs_left, width / 2, width - width / 2 - 1);
        let run_start = run_end - width + height;
        let shallow = either(runs_left == (side == Side::Left), run_end, run_start);
        Border {
            top: self.top,
            sign: either(runs_left, -1, 1),
            width,
            height,
            bias: either(height > width, height / 2, shallow),
        }
    }
}

/// The outermost pixels of an edge's line on one side: so many rows down, `(rows * width + bias) / height` across.
#[derive(Clone, Copy)]
struct Border {
    top: Corner,
    sign: i64,
    width: i64,
    height: i64,
    bias: i64,
}

impl Border {
    #[inline(always)]
    fn walk_from(self, row: i64) -> Walk {
        let unit = self.sign * ((1 << FRACTION_BITS) / self.height + 1);
        let corner = (self.top.x << FRACTION_BITS) + either(self.sign < 0, (1 << FRACTION_BITS) - 1, 0);
        Walk { place: corner + ((row - self.top.y) * self.width + self.bias) * unit, stride: self.width * unit }
    }

    /// For one row of an edge of any size.
    #[cold]
    fn fixed_at(self, row: i64) -> Walk {
        let total = ((row - self.top.y) as u64 * self.width as u64).saturating_add_signed(self.bias);
        let column = self.top.x + self.sign * (total / self.height as u64) as i64;
        Walk { place: column.clamp(-1, WIDTH as i64) << FRACTION_BITS, stride: 0 }
    }
}

const FRACTION_BITS: u32 = 44;

/// A column for each row, in fixed point.
struct Walk {
    place: i64,
    stride: i64,
}

impl Walk {
    #[inline(always)]
    fn next(&mut self) -> i32 {
        let column = self.place >> FRACTION_BITS;
        self.place += self.stride;
        column as i32
    }
}
