//! Outings that set out from a variable's value, and serve no survey.

use super::{IDLE_SHARE, Scout};
use crate::explore::address::SAVE;
use crate::explore::archive::Departure;
use crate::explore::lock;
use crate::explore::moment::Moment;
use crate::explore::moves::{self, Hold, Style};
use anyhow::Result;
use rand::RngExt;
use std::sync::Arc;

/// Of a scout's time, where a survey has 1.
const SHARE: f64 = 2.0;
const MAX_TICKS_PLAYED_AGAIN: u32 = 1500;

impl Scout<'_> {
    /// Returns the share of the time that wandering deserves.
    pub(super) fn wander(&mut self) -> Result<f64> {
        let departure = lock(&self.explorer.archive).depart(&mut self.rng);
        let Some(departure) = departure else { return Ok(IDLE_SHARE) };
        self.wander_from(departure)?;
        Ok(SHARE)
    }

    fn wander_from(&mut self, Departure { moment, style, variable }: Departure) -> Result<()> {
        // The moment itself may be doomed already, as in the middle of a fall.
        let steps_back = if self.rng.random_ratio(1, 4) { 1 << self.rng.random_range(0..5) } else { 0 };
        let start = moment.lineage().take(1 + steps_back).last().unwrap_or(&moment);
        if !self.reach(start)? {
            return Ok(());
        }
        let style = Style::like(style, &mut self.rng);
        let holds = style.stroll(&mut self.rng);
        let is_about_the_save = variable.is_some_and(|address| SAVE.contains(&address.start()));
        match self.rng.random_range(0..100) {
            0 => self.switch_off_and_on(start, holds, style),
            1..70 if start.ticks == 0 => self.switch_off_and_on(start, holds, style),
            1..30 if is_about_the_save => self.switch_off_and_on(start, holds, style),
            30..38 => self.find_what_is_steered(start),
            40..52 => {
                let holds = moves::with_a_pause(holds, &mut self.rng);
                self.play(start, &holds, style)
            }
            80.. => {
                let holds = moves::repetition(start.holds(), &mut self.rng);
                self.play(start, &holds, style)
            }
            _ => self.play(start, &holds, style),
        }
    }

    fn play(&mut self, start: &Arc<Moment>, holds: &[Hold], style: Style) -> Result<()> {
        self.watch.settle(&mut self.pilot.machine);
        let mut sightings = Vec::new();
        let mut moment = start.clone();
        for &hold in holds {
            moment = moment.then_hold(hold);
            if !self.step_to(&moment)? {
                break;
            }
            sightings.push(self.look(&moment));
        }
        self.report(start, style, &sightings)
    }

    /// With a new seed and the same save.
    fn switch_off_and_on(&mut self, end: &Arc<Moment>, mut holds: Vec<Hold>, style: Style) -> Result<()> {
        // A player who comes back may well do as before.
        if end.ticks <= MAX_TICKS_PLAYED_AGAIN && self.rng.random() {
            holds.extend(end.holds());
            holds.reverse();
        }
        let start = end.power_cycle(self.rng.random::<u32>().into(), &self.pilot.machine.registers().save);
        self.reach(&start)?;
        self.play(&start, &holds, style)
    }
}
