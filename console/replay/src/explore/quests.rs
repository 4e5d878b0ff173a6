//! What pursuits have been after, how far each got, and the choice of the next.

use super::guess::{guess_at_time, guess_count, guess_hoard, guess_view, guess_vow, worth};
use super::moment::Moment;
use super::pursuit::{Arrival, Pursuit, Quest};
use super::variable::Variable;
use super::variables::Variables;
use super::view::{Thrift, View};
use rand::seq::IndexedRandom;
use rand::{RngExt, rngs::SmallRng};
use rustc_hash::FxHashMap;
use std::{collections::BTreeMap, sync::Arc};

/// With fewer values than this, a count has yet to get far enough for a prize to matter.
const VALUES_FOR_A_PRIZE: usize = 4;
const GUESSES: usize = 3;
const MAX_QUESTS: usize = 200;
const MAX_MILESTONES: usize = 32;
/// These are shares of a scout's time, where a survey has 1.
const SHARE_OF_A_LEAD: f64 = 6.0;
const SHARE_OF_DANGER: f64 = 4.0;
const SHARE_OF_NEW_GROUND: f64 = 4.0;
const LEAST_SHARE: f64 = 0.7;

/// Which quests may be chosen.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Scope {
    Any,
    /// Those that drive a dangerous variable on.
    Dangerous,
}

pub struct Plan {
    pub quest: Quest,
    pub from: Arc<Moment>,
    pub view: View,
}

#[derive(Default)]
pub struct Quests {
    records: FxHashMap<Quest, Record>,
    /// A count and a vow which, as an experiment has shown, end in a crash together.
    leads: Vec<Quest>,
}

#[derive(Default)]
struct Record {
    /// Since the last one that got further than before.
    attempts: u32,
    /// And the view that got there.
    best: Option<(Arrival, View)>,
    /// The best arrival at each of the greatest heights.
    milestones: BTreeMap<i32, Arrival>,
}

impl Quests {
    /// `None` if all that come to mind have failed too often.
    pub fn plan(
        &mut self,
        scope: Scope,
        variables: &Variables,
        first_power_on: &Arc<Moment>,
        rng: &mut SmallRng,
    ) -> Option<Plan> {
        let quest = (0..GUESSES).find_map(|_| {
            let quest = self.guess(scope, variables, rng)?;
            let discouragement = if self.leads.contains(&quest) { 0.7 } else { 1.5 };
            rng.random_bool(f64::from(1 + self.attempts(quest)).powf(-discouragement)).then_some(quest)
        })?;
        let count = variables.get(quest.count.address)?;
        if self.records.len() == MAX_QUESTS {
            self.records.clear();
        }
        let record = self.records.entry(quest).or_default();
        record.attempts += 1;
        let view = match &record.best {
            Some((_, view)) if rng.random_ratio(1, 3) => view.clone(),
            _ => {
                let mut view = guess_view(Some(count.address), quest.prize, variables.all(), rng);
                if quest.prize.is_some() && rng.random_ratio(1, 4) {
                    guess_at_time(&mut view, rng);
                }
                view
            }
        };
        let from = match (&record.best, quest.prize) {
            (_, None) if record.attempts == 1 || rng.random_ratio(2, 3) => count.summit().clone(),
            (Some((best, _)), Some(_)) if best.height < count.summit_height() && rng.random_ratio(2, 3) => {
                best.moment.earlier(best.moment.ticks >> rng.random_range(1..6))
            }
            _ => first_power_on.clone(),
        };
        Some(Plan { quest, from, view })
    }

    fn guess(&self, scope: Scope, variables: &Variables, rng: &mut SmallRng) -> Option<Quest> {
        if scope == Scope::Dangerous && !self.leads.is_empty() && rng.random_ratio(4, 5) {
            return self.leads.choose(rng).copied();
        }
        let all = variables.all();
        let count = guess_count(all, rng)?;
        let plain = Quest { count: count.slope(), prize: None };
        let is_worth_hoarding =
            |other: &Variable| other.habits.is_dangerous && other.share > 0.5 && other.address != count.address;
        let prize = match rng.random_range(0..3) {
            _ if count.lens.len() < VALUES_FOR_A_PRIZE => None,
            _ if all.iter().any(is_worth_hoarding) && rng.random_ratio(2, 3) => {
                guess_hoard(Some(count.address), all, rng)
            }
            // While the count goes on with no prize, it needs none.
            _ if self.attempts(plain) == 0 => None,
            0 => guess_hoard(Some(count.address), all, rng),
            1 => guess_vow(Some(count.address), all, rng),
            _ => None,
        };
        let quest = Quest { prize, ..plain };
        (scope == Scope::Any || danger(quest, variables).is_some()).then_some(quest)
    }

    fn attempts(&self, quest: Quest) -> u32 {
        self.records.get(&quest).map_or(0, |record| record.attempts)
    }

    /// Of a scout's time, for the next leg.
    pub fn share_of(&self, pursuit: &Pursuit, variables: &Variables) -> f64 {
        let quest = pursuit.quest;
        let Some(count) = variables.get(quest.count.address) else { return LEAST_SHARE };
        let promise = match danger(quest, variables) {
            _ if self.leads.contains(&quest) => SHARE_OF_A_LEAD,
            Some(freshness) => LEAST_SHARE + SHARE_OF_DANGER * freshness,
            None => LEAST_SHARE + worth(count) * count.freshness,
        };
        let is_at_summit = pursuit.reached.height >= count.summit_height() && count.freshness > 0.8;
        let is_on_new_ground = is_at_summit && quest.prize.is_none() && pursuit.failures == 0;
        promise / f64::from(self.attempts(quest).max(1)).sqrt()
            + if is_on_new_ground { SHARE_OF_NEW_GROUND } else { 0.0 }
    }

    pub fn note_lead(&mut self, quest: Quest) {
        if !self.leads.contains(&quest) && self.leads.len() < MAX_QUESTS {
            self.leads.push(quest);
        }
    }

    /// Takes in where a pursuit has got to. If another of the same quest has done better, it goes on from there.
    pub fn compare_notes(&mut self, pursuit: &mut Pursuit, view: &View) {
        let Some(record) = self.records.get_mut(&pursuit.quest) else { return };
        record.note(&pursuit.reached, view);
        pursuit.catch_up_with(record.milestones.values());
    }
}

impl Record {
    fn note(&mut self, arrival: &Arrival, view: &View) {
        if self.milestones.get(&arrival.height).is_none_or(|known| arrival.is_in_better_shape_than(known)) {
            self.milestones.insert(arrival.height, arrival.clone());
        }
        if self.milestones.len() > MAX_MILESTONES {
            self.milestones.pop_first();
        }
        match &self.best {
            Some((best, _)) if arrival.height > best.height => {
                // The first attempt is bound to get further, leg by leg.
                if self.attempts > 1 {
                    self.attempts = 0;
                }
            }
            Some((best, _)) if arrival.height < best.height || !arrival.is_in_better_shape_than(best) => return,
            _ => {}
        }
        self.best = Some((arrival.clone(), view.clone()));
    }
}

/// If its count or its hoard is dangerous: the freshness of that.
fn danger(quest: Quest, variables: &Variables) -> Option<f64> {
    let hoard = quest.prize.filter(|prize| prize.thrift == Thrift::Hoard).map(|prize| prize.slope);
    let driven = [quest.count].into_iter().chain(hoard).filter_map(|slope| variables.get(slope.address));
    driven.filter(|variable| variable.habits.is_dangerous).map(|variable| variable.freshness).reduce(f64::max)
}
