//! What surveys and atlases have in common: they look at every tick of an outing, and chart it.

use super::address::State;
use super::moment::Moment;
use super::moves::Style;
use super::view::{Prize, View};
use pocket565_engine::Machine;
use std::{mem, sync::Arc};

pub trait Mapmaker {
    /// Takes in the next tick of the outing. Most bring no change, so the moment is made only if it is needed.
    fn look(&mut self, machine: &mut Machine, moment: impl Fn() -> Arc<Moment>, style: Style) -> Outlook;

    /// Takes note of the steps that led to news, which its cells keep alive.
    fn count_moments(&mut self, moments: usize);
}

/// What a tick came to.
pub enum Outlook {
    OldGround,
    News,
    /// It undid the progress that a survey set out from, or reached the end of a leg.
    End,
}

/// What a view showed on the last tick.
#[derive(Default)]
pub struct Bearings {
    /// One for each level.
    pub values: Vec<u64>,
    prize: i32,
}

impl Bearings {
    /// Looks at the first few levels. Returns how many of those, from the top, need not be charted again.
    pub fn take(&mut self, view: &View, levels: usize, state: &State) -> usize {
        let mut unchanged = 0;
        self.values.resize(levels, 0);
        for (old, new) in self.values.iter_mut().zip(view.values(state)) {
            unchanged += usize::from(mem::replace(old, new) == new);
        }
        let old_prize = mem::replace(&mut self.prize, Prize::amount(view.prize, state));
        if self.prize > old_prize { 0 } else { unchanged }
    }

    /// Of arriving at this moment with the present prize. Time only breaks a tie.
    pub fn cost(&self, moment: &Moment) -> i64 {
        i64::from(moment.ticks) - (i64::from(self.prize) << 32)
    }
}
