//! A line of text is first set as one byte a column, so that its pixels can then be drawn eight at a time.

use crate::draw::lanes::{Lanes, store};
use crate::draw::screen::Area;
use crate::{Color, Frame, WIDTH};

/// Spare columns on each side, for a glyph that overhangs the screen.
pub const MARGIN: usize = 8;

/// A byte for each column of the frame, after the margin.
pub type Columns = [u8; MARGIN + WIDTH + MARGIN];

/// `bits` gives, for each row of the area from the top, the bit of a column that says whether it is inked there,
/// in every byte.
#[inline(always)]
pub fn stamp(frame: &mut Frame, area: Area, columns: &Columns, color: Color, bits: impl FnMut() -> Lanes + Copy) {
    let rows = &mut frame[area.top..area.bottom];
    let (strips, _) = columns[MARGIN..].as_chunks();
    let inside = |x: usize| {
        let lanes = Lanes::between(area.left.saturating_sub(x).min(8), area.right.saturating_sub(x).min(8));
        Lanes::doubled(strips[x / 8]) & lanes
    };
    let mut x = area.left / 16 * 16;
    while x < area.right.min(WIDTH - 15) {
        let [first, second] = [inside(x), inside(x + 8)];
        let mut bits = bits;
        for row in &mut *rows {
            let bit = bits();
            let old = [Lanes::load(row, x), Lanes::load(row, x + 8)];
            store::<8>(row, x, (first & bit).bytes_equal(bit).select(color.lanes(), old[0]));
            store::<8>(row, x + 8, (second & bit).bytes_equal(bit).select(color.lanes(), old[1]));
        }
        x += 16;
    }
}
