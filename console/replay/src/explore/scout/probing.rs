//! Experiments that say what a variable is for. They make no discoveries.

use super::Scout;
use crate::explore::address::{Address, State};
use crate::explore::lock;
use crate::explore::moment::Moment;
use crate::explore::moves::{Hold, Style};
use crate::explore::pilot::Run;
use crate::explore::variable::Variable;
use anyhow::Result;
use pocket565_engine::Machine;
use rand::seq::IndexedRandom;
use rand::{RngExt, rngs::SmallRng};
use std::sync::Arc;

/// Long enough for what merely echoes the buttons to come to rest.
pub const REST: Hold = Hold { buttons: 0, ticks: 20 };
/// Long enough for a speed to show.
const AFTER_A_POKE: Hold = Hold { buttons: 0, ticks: 3 };
const POKES_AT_A_TIME: usize = 8;
const MAX_POKES_OF_A_VARIABLE: u32 = 40;

pub struct Poke {
    pub address: Address,
    pub value: i32,
}

impl Scout<'_> {
    /// Plays for the same time with buttons and without. A clock ends up the same both times, and a hero does not.
    pub(super) fn find_what_is_steered(&mut self, start: &Arc<Moment>) -> Result<()> {
        let count = 1 << self.rng.random_range(0..5);
        let holds = Style::random(&mut self.rng).stroll(&mut self.rng);
        let mut moment = start.clone();
        for hold in holds.into_iter().take(count).chain(self.rng.random_ratio(2, 3).then_some(REST)) {
            moment = moment.then_hold(hold);
            if !self.step_to(&moment)? {
                return Ok(());
            }
        }
        self.watch.settle(&mut self.pilot.machine);
        let idle = start.then_hold(Hold { buttons: 0, ticks: moment.ticks - start.ticks });
        if self.reach(start)? && self.step_to(&idle)? {
            let changes = self.watch.look(&mut self.pilot.machine);
            lock(&self.explorer.archive).variables.note_steered(&changes);
        }
        Ok(())
    }

    /// Changes one variable at a time behind the cart's back, and compares the pictures. No player could do that, so
    /// nothing else that comes of it counts.
    pub(super) fn find_what_shows(&mut self, start: &Arc<Moment>) -> Result<()> {
        let machine = &mut self.pilot.machine;
        let pokes = plan_pokes(lock(&self.explorer.archive).variables.all(), machine, &mut self.rng);
        if pokes.is_empty() || start.ticks == 0 || !self.pilot.survives(&[AFTER_A_POKE], Run::Full) {
            return Ok(());
        }
        let picture = self.pilot.machine.registers().frame;
        for Poke { address, value } in pokes {
            if !self.reach(start)? {
                break;
            }
            address.write(&mut self.pilot.machine, value);
            let has_shown =
                self.pilot.survives(&[AFTER_A_POKE], Run::Full) && self.pilot.machine.registers().frame != picture;
            if let Some(habits) = lock(&self.explorer.archive).variables.habits_of(address) {
                habits.pokes += 1;
                habits.has_shown |= has_shown;
            }
        }
        Ok(())
    }
}

/// For variables that have yet to show in the picture, each to a value far from its present one.
fn plan_pokes(variables: &[Variable], machine: &mut Machine, rng: &mut SmallRng) -> Vec<Poke> {
    let state = State::of(machine);
    let is_in_doubt = |variable: &&Variable| {
        let is_settled = variable.habits.has_shown || variable.habits.pokes >= MAX_POKES_OF_A_VARIABLE;
        variable.can_be_poked() && !is_settled
    };
    let in_doubt: Vec<_> = variables.iter().filter(is_in_doubt).collect();
    let need = |variable: &&Variable| f64::from(1 + variable.habits.steered).sqrt() * variable.habits.visibility();
    let poke = |variable: &&Variable| {
        let address = variable.address;
        Poke { address, value: variable.habits.extreme_far_from(address.read(&state)) }
    };
    in_doubt.sample_weighted(rng, POKES_AT_A_TIME, need).into_iter().flatten().map(poke).collect()
}
