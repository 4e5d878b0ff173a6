//! Lines.

use crate::{Color, Screen, WIDTH};

impl Screen<'_> {
    /// Draws a line, with both its ends. Either order of the ends gives the same pixels.
    ///
    /// ```
    /// # use pocket565_sdk::*; let mut frame = BLANK_FRAME; let mut screen = Screen::new(&mut frame);
    /// screen.line(0, 0, i32::MAX, i32::MAX, Color::WHITE);
    /// assert_eq!(screen.pixel(127, 127), Some(Color::WHITE));
    /// ```
    pub fn line(&mut self, x0: i32, y0: i32, x1: i32, y1: i32, color: Color) {
        let (a, b) = (self.on_frame(x0, y0), self.on_frame(x1, y1));
        let steep = (b.1 - a.1).abs() > (b.0 - a.0).abs();
        // A line has one pixel for each step along its longer axis: the nearest across it, with ties going on.
        let along_across = |(x, y): (i64, i64)| if steep { (y, x) } else { (x, y) };
        let (from, to) = if along_across(a).0 <= along_across(b).0 { (a, b) } else { (b, a) };
        let (steps, rise) = along_across((to.0 - from.0, to.1 - from.1));

        if self.clip.contains(a.0, a.1) && self.clip.contains(b.0, b.1) {
            let (along, across) = along_across((1, WIDTH as i64));
            let start = from.1 * WIDTH as i64 + from.0;
            let across = if rise < 0 { -across } else { across };
            return self.visible_line(
                start as u32,
                along as u32,
                across as u32,
                steps as u32,
                rise.unsigned_abs() as u32,
                color,
            );
        }

        let (along, across) = along_across(from);
        let low = along_across((self.clip.left as i64, self.clip.top as i64)).0.max(along);
        let high = along_across((self.clip.right as i64, self.clip.bottom as i64)).0.min(along + steps + 1);
        if low >= high {
            return;
        }
        let run = steps.max(1) as u64;
        let risen = (low - along) as u64 * rise.unsigned_abs() + run / 2;
        let (mut across, mut remainder) = (across + (risen / run) as i64 * rise.signum(), risen % run);
        for along in low..high {
            let (x, y) = along_across((along, across));
            self.plot(x, y, color);
            remainder += rise.unsigned_abs();
            if remainder >= run {
                (across, remainder) = (across + rise.signum(), remainder - run);
            }
        }
    }

    /// A line that fits the screen is short enough for a 16.16 slope to be exact, so no pixel waits on another.
    fn visible_line(&mut self, start: u32, along: u32, across: u32, steps: u32, rise: u32, color: Color) {
        let pixels = self.frame.as_flattened_mut();
        let slope = (rise << 16).div_ceil(steps.max(1));
        for first in (0..=steps).step_by(8) {
            let indexes: [u32; 8] = core::array::from_fn(|i| {
                let step = (first + i as u32).min(steps);
                (start + step * along).wrapping_add(((step * slope + 0x8000) >> 16).wrapping_mul(across))
            });
            for index in indexes {
                pixels[index as usize] = color;
            }
        }
    }
}
