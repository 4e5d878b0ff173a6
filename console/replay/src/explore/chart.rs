//! The states that a survey has seen, as a tree: each level divides the cells of the one above.
//!
//! A level that looks at noise thus spoils only those below it.

use super::lens::{Arrival, Cell, Lens, Reach};
use super::moment::Moment;
use super::moves::Style;
use rand::{RngExt, rngs::SmallRng};
use std::sync::Arc;

/// A pick looks at a cell from each of this many levels.
const LEVELS_COMPARED: usize = 3;

pub struct Chart {
    levels: Vec<Level>,
    reach: Reach,
}

#[derive(Default)]
struct Level {
    lens: Lens,
    /// For each cell, those of the next level that divide it.
    parts: Vec<Vec<u32>>,
}

/// Where a cell is.
#[derive(Clone, Copy)]
struct Spot {
    depth: usize,
    index: usize,
}

impl Chart {
    pub fn new(levels: usize, reach: Reach) -> Self {
        Self { levels: (0..levels).map(|_| Level::default()).collect(), reach }
    }

    pub fn depth(&self) -> usize {
        self.levels.len()
    }

    pub fn cells(&self) -> usize {
        self.levels.iter().map(|level| level.lens.len()).sum()
    }

    /// Of the first state that it saw, by the soonest way there.
    pub fn first_tick(&self) -> u32 {
        self.levels[0].lens.cells.first().map_or(0, |cell| cell.moment.ticks)
    }

    /// Drops the finest levels, while they have more cells than this. The top one stays.
    pub fn limit_levels(&mut self, cells: usize) {
        while self.depth() > 1 && self.levels.pop_if(|finest| finest.lens.len() > cells).is_some() {}
    }

    /// Adds a finer level, if the finest has no more cells than this.
    pub fn deepen(&mut self, cells: usize) {
        if self.levels.last().is_some_and(|finest| finest.lens.len() <= cells) {
            self.levels.push(Level::default());
        }
    }

    /// Takes in a value for each level, of which the first few are as they were a tick ago. Returns the depth of the
    /// first level at which that is news.
    pub fn arrive(
        &mut self,
        values: &[u64],
        unchanged: usize,
        moment: &Arc<Moment>,
        cost: i64,
        style: Style,
    ) -> Option<usize> {
        let mut news = None;
        let mut parent = unchanged.checked_sub(1).and_then(|depth| self.levels[depth].lens.index_of(values[depth]));
        let first = if parent.is_some() { unchanged } else { 0 };
        for (depth, &value) in values.iter().enumerate().skip(first) {
            let level = &mut self.levels[depth];
            let (arrival, index) = level.lens.arrive(value, moment, cost, style);
            match arrival {
                Arrival::First => {
                    level.parts.push(Vec::new());
                    if let Some(parent) = parent {
                        self.levels[depth - 1].parts[parent].push(index as u32);
                    }
                }
                // What lies beyond it can now be reached in better shape too, which counts against a timer.
                Arrival::Better => level.lens.refresh(index),
                Arrival::Again => {}
            }
            if arrival != Arrival::Again {
                news = news.or(Some(depth));
            }
            parent = Some(index);
        }
        news
    }

    /// Chooses a cell of some level, and then maybe a part of that, and so on. Also gives the depth that it came to.
    pub fn pick(&mut self, rng: &mut SmallRng) -> Option<(Cell, usize)> {
        let spot = if rng.random_ratio(1, 4) { None } else { self.little_worn(rng) };
        let Spot { mut depth, mut index } = spot.or_else(|| self.recent_progress(rng))?;
        if depth == 0 || rng.random_ratio(3, 10) {
            let last = rng.random_range(depth..self.depth()).max(rng.random_range(depth..self.depth()));
            while depth < last {
                self.levels[depth].lens.set_out_from(index);
                let parts = self.levels[depth].parts[index].iter().map(|&part| part as usize);
                let Some(part) = self.levels[depth + 1].lens.least_worn(parts, Reach::Far) else { break };
                depth += 1;
                index = part;
            }
        }
        Some((self.levels[depth].lens.set_out_from(index).clone(), depth))
    }

    /// Of the top level, where each cell is half as likely as the next newer one.
    fn recent_progress(&self, rng: &mut SmallRng) -> Option<Spot> {
        let cells = self.levels[0].lens.len();
        let age = (rng.random::<u32>().trailing_zeros() as usize).checked_rem(cells)?;
        Some(Spot { depth: 0, index: cells - 1 - age })
    }

    /// Wear counts for more on a level with many cells, so that coarse ones are covered first.
    fn little_worn(&self, rng: &mut SmallRng) -> Option<Spot> {
        let candidates = (0..LEVELS_COMPARED).filter_map(|_| {
            let depth = rng.random_range(0..self.depth());
            Some(Spot { depth, index: self.levels[depth].lens.choose(self.reach, rng)? })
        });
        candidates.min_by_key(|&Spot { depth, index }| {
            let lens = &self.levels[depth].lens;
            u128::from(lens.cells[index].wear).pow(2) * lens.len() as u128
        })
    }
}
