//! Every piece of a cart's state has an address, whether or not it is in the cart's memory.

use super::word::number;
use pocket565_core::machine::{Instance, limits::MEMORY_BYTES};
use pocket565_engine::Machine;
use pocket565_sdk::registers::SAVE_SIZE;
use std::ops::Range;

pub const SAVE: Range<u32> = MEMORY_BYTES as u32..(MEMORY_BYTES + SAVE_SIZE) as u32;
pub const GLOBALS: u32 = SAVE.end;
pub const MARKS: u32 = 2 * MEMORY_BYTES as u32;

/// Where a variable is, and how to read it.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Address {
    Byte(u32),
    /// Four bytes, read as one.
    Number(u32),
}

impl Address {
    pub fn start(self) -> u32 {
        let (Self::Byte(start) | Self::Number(start)) = self;
        start
    }

    pub fn is_mark(self) -> bool {
        self.start() >= MARKS
    }

    /// Of anything but a mark.
    pub fn read(self, machine: &mut Machine) -> i32 {
        match self {
            Self::Byte(address) => byte_at(machine, address).into(),
            Self::Number(start) => number([0, 1, 2, 3].map(|index| byte_at(machine, start + index))).unwrap_or(0),
        }
    }
}

fn byte_at(machine: &mut Machine, address: u32) -> u8 {
    if SAVE.contains(&address) {
        machine.registers().save[(address - SAVE.start) as usize]
    } else if address >= GLOBALS {
        bytemuck::cast_slice(&machine.instance().globals())[(address - GLOBALS) as usize]
    } else {
        machine.instance().memory().get(address as usize).copied().unwrap_or(0)
    }
}
