//! A lens on several variables at once, such as where the hero stands and whether they have the key.
//!
//! Nothing says which bytes those are, so a survey guesses. One that guesses badly soon has too many cells or no new
//! ones, and gives way to the next.

use super::lens::{Arrival, Cell, Lens, Reach};
use super::lock;
use super::moment::Moment;
use super::moves::Style;
use super::variables::Variable;
use super::watch::{MARKS, byte_at};
use pocket565_engine::Machine;
use rand::seq::{IndexedRandom, SliceRandom};
use rand::{RngExt, rngs::SmallRng};
use rustc_hash::FxHasher;
use std::hash::Hasher;
use std::sync::{Arc, Mutex};

const MAX_CELLS: usize = 5000;
/// With this many cells, a survey that has seldom seen one twice is looking at noise.
const CELLS_TO_JUDGE_BY: usize = 150;
const LEAST_ARRIVALS_PER_CELL: usize = 2;
/// Picks in a row that may bring nothing, beyond a few for each cell.
const PATIENCE: usize = 40;
const PATIENCE_PER_CELL: usize = 5;
const PICKS_EARNED_BY_A_SHORT_CUT: usize = 8;
/// A variable with no more values than this can be a flag, a level or a number of keys.
const FEW_VALUES: usize = 16;
/// A flag changes this many times less often than the busiest variable.
const SELDOM: u32 = 30;

/// What a survey looks at.
pub struct View {
    parts: Vec<Part>,
}

struct Part {
    address: u32,
    /// How many low bits it overlooks.
    blur: u8,
}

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

impl View {
    pub fn value(&self, machine: &mut Machine) -> u64 {
        let mut hasher = FxHasher::default();
        for part in &self.parts {
            hasher.write_u8(byte_at(machine, part.address) >> part.blur);
        }
        hasher.finish()
    }

    /// The variable that is the occasion for it, a few that the buttons steer, and some that seldom change.
    pub fn guess(occasion: Option<u32>, variables: &[Variable], rng: &mut SmallRng) -> Self {
        let mut state: Vec<_> = variables.iter().filter(|variable| variable.address < MARKS).collect();
        // Bytes that always change together, such as copies, count as one.
        state.shuffle(rng);
        state.sort_by_key(|variable| (variable.changes, variable.steered));
        state.dedup_by_key(|variable| (variable.changes, variable.steered));
        let count = rng.random_range(2..=4);
        let favours_still = rng.random_ratio(2, 3);
        let weight = |variable: &&Variable| {
            variable.likeness_to_a_place() * if favours_still { variable.stillness() } else { 1.0 }
        };
        let steered = state.sample_weighted(rng, count, weight).into_iter().flatten();
        let mut parts = Vec::new();
        if let Some(address @ ..MARKS) = occasion {
            parts.push(Part { address, blur: 0 });
        }
        for variable in steered.collect::<Vec<_>>() {
            let blur = if variable.lens.len() > 64 { rng.random_range(0..=4) } else { 0 };
            parts.push(Part { address: variable.address, blur });
        }

        let busiest = state.iter().map(|variable| variable.changes).max().unwrap_or(0);
        let is_flag = |variable: &&Variable| {
            !variable.may_be_a_clock() && variable.lens.len() <= FEW_VALUES && variable.changes < busiest / SELDOM
        };
        let flags: Vec<_> = state.into_iter().filter(is_flag).collect();
        let count = 1 << rng.random_range(0..=4);
        let flags =
            flags.sample_weighted(rng, count, |flag| 1.0 + f64::from(flag.steered).sqrt()).into_iter().flatten();
        parts.extend(flags.map(|flag| Part { address: flag.address, blur: 0 }));
        Self { parts }
    }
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
        let is_noisy = cells > CELLS_TO_JUDGE_BY && chart.arrivals < LEAST_ARRIVALS_PER_CELL * cells;
        let is_exhausted = chart.fruitless_picks > PATIENCE + PATIENCE_PER_CELL * cells;
        if is_noisy || is_exhausted || chart.picks_left == 0 || cells > MAX_CELLS {
            return None;
        }
        chart.picks_left -= 1;
        chart.fruitless_picks += 1;
        chart.lens.pick(chart.reach).cloned()
    }

    pub fn arrive(&self, value: u64, moment: &Arc<Moment>, style: Style) -> Arrival {
        let chart = &mut *lock(&self.chart);
        chart.arrivals += 1;
        let arrival = chart.lens.arrive(value, moment, style);
        match arrival {
            Arrival::First => chart.fruitless_picks = 0,
            // What lies beyond it can now be reached sooner too, which counts against a timer.
            Arrival::Sooner => {
                chart.lens.refresh(value);
                chart.fruitless_picks = chart.fruitless_picks.saturating_sub(PICKS_EARNED_BY_A_SHORT_CUT);
            }
            Arrival::Again => {}
        }
        arrival
    }
}
