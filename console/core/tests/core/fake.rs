//! An instance whose cart is a closure.

use anyhow::Result;
use pocket565_core::machine::limits::PAGE_BYTES;
use pocket565_core::machine::{Instance, Rom, RomInfo, Trap, TrapKind, Work};
use pocket565_sdk::{Color, registers::Registers};
use std::rc::Rc;

pub const LIGHT: Work = Work { units: 1000 };

type Tick = Rc<dyn Fn(&mut Fake) -> Result<Work, Trap>>;

pub struct Fake {
    tick: Tick,
    /// In words, to be aligned.
    memory: Vec<u64>,
    /// Its one global, which counts from 1.
    pub ticks: u32,
}

impl Fake {
    pub fn block(&mut self) -> &mut Registers {
        self.registers_mut(0)
    }
}

pub fn rom(tick: impl Fn(&mut Fake) -> Result<Work, Trap> + 'static) -> Rom<Fake> {
    Rom::new(Rc::new(tick) as Tick, RomInfo::default()).unwrap()
}

/// Shows the number of ticks in its first pixel, and the buttons in its second.
pub fn counter(work: Work) -> Rom<Fake> {
    rom(move |cart| {
        cart.block().frame[0][0] = Color(cart.ticks as u16);
        cart.block().frame[0][1] = Color(cart.block().buttons.into());
        Ok(work)
    })
}

pub fn trap(kind: TrapKind, functions: &[&str]) -> Trap {
    Trap { kind, functions: functions.iter().map(|name| name.to_string()).collect() }
}

pub fn crashes_on_tick(tick: u32) -> Rom<Fake> {
    rom(move |cart| if cart.ticks == tick { Err(trap(TrapKind::Unreachable, &[])) } else { Ok(LIGHT) })
}

impl Instance for Fake {
    type Program = Tick;

    fn new(tick: &Tick) -> Result<Self> {
        Ok(Self { tick: Rc::clone(tick), memory: vec![0; PAGE_BYTES / 8], ticks: 0 })
    }

    fn power_on(&mut self) -> Result<u32, Trap> {
        Ok(0)
    }

    fn tick(&mut self) -> Result<Work, Trap> {
        self.ticks += 1;
        Rc::clone(&self.tick)(self)
    }

    fn registers(&self, address: usize) -> &Registers {
        &bytemuck::cast_slice(&self.memory[address / 8..][..size_of::<Registers>() / 8])[0]
    }

    fn registers_mut(&mut self, address: usize) -> &mut Registers {
        &mut bytemuck::cast_slice_mut(&mut self.memory[address / 8..][..size_of::<Registers>() / 8])[0]
    }

    fn memory_size(&self) -> usize {
        self.memory.len() * 8
    }

    fn memory(&mut self) -> &[u8] {
        bytemuck::cast_slice(&self.memory)
    }

    fn write_memory(&mut self, address: usize, bytes: &[u8]) {
        bytemuck::cast_slice_mut(&mut self.memory)[address..][..bytes.len()].copy_from_slice(bytes);
    }

    fn grow_memory(&mut self, pages: usize) -> Result<()> {
        self.memory.resize(self.memory.len() + pages * PAGE_BYTES / 8, 0);
        Ok(())
    }

    fn globals(&mut self) -> Vec<u64> {
        vec![self.ticks.into()]
    }

    fn set_globals(&mut self, bits: &[u64]) {
        self.ticks = bits[0] as u32;
    }
}
