//! Breaks text into lines. It is read once and never stored, since a cart may have no allocator.

use super::{Font, each_letter, layout::Layout};
use core::fmt::Display;

/// Counted in characters.
#[derive(Clone, Copy)]
pub struct Line {
    pub start: u32,
    pub length: u32,
}

/// Spaces where a line can end.
#[derive(Clone, Copy)]
struct Gap {
    start: u32,
    end: u32,
}

pub fn each_line(font: &Font, layout: &Layout, text: &dyn Display, visit: &mut dyn FnMut(Line)) {
    let room = layout.wrap_width.map_or(u32::MAX, |width| (width / font.width.max(1)).max(1) as u32);
    let mut start = 0;
    let mut place = 0;
    let mut last_gap: Option<Gap> = None;
    // Spaces may hang past the end of a wrapped line, and do not count then.
    let whole_line = |start: u32, end: u32, last_gap: Option<Gap>| match last_gap {
        Some(gap) if end - start > room => Line { start, length: gap.start - start },
        _ => Line { start, length: end - start },
    };
    each_letter(text, |letter| {
        if letter == '\n' {
            visit(whole_line(start, place, last_gap.take()));
            start = place + 1;
        } else if letter == ' ' {
            let gap_start = last_gap.filter(|gap| gap.end == place).map_or(place, |gap| gap.start);
            last_gap = Some(Gap { start: gap_start, end: place + 1 });
        } else if place - start >= room {
            let gap = last_gap.take().unwrap_or(Gap { start: place, end: place });
            visit(Line { start, length: gap.start - start });
            start = gap.end;
        }
        place += 1;
    });
    visit(whole_line(start, place, last_gap));
}

pub fn width(font: &Font, layout: &Layout, text: &dyn Display) -> i32 {
    let mut longest = 0;
    each_line(font, layout, text, &mut |line| longest = line.length.max(longest));
    font.width.saturating_mul(longest as i32)
}

pub fn height(font: &Font, layout: &Layout, text: &dyn Display) -> i32 {
    let mut height = 0i32;
    each_line(font, layout, text, &mut |_| height = height.saturating_add(font.height));
    height
}
