//! Every variable that has ever changed, and the choice among them.

use super::address::Address;
use super::habits::Habits;
use super::lens::{Arrival, Cell};
use super::moment::Moment;
use super::moves::Style;
use super::variable::{Merit, Origin, Variable};
use super::word::{Bytes, Change, Evidence, Shape};
use rand::distr::weighted::WeightedIndex;
use rand::{RngExt, rngs::SmallRng};
use rustc_hash::{FxHashMap, FxHashSet};
use std::{ops::Range, sync::Arc};

/// Variables that weigh less than this together have had their day, and mostly give their turn to a survey.
const WEIGHT_OF_NONE: f64 = 0.002;
/// Or as many as there are variables, if that is more.
const SIGHTINGS_BETWEEN_COMPARISONS: usize = 256;
/// Variables can be of one kind if their numbers of changes differ by no more than this many doublings.
const DOUBLINGS_WITHIN_A_KIND: i32 = 2;
/// No more variables of one kind than this may well be the fields of a struct.
const SMALLEST_ARRAY: f64 = 3.0;
/// An allocator's lists point into the heap, or at their own heads in this much memory below it.
const STATIC_BYTES: u32 = 1 << 16;
/// Variables with the same extremes, within a block of this size, are taken for an array too.
const BYTES_OF_A_BLOCK: u32 = 512;
/// A heap holds lists of things, and much that is stale, while the counts that matter are mostly outside it.
const SHARE_OF_THE_HEAP: f64 = 0.15;

#[derive(Default)]
pub struct Variables {
    list: Vec<Variable>,
    words: FxHashMap<u32, Word>,
    cells: usize,
    /// What a cart adds to its memory as it runs.
    heap: Range<u32>,
    sightings: u64,
    steering_tests: u64,
    until_comparison: usize,
    /// By [`Merit`]. Weighing every variable is slow, so one draw serves for several picks.
    drawn: [Vec<usize>; 5],
}

/// What some sightings were the first to see.
#[derive(Default)]
pub struct Finds {
    pub values: u64,
    /// Those of marks, and of variables with few values.
    pub events: u64,
    /// How much it all looks like progress.
    pub novelty: f64,
}

/// Its variables, as indexes into the list.
#[derive(Clone, Copy, Default)]
struct Word {
    evidence: Evidence,
    /// As it was before its first change. A number may not be known for one until much later.
    first: Bytes,
    bytes: [Option<u32>; 4],
    integer: Option<u32>,
    float: Option<u32>,
}

impl Word {
    fn variable(&mut self, address: Address) -> &mut Option<u32> {
        match address {
            Address::Byte(address) => &mut self.bytes[address as usize % 4],
            Address::Integer(_) => &mut self.integer,
            Address::Float(_) => &mut self.float,
        }
    }

    fn note(&mut self, change: Change, pointers: &Range<u32>, list: &mut [Variable]) {
        let old_shape = self.evidence.shape();
        self.evidence.note(change, pointers);
        let shape = self.evidence.shape();
        if shape != old_shape {
            self.bytes.iter().flatten().for_each(|&index| list[index as usize].is_retired = shape != Shape::Bytes);
            self.integer.iter().for_each(|&index| list[index as usize].is_retired = shape != Shape::Integer);
            self.float.iter().for_each(|&index| list[index as usize].is_retired = shape != Shape::Float);
        }
    }
}

impl Variables {
    pub fn new(memory_at_power_on: usize) -> Self {
        Self { heap: memory_at_power_on as u32..memory_at_power_on as u32, ..Self::default() }
    }

    pub fn note_memory(&mut self, bytes: usize) {
        self.heap.end = self.heap.end.max(bytes as u32);
    }

    pub fn all(&self) -> &[Variable] {
        &self.list
    }

    pub fn get(&self, address: Address) -> Option<&Variable> {
        self.index_of(address).map(|index| &self.list[index])
    }

    pub fn habits_of(&mut self, address: Address) -> Option<&mut Habits> {
        self.index_of(address).map(|index| &mut self.list[index].habits)
    }

    fn index_of(&self, address: Address) -> Option<usize> {
        let mut word = *self.words.get(&address.word())?;
        word.variable(address).map(|index| index as usize)
    }

    /// The memory that they take, in cells.
    pub fn cells(&self) -> usize {
        self.cells + self.words.len()
    }

    /// Takes in one sighting, and adds to the finds.
    pub fn arrive(&mut self, changes: &[Change], moment: &Arc<Moment>, style: Style, finds: &mut Finds) {
        self.sightings += 1;
        let pointers = (self.heap.start.saturating_sub(STATIC_BYTES)).max(STATIC_BYTES)..self.heap.end;
        let known = self.list.len();
        let mut discoveries = Vec::new();
        let mut rarest_mark = 0;
        let mut fewest_changes = u64::MAX;
        for &change in changes {
            let word =
                self.words.entry(change.address).or_insert_with(|| Word { first: change.old, ..Word::default() });
            word.note(change, &pointers, &mut self.list);
            for shift in change.shifts(word.evidence.shape()) {
                let index = *word.variable(shift.address).get_or_insert(self.list.len() as u32) as usize;
                if index == self.list.len() {
                    let variable = self.list.push_mut(Variable::new(shift, moment, style));
                    variable.habits.first_value = shift.address.value_in(word.first).unwrap_or(shift.old);
                    self.cells += variable.size();
                }
                let variable = &mut self.list[index];
                self.cells -= variable.size();
                if variable.arrive(shift, moment, style, self.sightings) == Arrival::First {
                    discoveries.push(index);
                    finds.events += u64::from(variable.has_few_values());
                }
                self.cells += variable.size();
                if shift.address.is_mark() && variable.habits.changes < fewest_changes {
                    rarest_mark = shift.address.start();
                    fewest_changes = variable.habits.changes;
                }
            }
        }
        for variable in &mut self.list[known..] {
            variable.origin = Origin { sighting: self.sightings, rarest_mark };
        }
        // One event may change hundreds of bytes, and must not get hundreds of turns for it.
        let interest = |index: usize| self.list[index].interest() * self.list[index].share;
        if let Some(&herald) = discoveries.iter().max_by(|&&one, &&other| interest(one).total_cmp(&interest(other))) {
            self.list[herald].announce(self.sightings);
            finds.novelty += self.list[herald].novelty();
        }
        match self.until_comparison.checked_sub(1) {
            Some(sightings) => self.until_comparison = sightings,
            None => self.compare(),
        }
        finds.values += discoveries.len() as u64;
    }

