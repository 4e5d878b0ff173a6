//! How much a cart has done.

use super::limits;
use pocket565_sdk::registers::TICKS_PER_SECOND;
use std::ops::AddAssign;

/// Roughly a number of instructions. It is counted inside the ROM, so it is the same on every computer.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Work {
    /// How many.
    pub units: u64,
}

impl Work {
    /// What an ordinary computer gets through in a sixtieth of a second.
    pub const FRAME: Self = limits::CALL_WORK.divided_by(TICKS_PER_SECOND);

    /// As a share of [`FRAME`](Self::FRAME).
    pub fn percent_of_frame(self) -> f64 {
        100.0 * self.units as f64 / Self::FRAME.units as f64
    }

    /// One of this many equal parts.
    pub const fn divided_by(self, parts: u32) -> Self {
        Self { units: self.units / parts as u64 }
    }
}

impl AddAssign for Work {
    fn add_assign(&mut self, more: Self) {
        self.units += more.units;
    }
}
