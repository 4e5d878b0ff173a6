//! Guesses at a view: a few places, such as where the hero stands, some flags, such as whether they have the key, and
//! perhaps a prize. Nothing but their habits says which variables those are.

use super::address::Address;
use super::variable::Variable;
use super::view::{Goal, Part, Prize, View};
use rand::seq::{IndexedRandom, SliceRandom};
use rand::{RngExt, rngs::SmallRng};

/// A flag changes this many times less often than the busiest variable.
const SELDOM: u64 = 10;
/// Between the extremes of a likely place, even when it is blurred.
const FEWEST_STEPS: u32 = 6;
/// The finest level has this many more bits of each blurred place.
const FINER_BITS: u32 = 2;

pub fn guess_view(goal: Option<Address>, variables: &[Variable], rng: &mut SmallRng) -> View {
    let (goal, mut others): (Vec<_>, Vec<_>) =
        variables.iter().filter(|variable| variable.is_readable()).partition(|variable| Some(variable.address) == goal);
    // Variables that always change together, such as copies, count as one.
    others.shuffle(rng);
    others.sort_by_key(|variable| (variable.habits.changes, variable.habits.steered));
    others.dedup_by_key(|variable| (variable.habits.changes, variable.habits.steered));

    let prize = if rng.random() { prize(&others, rng) } else { None };
    others.retain(|variable| prize.as_ref().is_none_or(|prize| prize.address != variable.address));
    let places = places(&others, rng);
    others.retain(|variable| places.iter().all(|place| place.address != variable.address));

    let mut levels: Vec<_> = places.iter().map(|&place| vec![place]).collect();
    let blurred = places.iter().filter(|place| place.blur > 0);
    levels.push(blurred.map(|&place| Part { blur: place.blur.saturating_sub(FINER_BITS), ..place }).collect());
    let depth_of_flags = if rng.random_ratio(2, 5) { 0 } else { rng.random_range(0..=levels.len()) };
    levels.insert(depth_of_flags, flags(&others, rng));
    levels.retain(|level| !level.is_empty());
    let goal = goal.first().filter(|variable| !variable.is_clock()).map(|variable| as_goal(variable, rng));
    View { goal, levels, prize }
}

fn as_goal(variable: &Variable, rng: &mut SmallRng) -> Goal {
    let is_byte = matches!(variable.address, Address::Byte(_));
    if is_byte || !variable.has_many_values() {
        let history = variable.lens.values().into_iter().map(|value| value as i32).collect();
        Goal { part: exactly(variable), history: Some(history), setbacks: 0, is_a_count: variable.habits.is_a_count() }
    } else {
        Goal { part: roughly(variable, rng), history: None, setbacks: 0, is_a_count: false }
    }
}

/// It has many values, and mostly goes one way by small steps.
fn prize(variables: &[&Variable], rng: &mut SmallRng) -> Option<Prize> {
    let likeness = |variable: &&Variable| {
        let habits = &variable.habits;
        let steering = if habits.steered == 0 { 0.1 } else { f64::from(1 + habits.steered).sqrt() };
        let values = variable.lens.len().min(20) as f64;
        let motion = (1.3 - habits.balance()).powi(2) * habits.smoothness();
        steering * values * motion * (0.1 + habits.visibility()) * variable.share.sqrt()
    };
    let address = variables.choose_weighted(rng, likeness).ok()?.address;
    Some(Prize { address, sign: if rng.random_ratio(4, 5) { 1 } else { -1 } })
}

/// The buttons steer them both ways, by small steps.
fn places(variables: &[&Variable], rng: &mut SmallRng) -> Vec<Part> {
    let favours_still = rng.random();
    let likeness = |variable: &&Variable| {
        let habits = &variable.habits;
        let stillness = if favours_still { habits.stillness() } else { 1.0 };
        let steering = f64::from(habits.steered).powf(1.5);
        let room = (variable.lens.len().min(FEWEST_STEPS as usize) as f64).powi(2);
        let motion = stillness * (0.1 + habits.balance()) * habits.smoothness().sqrt();
        steering * room * motion * (0.01 + habits.visibility()) * variable.share.sqrt()
    };
    let Ok(first) = variables.choose_weighted(rng, likeness) else { return Vec::new() };
    // A y lies next to its x.
    let weight = |variable: &&Variable| match distance(variable, first) {
        1..=4 if variable.habits.steered > 0 => likeness(variable).max(likeness(first) / 2.0),
        _ => likeness(variable),
    };
    let best = variables.iter().map(weight).fold(0.0, f64::max);
    let (least_weight, count) = if rng.random() { (best / 8.0, 5) } else { (0.0, rng.random_range(2..=6)) };
    let likely: Vec<_> = variables.iter().copied().filter(|variable| weight(variable) >= least_weight).collect();
    let mut places: Vec<_> = likely.sample_weighted(rng, count, weight).into_iter().flatten().collect();
    if rng.random_ratio(3, 5) {
        places.sort_by_key(|place| place.habits.changes);
    }
    places.into_iter().map(|place| roughly(place, rng)).collect()
}

/// Some from here and there, or a run of neighbours, which may be a whole array.
fn flags(variables: &[&Variable], rng: &mut SmallRng) -> Vec<Part> {
    let busiest = variables.iter().map(|variable| variable.habits.changes).max().unwrap_or(0);
    let is_flag = |variable: &&Variable| {
        let is_seldom = variable.habits.changes < busiest / SELDOM && variable.habits.suddenness() > 0.5;
        is_seldom && variable.has_few_values() && !variable.is_clock()
    };
    let mut flags: Vec<_> = variables.iter().copied().filter(is_flag).collect();
    let count = 1 << rng.random_range(0..=4);
    if rng.random()
        && let Ok(&middle) = flags.choose_weighted(rng, |flag| 0.05 + flag.habits.visibility())
    {
        flags.sort_by_key(|flag| distance(flag, middle));
        return flags.into_iter().take(count * 3 / 2).map(exactly).collect();
    }
    let likeness = |flag: &&Variable| {
        let habits = &flag.habits;
        let steering = 1.0 + f64::from(habits.steered).sqrt();
        let motion = (0.1 + habits.smoothness()) * habits.suddenness().powi(2);
        steering * motion * (0.05 + habits.visibility()) * flag.share.sqrt()
    };
    flags.sample_weighted(rng, count, likeness).into_iter().flatten().map(|flag| exactly(flag)).collect()
}

fn distance(one: &Variable, other: &Variable) -> u32 {
    one.address.start().abs_diff(other.address.start())
}

fn exactly(variable: &Variable) -> Part {
    Part { address: variable.address, blur: 0, centre: None }
}

fn roughly(variable: &Variable, rng: &mut SmallRng) -> Part {
    if !variable.has_many_values() {
        return exactly(variable);
    }
    let habits = &variable.habits;
    let blur = habits.bits_of_a_usual_change() + rng.random_range(2..=4);
    Part { blur: blur.min((habits.span() / FEWEST_STEPS).max(1).ilog2()), ..exactly(variable) }
}
