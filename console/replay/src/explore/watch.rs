//! Sees which words of a cart's state have changed.

use super::address::{GLOBALS, MARKS, SAVE};
use super::word::Change;
use pocket565_core::machine::Instance;
use pocket565_engine::Machine;
use pocket565_sdk::registers::{Registers, SAVE_SIZE};
use std::ops::Range;

/// Memory is compared a block at a time, and where a block differs, a line at a time.
const BLOCK: usize = 1024;
const LINE: usize = 64;
/// More changed lines than this are bulk, such as a picture of the cart's own.
const MAX_LINES: usize = 96;

/// The state as it was last seen.
#[derive(Default)]
pub struct Watch {
    /// Where in memory the state begins.
    pub start: usize,
    /// The first tick sets up all sorts of things that never change again.
    is_before_first_tick: bool,
    memory: Vec<u8>,
    save: Vec<u8>,
    globals: Vec<u8>,
    marks: Vec<u8>,
}

impl Watch {
    pub fn new(just_switched_on: &mut Machine) -> Self {
        Self { start: start_of_state(just_switched_on), ..Self::default() }
    }

    /// What differs from the last look. The marks are those of the code that has run since.
    pub fn look(&mut self, machine: &mut Machine) -> Vec<Change> {
        let mut changes = Vec::new();
        for range in state_ranges(machine, self.start) {
            compare(&mut self.memory, machine.instance().memory(), range, 0, &mut changes);
        }
        if std::mem::take(&mut self.is_before_first_tick) {
            changes.clear();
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
        for range in state_ranges(machine, self.start) {
            self.memory[range.clone()].copy_from_slice(&machine.instance().memory()[range]);
        }
        self.is_before_first_tick = machine.ticks() == 0;
        self.save = machine.registers().save.into();
        self.globals = bytemuck::cast_slice(&machine.instance().globals()).into();
        self.marks.fill(0);
        machine.instance().marks().fill(0);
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
        if old != new {
            changes.push(Change { address: base + start as u32, old: *old, new: *new });
            *old = *new;
        }
    }
}
