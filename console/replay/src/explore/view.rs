//! What a survey looks at, in levels from the coarsest to the finest.

use super::address::{Address, State, TICK};
use rustc_hash::{FxHashSet, FxHasher};
use std::hash::Hasher;

const TIME: Part = Part { address: Address::Integer(TICK), blur: 4, centre: None };
/// Of its distance from the centre, a part keeps this many bits below the highest.
const BITS_OF_A_DISTANCE: u32 = 2;

#[derive(Clone)]
pub struct View {
    /// The top level.
    pub goal: Option<Goal>,
    /// Those below it.
    pub levels: Vec<Vec<Part>>,
    pub prize: Option<Prize>,
}

/// The variable whose discovery the survey sets out from, and whose next it hopes for.
#[derive(Clone)]
pub struct Goal {
    pub part: Part,
    /// Its values in the order of their discovery, unless it is blurred.
    pub history: Option<Vec<i32>>,
    /// An index into those. With one, going back through them is a setback, and so is any value before it.
    pub anchor: Option<usize>,
}

/// Of two arrivals at a cell, the one with more of this is kept, such as health or fuel.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Prize {
    pub slope: Slope,
    pub thrift: Thrift,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Thrift {
    /// The more the better.
    Hoard,
    /// Losing any is a setback.
    Vow,
}

/// A variable, and the way that it should go.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Slope {
    pub address: Address,
    /// -1 if less is better.
    pub sign: i32,
}

#[derive(Clone, Copy, PartialEq)]
pub struct Part {
    pub address: Address,
    /// How many low bits it overlooks.
    pub blur: u32,
    /// The farther from this value, the more it overlooks, so that empty sky takes few cells.
    pub centre: Option<i32>,
}

pub enum Standing {
    /// Progress has been undone.
    Setback,
    Ordinary,
    Discovery,
}

impl View {
    pub fn depth(&self) -> usize {
        1 + self.levels.len()
    }

    /// Gives it a level that tells the time, for a game in which waiting is getting somewhere.
    pub fn tell_time(&mut self, depth: usize) {
        self.levels.retain(|level| *level != [TIME]);
        self.levels.insert(depth.min(self.levels.len()), vec![TIME]);
    }

    pub fn reads_globals(&self) -> bool {
        let parts = self.levels.iter().flatten().chain(self.goal.as_ref().map(|goal| &goal.part));
        let mut addresses = parts.map(|part| part.address).chain(self.prize.map(|prize| prize.slope.address));
        addresses.any(Address::is_global)
    }

    pub fn looks_at(&self, address: Address) -> bool {
        self.levels.iter().flatten().any(|part| part.address == address)
    }

    /// Whether their coarsest levels look at the same variables.
    pub fn has_the_axes_of(&self, other: &Self) -> bool {
        let axes =
            |view: &Self| view.levels.first().into_iter().flatten().map(|part| part.address).collect::<FxHashSet<_>>();
        axes(self) == axes(other)
    }

    /// Makes the present the centre of what is blurred, on all levels but the finest.
    pub fn centre(&mut self, state: &State) {
        for part in self.levels.iter_mut().rev().skip(1).flatten().filter(|part| part.blur > 0 && **part != TIME) {
            part.centre = Some(part.address.read(state) >> part.blur);
        }
    }

    /// From now on, the goal may only go on from its present value.
    pub fn anchor(&mut self, state: &State) {
        if let Some(Goal { part, history: Some(history), anchor }) = &mut self.goal {
            let value = part.read(state);
            *anchor = Some(history.iter().position(|&known| known == value).unwrap_or(0));
        }
    }

    /// One for each level, which depends on all those above it too.
    pub fn values(&self, state: &State) -> impl Iterator<Item = u64> {
        let top = self.goal.as_ref().map(|goal| std::slice::from_ref(&goal.part)).unwrap_or_default();
        let mut hasher = FxHasher::with_seed(1);
        std::iter::once(top).chain(self.levels.iter().map(Vec::as_slice)).map(move |parts| {
            parts.iter().for_each(|part| hasher.write_i32(part.read(state)));
            hasher.finish()
        })
    }

    /// `furthest` is how far through the goal's history this outing has come.
    pub fn standing(&mut self, state: &State, furthest: &mut usize) -> Standing {
        let Some(Goal { part, history: Some(history), anchor }) = &mut self.goal else {
            return Standing::Ordinary;
        };
        let value = part.read(state);
        let index = history.iter().position(|&known| known == value).unwrap_or(history.len());
        *furthest = index.max(*furthest);
        if index == history.len() {
            history.push(value);
            Standing::Discovery
        } else if anchor.is_some_and(|anchor| index < anchor.max(*furthest)) {
            Standing::Setback
        } else {
            Standing::Ordinary
        }
    }
}

impl Prize {
    pub fn vow_against(slope: Slope) -> Self {
        Self { slope: Slope { sign: -slope.sign, ..slope }, thrift: Thrift::Vow }
    }

    /// 0 if there is none.
    pub fn amount(prize: Option<Self>, state: &State) -> i32 {
        prize.map_or(0, |prize| prize.slope.height(state))
    }
}

impl Slope {
    pub fn height(self, state: &State) -> i32 {
        self.sign * self.address.read(state)
    }
}

impl Part {
    pub fn exact(address: Address) -> Self {
        Self { address, blur: 0, centre: None }
    }

    /// Those that are blurred, with this many more bits.
    pub fn finer(parts: &[Self], bits: u32) -> Vec<Self> {
        parts
            .iter()
            .filter(|part| part.blur > 0)
            .map(|&part| Self { blur: part.blur.saturating_sub(bits), ..part })
            .collect()
    }

    fn read(self, state: &State) -> i32 {
        let value = self.address.read(state) >> self.blur;
        let Some(centre) = self.centre else { return value };
        let distance = (value - centre).abs();
        let overlooked = distance.max(1).ilog2().saturating_sub(BITS_OF_A_DISTANCE);
        (value - centre).signum() * (distance >> overlooked << overlooked)
    }
}
