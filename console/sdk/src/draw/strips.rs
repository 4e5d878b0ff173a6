//! An area as upright strips of eight columns, so that what depends on the column is worked out once.

use super::lanes::{Lanes, store};
use super::screen::Area;
use crate::{Color, WIDTH};
use bytemuck::cast;

/// Eight columns of the frame. They never overhang it, so some on either side may lie outside the area.
#[derive(Clone, Copy)]
pub struct Strip {
    pub column: usize,
    /// The lanes from `first` up to `end` are in the area.
    pub first: usize,
    pub end: usize,
    /// All ones in those lanes.
    pub inside: Lanes,
}

impl Strip {
    /// The first eight columns from `left` up to `right`, or all if they are fewer.
    #[inline(always)]
    pub fn new(left: usize, right: usize) -> Self {
        let column = left.min(WIDTH - 8);
        let first = left - column;
        let end = 8.min(right - column);
        Self { column, first, end, inside: Lanes::between(first, end) }
    }

    /// Replaces this strip's part of a row with what `paint` makes of it.
    #[inline(always)]
    pub fn paint(self, row: &mut [Color; WIDTH], paint: impl FnOnce(Lanes) -> Lanes) {
        let painted = paint(Lanes::load(row, self.column));
        store::<8>(row, self.column, painted);
    }
}

impl Area {
    #[inline(always)]
    pub fn each_strip(self, mut visit: impl FnMut(Strip)) {
        let mut left = self.left;
        while left < self.right {
            visit(Strip::new(left, self.right));
            left += 8;
        }
    }
}

/// Replaces each of some strips side by side with what `paint` makes of its number, its pixels, and a row of the
/// source. That row starts at `first` for the top one, and `stride` further for each next.
///
/// This is the inner loop of sprites and maps, which cannot afford a check on each row.
#[inline(always)]
#[allow(unsafe_code)]
pub fn combine<const STRIPS: usize>(
    rows: &mut [[Color; WIDTH]],
    column: usize,
    source: &[Color],
    first: i32,
    stride: i32,
    paint: impl Fn(usize, Lanes, [Lanes; STRIPS]) -> Lanes,
) {
    let Some(steps) = rows.len().checked_sub(1) else { return };
    let last = i64::from(first) + i64::from(stride) * steps as i64;
    let is_within = |start: i64| start >= 0 && start + 8 * STRIPS as i64 <= source.len() as i64;
    assert!(is_within(first.into()) && is_within(last) && column <= WIDTH - 8 * STRIPS);
    let mut from = source.as_ptr().wrapping_offset(first as isize);
    for row in rows {
        // SAFETY: the first and the last row are within the source, as just checked, so those between are too.
        let new = unsafe { from.cast::<[Lanes; STRIPS]>().read_unaligned() };
        let (strips, _) = row[column..][..8 * STRIPS].as_chunks_mut::<8>();
        for (number, strip) in strips.iter_mut().enumerate() {
            *strip = cast(paint(number, cast(*strip), new));
        }
        from = from.wrapping_offset(stride as isize);
    }
}
