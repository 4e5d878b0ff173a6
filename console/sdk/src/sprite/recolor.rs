//! Puts eight of a sprite's pixels on the frame, with its swaps, its tint and its opacity.

use super::{effects::Effects, grid::Grid};
use crate::draw::color::{FULL, Weight};
use crate::draw::{channels::Channels, lanes::Lanes, screen::Surface, strips::Strip};
use crate::{Color, Picture, WIDTH};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Tint {
    None,
    Multiply(Color),
    Flat(Color),
}

pub struct Recolor<'a> {
    hole: Color,
    swaps: &'a [(Color, Color)],
    tint: Tint,
    opacity: Weight,
    surface: Surface,
}

impl<'a> Recolor<'a> {
    pub fn new(grid: &Grid, effects: &Effects<'a>, surface: Surface) -> Self {
        Self { hole: grid.hole, swaps: effects.swaps, tint: effects.tint, opacity: effects.opacity, surface }
    }

    /// Draws a strip from the top down, with the pixels that `next` gives for each row.
    #[inline(always)]
    pub fn paint(&self, rows: &mut [[Color; WIDTH]], strip: Strip, mut next: impl FnMut() -> Lanes) {
        let is_drawn = |new: Lanes| strip.inside.but_not(new.equals(self.hole.lanes()));
        if self.swaps.is_empty() && self.tint == Tint::None && self.opacity == FULL {
            for row in rows {
                let new = next();
                strip.paint(row, |old| is_drawn(new).select(new, old));
            }
        } else {
            for row in rows {
                let new = next();
                strip.paint(row, |old| is_drawn(new).select(self.over(old, self.tinted(self.swapped(new))), old));
            }
        }
    }

    #[inline(always)]
    fn swapped(&self, pixels: Lanes) -> Lanes {
        let mut swapped = pixels;
        for (from, to) in self.swaps {
            swapped = pixels.equals(from.lanes()).select(to.lanes(), swapped);
        }
        swapped
    }

    #[inline(always)]
    fn tinted(&self, pixels: Lanes) -> Lanes {
        match self.tint {
            Tint::None => pixels,
            Tint::Multiply(color) => (Channels::of(pixels) * Channels::weights_of(color) + Channels::half()).pixels(),
            Tint::Flat(color) => color.lanes(),
        }
    }

    #[inline(always)]
    fn over(&self, old: Lanes, new: Lanes) -> Lanes {
        if self.opacity == FULL {
            return new;
        }
        let kept = Channels::of(old) * Channels::all(FULL - self.opacity);
        let mixed = (kept + Channels::of(new) * Channels::all(self.opacity) + Channels::half()).pixels();
        if self.surface == Surface::Display {
            return mixed;
        }
        // As in a PNG, what is less than half opaque stays a hole.
        old.equals(Picture::HOLE.lanes()).select(if self.opacity < FULL / 2 { old } else { new }, mixed)
    }
}
