//! The counts that are worth a pursuit.

use crate::explore::variable::Variable;
use rand::seq::IndexedRandom;
use rand::{RngExt, rngs::SmallRng};

/// A count is worth pursuing if its summit takes this many ticks to reach,
const LONG_PLAY: f64 = 1000.0;
/// or if no more than this share of its changes lead there.
const SELDOM_REACHED: f64 = 0.01;
/// Counts that are less worth it than this together miss some of their turns.
const WORTH_OF_A_TURN: f64 = 0.25;

pub fn guess_count<'a>(variables: &'a [Variable], rng: &mut SmallRng) -> Option<&'a Variable> {
    let counts = variables.iter().filter(|variable| variable.is_readable() && variable.habits.is_a_count());
    let counts: Vec<_> = counts.map(|count| (count, worth(count))).collect();
    if rng.random_range(0.0..WORTH_OF_A_TURN) >= counts.iter().map(|(_, worth)| worth).sum() {
        return None;
    }
    counts.choose_weighted(rng, |&(_, worth)| worth).ok().map(|&(count, _)| count)
}

/// Of pursuing it: up to 1, or 2 if it is dangerous.
pub fn worth(count: &Variable) -> f64 {
    let habits = &count.habits;
    if habits.is_dangerous {
        return 2.0 * count.share.powi(2) * count.freshness;
    }
    let length = (f64::from(habits.climbs.min(5)) / 5.0).powi(2) / habits.endlessness();
    let duration = (f64::from(count.summit().ticks) / LONG_PLAY).min(1.0).powi(2);
    let rarity = (SELDOM_REACHED * habits.changes as f64 / count.wear()).min(1.0);
    length * duration.max(rarity) * count.share.powi(3) * if habits.has_shown { 1.0 } else { 0.2 }
}
