//! Every piece of a cart's state has an address, whether or not it is in the cart's memory.

use super::word::Bytes;
use pocket565_core::machine::{Instance, limits::MEMORY_BYTES};
use pocket565_engine::Machine;
use pocket565_sdk::registers::{Registers, SAVE_SIZE};
use std::{mem::offset_of, ops::Range};

pub const SAVE: Range<u32> = MEMORY_BYTES as u32..(MEMORY_BYTES + SAVE_SIZE) as u32;
pub const GLOBALS: u32 = SAVE.end;
/// The tick's number, which is watched so that long plays are tried.
pub const TICK: u32 = MARKS - 4;
pub const MARKS: u32 = 2 * MEMORY_BYTES as u32;

const LARGEST_NUMBER: u32 = 1 << 24;
/// An `f32` is read as a whole number of sixteenths.
const STEPS_IN_A_FLOAT: f32 = 16.0;

/// Where a variable is, and how to read it.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Address {
    Byte(u32),
    Integer(u32),
    Float(u32),
}

impl Address {
    pub fn start(self) -> u32 {
        let (Self::Byte(start) | Self::Integer(start) | Self::Float(start)) = self;
        start
    }

    /// The start of the aligned word that it is in.
    pub fn word(self) -> u32 {
        self.start() & !3
    }

    pub fn is_byte(self) -> bool {
        matches!(self, Self::Byte(_))
    }

    /// It is the cart's own, unlike a mark or the tick's number.
    pub fn is_state(self) -> bool {
        self.start() < TICK
    }

    pub fn is_global(self) -> bool {
        (GLOBALS..TICK).contains(&self.start())
    }

    pub fn is_mark(self) -> bool {
        self.start() >= MARKS
    }

    /// Given the word that it is in. `None` if that is no likely number.
    pub fn value_in(self, word: Bytes) -> Option<i32> {
        let value = match self {
            Self::Byte(address) => word[address as usize % 4].into(),
            Self::Integer(_) => i32::from_le_bytes(word),
            Self::Float(_) => (f32::from_le_bytes(word) * STEPS_IN_A_FLOAT) as i32,
        };
        (value.unsigned_abs() < LARGEST_NUMBER).then_some(value)
    }

    /// Of anything but a mark.
    pub fn read(self, state: &State) -> i32 {
        self.value_in(state.word_at(self.word())).unwrap_or(0)
    }

    /// Of one that is in the cart's save or in its memory. If that has yet to grow so far, nothing happens.
    pub fn write(self, machine: &mut Machine, value: i32) {
        let bytes = match self {
            Self::Byte(_) => &[value as u8][..],
            Self::Integer(_) => &value.to_le_bytes(),
            Self::Float(_) => &(value as f32 / STEPS_IN_A_FLOAT).to_le_bytes(),
        };
        let start = self.start() as usize;
        let start = start.checked_sub(SAVE.start as usize).map_or(start, |offset| start_of_save(machine) + offset);
        if start < machine.instance().memory_size() {
            machine.instance().write_memory(start, bytes);
        }
    }
}

fn start_of_save(machine: &Machine) -> usize {
    machine.registers_address().unwrap_or(0) + offset_of!(Registers, save)
}

/// All that has an address, but for the marks.
pub struct State<'a> {
    tick: u32,
    memory: &'a [u8],
    save: usize,
    globals: Vec<u64>,
}

impl<'a> State<'a> {
    pub fn of(machine: &'a mut Machine) -> Self {
        let globals = machine.instance().globals();
        Self { globals, ..Self::without_globals(machine) }
    }

    /// They are slow to fetch, and most compilers keep nothing in them.
    pub fn without_globals(machine: &'a mut Machine) -> Self {
        let save = start_of_save(machine);
        Self { tick: machine.ticks(), memory: machine.instance().memory(), save, globals: Vec::new() }
    }

    fn word_at(&self, address: u32) -> Bytes {
        if address == TICK {
            return self.tick.to_le_bytes();
        }
        let (bytes, start) = if address < SAVE.start {
            (self.memory, address as usize)
        } else if address < GLOBALS {
            (self.memory, self.save + (address - SAVE.start) as usize)
        } else {
            (bytemuck::cast_slice(&self.globals), (address - GLOBALS) as usize)
        };
        bytes.get(start..).and_then(<[u8]>::first_chunk).copied().unwrap_or_default()
    }
}
