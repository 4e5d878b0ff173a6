//! The flags and counts that an atlas has pages for.

use super::distance;
use crate::explore::atlas::Heading;
use crate::explore::variable::{Variable, most_changes};
use crate::explore::view::View;
use std::ops::RangeInclusive;

const MAX_FLAGS: usize = 16;
/// A variable with more values than this is a flag only if it is a count, or changes seldom.
const FEWEST_VALUES: usize = 4;
/// That is this many times less often than the busiest variable.
const SELDOM: u64 = 8;
/// A flag that changes this many times less often than the busiest may tell a stage of the game.
const STAGES_ARE_SELDOM: u64 = 4;
const WEIGHT_OF_A_STAGE: f64 = 1.3;
const WEIGHT_OF_THE_BARE_MAP: f64 = 0.1;
const SWITCHES_IN_A_ROW: RangeInclusive<usize> = 3..=64;
const LEAST_WEIGHT_OF_A_ROW: f64 = 0.5;
/// For a count that is dangerous, or still climbing.
const FAVOUR: f64 = 3.0;
const NEWEST_VALUES: usize = 4;

/// A few for several flags together, and one for each flag. It leaves out what the view looks at.
pub fn guess_headings(view: &View, variables: &[Variable]) -> Vec<Heading> {
    let readable = variables.iter().filter(|variable| variable.is_readable());
    let busiest = most_changes(readable.clone());
    let is_flag = |variable: &&Variable| {
        let habits = &variable.habits;
        let is_seldom = habits.changes < busiest / SELDOM && !variable.has_many_values();
        (is_seldom || habits.is_a_count() || variable.lens.len() <= FEWEST_VALUES)
            && habits.suddenness() > 0.5
            && !variable.is_clock()
            && !view.looks_at(variable.address)
    };
    let flags = likeliest(readable.clone().filter(is_flag).collect());

    let tells_a_stage = |flag: &&Variable| {
        let is_seldom = flag.habits.changes < busiest / STAGES_ARE_SELDOM || flag.habits.is_a_count();
        is_seldom
            && flag.has_few_values()
            && likeness(flag) > 0.2
            && (flag.habits.has_shown || flag.habits.balance() < 0.3)
    };
    let mut stage: Vec<_> = flags.iter().copied().filter(tells_a_stage).collect();
    stage.sort_by_key(|flag| flag.address.start());
    let mut headings = vec![together(&stage)];
    // What is only on or off may be a cell of a board, and those would split the pages endlessly.
    stage.retain(|flag| flag.lens.len() > 2);
    headings.push(together(&stage));
    headings.dedup_by(|one, other| one.flags == other.flags);
    headings.extend(row_of_switches(readable.collect()));
    headings.extend(flags.into_iter().map(alone));
    headings
}

/// The longest array of `bool`s, such as the errands that are done or the lamps that are lit.
fn row_of_switches(mut variables: Vec<&Variable>) -> Option<Heading> {
    variables.retain(|variable| variable.lens.len() == 2 && variable.habits.range().1 == 1 && !variable.is_clock());
    variables.sort_by_key(|variable| variable.address.start());
    let rows = variables.chunk_by(|one, next| distance(one, next) <= 4);
    let row = rows.filter(|row| SWITCHES_IN_A_ROW.contains(&row.len())).max_by_key(|row| row.len())?;
    let heading = together(row);
    Some(Heading { weight: heading.weight.max(LEAST_WEIGHT_OF_A_ROW), ..heading })
}

fn likeliest(mut flags: Vec<&Variable>) -> Vec<&Variable> {
    // Those that always change together count as one.
    let twins = |flag: &Variable| (flag.habits.changes, flag.lens.len());
    flags.sort_by(|one, other| twins(one).cmp(&twins(other)).then(likeness(other).total_cmp(&likeness(one))));
    flags.dedup_by_key(|flag| twins(flag));
    let rank = |flag: &Variable| {
        let pages = if flag.habits.is_a_count() { flag.lens.len().min(NEWEST_VALUES) } else { flag.lens.len() };
        likeness(flag) / (4 + pages) as f64
    };
    flags.sort_by(|one, other| rank(other).total_cmp(&rank(one)));
    flags.truncate(MAX_FLAGS);
    flags
}

fn likeness(flag: &Variable) -> f64 {
    let habits = &flag.habits;
    // A key need not show in the picture, but what has many values and does not is likely an allocator's.
    let if_hidden = if flag.lens.len() == 2 || habits.is_a_count() { 0.3 } else { 0.03 };
    flag.share.powi(2) * if habits.is_dangerous { FAVOUR } else { habits.visibility().max(if_hidden) }
}

fn together(flags: &[&Variable]) -> Heading {
    if flags.len() < 2 {
        return Heading { weight: WEIGHT_OF_THE_BARE_MAP, ..Heading::default() };
    }
    let weight = WEIGHT_OF_A_STAGE * flags.iter().map(|flag| flag.freshness).fold(0.0, f64::max);
    Heading { flags: flags.iter().map(|flag| flag.address).collect(), weight, ..Heading::default() }
}

fn alone(flag: &Variable) -> Heading {
    let habits = &flag.habits;
    let is_climbing = habits.is_a_count() && habits.climbs > 2 && !habits.is_dangerous;
    let favour = if is_climbing { FAVOUR / habits.endlessness() } else { 1.0 };
    let discoveries = flag.lens.values().into_iter().zip(&flag.lens.cells).rev().take(NEWEST_VALUES);
    Heading {
        flags: vec![flag.address],
        weight: likeness(flag) * flag.freshness * favour,
        count: habits.is_a_count().then(|| flag.slope()),
        discoveries: discoveries.map(|(value, cell)| (value as i32, cell.clone())).collect(),
    }
}
