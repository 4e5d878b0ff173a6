//! What pursuits have been after, how far each got, and the choice of the next.

use super::guess::{guess_at_time, guess_hoard, guess_view, guess_vow};
use super::moment::Moment;
use super::pursuit::{Arrival, Quest};
use super::variable::Variable;
use super::view::{Slope, View};
use rand::seq::IndexedRandom;
use rand::{RngExt, rngs::SmallRng};
use rustc_hash::FxHashMap;
use std::sync::Arc;

/// A count is worth pursuing if its summit takes this many ticks to reach,
const LONG_PLAY: f64 = 1000.0;
/// or if no more than this share of its changes lead there.
const SELDOM_REACHED: f64 = 0.01;
/// Counts that are less worth it than this together leave some of their turns to surveys.
const WORTH_OF_A_TURN: f64 = 0.25;
/// With fewer values than this, a count has yet to get far enough for a prize to matter.
const VALUES_FOR_A_PRIZE: usize = 4;
const GUESSES: usize = 3;
const MAX_RECORDS: usize = 1000;

pub struct Plan {
    pub quest: Quest,
    pub from: Arc<Moment>,
    pub view: View,
}

#[derive(Default)]
pub struct Quests {
    records: FxHashMap<Quest, Record>,
}

#[derive(Default)]
struct Record {
    /// Since the last one that got further than before.
    attempts: u32,
    /// And the view that got there.
    best: Option<(Arrival, View)>,
}

impl Quests {
    /// `None` if all that come to mind have failed too often.
    pub fn plan(&mut self, variables: &[Variable], first_power_on: &Arc<Moment>, rng: &mut SmallRng) -> Option<Plan> {
        let (count, quest) = (0..GUESSES).find_map(|_| {
            let (count, quest) = guess_quest(variables, rng)?;
            let attempts = self.records.get(&quest).map_or(0, |record| record.attempts);
            rng.random_bool(f64::from(1 + attempts).powf(-1.5)).then_some((count, quest))
        })?;
        if self.records.len() == MAX_RECORDS {
            self.records.clear();
        }
        let record = self.records.entry(quest).or_default();
        record.attempts += 1;
        let view = match &record.best {
            Some((_, view)) if rng.random_ratio(1, 3) => view.clone(),
            _ => {
                let mut view = guess_view(Some(count.address), quest.prize, variables, rng);
                if quest.prize.is_some() && rng.random_ratio(1, 4) {
                    guess_at_time(&mut view, rng);
                }
                view
            }
        };
        let from = match (&record.best, quest.prize) {
            (_, None) if rng.random_ratio(3, 4) => count.summit().clone(),
            (Some((best, _)), Some(_)) if best.height < count.summit_height() && rng.random_ratio(2, 3) => {
                best.moment.earlier(best.moment.ticks >> rng.random_range(1..6))
            }
            _ => first_power_on.clone(),
        };
        Some(Plan { quest, from, view })
    }

    pub fn note_arrival(&mut self, quest: Quest, arrival: &Arrival, view: &View) {
        let Some(record) = self.records.get_mut(&quest) else { return };
        match &record.best {
            Some((best, _)) if arrival.height > best.height => {
                // The first attempt is bound to get further, leg by leg.
                if record.attempts > 1 {
                    record.attempts = 0;
                }
            }
            Some((best, _)) if arrival.height < best.height || !arrival.is_in_better_shape_than(best) => return,
            _ => {}
        }
        record.best = Some((arrival.clone(), view.clone()));
    }
}

fn guess_quest<'a>(variables: &'a [Variable], rng: &mut SmallRng) -> Option<(&'a Variable, Quest)> {
    if rng.random_range(0.0..WORTH_OF_A_TURN) >= variables.iter().map(worth).sum() {
        return None;
    }
    let count = variables.choose_weighted(rng, worth).ok()?;
    let prize = match rng.random_range(0..3) {
        0 if count.lens.len() >= VALUES_FOR_A_PRIZE => guess_hoard(Some(count.address), variables, rng),
        1 if count.lens.len() >= VALUES_FOR_A_PRIZE => guess_vow(Some(count.address), variables, rng),
        _ => None,
    };
    let slope = Slope { address: count.address, sign: count.habits.direction() };
    Some((count, Quest { count: slope, prize }))
}

/// Of pursuing it, from 0 to 1.
fn worth(variable: &Variable) -> f64 {
    let habits = &variable.habits;
    if !variable.is_readable() || !habits.is_a_count() {
        return 0.0;
    }
    let climbs = f64::from(habits.climbs);
    let length = (climbs.min(5.0) / 5.0).powi(2) / (1.0 + climbs / 50.0);
    let duration = (f64::from(variable.summit().ticks) / LONG_PLAY).min(1.0).powi(2);
    let rarity = (SELDOM_REACHED * habits.changes as f64 / variable.wear()).min(1.0);
    length * duration.max(rarity) * variable.share.powi(3) * habits.visibility().max(0.2)
}
