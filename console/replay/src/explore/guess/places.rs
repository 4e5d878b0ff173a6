//! The buttons steer a place both ways, by small steps.

use super::distance;
use crate::explore::variable::{MANY_VALUES, Variable};
use crate::explore::view::Part;
use rand::seq::IndexedRandom;
use rand::{RngExt, rngs::SmallRng};

/// Between the extremes of a likely place, even when it is blurred.
const FEWEST_STEPS: u32 = 6;
/// In bytes. Fields that are further apart than this are no likelier to be an x and a y.
const NEIGHBOURHOOD: u32 = 16;

/// From the one that matters most.
pub fn guess(variables: &[&Variable], rng: &mut SmallRng) -> Vec<Part> {
    let favours_still = rng.random_ratio(1, 3);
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
    let (least_weight, count) = if rng.random_ratio(7, 10) { (best / 8.0, 5) } else { (0.0, rng.random_range(2..=6)) };
    let likely: Vec<_> = variables.iter().copied().filter(|variable| weight(variable) >= least_weight).collect();
    let mut places: Vec<_> = likely.sample_weighted(rng, count, weight).into_iter().flatten().copied().collect();

    let likeness_to_x = |place: &&Variable| weight(place) * place.lens.len().min(MANY_VALUES).pow(2) as f64;
    if rng.random_ratio(2, 3)
        && let Ok(&x) = places.choose_weighted(rng, likeness_to_x)
    {
        return x_and_y_first(x, places, rng);
    }
    places.sort_by_key(|place| place.habits.changes);
    places.into_iter().map(|place| roughly(place, rng)).collect()
}

/// The rest, which may be speeds, are seen more coarsely.
fn x_and_y_first(x: &Variable, mut places: Vec<&Variable>, rng: &mut SmallRng) -> Vec<Part> {
    let unlikeness = |place: &Variable| {
        let doublings = (place.habits.changes as f64 / x.habits.changes as f64).log2().abs();
        f64::from(distance(place, x).min(NEIGHBOURHOOD)) * (0.2 + doublings)
    };
    places.sort_by(|one, other| unlikeness(one).total_cmp(&unlikeness(other)));
    let part = |(index, place)| if index < 2 { roughly(place, rng) } else { coarsely(place, rng) };
    places.into_iter().enumerate().map(part).collect()
}

pub fn roughly(variable: &Variable, rng: &mut SmallRng) -> Part {
    if !variable.has_many_values() {
        return Part::exact(variable.address);
    }
    in_steps(variable, variable.habits.bits_of_a_usual_change() + rng.random_range(2..=5), FEWEST_STEPS)
}

fn coarsely(variable: &Variable, rng: &mut SmallRng) -> Part {
    let blur = if variable.lens.len() > 8 { roughly(variable, rng).blur + 2 } else { 0 };
    in_steps(variable, blur, FEWEST_STEPS / 2)
}

/// Blurred by so many bits, or by as many as leave it this many steps.
pub fn in_steps(variable: &Variable, blur: u32, fewest_steps: u32) -> Part {
    let most = (variable.habits.span() / fewest_steps).max(1).ilog2();
    Part { blur: blur.min(most), ..Part::exact(variable.address) }
}
