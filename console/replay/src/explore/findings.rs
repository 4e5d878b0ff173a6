//! The crashes found so far: one for each place, and each seen again on the ROM as players run it.

use super::lock;
use super::moment::Moment;
use super::pilot::Place;
use super::tally::{HeaviestTick, Tally};
use anyhow::Result;
use pocket565_core::machine::Crash;
use pocket565_core::timeline::Script;
use pocket565_engine::{Machine, Rom};
use std::convert::Infallible;
use std::sync::{Arc, Mutex};

/// A cart with more needs these mended first.
const MAX_FINDINGS: usize = 20;

/// A crash, and a script whose last tick it happens on.
#[derive(Clone)]
pub struct Finding {
    /// As `run` would report it.
    pub crash: Crash,
    /// From power-on.
    pub script: Script,
}

pub struct Lead {
    pub place: Place,
    pub finding: Finding,
    /// The shortest way there since, which has yet to be checked.
    pub shortest: Arc<Moment>,
}

pub struct Findings {
    rom: Rom,
    leads: Mutex<Vec<Lead>>,
}

impl Findings {
    pub fn new(rom: Rom) -> Self {
        Self { rom, leads: Mutex::default() }
    }

    pub fn crashes(&self) -> Vec<Crash> {
        lock(&self.leads).iter().map(|lead| lead.finding.crash.clone()).collect()
    }

    pub fn take(&self) -> Vec<Lead> {
        std::mem::take(&mut lock(&self.leads))
    }

    /// Takes note of a crash on this tick, on the last step to a moment.
    pub fn consider(&self, place: Place, moment: &Arc<Moment>, tick: u32, tally: &Tally) -> Result<()> {
        if !self.wants(&place, moment) {
            return Ok(());
        }
        let mut script = moment.script();
        script.truncate(tick.max(1));
        if let Some(finding) = self.check(script, tally)? {
            let mut leads = lock(&self.leads);
            // Another thread may have checked the same place meanwhile.
            if leads.len() < MAX_FINDINGS && leads.iter().all(|lead| lead.place != place) {
                leads.push(Lead { place, finding, shortest: moment.clone() });
            }
        }
        Ok(())
    }

    fn wants(&self, place: &Place, moment: &Arc<Moment>) -> bool {
        let mut leads = lock(&self.leads);
        let Some(lead) = leads.iter_mut().find(|lead| lead.place == *place) else { return leads.len() < MAX_FINDINGS };
        if moment.ticks < lead.shortest.ticks {
            lead.shortest = moment.clone();
        }
        false
    }

    /// Plays a script from power-on, with the console's real limits. A tick that was only heavy goes into the tally,
    /// which makes the search more patient.
    pub fn check(&self, mut script: Script, tally: &Tally) -> Result<Option<Finding>> {
        let mut machine = Machine::new(&self.rom, script.seed)?;
        let Ok(()) = script.try_play_until(script.ticks(), &mut machine, |machine, work| {
            if let Some(work) = work {
                tally.add(1, HeaviestTick { work, tick: machine.ticks() });
            }
            Ok::<_, Infallible>(())
        });
        let Some(crash) = machine.crash().cloned() else { return Ok(None) };
        script.truncate(crash.tick.max(1));
        Ok(Some(Finding { crash, script }))
    }
}
