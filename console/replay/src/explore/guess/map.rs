//! An x and a y lie side by side, and roam smoothly over many values.

use super::distance;
use super::places::in_steps;
use crate::explore::variable::{MANY_VALUES, Variable, most_changes};
use crate::explore::view::Part;
use rand::seq::IndexedRandom;
use rand::{RngExt, rngs::SmallRng};

/// A place spans more than its speed does, but beyond this that says nothing.
const WIDEST_SPAN: u32 = 30_000;
const WIDEST_SPAN_OF_A_LINE: u32 = 1000;
/// An x with no y is this many times less likely.
const ODDS_AGAINST_A_LINE: f64 = 30.0;
const MAX_MODES: usize = 3;
const MAX_SPEEDS: usize = 3;
/// With no more values than this, a variable is seen exactly.
const VALUES_OF_A_MODE: usize = 8;

/// Levels for a view: the map, such modes as a menu's, what else roams, and then all of it more finely.
pub fn guess(variables: &[&Variable], rng: &mut SmallRng) -> Vec<Vec<Part>> {
    let best = variables.iter().map(|variable| likeness(variable)).fold(0.0, f64::max);
    let least = best / f64::from(8 << rng.random_range(0..3));
    let likely: Vec<_> = variables.iter().copied().filter(|variable| likeness(variable) > least).collect();
    let maps: Vec<_> = likely.iter().flat_map(|x| maps_with(x, variables)).collect();
    let Ok(axes) = maps.choose_weighted(rng, |axes| likeness_to_a_map(axes).powi(2)) else { return Vec::new() };
    let map = on_one_scale(axes, rng);

    let is_in = |parts: &[Part], variable: &Variable| parts.iter().any(|part| part.address == variable.address);
    let others: Vec<_> = likely.into_iter().filter(|variable| !is_in(&map, variable)).collect();
    let speeds = others.sample_weighted(rng, MAX_SPEEDS, |variable| likeness(variable)).into_iter().flatten();
    let speeds: Vec<_> = speeds.map(|speed| as_speed(speed, rng)).collect();

    let busiest = most_changes(variables.iter().copied());
    let is_mode = |variable: &&Variable| {
        let is_busy = variable.habits.changes > busiest / 4 && variable.agency > 0.5;
        let is_plain = variable.lens.len() <= VALUES_OF_A_MODE && variable.habits.has_shown && variable.share > 0.5;
        is_busy && is_plain && !is_in(&map, variable) && !is_in(&speeds, variable)
    };
    let modes: Vec<_> = variables.iter().copied().filter(is_mode).collect();
    let modes = modes.sample(rng, MAX_MODES).map(|mode| Part::exact(mode.address)).collect();

    let finest = [Part::finer(&map, 2), Part::finer(&speeds, 2)].concat();
    let finer = [Part::finer(&speeds, 1), Part::finer(&map, 1), finest];
    [map, modes, speeds].into_iter().chain(finer).filter(|level| !level.is_empty()).collect()
}

fn likeness(variable: &Variable) -> f64 {
    let habits = &variable.habits;
    let room = (variable.lens.len().min(MANY_VALUES) - 1) as f64;
    let motion = (0.02 + habits.balance()) * habits.smoothness();
    f64::from(habits.steered).sqrt() * room * motion.powi(2) * (0.01 + habits.visibility()) * variable.share
}

/// Alone, and with the variable on either side.
fn maps_with<'a>(x: &'a Variable, variables: &[&'a Variable]) -> Vec<Vec<&'a Variable>> {
    let start = |variable: &&Variable| variable.address.start();
    let before = variables.iter().copied().filter(|other| start(other) < start(&x)).max_by_key(start);
    let after = variables.iter().copied().filter(|other| start(other) > start(&x)).min_by_key(start);
    let neighbours = before.into_iter().chain(after).filter(|y| distance(x, y) <= 4);
    neighbours.map(|y| vec![x, y]).chain([vec![x]]).collect()
}

fn likeness_to_a_map(axes: &[&Variable]) -> f64 {
    let span = axes.iter().map(|axis| axis.habits.span()).fold(WIDEST_SPAN, u32::min);
    let [x, y] = axes else {
        return likeness(axes[0]) * f64::from(span.min(WIDEST_SPAN_OF_A_LINE)) / ODDS_AGAINST_A_LINE;
    };
    let bits = x.habits.bits_of_a_usual_change().abs_diff(y.habits.bits_of_a_usual_change());
    let doublings = (x.habits.changes as f64 / y.habits.changes as f64).log2().abs();
    (likeness(x) * likeness(y)).sqrt() * f64::from(span) / (1.0 + f64::from(bits) / 2.0 + 2.0 * doublings)
}

/// The shorter axis sets it, since the other may run off into the sky.
fn on_one_scale(axes: &[&Variable], rng: &mut SmallRng) -> Vec<Part> {
    let spans = axes.iter().filter(|axis| axis.has_many_values()).map(|axis| axis.habits.span());
    let steps = 8 << rng.random_range(0..2);
    let blur = (spans.min().unwrap_or(0) / steps).max(1).ilog2();
    let part =
        |axis: &&Variable| Part { blur: if axis.has_many_values() { blur } else { 0 }, ..Part::exact(axis.address) };
    axes.iter().map(part).collect()
}

fn as_speed(variable: &Variable, rng: &mut SmallRng) -> Part {
    if variable.lens.len() <= VALUES_OF_A_MODE {
        return Part::exact(variable.address);
    }
    in_steps(variable, variable.habits.bits_of_a_usual_change() + rng.random_range(2..=5), 3)
}
