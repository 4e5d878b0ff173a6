//! Draws an upright sprite at any size. Each pixel takes the sprite's pixel that lies under its centre.

use super::{effects::Place, grid::Grid, recolor::Recolor};
use crate::Screen;
use crate::draw::lanes::Lanes;
use bytemuck::cast;
use core::hint::select_unpredictable as either;

impl Screen<'_> {
    pub(super) fn draw_scaled(&mut self, place: Place, grid: &Grid, recolor: &Recolor) {
        let Some(area) = self.clip.intersect(place.x, place.y, place.width, place.height) else { return };
        let mut columns = Sources::new(area.left as i64 - place.x, grid.width, place.width, 0, grid.right);
        let rows = Sources::new(area.top as i64 - place.y, grid.height, place.height, grid.origin, grid.down);
        let pixels = grid.pixels;
        let frame_rows = &mut self.frame[area.top..area.bottom];
        area.each_strip(|strip| {
            let mut offsets = [0; 8];
            let mut offset = columns.next();
            for (lane, slot) in offsets.iter_mut().enumerate() {
                if lane > strip.first && lane < strip.end {
                    offset = columns.next();
                }
                *slot = offset;
            }
            let mut rows = rows;
            if offsets[0].abs_diff(offsets[7]) < 8 {
                // The strip's pixels are neighbours, so one load finds them all.
                let lowest = offsets[0].min(offsets[7]);
                let places = cast(offsets.map(|offset| (offset - lowest) as u16));
                let next = || Lanes::load(pixels, (rows.next() + lowest) as usize).pick(places);
                recolor.paint(frame_rows, strip, next);
            } else {
                recolor.paint(frame_rows, strip, || {
                    let row = rows.next();
                    Lanes::gather(pixels, |lane| (row + offsets[lane]) as usize)
                });
            }
        });
    }
}

/// Walks the screen's pixels on one axis, and gives the index of the sprite's pixel under each. It is exact.
#[derive(Clone, Copy)]
struct Sources {
    index: i32,
    /// What a step adds to the index, and what it adds when it also crosses into one more of the sprite's pixels.
    short_stride: i32,
    long_stride: i32,
    /// How far off that crossing is, what each step takes from it, and how far one crossing is from the next.
    slack: i32,
    part: i32,
    period: i32,
}

impl Sources {
    #[inline(always)]
    fn new(first: i64, length: i32, scaled_length: i64, origin: i32, stride: i32) -> Self {
        let period = scaled_length as i32;
        let start = first * i64::from(length) + i64::from(length / 2);
        Self {
            index: origin + (start / scaled_length) as i32 * stride,
            short_stride: length / period * stride,
            long_stride: (length / period + 1) * stride,
            slack: period - 1 - (start % scaled_length) as i32,
            part: length % period,
            period,
        }
    }

    #[inline(always)]
    fn next(&mut self) -> i32 {
        let index = self.index;
        let slack = self.slack - self.part;
        self.index += either(slack < 0, self.long_stride, self.short_stride);
        self.slack = slack + (slack >> 31 & self.period);
        index
    }
}
