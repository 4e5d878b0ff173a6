//! Sees which bytes of a cart's state have changed.

use pocket565_core::machine::{Instance, limits::MEMORY_BYTES};
use pocket565_engine::Machine;
use pocket565_sdk::registers::{Registers, SAVE_SIZE};
use std::ops::Range;

/// Memory is compared a block at a time, and where a block differs, a line at a time.
const BLOCK: usize = 1024;
const LINE: usize = 64;
/// More changed lines than this are bulk, such as a picture of the cart's own.
const MAX_LINES: usize = 96;

/// Save memory, the globals and the marks have addresses of their own, above all memory.
pub const SAVE: Range<u32> = MEMORY_BYTES as u32..(MEMORY_BYTES + SAVE_SIZE) as u32;
const GLOBALS: u32 = SAVE.end;
pub const MARKS: u32 = 2 * MEMORY_BYTES as u32;
/// Added to the address of four bytes, read as one number.
pub const WORDS: u32 = 4 * MEMORY_BYTES as u32;

#[derive(Clone, Copy)]
pub struct Change {
    pub address: u32,
    pub old: i32,
    pub new: i32,
}

/// The state as it was last seen.
#[derive(Default)]
pub struct Watch {
    memory: Vec<u8>,
    save: Vec<u8>,
    globals: Vec<u8>,
    marks: Vec<u8>,
}

impl Watch {
    /// What differs from the last look. The marks are those of the code that has run since.
    pub fn look(&mut self, machine: &mut Machine) -> Vec<Change> {
        let mut changes = Vec::new();
        for range in state_ranges(machine) {
            compare(&mut self.memory, machine.instance().memory(), range, 0, &mut changes);
        }
        compare(&mut self.save, &machine.registers().save, 0..SAVE_SIZE, SAVE.start, &mut changes);
        let globals = machine.instance().globals();
        compare(&mut self.globals, bytemuck::cast_slice(&globals), 0..size_of_val(&*globals), GLOBALS, &mut changes);
        let marks = machine.instance().marks();
        self.marks.resize(marks.len(), 0);
        for start in changed_lines(&self.marks, marks, 0..marks.len()) {
            note_line(&mut self.marks, marks, start..marks.len(), MARKS, &mut changes);
        }
        marks.fill(0);
        changes
    }

    /// Takes the state as it is, for the next look to compare with.
    pub fn settle(&mut self, machine: &mut Machine) {
        self.memory.resize(machine.instance().memory_size(), 0);
        for range in state_ranges(machine) {
            self.memory[range.clone()].copy_from_slice(&machine.instance().memory()[range]);
        }
        self.save = machine.registers().save.into();
        self.globals = bytemuck::cast_slice(&machine.instance().globals()).into();
        self.marks.fill(0);
        machine.instance().marks().fill(0);
    }
}

/// A byte of memory, of save memory or of a global.
pub fn byte_at(machine: &mut Machine, address: u32) -> u8 {
    if SAVE.contains(&address) {
        machine.registers().save[(address - SAVE.start) as usize]
    } else if address >= GLOBALS {
        bytemuck::cast_slice(&machine.instance().globals())[(address - GLOBALS) as usize]
    } else {
        machine.instance().memory().get(address as usize).copied().unwrap_or(0)
    }
}

/// All of memory but the register block and, if it lies first, the stack, which is empty between ticks.
fn state_ranges(machine: &mut Machine) -> [Range<usize>; 2] {
    let registers = machine.registers_address().unwrap_or(0);
    let stack_top =
        machine.stack_pointer().map(|pointer| pointer as usize).filter(|&top| top <= registers && top % 4 == 0);
    let end = machine.instance().memory_size();
    [stack_top.unwrap_or(0)..registers, end.min(registers + size_of::<Registers>())..end]
}

fn compare(old: &mut Vec<u8>, new: &[u8], range: Range<usize>, base: u32, changes: &mut Vec<Change>) {
    old.resize(new.len(), 0);
    let lines = changed_lines(old, new, range.clone());
    let is_bulk = lines.len() > MAX_LINES;
    let mut noted = 0;
    for (index, &start) in lines.iter().enumerate() {
        // Among bulk, the state that matters is likelier to be in a line that has few changed ones near it.
        let is_near = |other: Option<&usize>| other.is_some_and(|other| other.abs_diff(start) <= BLOCK);
        let is_in_crowd = is_near(index.checked_sub(3).map(|index| &lines[index])) && is_near(lines.get(index + 3));
        if is_bulk && (is_in_crowd || noted == MAX_LINES) {
            let line = start..range.end.min(start + LINE);
            old[line.clone()].copy_from_slice(&new[line]);
        } else {
            note_line(old, new, start..range.end, base, changes);
            noted += 1;
        }
    }
}

/// Their starts.
fn changed_lines(old: &[u8], new: &[u8], range: Range<usize>) -> Vec<usize> {
    let differs = |start: usize, length: usize| {
        let part = start..range.end.min(start + length);
        old[part.clone()] != new[part]
    };
    let mut lines = Vec::new();
    for block in range.clone().step_by(BLOCK).filter(|&block| differs(block, BLOCK)) {
        lines.extend((block..range.end.min(block + BLOCK)).step_by(LINE).filter(|&line| differs(line, LINE)));
    }
    lines
}

/// Takes in the line at the start of the range.
fn note_line(old: &mut [u8], new: &[u8], range: Range<usize>, base: u32, changes: &mut Vec<Change>) {
    let line = range.start..range.end.min(range.start + LINE);
    let (old_words, _) = old[line.clone()].as_chunks_mut::<4>();
    let (new_words, _) = new[line.clone()].as_chunks::<4>();
    for ((old, new), start) in old_words.iter_mut().zip(new_words).zip(line.step_by(4)) {
        if old == new {
            continue;
        }
        let address = base + start as u32;
        for index in (0..4).filter(|&index| old[index] != new[index]) {
            changes.push(Change { address: address + index as u32, old: old[index].into(), new: new[index].into() });
        }
        // Below 256 the word would say no more than its first byte.
        if base != MARKS && new[1..] != [0; 3] && rough(*old) != rough(*new) {
            changes.push(Change { address: WORDS + address, old: rough(*old), new: rough(*new) });
        }
        *old = *new;
    }
}

/// A number of over 24 bits is likely an `f32`, whose low bits are noise.
fn rough(bytes: [u8; 4]) -> i32 {
    let word = i32::from_le_bytes(bytes);
    if word.unsigned_abs() < 1 << 24 { word } else { word & !0xffff }
}
