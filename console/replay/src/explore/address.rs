//! Every piece of a cart's state has an address, whether or not it is in the cart's memory.

use super::word::{Bytes, bytes_like, number};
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

    /// The start of the aligned word that it is in.
    pub fn word(self) -> u32 {
        self.start() & !3
    }

    pub fn is_mark(self) -> bool {
        self.start() >= MARKS
    }

    /// Of anything but a mark.
    pub fn read(self, machine: &mut Machine) -> i32 {
        match self {
            Self::Byte(address) => byte_at(machine, address).into(),
            Self::Number(start) => number(word_at(machine, start)).unwrap_or(0),
        }
    }

    /// Of one that is in the cart's memory.
    pub fn write(self, machine: &mut Machine, value: i32) {
        let bytes = match self {
            Self::Byte(_) => &[value as u8][..],
            Self::Number(start) => &bytes_like(word_at(machine, start), value),
        };
        machine.instance().write_memory(self.start() as usize, bytes);
    }
}

fn word_at(machine: &mut Machine, start: u32) -> Bytes {
    [0, 1, 2, 3].map(|index| byte_at(machine, start + index))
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
