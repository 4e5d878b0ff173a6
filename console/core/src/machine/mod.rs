//! One running cart. Whatever it does, it stays in its own memory and soon returns.

mod crash;
mod instance;
pub mod interface;
pub mod limits;
mod rom;
mod snapshot;
mod work;

pub use crash::Crash;
pub use instance::{Instance, Trap, TrapKind};
pub use rom::{Rom, RomInfo};
pub use snapshot::Snapshot;
pub use work::Work;

use crate::printable;
use anyhow::{Result, ensure};
use pocket565_sdk::registers::{Registers, Save};

/// A function that calls no other may use this much below the stack pointer without moving it.
const RED_ZONE_BYTES: i32 = 128;

/// A console with a cart in it.
pub struct Machine<I: Instance> {
    rom: Rom<I>,
    instance: I,
    /// `None` if the cart crashed before it gave one.
    registers_address: Option<usize>,
    ticks: u32,
    crash: Option<Crash>,
    log: String,
}

impl<I: Instance> Machine<I> {
    /// Switches on. A cart that crashes here gives a machine with a [`crash`](Self::crash).
    pub fn new(rom: &Rom<I>, seed: u64) -> Result<Self> {
        let mut machine = Self {
            rom: rom.clone(),
            instance: I::new(&rom.program)?,
            registers_address: None,
            ticks: 0,
            crash: rom.crash_at_power_on.clone(),
            log: String::new(),
        };
        if machine.crash.is_none() {
            machine.power_on(seed)?;
        }
        Ok(machine)
    }

    fn power_on(&mut self, seed: u64) -> Result<()> {
        let address = match self.instance.power_on() {
            Ok(address) => address,
            Err(trap) => {
                self.crash_with(trap);
                return Ok(());
            }
        };
        let size = self.instance.memory_size();
        let fits = u64::from(address) + size_of::<Registers>() as u64 <= size as u64;
        ensure!(fits, "its register block at {address} lies outside its {size} bytes of memory");
        ensure!(address % 8 == 0, "its register block's address, {address}, is not a multiple of 8");
        self.registers_address = Some(address as usize);
        let registers = self.instance.registers_mut(address as usize);
        registers.seed = seed;
        registers.save = [0; _];
        Ok(())
    }

    /// Runs one tick with these buttons held. A crashed machine stays crashed until it is [restored](Self::restore).
    pub fn tick(&mut self, buttons: u8) -> Result<Work, Crash> {
        self.log.clear();
        if let Some(crash) = &self.crash {
            return Err(crash.clone());
        }
        if let Some(registers) = self.registers_mut() {
            registers.buttons = buttons;
            registers.samples = [0; _];
        }
        self.ticks = self.ticks.saturating_add(1);
        let outcome = self.instance.tick();
        self.take_log();
        outcome.map_err(|trap| self.crash_with(trap))
    }

    fn take_log(&mut self) {
        let Some(Registers { log, .. }) = self.registers_mut() else { return };
        if log.length > 0 {
            let text = printable(&String::from_utf8_lossy(log.bytes()));
            log.length = 0;
            self.log = text;
        }
    }

    fn crash_with(&mut self, mut trap: Trap) -> Crash {
        if trap.kind == TrapKind::MemoryOutOfBounds && self.stack_has_run_out() {
            trap.kind = TrapKind::StackOverflow;
        }
        let crash = Crash::new(self.ticks, trap, &mut self.log);
        self.crash = Some(crash.clone());
        crash
    }

    /// A compiler's stack grows down, and past address 0 it wraps round to where there is no memory.
    fn stack_has_run_out(&mut self) -> bool {
        self.stack_pointer().is_some_and(|pointer| pointer < RED_ZONE_BYTES)
    }

    /// If the ROM's compiler keeps a stack in memory. Between ticks it points to the top.
    pub fn stack_pointer(&mut self) -> Option<i32> {
        if self.rom.info.has_stack_pointer { Some(self.instance.globals()[0] as i32) } else { None }
    }

    /// The ROM that is in it.
    pub fn rom(&self) -> &Rom<I> {
        &self.rom
    }

    /// What runs it. [`restore`](Self::restore) may put another in its place.
    pub fn instance(&mut self) -> &mut I {
        &mut self.instance
    }

    /// Where the register block is in memory, unless the cart crashed at power-on.
    pub fn registers_address(&self) -> Option<usize> {
        self.registers_address
    }

    /// How many ticks have begun.
    pub fn ticks(&self) -> u32 {
        self.ticks
    }

    /// Why the cart stopped, if it has.
    pub fn crash(&self) -> Option<&Crash> {
        self.crash.as_ref()
    }

    /// What the cart logged on the last tick, safe to print.
    pub fn log(&self) -> &str {
        &self.log
    }

    /// The picture, the sound and save memory, as the last tick left them.
    pub fn registers(&self) -> &Registers {
        match self.registers_address {
            Some(address) => self.instance.registers(address),
            None => &Registers::ZERO,
        }
    }

    /// Replaces save memory.
    pub fn set_save(&mut self, save: &Save) {
        if let Some(registers) = self.registers_mut() {
            registers.save = *save;
        }
    }

    /// Tells the cart whether the ticks to come go unseen and unheard, until the next [`restore`](Self::restore).
    pub fn set_dry_run(&mut self, is_dry: bool) {
        if let Some(registers) = self.registers_mut() {
            registers.dry_run = is_dry.into();
        }
    }

    fn registers_mut(&mut self) -> Option<&mut Registers> {
        Some(self.instance.registers_mut(self.registers_address?))
    }
}
