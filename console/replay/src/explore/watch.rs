//! Sees which words of a cart's state have changed.

use super::address::{GLOBALS, MARKS, SAVE, TICK};
use super::word::{Bytes, Change};
use pocket565_core::machine::Instance;
use pocket565_engine::Machine;
use pocket565_sdk::registers::{Registers, SAVE_SIZE};
use std::ops::Range;

/// Memory is compared a block at a time, and where a block differs, a line at a time.
const BLOCK: usize = 512;
const LINE: usize = 64;
/// More changed lines than this are bulk, such as a picture of the cart's own.
const MAX_LINES: usize = 96;
/// In bytes.
const CROWD: usize = 1024;
/// After the first, only one outing in so many watches all of memory.
const FIRST_OUTINGS: u64 = 200;
const OUTINGS_PER_SWEEP: u64 = 16;

/// The state as it was last seen.
#[derive(Default)]
pub struct Watch {
    /// Where in memory the state begins.
    pub start: usize,
    /// The first tick sets up all sorts of things that never change again.
    is_before_first_tick: bool,
    memory: Vec<u8>,
    /// Those that have ever been seen to change, in order. Most of memory never does.
    lively_blocks: Vec<Range<usize>>,
    outings: u64,
    save: Vec<u8>,
    globals: Vec<u8>,
    tick: Bytes,
    marks: Vec<u8>,
}

impl Watch {
    pub fn new(just_switched_on: &mut Machine) -> Self {
        let memory = just_switched_on.instance().memory().to_vec();
        Self { start: start_of_state(just_switched_on), memory, ..Self::default() }
    }

    /// What differs from the last look. The marks are those of the code that has run since.
    pub fn look(&mut self, machine: &mut Machine) -> Vec<Change> {
        let mut changes = Vec::new();
        self.sweep(machine);
        let memory = machine.instance().memory();
        let blocks = self.lively_blocks.iter().filter(|block| block.end <= memory.len()).cloned();
        compare(&mut self.memory, memory, blocks, 0, &mut changes);
        if std::mem::take(&mut self.is_before_first_tick) {
            changes.clear();
        }
        compare(&mut self.save, &machine.registers().save, blocks_of(0..SAVE_SIZE), SAVE.start, &mut changes);
        let globals = machine.instance().globals();
        compare(
            &mut self.globals,
            bytemuck::cast_slice(&globals),
            blocks_of(0..size_of_val(&*globals)),
            GLOBALS,
            &mut changes,
        );
        let tick = machine.ticks().to_le_bytes();
        changes.push(Change { address: TICK, old: std::mem::replace(&mut self.tick, tick), new: tick });
        let marks = machine.instance().marks();
        self.marks.resize(marks.len(), 0);
        for line in changed_lines(&self.marks, marks, blocks_of(0..marks.len())) {
            note_line(&mut self.marks, marks, line, MARKS, &mut changes);
        }
        marks.fill(0);
        changes
    }

    /// Takes the state as it is, for the next look to compare with.
    pub fn settle(&mut self, machine: &mut Machine) {
        self.outings += 1;
        self.sweep(machine);
        let memory = machine.instance().memory();
        for block in self.lively_blocks.iter().filter(|block| block.end <= memory.len()) {
            self.memory[block.clone()].copy_from_slice(&memory[block.clone()]);
        }
        self.is_before_first_tick = machine.ticks() == 0;
        self.save = machine.registers().save.into();
        self.globals = bytemuck::cast_slice(&machine.instance().globals()).into();
        self.tick = machine.ticks().to_le_bytes();
        self.marks.fill(0);
        machine.instance().marks().fill(0);
    }

    /// Finds the blocks that have come to life, if this outing is one that does.
    fn sweep(&mut self, machine: &mut Machine) {
        self.memory.resize(machine.instance().memory_size(), 0);
        if self.outings > FIRST_OUTINGS && !self.outings.is_multiple_of(OUTINGS_PER_SWEEP) {
            return;
        }
        let blocks = state_ranges(machine, self.start).into_iter().flat_map(blocks_of);
        let memory = machine.instance().memory();
        self.lively_blocks.extend(blocks.filter(|block| self.memory[block.clone()] != memory[block.clone()]));
        self.lively_blocks.sort_by_key(|block| block.start);
        self.lively_blocks.dedup();
    }
}

/// The top of the stack, if that lies first in memory, and otherwise 0. Between ticks the stack holds nothing.
fn start_of_state(just_switched_on: &mut Machine) -> usize {
    let registers = just_switched_on.registers_address().unwrap_or(0);
    let top = just_switched_on.stack_pointer().map_or(0, |pointer| pointer as usize);
    let is_stack = top <= registers
        && top.is_multiple_of(4)
        && just_switched_on.instance().memory()[..top / 2].iter().all(|&byte| byte == 0);
    if is_stack { top } else { 0 }
}

/// Memory from there on, but for the register block.
fn state_ranges(machine: &mut Machine, start: usize) -> [Range<usize>; 2] {
    let registers = machine.registers_address().unwrap_or(0).max(start);
    let end = machine.instance().memory_size();
    [start..registers, end.min(registers + size_of::<Registers>())..end]
}

fn blocks_of(range: Range<usize>) -> impl Iterator<Item = Range<usize>> {
    pieces(range, BLOCK)
}

fn pieces(range: Range<usize>, length: usize) -> impl Iterator<Item = Range<usize>> {
    range.clone().step_by(length).map(move |start| start..range.end.min(start + length))
}

fn compare(
    old: &mut [u8],
    new: &[u8],
    blocks: impl Iterator<Item = Range<usize>>,
    base: u32,
    changes: &mut Vec<Change>,
) {
    let lines = changed_lines(old, new, blocks);
    let is_bulk = lines.len() > MAX_LINES;
    let mut noted = 0;
    for (index, line) in lines.iter().cloned().enumerate() {
        // Among bulk, the state that matters is likelier to be in a line that has few changed ones near it.
        let is_near =
            |other: Option<&Range<usize>>| other.is_some_and(|other| other.start.abs_diff(line.start) <= CROWD);
        let is_in_crowd = is_near(index.checked_sub(3).map(|index| &lines[index])) && is_near(lines.get(index + 3));
        if is_bulk && (is_in_crowd || noted == MAX_LINES) {
            old[line.clone()].copy_from_slice(&new[line]);
        } else {
            note_line(old, new, line, base, changes);
            noted += 1;
        }
    }
}

fn changed_lines(old: &[u8], new: &[u8], blocks: impl Iterator<Item = Range<usize>>) -> Vec<Range<usize>> {
    let differs = |part: &Range<usize>| old[part.clone()] != new[part.clone()];
    blocks.filter(differs).flat_map(|block| pieces(block, LINE)).filter(differs).collect()
}

fn note_line(old: &mut [u8], new: &[u8], line: Range<usize>, base: u32, changes: &mut Vec<Change>) {
    let (old_words, _) = old[line.clone()].as_chunks_mut::<4>();
    let (new_words, _) = new[line.clone()].as_chunks::<4>();
    for ((old, new), start) in old_words.iter_mut().zip(new_words).zip(line.step_by(4)) {
        if old != new {
            changes.push(Change { address: base + start as u32, old: *old, new: *new });
            *old = *new;
        }
    }
}
