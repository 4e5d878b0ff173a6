//! The last seconds of a session, to be played again apart from it.

use super::Script;
use crate::machine::{Instance, Machine, Rom, Snapshot};
use anyhow::Result;
use pocket565_sdk::Frame;
use pocket565_sdk::registers::TICKS_PER_SECOND;
use std::ops::Range;

/// A clip's length, unless the session is younger.
pub(super) const CLIP_TICKS: u32 = 10 * TICKS_PER_SECOND;

/// Cheap to make, and can be played on any thread.
pub struct Clip<I: Instance> {
    pub(super) rom: Rom<I>,
    pub(super) script: Script,
    /// At or before the first of the ticks.
    pub(super) snapshot: Snapshot,
    pub(super) ticks: Range<u32>,
}

impl<I: Instance> Clip<I> {
    /// Plays it, and hands over the picture of each tick.
    pub fn play(&self, mut show: impl FnMut(&Frame) -> Result<()>) -> Result<()> {
        let mut machine = Machine::new(&self.rom, self.script.seed)?;
        machine.restore(&self.snapshot)?;
        self.script.play_until(self.ticks.start, &mut machine, |_| {});
        self.script.try_play_until(self.ticks.end, &mut machine, |machine, _| show(&machine.registers().frame))
    }
}