    /// Takes in what differed after two plays of the same length, one with buttons and one without.
    pub fn note_steered(&mut self, changes: &[Change]) {
        self.steering_tests += 1;
        for change in changes {
            let Some(word) = self.words.get(&change.address) else { continue };
            for shift in change.shifts(word.evidence.shape()) {
                if let Some(habits) = self.habits_of(shift.address) {
                    habits.steered = habits.steered.saturating_add(1);
                }
            }
        }
    }

    /// Works out what only a comparison with the rest can say about each variable. Those that the same code first
    /// changed, at different times, and that change about as often, are taken for an array, which shares one turn.
    fn compare(&mut self) {
        self.until_comparison = self.list.len().max(SIGHTINGS_BETWEEN_COMPARISONS);
        let doublings = |variable: &Variable| variable.habits.changes.ilog2() as i32;
        let is_in_heap = |variable: &Variable| self.heap.contains(&variable.address.start());
        let members = self.list.iter().filter(|variable| variable.is_readable());
        let members: FxHashSet<_> =
            members.map(|variable| (variable.origin, is_in_heap(variable), doublings(variable))).collect();
        let mut sizes = FxHashMap::<_, u32>::default();
        for (origin, is_in_heap, doublings) in members {
            for near in doublings - DOUBLINGS_WITHIN_A_KIND..=doublings + DOUBLINGS_WITHIN_A_KIND {
                *sizes.entry((origin.rarest_mark, is_in_heap, near)).or_default() += 1;
            }
        }
        let block = |variable: &Variable| (variable.address.start() / BYTES_OF_A_BLOCK, variable.habits.range());
        let mut blocks = FxHashMap::<_, u32>::default();
        for variable in self.list.iter().filter(|variable| variable.is_readable()) {
            *blocks.entry(block(variable)).or_default() += 1;
        }
        let tests_per_sighting = self.steering_tests as f64 / self.sightings as f64;
        for variable in &mut self.list {
            variable.freshness = ((1 + variable.discovered) as f64 / self.sightings as f64).sqrt().min(1.0);
            let expected = variable.habits.changes as f64 * tests_per_sighting;
            variable.agency = (f64::from(1 + variable.habits.steered) / (1.0 + expected)).min(1.0);
            if variable.is_readable() {
                let whole = if is_in_heap(variable) { SHARE_OF_THE_HEAP } else { 1.0 };
                let of_its_kind = sizes[&(variable.origin.rarest_mark, is_in_heap(variable), doublings(variable))];
                let size = f64::from(of_its_kind.max(blocks[&block(variable)]));
                variable.share = whole * (SMALLEST_ARRAY / size).min(1.0);
            }
        }
    }

    /// A variable's address, and its cell to set out from.
    pub fn pick(&mut self, merit: Merit, rng: &mut SmallRng) -> Option<(Address, Cell)> {
        let drawn = &mut self.drawn[merit as usize];
        if drawn.is_empty() {
            let of_none = if let Merit::Unsurveyed | Merit::Seldom = merit { 0.0 } else { WEIGHT_OF_NONE };
            let weights = self.list.iter().map(|variable| variable.weight(merit)).chain([of_none]);
            let weights = WeightedIndex::new(weights).ok()?;
            let count = if let Merit::Unsurveyed | Merit::Seldom = merit { 1 } else { 4 + self.list.len() / 64 };
            drawn.extend((0..count).map(|_| rng.sample(&weights)));
        }
        let variable = self.list.get_mut(drawn.pop()?)?;
        Some((variable.address, variable.pick(merit, rng)?))
    }

    /// Keeps the most promising variables, up to this many cells.
    pub fn shrink_to(&mut self, cells: usize) {
        let promise = |variable: &Variable| variable.weight(Merit::Climbing) + variable.weight(Merit::Rarity);
        let empty = Self {
            heap: self.heap.clone(),
            sightings: self.sightings,
            steering_tests: self.steering_tests,
            ..Self::default()
        };
        let Self { mut list, words, .. } = std::mem::replace(self, empty);
        list.sort_by(|one, other| promise(other).total_cmp(&promise(one)));
        for variable in list {
            if self.cells() + variable.size() < cells {
                let start = variable.address.word();
                let Word { evidence, first, .. } = words[&start];
                let word = self.words.entry(start).or_insert(Word { evidence, first, ..Word::default() });
                *word.variable(variable.address) = Some(self.list.len() as u32);
                self.cells += variable.size();
                self.list.push(variable);
            }
        }
    }
}
