//! The last seconds of a session, to be played again apart from it.

use crate::Script;
use anyhow::Result;
use pocket565_machine::{Machine, Rom, Snapshot};
use pocket565_sdk::Frame;
use pocket565_sdk::registers::TICKS_PER_SECOND;
use std::ops::Range;

/// Cheap to make, and can be played on any thread.
pub struct Clip {
    pub(crate) rom: Rom,
    pub(crate) script: Script,
    /// At or before the first of the ticks.
    pub(crate) snapshot: Snapshot,
    pub(crate) ticks: Range<u32>,
}

impl Clip {
    /// Its length, unless the session is younger.
    pub const TICKS: u32 = 10 * TICKS_PER_SECOND;

    /// Plays it, and hands over the picture of each tick.
    pub fn play(&self, mut show: impl FnMut(&Frame) -> Result<()>) -> Result<()> {
        let mut machine = Machine::new(&self.rom, self.script.seed)?;
        machine.restore(&self.snapshot)?;
        while machine.ticks() < self.ticks.end && self.script.step(&mut machine).is_ok() {
            if machine.ticks() > self.ticks.start {
                show(&machine.registers().frame)?;
            }
        }
        Ok(())
    }
}
