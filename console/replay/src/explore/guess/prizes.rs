//! What a play may be judged by, besides how far it gets.

use super::goal_and_others;
use crate::explore::address::Address;
use crate::explore::variable::{LEAST_AGENCY, Variable};
use crate::explore::view::{Prize, Slope, Thrift};
use rand::seq::IndexedRandom;
use rand::{RngExt, rngs::SmallRng};

const FAVOUR_FOR_DANGER: f64 = 20.0;

/// Such as health or a score: it has many values, and mostly goes one way by small steps.
pub fn guess_hoard(goal: Option<Address>, variables: &[Variable], rng: &mut SmallRng) -> Option<Prize> {
    let likeness = |variable: &&Variable| {
        let habits = &variable.habits;
        let values = (variable.lens.len().min(20) as f64).powf(1.5);
        let favour = if habits.is_dangerous { FAVOUR_FOR_DANGER } else { 1.0 };
        let motion = (1.3 - habits.balance()).powi(2) * habits.smoothness() * habits.suddenness().sqrt();
        favour * variable.agency.sqrt() * values * motion * (0.1 + habits.visibility()) * variable.share.powi(2)
    };
    let mut candidates = candidates(goal, variables);
    candidates.retain(|variable| variable.habits.balance() < 0.7 && variable.lens.len() > 2);
    let variable = candidates.choose_weighted(rng, likeness).ok()?;
    if variable.habits.is_dangerous {
        return Some(Prize { slope: variable.slope(), thrift: Thrift::Hoard });
    }
    // What runs down, as health does, is surely good to have.
    let sign = if variable.habits.direction() < 0 || rng.random_ratio(2, 3) { 1 } else { -1 };
    Some(Prize { slope: Slope { address: variable.address, sign }, thrift: Thrift::Hoard })
}

/// Such as the hits taken: it goes one way only.
pub fn guess_vow(goal: Option<Address>, variables: &[Variable], rng: &mut SmallRng) -> Option<Prize> {
    let likeness = |variable: &&Variable| {
        let habits = &variable.habits;
        let motion = f64::from(habits.climbs.min(5)) * (1.0 - habits.balance()).powi(6) * habits.smoothness();
        variable.agency.sqrt() * motion * variable.share.powi(2)
    };
    let mut candidates = candidates(goal, variables);
    candidates.retain(|variable| variable.can_be_vowed());
    candidates.choose_weighted(rng, likeness).ok().map(|variable| Prize::vow_against(variable.slope()))
}

/// It leaves out the cells of arrays, and what changes too seldom to be any trouble on the way to the goal.
fn candidates(goal: Option<Address>, variables: &[Variable]) -> Vec<&Variable> {
    let (goal, mut others) = goal_and_others(goal, variables);
    let least_share = others.iter().map(|other| other.share).fold(0.0, f64::max) / 5.0;
    let fewest_changes = goal.map_or(0, |goal| goal.habits.changes / 10);
    others.retain(|other| {
        other.share > least_share && other.habits.changes > fewest_changes && other.agency > LEAST_AGENCY
    });
    others
}
