//! Draws a sprite at any angle and size. Each pixel is turned back, to find the sprite's pixel under its centre.

use super::{effects::Place, grid::Grid, recolor::Recolor};
use crate::draw::lanes::{Lanes, Quad};
use crate::draw::screen::Area;
use crate::{HEIGHT, Screen, WIDTH};
use bytemuck::cast;

/// A sine of one. This is coarse enough for an `f32` of a quarter turn to come out exact.
const ONE: i64 = 1 << 16;

impl Screen<'_> {
    pub(super) fn draw_turned(&mut self, place: Place, radians: f32, grid: &Grid, recolor: &Recolor) {
        let (sine, cosine) = libm::sincosf(radians);
        let sine = rounded(sine);
        let cosine = rounded(cosine);
        let Place { x, y, width, height } = place;
        let margin_x = ((width * cosine.abs() + height * sine.abs()) / ONE - width + 2) >> 1;
        let margin_y = ((width * sine.abs() + height * cosine.abs()) / ONE - height + 2) >> 1;
        let around = self.clip.intersect(x - margin_x, y - margin_y, width + 2 * margin_x, height + 2 * margin_y);
        let Some(area) = around else { return };
        let Some(across) = Axis::new(area, place, grid.width, width, [cosine, sine]) else { return };
        let Some(down) = Axis::new(area, place, grid.height, height, [-sine, cosine]) else { return };

        let Grid { pixels, origin, right, down: stride, .. } = *grid;
        let index = |column: Quad, row: Quad| {
            let is_inside = column.is_under(Quad::splat(grid.width)) & row.is_under(Quad::splat(grid.height));
            // Index 0 is padding, and so a hole.
            (Quad::splat(origin) + column * Quad::splat(right) + row * Quad::splat(stride)) & is_inside
        };
        let frame_rows = &mut self.frame[area.top..area.bottom];
        area.each_strip(|strip| {
            let first_column = strip.column as i32 - area.left as i32;
            let mut columns = across.strip(first_column);
            let mut rows = down.strip(first_column);
            recolor.paint(frame_rows, strip, || {
                let [left_columns, right_columns] = across.next(&mut columns);
                let [left_rows, right_rows] = down.next(&mut rows);
                let indexes: [u32; 8] = cast([index(left_columns, left_rows), index(right_columns, right_rows)]);
                Lanes::gather(pixels, |lane| indexes[lane] as usize)
            });
        });
    }
}

fn rounded(sine: f32) -> i64 {
    ((f64::from(sine) + 1.0) * ONE as f64 + 0.5) as i64 - ONE
}

/// How far each pixel of an area is along one of the sprite's own sides, in fixed point.
struct Axis {
    fraction_bits: u32,
    at_top_left: i32,
    per_column: i32,
    per_row: i32,
}

impl Axis {
    /// `None` if the whole area is far beside the sprite.
    #[inline(always)]
    fn new(area: Area, place: Place, length: i32, scaled_length: i64, direction: [i64; 2]) -> Option<Self> {
        let length = i64::from(length);
        // As many bits as leave room for the sprite, and for a screen beyond it.
        let reach = length + (WIDTH + HEIGHT + 8) as i64 * length / scaled_length + 1;
        let fraction_bits = 29 - reach.ilog2();
        let [per_column, per_row] =
            direction.map(|part| (part * (length << fraction_bits) / scaled_length + ONE / 2) >> 16);
        // In half pixels, from the sprite's centre to that of the area's first pixel.
        let right = 2 * (area.left as i64 - place.x) + 1 - place.width;
        let down = 2 * (area.top as i64 - place.y) + 1 - place.height;
        // A hair to the right and down, so that a centre on the line between two pixels always takes the same one.
        let nudge = (per_column + per_row) / 256;
        let at_top_left = ((right * per_column + down * per_row + (length << fraction_bits)) >> 1) + nudge;
        if at_top_left.abs() > 1 << 30 {
            return None;
        }
        Some(Self {
            fraction_bits,
            at_top_left: at_top_left as i32,
            per_column: per_column as i32,
            per_row: per_row as i32,
        })
    }

    /// The places of eight pixels on the area's top row.
    #[inline(always)]
    fn strip(&self, first_column: i32) -> [Quad; 2] {
        let first = Quad::splat(self.at_top_left + first_column * self.per_column);
        let step = Quad::splat(self.per_column);
        [first + step * cast([0, 1, 2, 3]), first + step * cast([4, 5, 6, 7])]
    }

    /// The whole pixels of those places, which then move down a row. A negative place comes out too large.
    #[inline(always)]
    fn next(&self, places: &mut [Quad; 2]) -> [Quad; 2] {
        let [left, right] = *places;
        *places = [left + Quad::splat(self.per_row), right + Quad::splat(self.per_row)];
        [left >> self.fraction_bits, right >> self.fraction_bits]
    }
}
