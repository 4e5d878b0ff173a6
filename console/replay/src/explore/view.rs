//! What a survey looks at, in levels from the coarsest to the finest.

use super::address::Address;
use pocket565_engine::Machine;
use rustc_hash::FxHasher;
use std::hash::Hasher;

pub struct View {
    /// The top level.
    pub goal: Option<Goal>,
    /// Those below it.
    pub levels: Vec<Vec<Part>>,
    pub prize: Option<Prize>,
}

/// The variable whose discovery the survey sets out from, and whose next it hopes for.
pub struct Goal {
    pub part: Part,
    /// Its values in the order of their discovery, unless it is blurred.
    pub history: Option<Vec<i32>>,
    /// So many of the first of those are setbacks.
    pub setbacks: usize,
    pub is_a_count: bool,
}

/// Of two arrivals at a cell, the one with more of this is kept, such as health or fuel.
pub struct Prize {
    pub address: Address,
    /// -1 if less is better.
    pub sign: i32,
}

#[derive(Clone, Copy)]
pub struct Part {
    pub address: Address,
    /// How many low bits it overlooks.
    pub blur: u32,
    /// The farther from this value, the more it overlooks, so that empty sky takes few cells.
    pub centre: Option<i32>,
}

pub enum Standing {
    /// The goal has gone back to a value from before the survey's start.
    Setback,
    Ordinary,
    Discovery,
}

impl View {
    pub fn depth(&self) -> usize {
        1 + self.levels.len()
    }

    /// Makes the present the centre of what is blurred, on all levels but the finest.
    pub fn centre(&mut self, machine: &mut Machine) {
        for part in self.levels.iter_mut().rev().skip(1).flatten().filter(|part| part.blur > 0) {
            part.centre = Some(part.read(machine));
        }
    }

    /// From now on, a value of the goal that was discovered before its present one is a setback.
    pub fn anchor(&mut self, machine: &mut Machine) {
        if let Some(Goal { part, history: Some(history), setbacks, .. }) = &mut self.goal {
            let value = part.read(machine);
            *setbacks = history.iter().position(|&known| known == value).unwrap_or(0);
        }
    }

    /// One for each level, which depends on all those above it too.
    pub fn values(&self, machine: &mut Machine) -> impl Iterator<Item = u64> {
        let top = self.goal.as_ref().map(|goal| std::slice::from_ref(&goal.part)).unwrap_or_default();
        let mut hasher = FxHasher::with_seed(1);
        std::iter::once(top).chain(self.levels.iter().map(Vec::as_slice)).map(move |parts| {
            parts.iter().for_each(|part| hasher.write_i32(part.read(machine)));
            hasher.finish()
        })
    }

    pub fn prize(&self, machine: &mut Machine) -> i32 {
        self.prize.as_ref().map_or(0, |prize| prize.sign * prize.address.read(machine))
    }

    pub fn standing(&mut self, machine: &mut Machine) -> Standing {
        let Some(Goal { part, history: Some(history), setbacks, .. }) = &mut self.goal else {
            return Standing::Ordinary;
        };
        let value = part.read(machine);
        match history.iter().position(|&known| known == value) {
            Some(age) if age < *setbacks => Standing::Setback,
            Some(_) => Standing::Ordinary,
            None => {
                history.push(value);
                Standing::Discovery
            }
        }
    }
}

impl Part {
    fn read(self, machine: &mut Machine) -> i32 {
        let value = self.address.read(machine) >> self.blur;
        let Some(centre) = self.centre else { return value };
        let distance = (value - centre).abs();
        let overlooked = distance.max(2).ilog2() - 1;
        (value - centre).signum() * (distance >> overlooked << overlooked)
    }
}
