//! The pages of an atlas for one flag, or for a few together.

use crate::explore::address::{Address, State};
use crate::explore::chart::Chart;
use crate::explore::lens::{Cell, Reach};
use crate::explore::view::Slope;
use rand::rngs::SmallRng;
use rustc_hash::{FxHashMap, FxHashSet, FxHasher};
use std::{cmp::Reverse, hash::Hasher};

const MAX_PAGES: usize = 300;
/// Most pages are never picked, so they begin with no more levels than the top one and the map.
const FIRST_LEVELS: usize = 2;
const PICKS_BETWEEN_LEVELS: usize = 16;
/// A page gets a finer level once its finest has no more cells than this for each pick.
const CELLS_PER_PICK: usize = 2;
/// Or every new page would come first, whatever its weight.
const TICKS_OF_A_NEW_PAGE: u64 = 100;
/// A pick costs about as much as this many ticks.
const TICKS_OF_A_PICK: u64 = 8;

#[derive(Default)]
pub struct Heading {
    pub flags: Vec<Address>,
    /// Of the time, beside other headings.
    pub weight: f64,
    /// If its flag is one. Then only the highest few pages matter.
    pub count: Option<Slope>,
    /// Of a single flag: its newest values, and where they were found.
    pub discoveries: Vec<(i32, Cell)>,
}

#[derive(Default)]
pub struct Section {
    pub heading: Heading,
    pub pages: Vec<Page>,
    by_key: FxHashMap<u64, usize>,
    /// Its key and index, as of the last tick.
    open: Option<(u64, usize)>,
    /// Values that have been handed out for a visit.
    visited: FxHashSet<i32>,
}

pub struct Page {
    pub chart: Chart,
    /// That outings have spent on it.
    pub ticks: u64,
    /// Of the count, or 0.
    height: i32,
    picks: usize,
    weight: f64,
}

impl Section {
    /// Takes in a later guess at the same heading, and returns the discoveries that need a page.
    pub fn revise(&mut self, mut heading: Heading) -> Vec<Cell> {
        let discoveries = std::mem::take(&mut heading.discoveries).into_iter();
        self.heading = heading;
        let pages = self.pages.len();
        let mut furthest_first: Vec<_> = self.pages.iter_mut().collect();
        furthest_first.sort_by_key(|page| Reverse((page.height, page.chart.first_tick())));
        for (rank, page) in furthest_first.into_iter().enumerate() {
            page.weight = self.heading.weight_of_page(rank, pages);
        }
        let is_new = |&(value, _): &(i32, Cell)| !self.by_key.contains_key(&key([value])) && self.visited.insert(value);
        discoveries.filter(is_new).map(|(_, cell)| cell).collect()
    }

    pub fn open_page(&self) -> Option<usize> {
        self.open.map(|(_, page)| page)
    }

    pub fn close(&mut self) {
        self.open = None;
    }

    /// Opens the page for a state, which may be a new one. `None` if there is no room for that.
    pub fn turn_to(&mut self, state: &State, levels: usize, reach: Reach) -> Option<usize> {
        let key = key(self.heading.flags.iter().map(|flag| flag.read(state)));
        if self.open.is_none_or(|(open, _)| open != key) {
            if self.pages.len() < MAX_PAGES && !self.by_key.contains_key(&key) {
                self.by_key.insert(key, self.pages.len());
                let height = self.heading.count.map_or(0, |count| count.height(state));
                let rank = self.pages.iter().filter(|page| page.height > height).count();
                let weight = self.heading.weight_of_page(rank, self.pages.len() + 1);
                let chart = Chart::new(levels.min(FIRST_LEVELS), reach);
                self.pages.push(Page { chart, ticks: TICKS_OF_A_NEW_PAGE, height, picks: 0, weight });
            }
            self.open = self.by_key.get(&key).map(|&page| (key, page));
        }
        self.open_page()
    }
}

impl Heading {
    /// The highest page, or else the one that takes longest to reach, has rank 0.
    fn weight_of_page(&self, rank: usize, pages: usize) -> f64 {
        let lead = 1.0 / (1 + rank).pow(2) as f64;
        let share = if self.count.is_some() { lead } else { 1.0 / pages as f64 + 2.0 * lead / pages.max(4) as f64 };
        self.weight * share
    }
}

impl Page {
    pub fn wear(&self) -> f64 {
        // A page that stays small is a passing state, such as a sound that is playing.
        let smallness =
            (CELLS_PER_PICK * self.picks.min(PICKS_BETWEEN_LEVELS)) as f64 / self.chart.cells().max(1) as f64;
        self.ticks as f64 * (1.0 + smallness).powi(2) / self.weight
    }

    /// Also gives the cell's depth. The chart may grow to so many levels.
    pub fn pick(&mut self, levels: usize, rng: &mut SmallRng) -> Option<(Cell, usize)> {
        self.picks += 1;
        self.ticks += TICKS_OF_A_PICK;
        if self.chart.depth() < levels && self.picks.is_multiple_of(PICKS_BETWEEN_LEVELS) {
            self.chart.deepen(CELLS_PER_PICK * self.picks);
        }
        self.chart.pick(rng)
    }
}

fn key(values: impl IntoIterator<Item = i32>) -> u64 {
    let mut hasher = FxHasher::with_seed(1);
    values.into_iter().for_each(|value| hasher.write_i32(value));
    hasher.finish()
}
