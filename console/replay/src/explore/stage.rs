//! How far a game has come, as told by the flags and counts that are no longer as they began.
//!
//! Many discoveries lie in one stage, and a survey from any of them covers the same ground.

use super::address::{Address, State};
use super::variable::{Variable, most_changes};
use rand::{rngs::SmallRng, seq::IndexedRandom};
use rustc_hash::{FxHashMap, FxHasher};
use std::hash::{Hash, Hasher};

/// What tells a stage changes this many times less often than the busiest variable.
const SELDOM: u64 = 30;
/// What has more values than this, and does not show in the picture, is likely an allocator's.
const MAX_HIDDEN_VALUES: usize = 8;
const MAX_STAGES: usize = 100_000;

pub struct Stage {
    key: u64,
    /// One of the rarest of those flags and counts. If that goes back, the game has started over.
    pub token: Option<Address>,
    is_token_hidden: bool,
}

impl Stage {
    pub fn of(state: &State, variables: &[Variable], rng: &mut SmallRng) -> Self {
        let busiest = most_changes(variables);
        let tells = |variable: &&Variable| {
            variable.is_readable()
                && variable.habits.changes < busiest / SELDOM
                && variable.share > 0.3
                && !variable.is_clock()
                && (variable.habits.has_shown || variable.lens.len() <= MAX_HIDDEN_VALUES)
                && variable.address.read(state) != variable.habits.first_value
        };
        let tellers: Vec<_> = variables.iter().filter(tells).collect();
        let mut hasher = FxHasher::default();
        for teller in &tellers {
            (teller.address, teller.address.read(state)).hash(&mut hasher);
        }
        let rarity = |teller: &&Variable| (0.1 + teller.habits.visibility()) / (100.0 + teller.habits.changes as f64);
        let token = tellers.choose_weighted(rng, rarity).ok();
        Self {
            key: hasher.finish(),
            token: token.map(|token| token.address),
            is_token_hidden: token.is_some_and(|token| token.habits.visibility() <= 0.1),
        }
    }
}

/// How many surveys have begun in each.
#[derive(Default)]
pub struct Stages {
    surveys: FxHashMap<u64, u32>,
}

impl Stages {
    /// The less, the more it deserves the next survey.
    pub fn wear(&self, stage: &Stage) -> u32 {
        let surveys = self.surveys.get(&stage.key).copied().unwrap_or(0);
        if stage.is_token_hidden { 2 * surveys + 2 } else { surveys }
    }

    pub fn note_survey(&mut self, stage: &Stage) {
        if self.surveys.len() == MAX_STAGES {
            self.surveys.clear();
        }
        *self.surveys.entry(stage.key).or_default() += 1;
    }
}
