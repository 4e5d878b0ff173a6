//! A ROM that is ready to run.

use super::{Crash, Instance, Machine};
use crate::text::printable_line;
use anyhow::Result;

/// What the instrumenting pass found out about a ROM.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct RomInfo {
    /// From its `pocket565.title` section.
    pub title: Option<String>,
    /// Whether the first of its [globals](Instance::globals) is a compiler's pointer to a stack in memory.
    pub has_stack_pointer: bool,
}

/// Compiled once, cheap to clone, and good for any number of machines.
pub struct Rom<I: Instance> {
    pub(super) program: I::Program,
    pub(super) info: RomInfo,
    /// Power-on has no input, so a crash there would only happen again, perhaps after another second.
    pub(super) crash_at_power_on: Option<Crash>,
}

impl<I: Instance> Rom<I> {
    /// Switches it on once, since only that shows whether its register block is in a good place.
    pub fn new(program: I::Program, info: RomInfo) -> Result<Self> {
        let mut rom = Self { program, info, crash_at_power_on: None };
        rom.crash_at_power_on = Machine::new(&rom, 0)?.crash;
        Ok(rom)
    }

    /// One line, and safe to print.
    pub fn title(&self) -> Option<String> {
        self.info.title.as_deref().map(printable_line)
    }
}

// Deriving this would ask for instances to be cloned too.
impl<I: Instance> Clone for Rom<I> {
    fn clone(&self) -> Self {
        Self {
            program: self.program.clone(),
            info: self.info.clone(),
            crash_at_power_on: self.crash_at_power_on.clone(),
        }
    }
}
