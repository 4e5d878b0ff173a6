//! What a survey looks at: a few variables that the buttons steer, such as where the hero stands, in the light of some
//! that seldom change, such as whether they have the key. Nothing says which bytes those are, so it guesses.

use super::variable::Variable;
use super::watch::{MARKS, byte_at};
use pocket565_engine::Machine;
use rand::seq::{IndexedRandom, SliceRandom};
use rand::{RngExt, rngs::SmallRng};
use rustc_hash::FxHasher;
use std::hash::Hasher;

/// A flag changes this many times less often than the busiest variable.
const SELDOM: u32 = 30;
const MANY_VALUES: usize = 64;

pub struct View {
    /// The address of a byte that must keep its value. A change is a setback, or else a discovery for the next survey.
    pub anchor: Option<u32>,
    flags: Vec<Part>,
    /// Each group of these has cells of its own.
    groups: Vec<Vec<Part>>,
}

#[derive(Clone, Copy)]
struct Part {
    address: u32,
    /// How many low bits it overlooks.
    blur: u8,
}

impl View {
    /// The occasion is the variable whose discovery the survey sets out from.
    pub fn guess(occasion: Option<u32>, variables: &[Variable], rng: &mut SmallRng) -> Self {
        let mut state: Vec<_> = variables.iter().filter(|variable| variable.address < MARKS).collect();
        let occasion = state.iter().find(|variable| Some(variable.address) == occasion).copied();
        // Bytes that always change together, such as copies, count as one.
        state.shuffle(rng);
        state.sort_by_key(|variable| (variable.changes, variable.steered));
        state.dedup_by_key(|variable| (variable.changes, variable.steered));

        // A few all together can find a way through a maze. Many in ones and twos are likelier to have the right ones.
        let groups: Vec<_> = match rng.random_range(0..4) {
            0 | 1 => vec![steered_parts(&state, rng.random_range(2..=5), rng)],
            2 => (0..6).map(|_| steered_parts(&state, 2, rng)).collect(),
            _ => steered_parts(&state, 12, rng).into_iter().map(|part| vec![part]).collect(),
        };
        let flag_count = if groups.len() == 1 { 1 << rng.random_range(0..=4) } else { rng.random_range(0..=2) };
        let mut flags = flags(&state, flag_count, rng);
        flags.extend(occasion.map(Part::exactly));
        let anchor = occasion.filter(|variable| variable.has_few_values() && rng.random_ratio(2, 3));
        Self { anchor: anchor.map(|variable| variable.address), flags, groups }
    }

    pub fn is_joint(&self) -> bool {
        self.groups.len() == 1
    }

    /// One for each group.
    pub fn values(&self, machine: &mut Machine) -> Vec<u64> {
        let mut hash = |start: u64, parts: &[Part]| {
            let mut hasher = FxHasher::default();
            hasher.write_u64(start);
            parts.iter().for_each(|part| hasher.write_u8(byte_at(machine, part.address) >> part.blur));
            hasher.finish()
        };
        let flags = hash(1, &self.flags);
        self.groups.iter().zip(0..).map(|(parts, number)| hash(flags ^ number, parts)).collect()
    }
}

impl Part {
    fn exactly(variable: &Variable) -> Self {
        Self { address: variable.address, blur: 0 }
    }
}

fn steered_parts(state: &[&Variable], count: usize, rng: &mut SmallRng) -> Vec<Part> {
    let favours_still = rng.random_ratio(2, 3);
    let weight =
        |variable: &&Variable| variable.likeness_to_a_place() * if favours_still { variable.stillness() } else { 1.0 };
    let chosen: Vec<_> = state.sample_weighted(rng, count, weight).into_iter().flatten().collect();
    let mut blur = |variable: &Variable| if variable.lens.len() > MANY_VALUES { rng.random_range(1..=4) } else { 0 };
    chosen.into_iter().map(|variable| Part { address: variable.address, blur: blur(variable) }).collect()
}

fn flags(state: &[&Variable], count: usize, rng: &mut SmallRng) -> Vec<Part> {
    let busiest = state.iter().map(|variable| variable.changes).max().unwrap_or(0);
    let is_flag = |variable: &&Variable| {
        !variable.may_be_a_clock() && variable.has_few_values() && variable.changes < busiest / SELDOM
    };
    let flags: Vec<_> = state.iter().copied().filter(is_flag).collect();
    let chosen = flags.sample_weighted(rng, count, |flag| 1.0 + f64::from(flag.steered).sqrt());
    chosen.into_iter().flatten().map(|flag| Part::exactly(flag)).collect()
}
