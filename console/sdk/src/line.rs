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
        let (a, b) = (self.on_frame(x0, y0), self.on_frame(x1, y1));
        if self.clip.holds(a.0, a.1, 1, 1) && self.clip.holds(b.0, b.1, 1, 1) {
            let (x, y, dx, dy) = (a.0 as i32, a.1 as i32, (b.0 - a.0) as i32, (b.1 - a.1) as i32);
            if dx.abs() >= RUN.max(dy.abs()) {
                return shallow_line(self.frame, x, y, dx, dy, color);
            } else if dy.abs() >= RUN {
                return steep_line(self.frame, x, y, dx, dy, color);
            }
        }
        self.any_line(a, b, color);
    }

    /// Works out which steps are inside the clip, and walks only those.
    #[inline(never)]
    fn any_line(&mut self, a: (i64, i64), b: (i64, i64), color: Color) {
        // From here on a pair is (along, across).
        let (steep, clip) = (b.1.abs_diff(a.1) > b.0.abs_diff(a.0), self.clip);
        let turned = |x: i64, y: i64| (either(steep, y, x), either(steep, x, y));
        let (a, b, strides) = (turned(a.0, a.1), turned(b.0, b.1), turned(1, DOWN.into()));
        let (low, high) = (turned(clip.left as i64, clip.top as i64), turned(clip.right as i64, clip.bottom as i64));
        let (from, to) = either(a.0 <= b.0, (a, b), (b, a));
        let (steps, rise, sign) = (to.0.abs_diff(from.0), to.1.abs_diff(from.1), either(to.1 < from.1, -1, 1));

        let first_step_at = |risen: i64| match risen {
            ..=0 => 0,
            _ if risen as u64 > rise => steps as i64 + 1,
            _ => (risen as u64 * steps - steps / 2).div_ceil(rise) as i64,
        };
        let rises = either(sign > 0, (low.1 - from.1, high.1 - from.1), (from.1 + 1 - high.1, from.1 + 1 - low.1));
        let (first, end) = (first_step_at(rises.0).max(low.0 - from.0), first_step_at(rises.1).min(high.0 - from.0));
        if first >= end {
            return;
        }
        let (risen, steps) = (first as u64 * rise + steps / 2, steps.max(1));
        let mut index = (from.0 + first) * strides.0 + (from.1 + (risen / steps) as i64 * sign) * strides.1;
        let (pixels, mut remainder) = (self.frame.as_flattened_mut(), risen % steps);
        for _ in first..end {
            pixels[index as usize] = color;
            let rises_now = remainder >= steps - rise;
            index += strides.0 + either(rises_now, sign * strides.1, 0);
            remainder = remainder + rise - either(rises_now, steps, 0);
        }
    }
}

#[inline(always)]
fn shallow_line(frame: &mut Frame, x: i32, y: i32, dx: i32, dy: i32, color: Color) {
    // The seven bits above the fraction can only name a row of the frame, so they need no check.
    each_run::<25>((x, y), dx, dy, |x, mut y, slope| {
        let pixels = &mut frame.as_flattened_mut()[x as usize..][..(HEIGHT - 1) * WIDTH + RUN as usize];
        for i in 0..RUN as usize {
            pixels[(y >> 25) as usize * WIDTH + i] = color;
            y = y.wrapping_add(slope);
        }
    });
}

#[inline(always)]
fn steep_line(frame: &mut Frame, x: i32, y: i32, dx: i32, dy: i32, color: Color) {
    each_run::<16>((y, x), dy, dx, |y, x, slope| {
        let (mut index, step) = (x.wrapping_add(((y * DOWN) as u32) << 16), slope.wrapping_add((DOWN as u32) << 16));
        for _ in 0..RUN {
            frame.as_flattened_mut()[(index >> 16) as usize] = color;
            index = index.wrapping_add(step);
        }
    });
}

/// Gives `draw` where each run starts, along and across, and the slope. The last two have `BITS` bits of fraction:
/// 16 are enough for a line that fits the screen to come out exact. The last run overlaps the one before it.
#[inline(always)]
fn each_run<const BITS: u32>(end: (i32, i32), run: i32, rise: i32, mut draw: impl FnMut(i32, u32, u32)) {
    let (start, steps) = (either(run < 0, (end.0 + run, end.1 + rise), end), run.abs());
    let (slope, half) = ((rise.unsigned_abs() << BITS) / run.unsigned_abs().max(1) + 1, 1 << (BITS - 1));
    let (slope, half) = either((run ^ rise) < 0, (slope.wrapping_neg(), half - 1), (slope, half));
    let (across, last, mut step) = (((start.1 as u32) << BITS) + half, steps + 1 - RUN, 0);
    loop {
        draw(start.0 + step, across.wrapping_add(slope.wrapping_mul(step as u32)), slope);
        if step == last {
            return;
        }
        step = last.min(step + RUN);
    }
}
