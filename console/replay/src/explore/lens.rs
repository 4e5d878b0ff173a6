//! One way of telling states apart, with the best moment so far for each kind of state that it tells.

use super::moment::Moment;
use super::moves::Style;
use rustc_hash::FxHashMap;
use std::{cmp::Reverse, sync::Arc};

/// Setting out from a cell wears it as much as this many arrivals do.
const WEAR_OF_A_PICK: u32 = 2;
/// For [`Reach::Near`], the cell that comes this many after the first gets half as much attention.
const NEAR: u64 = 30;

#[derive(Default)]
pub struct Lens {
    /// In the order of their discovery.
    cells: Vec<Cell>,
    by_value: FxHashMap<u64, u32>,
}

#[derive(Clone)]
pub struct Cell {
    pub moment: Arc<Moment>,
    /// Of the outing that got here.
    pub style: Style,
    /// Grows with each arrival and each departure.
    pub wear: u32,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Arrival {
    First,
    /// By a shorter way than before.
    Sooner,
    Again,
}

/// Which cells to favour, among those that are little worn.
#[derive(Clone, Copy)]
pub enum Reach {
    /// The newest, to go far.
    Far,
    /// The oldest, to look all round where the lens began.
    Near,
}

impl Lens {
    pub fn len(&self) -> usize {
        self.cells.len()
    }

    pub fn newest(&self) -> Option<&Cell> {
        self.cells.last()
    }

    pub fn is_newest(&self, value: u64) -> bool {
        self.by_value.get(&value).is_some_and(|&index| index as usize + 1 == self.cells.len())
    }

    pub fn knows(&self, value: u64) -> bool {
        self.by_value.contains_key(&value)
    }

    pub fn forget_the_older_half(&mut self) {
        let half = self.cells.len() as u32 / 2;
        self.cells.drain(..half as usize);
        self.by_value.retain(|_, index| *index >= half);
        self.by_value.values_mut().for_each(|index| *index -= half);
    }

    pub fn arrive(&mut self, value: u64, moment: &Arc<Moment>, style: Style) -> Arrival {
        let index = *self.by_value.entry(value).or_insert(self.cells.len() as u32);
        let Some(cell) = self.cells.get_mut(index as usize) else {
            self.cells.push(Cell { moment: moment.clone(), style, wear: 1 });
            return Arrival::First;
        };
        if moment.cost >= cell.moment.cost {
            cell.wear = cell.wear.saturating_add(1);
            return Arrival::Again;
        }
        *cell = Cell { moment: moment.clone(), style, wear: cell.wear };
        Arrival::Sooner
    }

    pub fn refresh(&mut self, value: u64) {
        let cell = &mut self.cells[self.by_value[&value] as usize];
        cell.wear = cell.wear / 4 + 1;
    }

    pub fn pick(&mut self, reach: Reach) -> Option<&Cell> {
        let (cell, _) = match reach {
            Reach::Far => self.cells.iter_mut().zip(0..).min_by_key(|(cell, age)| (cell.wear, Reverse(*age)))?,
            Reach::Near => self.cells.iter_mut().zip(NEAR..).min_by_key(|(cell, age)| u64::from(cell.wear) * age)?,
        };
        cell.wear = cell.wear.saturating_add(WEAR_OF_A_PICK);
        Some(cell)
    }
}
