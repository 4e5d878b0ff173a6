//! A search of its own from one moment, which tells states apart by a [`View`].
//!
//! A view is a guess. A survey with a bad one discovers nothing, and soon gives way to the next.

use super::chart::Chart;
use super::lens::{Cell, Reach};
use super::moment::Moment;
use super::moves::Style;
use super::view::{Standing, View};
use pocket565_engine::Machine;
use rand::{RngExt, rngs::SmallRng};
use std::{mem, sync::Arc};

/// Picks that may bring nothing, beyond one for each cell.
const PATIENCE: usize = 40;
/// A level with more cells than this, and some for each pick, is looking at noise.
const CELLS_OF_NOISE: usize = 3000;
const CELLS_OF_NOISE_PER_PICK: usize = 10;
/// A survey that has had this many picks for each cell, and still brings news, is worth seeing through.
const PICKS_PER_CELL_WHEN_THOROUGH: usize = 3;
const MAX_TERMS: usize = 8;
/// The next key or enemy may be a long way off.
const LEAST_TERM_FOR_A_COUNT: usize = 300;

pub struct Survey {
    view: View,
    chart: Chart,
    /// The picks that it is granted at a time.
    term: usize,
    picks: usize,
    picks_left: usize,
    fruitless_picks: usize,
    /// At least as many as the moments that its cells keep alive.
    moments: usize,
    outing: Outing,
}

/// What it knows of the one that is under way.
#[derive(Default)]
struct Outing {
    /// Of the cell that it set out from.
    depth: usize,
    /// For each level, as they were on the last tick.
    values: Vec<u64>,
    prize: i32,
}

/// What a tick came to.
pub enum Outlook {
    OldGround,
    News,
    /// It undid the progress that the survey set out from.
    Setback,
}

impl Survey {
    pub fn new(view: View, term: usize, rng: &mut SmallRng) -> Self {
        let is_for_a_count = view.goal.as_ref().is_some_and(|goal| goal.is_a_count);
        let term = if is_for_a_count { term.max(LEAST_TERM_FOR_A_COUNT) } else { term };
        let chart = Chart::new(view.depth(), if rng.random() { Reach::Near } else { Reach::Far });
        let outing = Outing::default();
        Self { view, chart, term, picks: 0, picks_left: term, fruitless_picks: 0, moments: 0, outing }
    }

    /// Begins an outing. `None` once it is over, or has more cells and moments than it has room for.
    pub fn pick(&mut self, room: usize, rng: &mut SmallRng) -> Option<Cell> {
        self.chart.limit_levels(CELLS_OF_NOISE + CELLS_OF_NOISE_PER_PICK * self.picks);
        let cells = self.chart.cells();
        let is_thorough = self.picks >= PICKS_PER_CELL_WHEN_THOROUGH * cells;
        if self.picks_left == 0 && is_thorough && self.picks < MAX_TERMS * self.term {
            self.picks_left = self.term;
        }
        if self.picks_left == 0 || self.fruitless_picks > PATIENCE + cells || cells + self.moments > room {
            return None;
        }
        self.picks += 1;
        self.picks_left -= 1;
        self.fruitless_picks += 1;
        let (cell, depth) = self.chart.pick(rng)?;
        self.outing.depth = depth;
        self.outing.values.clear();
        Some(cell)
    }

    /// Takes in the next tick of the outing. Most bring no change, so the moment is made only if it is needed.
    pub fn look(&mut self, machine: &mut Machine, moment: impl FnOnce() -> Arc<Moment>, style: Style) -> Outlook {
        let Outing { depth, values, prize } = &mut self.outing;
        let mut unchanged = 0;
        values.resize(self.chart.depth(), 0);
        for (old, new) in values.iter_mut().zip(self.view.values(machine)) {
            unchanged += usize::from(mem::replace(old, new) == new);
        }
        if unchanged == 0 {
            match self.view.standing(machine) {
                Standing::Setback => return Outlook::Setback,
                Standing::Ordinary => {}
                Standing::Discovery => self.picks_left = self.picks_left.max(self.term / 2),
            }
        }
        let old_prize = mem::replace(prize, self.view.prize(machine));
        if *prize > old_prize {
            unchanged = 0;
        }
        if unchanged == values.len() {
            return Outlook::OldGround;
        }
        let moment = moment();
        // Time only breaks a tie.
        let cost = i64::from(moment.ticks) - (i64::from(*prize) << 32);
        let Some(news_depth) = self.chart.arrive(values, unchanged, &moment, cost, style) else {
            return Outlook::OldGround;
        };
        self.moments += 1;
        self.fruitless_picks = self.fruitless_picks * 3 / 4;
        // Much finer levels may well have news on every tick.
        if news_depth <= *depth + 1 { Outlook::News } else { Outlook::OldGround }
    }

    /// Takes note of the steps that led to news.
    pub fn count_moments(&mut self, moments: usize) {
        self.moments += moments;
    }
}
