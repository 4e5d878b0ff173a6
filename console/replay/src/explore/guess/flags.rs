//! Flags have few values, and seldom change.

use super::distance;
use crate::explore::variable::{Variable, most_changes};
use crate::explore::view::Part;
use rand::seq::IndexedRandom;
use rand::{RngExt, rngs::SmallRng};

/// A flag changes this many times less often than the busiest variable.
const SELDOM: u64 = 10;

/// Some from here and there, or a run of neighbours, which may be a whole array.
pub fn guess(variables: &[&Variable], rng: &mut SmallRng) -> Vec<Part> {
    let busiest = most_changes(variables.iter().copied());
    let is_flag = |variable: &&Variable| {
        let is_seldom = variable.habits.changes < busiest / SELDOM && variable.habits.suddenness() > 0.5;
        is_seldom && variable.has_few_values() && !variable.is_clock()
    };
    let mut flags: Vec<_> = variables.iter().copied().filter(is_flag).collect();
    // No flags are better than those of an allocator.
    if rng.random_ratio(2, 3) {
        flags.retain(|flag| flag.share > 0.2 && (flag.habits.has_shown || flag.lens.len() == 2));
    }
    let count = 1 << rng.random_range(0..=4);
    if rng.random()
        && let Ok(&middle) = flags.choose_weighted(rng, |flag| 0.05 + flag.habits.visibility())
    {
        flags.sort_by_key(|flag| distance(flag, middle));
        return flags.into_iter().take(count * 3 / 2).map(|flag| Part::exact(flag.address)).collect();
    }
    let likeness = |flag: &&Variable| {
        let habits = &flag.habits;
        let steering = 1.0 + f64::from(habits.steered).sqrt();
        let motion = (0.1 + habits.smoothness()) * habits.suddenness().powi(2);
        steering * motion * (0.05 + habits.visibility()) * flag.share.sqrt()
    };
    flags.sample_weighted(rng, count, likeness).into_iter().flatten().map(|flag| Part::exact(flag.address)).collect()
}
