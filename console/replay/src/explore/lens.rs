//! One way of telling states apart, with the best moment so far for each kind of state that it tells.

use super::moment::Moment;
use super::moves::Style;
use rand::{RngExt, rngs::SmallRng};
use rustc_hash::FxHashMap;
use std::{cmp::Reverse, sync::Arc};

/// Setting out from a cell wears it as much as this many arrivals do.
const WEAR_OF_A_PICK: u32 = 2;
/// A pick is among this many of the newest cells, and as many others.
const CANDIDATES: usize = 32;
/// For [`Reach::Near`], the cell that comes this many after the first gets half as much attention.
const NEAR: usize = 30;
/// For [`Reach::Soon`], the ticks that are added to each cell's, so that the first does not get all the attention.
const SOON: u32 = 30;

#[derive(Default)]
pub struct Lens {
    /// In the order of their discovery.
    pub cells: Vec<Cell>,
    by_value: FxHashMap<u64, u32>,
}

#[derive(Clone)]
pub struct Cell {
    pub moment: Arc<Moment>,
    /// Of the outing that got here.
    pub style: Style,
    /// Grows with each arrival and each departure.
    pub wear: u32,
    /// Of getting here. Less is better.
    cost: i64,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Arrival {
    First,
    /// At less cost than before.
    Better,
    Again,
}

/// Which cells to favour, among those that are little worn.
#[derive(Clone, Copy)]
pub enum Reach {
    /// The newest, to go far.
    Far,
    /// The oldest, to look all round where the lens began.
    Near,
    /// Those that take few ticks to reach, to beat a timer.
    Soon,
}

impl Reach {
    pub fn random(rng: &mut SmallRng) -> Self {
        match rng.random_range(0..10) {
            0..4 => Self::Soon,
            4..7 => Self::Near,
            _ => Self::Far,
        }
    }
}

impl Lens {
    pub fn len(&self) -> usize {
        self.cells.len()
    }

    pub fn index_of(&self, value: u64) -> Option<usize> {
        self.by_value.get(&value).map(|&index| index as usize)
    }

    /// In the order of their discovery.
    pub fn values(&self) -> Vec<u64> {
        let mut values: Vec<_> = self.by_value.keys().copied().collect();
        values.sort_by_key(|value| self.by_value[value]);
        values
    }

    pub fn forget_the_older_half(&mut self) {
        let half = self.cells.len() as u32 / 2;
        self.cells.drain(..half as usize);
        self.by_value.retain(|_, index| *index >= half);
        self.by_value.values_mut().for_each(|index| *index -= half);
    }

    /// Also gives the index of the value's cell.
    pub fn arrive(&mut self, value: u64, moment: &Arc<Moment>, cost: i64, style: Style) -> (Arrival, usize) {
        let index = *self.by_value.entry(value).or_insert(self.cells.len() as u32) as usize;
        let Some(cell) = self.cells.get_mut(index) else {
            self.cells.push(Cell { moment: moment.clone(), style, wear: 1, cost });
            return (Arrival::First, index);
        };
        if cost >= cell.cost {
            cell.wear = cell.wear.saturating_add(1);
            return (Arrival::Again, index);
        }
        *cell = Cell { moment: moment.clone(), style, wear: cell.wear, cost };
        (Arrival::Better, index)
    }

    pub fn refresh(&mut self, index: usize) {
        let cell = &mut self.cells[index];
        cell.wear = cell.wear / 4 + 1;
    }

    /// The index of a cell that is little worn.
    pub fn choose(&self, reach: Reach, rng: &mut SmallRng) -> Option<usize> {
        let older = self.len().saturating_sub(CANDIDATES);
        let others = (0..older.min(CANDIDATES)).map(|_| rng.random_range(0..older));
        self.least_worn(others.chain(older..self.len()), reach)
    }

    pub fn least_worn(&self, indexes: impl Iterator<Item = usize>, reach: Reach) -> Option<usize> {
        match reach {
            Reach::Far => indexes.min_by_key(|&index| (self.cells[index].wear, Reverse(index))),
            Reach::Soon => {
                let start = self.cells.first()?.moment.ticks;
                let age = |index: usize| u64::from(SOON + self.cells[index].moment.ticks.saturating_sub(start));
                indexes.min_by_key(|&index| u64::from(self.cells[index].wear) * age(index).pow(2))
            }
            Reach::Near => indexes.min_by_key(|&index| self.cells[index].wear as usize * (NEAR + index)),
        }
    }

    pub fn set_out_from(&mut self, index: usize) -> &Cell {
        let cell = &mut self.cells[index];
        cell.wear = cell.wear.saturating_add(WEAR_OF_A_PICK);
        cell
    }
}
