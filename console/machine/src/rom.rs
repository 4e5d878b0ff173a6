//! A checked and compiled ROM.

use crate::{Crash, Machine, engine::engine, inspect::inspect, patch::patch, weigh::weigh};
use anyhow::{Result, ensure};
use std::sync::Arc;
use wasmtime::Module;

/// The size limit of a ROM file.
pub const MAX_ROM_BYTES: usize = 4 << 20;

/// Compiled once, cheap to clone, and good for any number of machines.
#[derive(Clone)]
pub struct Rom {
    pub(crate) module: Module,
    pub(crate) mutable_globals: Arc<[u32]>,
    /// Power-on has no input, so a crash there would only happen again, perhaps after another second.
    pub(crate) crash_at_power_on: Option<Crash>,
}

impl Rom {
    /// Compiles a ROM, or says how it breaks the ROM interface.
    pub fn new(bytes: &[u8]) -> Result<Self> {
        ensure!(bytes.len() <= MAX_ROM_BYTES, "the file is over the limit of 4 MiB");
        let globals = inspect(bytes)?;
        weigh(bytes)?;
        let module = Module::from_binary(engine()?, &patch(bytes, &globals)?)?;
        let rom = Self { module, mutable_globals: globals.into(), crash_at_power_on: None };
        // Only switching it on shows where its register block is.
        Ok(Self { crash_at_power_on: Machine::new(&rom, 0)?.crash, ..rom })
    }
}
