//! Guesses at a view: a few places, such as where the hero stands, and some flags, such as whether they have the key.
//! Nothing but their habits says which variables those are.

mod counts;
mod flags;
mod headings;
mod map;
mod places;
mod prizes;

pub use counts::{guess_count, worth};
pub use headings::guess_headings;
pub use prizes::{guess_hoard, guess_vow};

use super::address::Address;
use super::variable::Variable;
use super::view::{Goal, Part, Prize, View};
use rand::seq::SliceRandom;
use rand::{RngExt, rngs::SmallRng};

/// The finest level has this many more bits of each blurred place.
const FINER_BITS: u32 = 2;
/// A prize that goes both ways more than this may be a place after all.
const BALANCE_OF_A_PLACE: f64 = 0.4;

pub fn guess_view(goal: Option<Address>, prize: Option<Prize>, variables: &[Variable], rng: &mut SmallRng) -> View {
    let (goal, others) = goal_and_others(goal, variables);
    let mut others = without_copies(others, rng);
    if let Some(prize) = prize {
        others.retain(|other| other.address != prize.slope.address || other.habits.balance() > BALANCE_OF_A_PLACE);
    }
    let mut levels = if rng.random() { map::guess(&others, rng) } else { place_by_place(&others, rng) };
    others.retain(|variable| levels.iter().flatten().all(|place| place.address != variable.address));
    let depth_of_flags = if rng.random_ratio(2, 5) { 0 } else { rng.random_range(0..=levels.len()) };
    levels.insert(depth_of_flags, flags::guess(&others, rng));
    levels.retain(|level| !level.is_empty());
    let goal = goal.filter(|variable| !variable.is_clock()).map(|variable| as_goal(variable, rng));
    View { goal, levels, prize }
}

/// A view for an atlas, which has pages for the flags.
pub fn guess_map(variables: &[Variable], rng: &mut SmallRng) -> View {
    let (_, readable) = goal_and_others(None, variables);
    let levels = map::guess(&without_copies(readable, rng), rng);
    View { goal: None, levels, prize: if rng.random() { guess_hoard(None, variables, rng) } else { None } }
}

/// As the coarsest level, or the finest.
pub fn guess_at_time(view: &mut View, rng: &mut SmallRng) {
    view.tell_time(if rng.random() { 0 } else { view.depth() });
}

/// A level for each, and a finer one for them all.
fn place_by_place(variables: &[&Variable], rng: &mut SmallRng) -> Vec<Vec<Part>> {
    let places = places::guess(variables, rng);
    places.iter().map(|&place| vec![place]).chain([Part::finer(&places, FINER_BITS)]).collect()
}

/// Of variables that always change together it keeps one, which shows in the picture if any does.
fn without_copies<'a>(mut variables: Vec<&'a Variable>, rng: &mut SmallRng) -> Vec<&'a Variable> {
    variables.shuffle(rng);
    variables.sort_by_key(|variable| (variable.habits.changes, variable.habits.steered, !variable.habits.has_shown));
    variables.dedup_by_key(|variable| (variable.habits.changes, variable.habits.steered));
    variables
}

/// Of those that a view can look at.
fn goal_and_others(goal: Option<Address>, variables: &[Variable]) -> (Option<&Variable>, Vec<&Variable>) {
    let (goals, others): (Vec<_>, Vec<_>) =
        variables.iter().filter(|variable| variable.is_readable()).partition(|variable| Some(variable.address) == goal);
    (goals.first().copied(), others)
}

fn as_goal(variable: &Variable, rng: &mut SmallRng) -> Goal {
    if variable.address.is_byte() || !variable.has_many_values() {
        let history = variable.lens.values().into_iter().map(|value| value as i32).collect();
        Goal { part: Part::exact(variable.address), history: Some(history), anchor: None }
    } else {
        Goal { part: places::roughly(variable, rng), history: None, anchor: None }
    }
}

fn distance(one: &Variable, other: &Variable) -> u32 {
    one.address.start().abs_diff(other.address.start())
}
