//! A search of its own from one moment, which tells states apart by a [`View`].
//!
//! A view is a guess. A survey with a bad one soon has too many cells or no new ones, and gives way to the next.

use super::lens::{Arrival, Cell, Lens, Reach};
use super::lock;
use super::moment::Moment;
use super::moves::Style;
use super::view::View;
use rand::{RngExt, rngs::SmallRng};
use std::sync::{Arc, Mutex};

const MAX_CELLS: usize = 5000;
/// With this many cells, a survey that has seldom seen one twice is looking at noise.
const CELLS_TO_JUDGE_BY: usize = 150;
const LEAST_ARRIVALS_PER_CELL: usize = 2;
/// Picks in a row that may bring nothing, beyond a few for each cell.
const PATIENCE: usize = 40;
const PATIENCE_PER_CELL: usize = 5;
const PICKS_EARNED_BY_A_SHORT_CUT: usize = 8;

pub struct Survey {
    pub view: View,
    chart: Mutex<Chart>,
}

/// What a survey has seen so far.
struct Chart {
    lens: Lens,
    reach: Reach,
    picks_left: usize,
    arrivals: usize,
    fruitless_picks: usize,
}

impl Survey {
    pub fn new(start: &Arc<Moment>, view: View, picks: usize, rng: &mut SmallRng) -> Self {
        let mut lens = Lens::default();
        lens.arrive(0, start, Style::random(rng));
        let reach = if rng.random() { Reach::Near } else { Reach::Far };
        Self { view, chart: Mutex::new(Chart { lens, reach, picks_left: picks, arrivals: 0, fruitless_picks: 0 }) }
    }

    /// `None` once it is over.
    pub fn pick(&self) -> Option<Cell> {
        let chart = &mut *lock(&self.chart);
        let cells = chart.lens.len();
        let is_noisy =
            self.view.is_joint() && cells > CELLS_TO_JUDGE_BY && chart.arrivals < LEAST_ARRIVALS_PER_CELL * cells;
        let is_exhausted = chart.fruitless_picks > PATIENCE + PATIENCE_PER_CELL * cells;
        if is_noisy || is_exhausted || chart.picks_left == 0 || cells > MAX_CELLS {
            return None;
        }
        chart.picks_left -= 1;
        chart.fruitless_picks += 1;
        chart.lens.pick(chart.reach).cloned()
    }

    /// Whether any of these values is new, or has come sooner than before.
    pub fn arrive(&self, values: &[u64], moment: &Arc<Moment>, style: Style) -> bool {
        let mut chart = lock(&self.chart);
        let mut is_news = false;
        for &value in values {
            is_news |= chart.arrive(value, moment, style) != Arrival::Again;
        }
        is_news
    }
}

impl Chart {
    fn arrive(&mut self, value: u64, moment: &Arc<Moment>, style: Style) -> Arrival {
        self.arrivals += 1;
        let arrival = self.lens.arrive(value, moment, style);
        match arrival {
            Arrival::First => self.fruitless_picks = 0,
            // What lies beyond it can now be reached sooner too, which counts against a timer.
            Arrival::Sooner => {
                self.lens.refresh(value);
                self.fruitless_picks = self.fruitless_picks.saturating_sub(PICKS_EARNED_BY_A_SHORT_CUT);
            }
            Arrival::Again => {}
        }
        arrival
    }
}
