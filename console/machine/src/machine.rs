//! One running cart.

use crate::engine::WAKE_UPS_PER_CALL;
use crate::inspect::MAX_MEMORY_BYTES;
use crate::{Crash, Rom, printable};
use anyhow::{Context, Result, ensure};
use pocket565_sdk::registers::{Registers, Save};
use wasmtime::{Global, Instance, Memory, Store, StoreLimits, StoreLimitsBuilder, TypedFunc};

/// A console with a cart in it.
pub struct Machine {
    pub(crate) rom: Rom,
    pub(crate) store: Store<StoreLimits>,
    pub(crate) memory: Memory,
    pub(crate) globals: Vec<Global>,
    pub(crate) tick: TypedFunc<(), ()>,
    /// `None` if the cart crashed before it gave one.
    pub(crate) registers_address: Option<usize>,
    pub(crate) ticks: u32,
    pub(crate) crash: Option<Crash>,
    pub(crate) log: String,
}

impl Machine {
    /// Switches on. A cart that crashes here gives a machine with a [`crash`](Self::crash).
    pub fn new(rom: &Rom, seed: u64) -> Result<Self> {
        let (mut machine, console_v1) = Self::instantiate(rom)?;
        if rom.crash_at_power_on.is_some() {
            return Ok(Self { crash: rom.crash_at_power_on.clone(), ..machine });
        }
        machine.store.set_epoch_deadline(WAKE_UPS_PER_CALL);
        match console_v1.call(&mut machine.store, ()) {
            Err(error) => machine.crash = Some(Crash::new(0, &error, &mut machine.log)),
            Ok(address) => {
                let size = machine.memory.data_size(&machine.store);
                let fits = u64::from(address) + size_of::<Registers>() as u64 <= size as u64;
                ensure!(fits, "its register block at {address} lies outside its {size} bytes of memory");
                ensure!(address % 8 == 0, "its register block's address, {address}, is not a multiple of 8");
                machine.registers_address = Some(address as usize);
            }
        }
        if let Some(registers) = machine.registers_mut() {
            (registers.seed, registers.save) = (seed, [0; _]);
        }
        Ok(machine)
    }

    pub(crate) fn instantiate(rom: &Rom) -> Result<(Self, TypedFunc<(), u32>)> {
        let mut store =
            Store::new(rom.module.engine(), StoreLimitsBuilder::new().memory_size(MAX_MEMORY_BYTES).build());
        store.limiter(|limits| limits);
        store.set_epoch_deadline(WAKE_UPS_PER_CALL);
        let instance = Instance::new(&mut store, &rom.module, &[]).map_err(anyhow::Error::from);
        let instance = instance.context("its memory and tables cannot be set up")?;
        let global = |index: &u32| instance.get_global(&mut store, &index.to_string()).context("a global is missing");
        let globals = rom.mutable_globals.iter().map(global).collect::<Result<_>>()?;
        let memory = instance.get_memory(&mut store, "memory").context("its memory is missing")?;
        let tick = instance.get_typed_func(&mut store, "tick")?;
        let console_v1 = instance.get_typed_func(&mut store, "console_v1")?;
        let (rom, log) = (rom.clone(), String::new());
        Ok((
            Self { rom, store, memory, globals, tick, registers_address: None, ticks: 0, crash: None, log },
            console_v1,
        ))
    }

    /// Runs one tick with these buttons held. A crashed machine stays crashed until it is [restored](Self::restore).
    pub fn tick(&mut self, buttons: u8) -> Result<(), Crash> {
        self.log.clear();
        if self.crash.is_none() {
            self.run_tick(buttons);
        }
        self.crash.clone().map_or(Ok(()), Err)
    }

    fn run_tick(&mut self, buttons: u8) {
        if let Some(registers) = self.registers_mut() {
            (registers.buttons, registers.samples) = (buttons, [0; _]);
        }
        self.ticks = self.ticks.saturating_add(1);
        self.store.set_epoch_deadline(WAKE_UPS_PER_CALL);
        let outcome = self.tick.call(&mut self.store, ());
        if let Some(Registers { log, .. }) = self.registers_mut().filter(|registers| registers.log.length > 0) {
            let text = printable(&String::from_utf8_lossy(log.bytes()));
            log.length = 0;
            self.log = text;
        }
        self.crash = outcome.err().map(|error| Crash::new(self.ticks, &error, &mut self.log));
    }

    /// The ROM that is in it.
    pub fn rom(&self) -> &Rom {
        &self.rom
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
        let block = |address| bytemuck::from_bytes(&self.memory.data(&self.store)[address..][..size_of::<Registers>()]);
        self.registers_address.map_or(&Registers::ZERO, block)
    }

    /// Replaces save memory.
    pub fn set_save(&mut self, save: &Save) {
        if let Some(registers) = self.registers_mut() {
            registers.save = *save;
        }
    }

    fn registers_mut(&mut self) -> Option<&mut Registers> {
        let block = &mut self.memory.data_mut(&mut self.store)[self.registers_address?..];
        Some(bytemuck::from_bytes_mut(&mut block[..size_of::<Registers>()]))
    }
}
