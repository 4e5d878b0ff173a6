//! Lines. A line has one pixel for each step along its longer axis: the nearest one across it.
//! Steps are counted rightwards or downwards, and a tie goes to the pixel nearer the end.

use crate::{Color, Frame, HEIGHT, Screen, WIDTH};
use core::hint::select_unpredictable as either;

const DOWN: i32 = WIDTH as i32;
/// Pixels drawn in one turn of the fast loop.
const RUN: i32 = 10;

impl Screen<'_> {
    /// Draws a line, with both its ends. Either order of the ends gives the same pixels.
    ///
    /// ```
    /// # use pocket565_sdk::*; let mut frame = BLANK_FRAME; let mut screen = Screen::new(&mut frame);
    /// screen.line(0, 0, i32::MAX, i32::MAX, Color::WHITE);
    /// assert_eq!(screen.pixel(127, 127), Some(Color::WHITE));
    /// ```
    #[inline(never)]
    pub fn line(&mut self, x0: i32, y0: i32, x1: i32, y1: i32, color: Color) {
        let (x0, y0) = self.on_frame(x0, y0);
        let (x1, y1) = self.on_frame(x1, y1);
        if !self.clip.has(x0, y0) || !self.clip.has(x1, y1) {
            return self.any_line(x0, y0, x1, y1, color);
        }
        let dx = (x1 - x0) as i32;
        let dy = (y1 - y0) as i32;
        if dx.abs().max(dy.abs()) < RUN {
            short_line(self.frame, x0 as i32, y0 as i32, dx, dy, color);
        } else if dx * dx >= dy * dy {
            shallow_line(self.frame, x0 as i32, y0 as i32, dx, dy, color);
        } else {
            steep_line(self.frame, x0 as i32, y0 as i32, dx, dy, color);
        }
    }

    /// Works out which steps are inside the clip, and walks only those.
    #[inline(never)]
    fn any_line(&mut self, x0: i64, y0: i64, x1: i64, y1: i64, color: Color) {
        let is_steep = y1.abs_diff(y0) > x1.abs_diff(x0);
        let turned = |x: i64, y: i64| Axes { along: either(is_steep, y, x), across: either(is_steep, x, y) };
        let stride = turned(1, DOWN.into());
        let low = turned(self.clip.left as i64, self.clip.top as i64);
        let high = turned(self.clip.right as i64, self.clip.bottom as i64);
        let a = turned(x0, y0);
        let b = turned(x1, y1);
        let from = either(a.along <= b.along, a, b);
        let to = either(a.along <= b.along, b, a);
        let steps = to.along.abs_diff(from.along);
        let rise = to.across.abs_diff(from.across);
        let sign = either(to.across < from.across, -1, 1);

        let first_step_at = |risen: i64| {
            if risen <= 0 {
                0
            } else if risen as u64 > rise {
                steps as i64 + 1
            } else {
                (risen as u64 * steps - steps / 2).div_ceil(rise) as i64
            }
        };
        let rise_to_enter = either(sign > 0, low.across - from.across, from.across + 1 - high.across);
        let rise_to_leave = either(sign > 0, high.across - from.across, from.across + 1 - low.across);
        let first = first_step_at(rise_to_enter).max(low.along - from.along);
        let end = first_step_at(rise_to_leave).min(high.along - from.along);
        if first >= end {
            return;
        }

        // How far the line has risen, in parts of which a pixel has `steps`.
        let risen = first as u64 * rise + steps / 2;
        let steps = steps.max(1);
        let across = from.across + (risen / steps) as i64 * sign;
        let mut index = (from.along + first) * stride.along + across * stride.across;
        let mut remainder = risen % steps;
        let pixels = self.frame.as_flattened_mut();
        let mut step = || {
            pixels[index as usize] = color;
            let rises_now = remainder >= steps - rise;
            index += stride.along + either(rises_now, sign * stride.across, 0);
            remainder = remainder + rise - either(rises_now, steps, 0);
        };
        // Two a turn, since the console counts its work on every turn of a loop.
        for _ in 0..(end - first) / 2 {
            step();
            step();
        }
        if (end - first) % 2 == 1 {
            step();
        }
    }
}

/// A place or a distance, along a line's longer axis and across it.
#[derive(Clone, Copy)]
struct Axes<T> {
    along: T,
    across: T,
}

/// Too short for a run, so both axes are walked in fixed point, with no branch on which is the longer.
#[inline(always)]
fn short_line(frame: &mut Frame, x: i32, y: i32, dx: i32, dy: i32, color: Color) {
    let steps = dx.abs().max(dy.abs());
    let is_backwards = either(dy.abs() > dx.abs(), dy, dx) < 0;
    let unit = (1 << 16) / steps.max(1);
    // A half, and a hair towards the end for a tie, which is more than the unit's rounding loses.
    let start = |at: i32, length: i32| (at << 16) + (1 << 15) + either((length < 0) == is_backwards, 128, -128);
    let mut across = start(x, dx);
    let mut down = start(y, dy);
    for _ in 0..steps + 1 {
        frame.as_flattened_mut()[((down >> 16) * DOWN + (across >> 16)) as usize] = color;
        across += dx * unit;
        down += dy * unit;
    }
}

#[inline(always)]
fn shallow_line(frame: &mut Frame, x: i32, y: i32, dx: i32, dy: i32, color: Color) {
    // The seven bits above the fraction can only name a row of the frame, so they need no check.
    each_run::<25>(Axes { along: x, across: y }, Axes { along: dx, across: dy }, |x, mut y, slope| {
        let pixels = &mut frame.as_flattened_mut()[x as usize..][..(HEIGHT - 1) * WIDTH + RUN as usize];
        for i in 0..RUN as usize {
            pixels[(y >> 25) as usize * WIDTH + i] = color;
            y = y.wrapping_add(slope);
        }
    });
}

#[inline(always)]
fn steep_line(frame: &mut Frame, x: i32, y: i32, dx: i32, dy: i32, color: Color) {
    each_run::<16>(Axes { along: y, across: x }, Axes { along: dy, across: dx }, |y, x, slope| {
        let mut index = x.wrapping_add(((y * DOWN) as u32) << 16);
        let step = slope.wrapping_add((DOWN as u32) << 16);
        for _ in 0..RUN {
            frame.as_flattened_mut()[(index >> 16) as usize] = color;
            index = index.wrapping_add(step);
        }
    });
}

/// Gives `draw` where each run starts, along and across, and the slope. The last two have `BITS` bits of fraction:
/// 16 are enough for a line that fits the screen to come out exact. The last run overlaps the one before it.
#[inline(always)]
fn each_run<const BITS: u32>(end: Axes<i32>, length: Axes<i32>, mut draw: impl FnMut(i32, u32, u32)) {
    let other_end = Axes { along: end.along + length.along, across: end.across + length.across };
    let start = either(length.along < 0, other_end, end);
    let falls = (length.along ^ length.across) < 0;
    let steepness = (length.across.unsigned_abs() << BITS) / length.along.unsigned_abs().max(1) + 1;
    let slope = either(falls, steepness.wrapping_neg(), steepness);
    // A hair under a half on the way down, so that a tie goes towards the end there too.
    let half = (1 << (BITS - 1)) - u32::from(falls);
    let across = ((start.across as u32) << BITS) + half;
    let last = length.along.abs() + 1 - RUN;
    let mut step = 0;
    loop {
        draw(start.along + step, across.wrapping_add(slope.wrapping_mul(step as u32)), slope);
        if step == last {
            return;
        }
        step = last.min(step + RUN);
    }
}
