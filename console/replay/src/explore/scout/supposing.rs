//! Experiments that ask what would happen if a count got further than it has. No player could put it there, so a crash
//! is no finding. But it says that the count is worth a pursuit, and on what terms.

use super::probing::{Poke, REST};
use super::{IDLE_SHARE, Scout};
use crate::explore::address::State;
use crate::explore::lock;
use crate::explore::moment::Moment;
use crate::explore::moves::Hold;
use crate::explore::pursuit::Quest;
use crate::explore::variable::Variable;
use crate::explore::view::{Prize, Slope};
use anyhow::Result;
use rand::seq::IndexedRandom;
use rand::{RngExt, rngs::SmallRng};
use std::sync::Arc;

/// Of a scout's time, where a survey has 1.
const SHARE: f64 = 0.3;
/// In ticks, before the hold that is played again.
const MAX_RUN_UP: u32 = 8;
/// A count that has had this many experiments gets half as many more.
const EXPERIMENTS_FOR_A_COUNT: f64 = 100.0;
const MAX_SLIPS: usize = 8;

struct Supposition {
    count: Slope,
    value: i32,
    start: Arc<Moment>,
    /// They lead to some event again, so that code which reads the count may run.
    holds: Vec<Hold>,
}

impl Scout<'_> {
    /// Returns the share of the time that these experiments deserve.
    pub(super) fn suppose(&mut self) -> Result<f64> {
        let supposition = Supposition::guess(lock(&self.explorer.archive).variables.all(), &mut self.rng);
        let Some(supposition) = supposition else { return Ok(IDLE_SHARE) };
        let has_crashed = self.crashes(&supposition, None)? == Some(true);
        if let Some(habits) = lock(&self.explorer.archive).variables.habits_of(supposition.count.address) {
            habits.suppositions += 1;
            habits.is_dangerous |= has_crashed;
        }
        if has_crashed {
            self.find_vows(&supposition)?;
        }
        Ok(SHARE)
    }

    /// If one slip is enough to prevent the crash, only a flawless play can find it.
    fn find_vows(&mut self, supposition: &Supposition) -> Result<()> {
        if !self.reach(&supposition.start)? {
            return Ok(());
        }
        let state = State::of(&mut self.pilot.machine);
        let slips = first_slips(lock(&self.explorer.archive).variables.all(), &state, &mut self.rng);
        for (slip, vow) in slips.into_iter().filter(|(slip, _)| slip.address != supposition.count.address) {
            if self.crashes(supposition, Some(slip))? == Some(false) {
                lock(&self.explorer.archive).quests.note_lead(Quest { count: supposition.count, prize: Some(vow) });
            }
        }
        Ok(())
    }

    /// `None` if the search ends first.
    fn crashes(&mut self, supposition: &Supposition, slip: Option<Poke>) -> Result<Option<bool>> {
        if !self.reach(&supposition.start)? {
            return Ok(None);
        }
        let poke = Poke { address: supposition.count.address, value: supposition.value };
        for Poke { address, value } in [poke].into_iter().chain(slip) {
            address.write(&mut self.pilot.machine, value);
        }
        Ok(Some(!self.pilot.survives(&supposition.holds, self.pilot.run)))
    }
}

impl Supposition {
    fn guess(variables: &[Variable], rng: &mut SmallRng) -> Option<Self> {
        let may_count = |variable: &&Variable| {
            let habits = &variable.habits;
            variable.can_be_poked() && habits.climbs > 1 && habits.balance() < 0.5 && !variable.is_clock()
        };
        let doubt = |count: &Variable| 1.0 / (1.0 + f64::from(count.habits.suppositions) / EXPERIMENTS_FOR_A_COUNT);
        let counts: Vec<_> = variables.iter().filter(may_count).collect();
        let count = counts.choose_weighted(rng, |count| count.share * doubt(count)).ok()?;
        if !rng.random_bool(doubt(count)) {
            return None;
        }
        let slope = count.slope();
        let furthest = 1 << rng.random_range(1..=8);
        let value = slope.sign * (count.summit_height() + rng.random_range(0..furthest));
        let value = if count.address.is_byte() { value.clamp(0, 255) } else { value };

        let event = guess_event(count, variables, rng)?;
        let start = event.earlier(event.holds().next()?.ticks + rng.random_range(0..MAX_RUN_UP));
        let mut holds = event.holds_since(start.ticks);
        holds.push(REST);
        Some(Self { count: slope, value, start, holds })
    }
}

/// A moment at which the cart may read the count.
fn guess_event<'a>(count: &'a Variable, variables: &'a [Variable], rng: &mut SmallRng) -> Option<&'a Arc<Moment>> {
    let lateness = |variable: &Variable| if variable.address.is_mark() { variable.discovered as f64 } else { 0.0 };
    Some(match rng.random_range(0..4) {
        // At its first change, the play is the likeliest to be flawless.
        0 => &count.lens.cells.get(1)?.moment,
        1 => &count.lens.cells.choose(rng)?.moment,
        // A score may be read only by the code at the end of a game, which takes long to find.
        _ => variables.choose_weighted(rng, lateness).ok()?.summit(),
    })
}

/// For what goes one way only and has yet to move, such as the hits taken: its first step, and a vow never to take it.
fn first_slips(variables: &[Variable], state: &State, rng: &mut SmallRng) -> Vec<(Poke, Prize)> {
    let is_unspoilt = |variable: &&Variable| {
        variable.can_be_poked()
            && variable.can_be_vowed()
            && variable.address.read(state) == variable.habits.first_value
    };
    let unspoilt: Vec<_> = variables.iter().filter(is_unspoilt).collect();
    let slip = |variable: &&Variable| {
        let slope = variable.slope();
        (Poke { address: slope.address, value: variable.habits.first_value + slope.sign }, Prize::vow_against(slope))
    };
    unspoilt.sample_weighted(rng, MAX_SLIPS, |variable| variable.share).into_iter().flatten().map(slip).collect()
}
