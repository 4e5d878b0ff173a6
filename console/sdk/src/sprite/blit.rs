//! Draws a sprite that has no effects. Its grid's rows must run left or right, and not down.

use super::grid::Grid;
use crate::draw::lanes::Lanes;
use crate::draw::screen::Area;
use crate::draw::strips::combine;
use crate::{Color, Screen, WIDTH};

impl Screen<'_> {
    #[inline(always)]
    pub(crate) fn blit(&mut self, x: i64, y: i64, grid: &Grid) {
        if grid.width > 16 {
            self.blit_wide(x, y, grid);
        } else if grid.width > 8 {
            self.blit_strips(x, y, grid);
        } else {
            self.blit_narrow(x, y, grid);
        }
    }

    /// For these, clipping would take longer than drawing.
    #[inline(never)]
    fn blit_narrow(&mut self, x: i64, y: i64, grid: &Grid) {
        if grid.width == 1 && grid.height == 1 {
            let color = grid.pixels[grid.origin as usize];
            if color != grid.hole {
                self.plot(x, y, color);
            }
        } else if !self.try_blit_unclipped(x, y, grid) {
            self.blit_strips(x, y, grid);
        }
    }

    /// Sixteen columns at a time, placed so that no store straddles the processor's cache lines.
    #[inline(never)]
    fn blit_wide(&mut self, x: i64, y: i64, grid: &Grid) {
        let Some(area) = self.clip.intersect(x, y, grid.width.into(), grid.height.into()) else { return };
        let clip = self.clip;
        let mut end = area.left / 8 * 8;
        while end < area.right {
            self.clip = Area { left: end.max(area.left), right: area.right.min(end + 16), ..clip };
            self.blit_strips(x, y, grid);
            end += 16;
        }
        self.clip = clip;
    }

    /// What the clip leaves of the sprite must fit two strips.
    #[inline(never)]
    fn blit_strips(&mut self, x: i64, y: i64, grid: &Grid) {
        let Some(area) = self.clip.intersect(x, y, grid.width.into(), grid.height.into()) else { return };
        let column = area.left.min(WIDTH - 16);
        let inside = Lanes::all_between(area.left - column, area.right - column);
        let first = grid.index(column as i32 - x as i32, area.top as i32 - y as i32);
        let rows = &mut self.frame[area.top..area.bottom];
        if grid.right > 0 {
            copy::<2, false>(rows, column, inside, grid, first);
        } else {
            copy::<2, true>(rows, column, inside, grid, first - 15);
        }
    }

    /// Draws a sprite that is narrow, not flipped and not clipped, as most tiles are. Returns whether it was one.
    #[inline(always)]
    pub(crate) fn try_blit_unclipped(&mut self, x: i64, y: i64, grid: &Grid) -> bool {
        let is_usual = grid.width <= 8 && grid.right == 1 && self.clip.holds(x, y, 8, grid.height.into());
        if is_usual {
            let rows = &mut self.frame[y as usize..(y + i64::from(grid.height)) as usize];
            copy::<1, false>(rows, x as usize, Lanes::all_between(0, grid.width as usize), grid, grid.origin);
        }
        is_usual
    }
}

/// `first` is the lowest index of the pixels for the top row.
#[inline(always)]
fn copy<const STRIPS: usize, const FLIPPED: bool>(
    rows: &mut [[Color; WIDTH]],
    column: usize,
    inside: [Lanes; STRIPS],
    grid: &Grid,
    first: i32,
) {
    let hole = grid.hole.lanes();
    combine::<STRIPS>(rows, column, grid.pixels, first, grid.down, |strip, old, source| {
        let new = if FLIPPED { source[STRIPS - 1 - strip].reversed() } else { source[strip] };
        inside[strip].but_not(new.equals(hole)).select(new, old)
    });
}
