//! The indexes of what the pass adds. All of it goes after the ROM's own, but for the import, which must come first.

use crate::outline::Outline;

pub struct Layout {
    // Types
    pub gives_i32: u32,
    pub gives_i64: u32,
    pub takes_and_gives_i64: u32,
    // Functions
    pub next_slice: u32,
    pub power_on: u32,
    pub tick: u32,
    // Globals
    pub slice_left: u32,
    pub granted: u32,
    pub stop: u32,
    pub shelf: u32,
}

impl Layout {
    pub const IS_LATE: u32 = 0;

    pub fn new(outline: &Outline, globals: u32) -> Self {
        let types = outline.type_count;
        let functions = Self::function(outline.parameters.len() as u32);
        Self {
            gives_i32: types,
            gives_i64: types + 1,
            takes_and_gives_i64: types + 2,
            next_slice: functions,
            power_on: functions + 1,
            tick: functions + 2,
            slice_left: globals,
            granted: globals + 1,
            stop: globals + 2,
            shelf: globals + 3,
        }
    }

    /// The new index of one of the ROM's functions.
    pub fn function(index: u32) -> u32 {
        index + 1
    }
}
