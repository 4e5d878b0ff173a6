//! Every variable that has ever changed, and the choice among them.

use super::lens::{Arrival, Cell};
use super::moment::Moment;
use super::moves::Style;
use super::variable::{Merit, Variable};
use super::watch::Change;
use rand::distr::weighted::WeightedIndex;
use rand::{RngExt, rngs::SmallRng};
use rustc_hash::FxHashMap;
use std::sync::Arc;

/// Variables that weigh less than this together have had their day, and mostly give their turn to a survey.
const WEIGHT_OF_NONE: f64 = 0.004;

#[derive(Default)]
pub struct Variables {
    list: Vec<Variable>,
    by_address: FxHashMap<u32, usize>,
    cells: usize,
    arrivals: u64,
    /// By [`Merit`]. Weighing every variable is slow, so one draw serves for several picks.
    drawn: [Vec<usize>; 4],
}

impl Variables {
    pub fn all(&self) -> &[Variable] {
        &self.list
    }

    /// The memory that they take, in cells.
    pub fn cells(&self) -> usize {
        self.cells
    }

    /// Returns how many of the values are new.
    pub fn arrive(&mut self, changes: &[Change], moment: &Arc<Moment>, style: Style) -> usize {
        let mut discoveries = Vec::new();
        for &change in changes {
            let index = *self.by_address.entry(change.address).or_insert(self.list.len());
            if index == self.list.len() {
                self.cells += self.list.push_mut(Variable::new(change)).size();
            }
            let variable = &mut self.list[index];
            self.cells -= variable.size();
            if variable.arrive(change, moment, style) == Arrival::First {
                discoveries.push(index);
            }
            self.cells += variable.size();
        }
        self.arrivals += 1;
        // One event may change hundreds of bytes, and must not get hundreds of turns for it.
        let by_interest =
            |&one: &usize, &other: &usize| self.list[one].interest().total_cmp(&self.list[other].interest());
        if let Some(herald) = discoveries.iter().copied().max_by(by_interest) {
            self.list[herald].announce(self.arrivals);
        }
        discoveries.len()
    }

    pub fn note_steered(&mut self, address: u32) {
        if let Some(&index) = self.by_address.get(&address) {
            self.list[index].steered = self.list[index].steered.saturating_add(1);
        }
    }

    /// A variable's address, and its cell to set out from.
    pub fn pick(&mut self, merit: Merit, rng: &mut SmallRng) -> Option<(u32, Cell)> {
        let drawn = &mut self.drawn[merit as usize];
        if drawn.is_empty() {
            let of_none = if let Merit::Unsurveyed = merit { 0.0 } else { WEIGHT_OF_NONE };
            let weights = self.list.iter().map(|variable| variable.weight(merit)).chain([of_none]);
            let weights = WeightedIndex::new(weights).ok()?;
            let count = if let Merit::Unsurveyed = merit { 1 } else { 4 + self.list.len() / 256 };
            drawn.extend((0..count).map(|_| rng.sample(&weights)));
        }
        let variable = self.list.get_mut(drawn.pop()?)?;
        Some((variable.address, variable.pick(merit, rng)?))
    }

    /// Keeps the most promising variables, up to this many cells.
    pub fn shrink_to(&mut self, cells: usize) {
        let promise = |variable: &Variable| variable.weight(Merit::Climbing) + variable.weight(Merit::Rarity);
        let mut list = std::mem::replace(self, Self { arrivals: self.arrivals, ..Self::default() }).list;
        list.sort_by(|one, other| promise(other).total_cmp(&promise(one)));
        for variable in list {
            if self.cells + variable.size() <= cells {
                self.cells += variable.size();
                self.by_address.insert(variable.address, self.list.len());
                self.list.push(variable);
            }
        }
    }
}
